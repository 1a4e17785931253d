//! Seeded properties over generated games, with odd values and broken links among the sound ones.

use dm_story::{Playthrough, Story};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::RngSeed;
use serde_json::{Map, Value, json};

use crate::harness::*;
use crate::input_forms::CLEAN;

type Json = BoxedStrategy<Value>;

/// Mostly `sound`, and now and then something that does not belong.
fn or_odd(sound: impl Strategy<Value = Value> + 'static) -> Json {
    let odd = json!([null, "", true, "true", -1, 0.5, 1e300, "7", "é\u{1b}", [], {}, [[1]], {"name": 3}]);
    prop_oneof![12 => sound, 1 => select(odd.as_array().unwrap().clone())].boxed()
}

fn one_of(values: Value) -> Json {
    or_odd(select(values.as_array().unwrap().clone()))
}

fn list(element: Json) -> Json {
    or_odd(vec(element, 1..4).prop_map(Value::from))
}

/// An object that has each field with the given chance.
fn object(fields: Vec<(&'static str, f64, Json)>) -> Json {
    let field = |(key, chance, value): (&'static str, f64, Json)| {
        proptest::option::weighted(chance, value.prop_map(move |value| (key.to_owned(), value)))
    };
    let fields: Vec<_> = fields.into_iter().map(field).collect();
    fields.prop_map(|fields| fields.into_iter().flatten().collect::<Map<_, _>>().into()).boxed()
}

fn games() -> Json {
    let number = || one_of(json!([-120, -40, -3, -1, 0, 1, 2, 6, 20, 60, i32::MIN, i32::MAX]));
    let link = || one_of(json!(["start", "a", "a", "b", " b", "c", "c", "game_over", "nowhere"]));
    let name = || one_of(json!(["oar", "net", "flag_met"]));
    let truth = || one_of(json!([true, false]));
    let stats = || or_odd(object(["hp", "strength", "luck", "wits"].map(|stat| (stat, 0.4, number())).into()));
    let item = || {
        let about = [("quantity", 0.3, number()), ("stats", 0.6, stats()), ("display_name", 0.3, name())];
        let described = object([&about[..], &[("name", 0.9, name()), ("hidden", 0.2, truth())]].concat());
        let map = object(vec![("oar", 0.5, number()), ("net", 0.5, described.clone())]);
        prop_oneof![name(), described, map].boxed()
    };
    let effects = || vec![("add_item", 0.3, item()), ("item_mods", 0.3, list(item())), ("stat_mods", 0.3, stats())];
    let choice = vec![
        ("target", 0.95, link()),
        ("reset_game", 0.1, truth()),
        ("locked", 0.1, truth()),
        ("requires_item", 0.2, name()),
        ("requires_amount", 0.1, number()),
        ("requires_flags", 0.1, list(name())),
        ("remove_item", 0.2, name()),
        ("set_variable", 0.3, object(vec![("oar", 0.9, number())])),
    ];
    let mut action = vec![("type", 0.8, one_of(json!(["dice", "combat", "boss", "boss", "duel"])))];
    action.extend(["success_page", "failure_page", "stage_page"].map(|key| (key, 0.7, link())));
    let numbers = ["dice", "target", "failure_damage", "player_bonus", "enemy_bonus", "enemy_damage", "boss_stage"];
    action.extend(numbers.map(|key| (key, 0.4, number())));
    let page = vec![
        ("text", 0.5, one_of(json!(["Fog.", "[ENDING: İ]", "] [ending:"]))),
        ("page_type", 0.2, one_of(json!(["ending", "game_over", "sanctuary"]))),
        ("special_page", 0.1, truth()),
        ("led_effect", 0.1, or_odd(object(vec![("speed", 0.9, number())]))),
        ("set_flags_on_enter", 0.2, name()),
        ("choices", 0.9, list(or_odd(object([choice, effects()].concat())))),
        ("action", 0.3, or_odd(object(action))),
    ];
    let page = object([page, effects()].concat());
    let others = ["a", "b", "c", "game_over"].map(|id| (id, 0.8, or_odd(page.clone())));
    (object(others.into()), page, stats())
        .prop_map(|(mut pages, start, stats)| {
            pages["start"] = start;
            json!({"player_stats": stats, "pages": pages})
        })
        .boxed()
}

/// Plays on, with an undo now and then, and checks what must hold of every scene.
fn wander(story: &Story, picks: &[Index]) {
    play(story, |p| {
        for pick in picks {
            let scene = p.scene();
            let open: Vec<_> = (0..scene.options.len()).filter(|&option| scene.options[option].enabled).collect();
            let died = scene.outcome == Some(dm_story::scene::Outcome::Death);
            assert!(scene.status.stats[0].value >= i32::from(!died), "{scene:?}");
            assert!(scene.status.items.iter().all(|item| item.quantity > 0), "{scene:?}");
            assert_ne!(scene.challenge.is_some(), !open.is_empty(), "not one way on: {scene:?}");
            if pick.index(10) == 0 {
                assert_eq!(p.run.has_history(), p.step(Playthrough::undo));
            } else if let Some(challenge) = scene.challenge {
                assert!((0.0..=1.0).contains(&challenge.chance));
                assert_ne!(challenge.chance, if p.roll(&[]).success { 0.0 } else { 1.0 });
            } else {
                p.choose(open[pick.index(1000) % open.len()]);
            }
        }
    });
}

pub fn seeded(cases: u32) -> ProptestConfig {
    ProptestConfig { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() }
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn any_game_has_a_way_on_and_plays_the_same_through_saves(file in games(), picks in vec(any::<Index>(), 25)) {
        wander(&game(file), &picks);
    }
}

proptest! {
    #![proptest_config(seeded(3000))]

    #[test]
    fn damaged_bytes_either_play_or_are_refused_with_a_line(
        fenced: bool,
        edits in vec((any::<Index>(), 0..3_usize, select(&b"{}[]\",:\\/*`'\n -+.0eux\0\xc3\xe2\xff"[..])), 0..4),
        cut in proptest::option::weighted(0.3, any::<Index>()),
        picks in vec(any::<Index>(), 3),
    ) {
        let mut bytes = if fenced { format!("Voilà:\n```json\n{CLEAN}```") } else { CLEAN.to_owned() }.into_bytes();
        for (at, length, byte) in edits {
            let at = at.index(bytes.len() - length);
            bytes.splice(at..at + length, [byte]);
        }
        bytes.truncate(cut.map_or(bytes.len(), |cut| cut.index(bytes.len())));
        match load(bytes) {
            Ok(story) => wander(&story, &picks),
            Err(error) => prop_assert!(error.to_string().starts_with("game.json, line "), "{error}"),
        }
    }
}
