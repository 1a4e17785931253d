use dm_story::{Dice, Playthrough, Resumed, Save, Story};
use serde_json::{Value, json};

use crate::harness::*;

fn endless_rolls() -> Story {
    page(json!({"action": {"success_page": "start"}}))
}

fn faces(run: &mut Playthrough) -> Vec<u32> {
    (0..12).map(|_| run.roll().unwrap().faces[0]).collect()
}

/// A save made after taking the first option `steps` times.
fn save_after(story: &Story, steps: usize) -> Save {
    let mut run = Playthrough::new(story, Dice::seeded(0));
    for _ in 0..steps {
        run.choose(0).unwrap();
    }
    through_json(&run.save())
}

fn refusal(field: &str, value: Value) -> String {
    let mut save = serde_json::to_value(save_after(&endless_rolls(), 0)).unwrap();
    save[field] = value;
    serde_json::from_value::<Save>(save).unwrap_err().to_string()
}

/// Saves and replays depend on these: a change of generator needs a new save version.
#[test]
fn seed_0_always_throws_the_same_faces() {
    play(&endless_rolls(), |p| {
        assert_eq!([(); 12].map(|()| p.roll(&[]).faces[0]), [7, 8, 8, 1, 10, 1, 18, 17, 6, 2, 7, 2])
    });
}

#[test]
fn another_seed_throws_other_faces() {
    let [one, two] = [1, 2].map(|seed| faces(&mut Playthrough::new(&endless_rolls(), Dice::seeded(seed))));
    assert_ne!(one, two);
}

#[test]
fn a_resumed_game_throws_what_it_would_have_thrown() {
    let mut run = Playthrough::new(&endless_rolls(), Dice::seeded(7));
    faces(&mut run);
    let (mut resumed, _) = Playthrough::resume(run.story(), &through_json(&run.save()));
    assert_eq!(faces(&mut resumed), faces(&mut run));
}

#[test]
fn undo_rewinds_the_state_and_the_dice() {
    play(&page(json!({"action": {"target": 99, "failure_damage": 5, "failure_page": "start"}})), |p| {
        let throws = [p.roll(&[]), p.roll(&[]), p.roll(&[])];
        assert_eq!([(); 4].map(|()| p.step(Playthrough::undo)), [true, true, true, false]);
        assert_eq!([p.roll(&[]), p.roll(&[]), p.roll(&[])], throws);
    });
}

#[test]
fn the_history_holds_each_page_as_it_was_until_a_restart() {
    play(&hub(json!([{"text": "Dig", "add_item": "clam"}])), |p| {
        let scenes = [p.scene(), p.choose(0).scene()];
        let history = p.choose(0).run.history();
        assert!(history.iter().map(|visit| &visit.scene).eq(&scenes));
        assert_eq!(history[1].taken, "Dig");
        p.step(Playthrough::restart);
        assert!(!p.run.has_history() && p.scene() == scenes[0]);
    });
}

#[test]
fn a_save_survives_reordered_pages() {
    let start = r#""start": {"add_item": "oar", "set_flags_on_enter": "wet", "choices": [{"target": "quay"}]}"#;
    let quay = r#""quay": {"stat_mods": {"luck": 2}}"#;
    let shed = r#""shed": {"add_item": "net", "set_flags_on_enter": "dry"}"#;
    let [old, new] = [[start, quay, shed], [shed, quay, start]]
        .map(|pages| load(format!(r#"{{"pages": {{{}}}}}"#, pages.join(","))).unwrap());
    let (run, resumed) = Playthrough::resume(&new, &save_after(&old, 1));
    assert_eq!(resumed, Resumed::Exactly);
    play(&new, |p| assert_eq!(p.choose(0).scene(), run.scene()));
}

#[test]
fn a_save_whose_page_is_gone_resumes_on_the_last_one_left_or_afresh() {
    let to = |target| json!({"add_item": "shell", "choices": [{"target": target}]});
    let save = save_after(&pages(json!({"start": to("a"), "a": to("b"), "b": to("c"), "c": {}})), 3);
    let (run, resumed) = Playthrough::resume(&pages(json!({"start": to("a"), "a": to("start")})), &save);
    assert_eq!((resumed, run.scene().id.as_str(), run.scene().status.items[0].quantity), (Resumed::Earlier, "a", 2));
    let rewritten = game(json!({"start_page": "new", "pages": {"new": {}}}));
    let (run, resumed) = Playthrough::resume(&rewritten, &save);
    assert_eq!((resumed, run.scene()), (Resumed::Afresh, opening(&rewritten)));
}

#[test]
fn a_held_item_follows_the_authors_edits() {
    // The net is described just as the oar once was, which must not keep the old oar alive.
    let with_oar = |oar: &Value| {
        pages(json!({"start": {"add_item": {"oar": oar}}, "shed": {"add_item": {"net": {"stats": {"luck": 1}}}}}))
    };
    let oars = [json!(1), json!({"stats": {"luck": 1}}), json!({"name": "Ash Oar", "stats": {"luck": 4}})];
    for old in &oars {
        for new in &oars {
            let (run, _) = Playthrough::resume(&with_oar(new), &save_after(&with_oar(old), 0));
            assert_eq!(run.scene().status, opening(&with_oar(new)).status, "{old} to {new}");
        }
    }
}

#[test]
fn an_edit_to_a_held_item_never_kills() {
    let with = |health| pages(json!({"start": {"add_item": {"coat": {"stats": {"health": health}}}}, "game_over": {}}));
    let (run, _) = Playthrough::resume(&with(-500), &save_after(&with(5), 0));
    assert_eq!((run.scene().id.as_str(), run.scene().status.stats[0].value), ("start", 1));
}

#[test]
fn names_that_the_story_has_lost_are_dropped_and_a_new_stat_starts_fresh() {
    let old = game(
        json!({"player_stats": {"wits": 1}, "pages": {"start": {"add_item": "oar", "set_flags_on_enter": "wet"}}}),
    );
    let new = game(json!({"player_stats": {"grit": 6}, "pages": {"start": {}}}));
    assert_eq!(Playthrough::resume(&new, &save_after(&old, 0)).0.scene(), opening(&new));
}

#[test]
fn a_save_of_an_unknown_version_is_refused() {
    assert!(refusal("version", json!(3)).contains("version 3"));
}

#[test]
fn a_save_whose_dice_could_never_move_is_refused() {
    assert!(refusal("dice", json!({"s": [0, 0, 0, 0]})).contains("zeros"));
}

#[test]
fn a_player_who_died_under_a_curse_resumes_with_no_health() {
    let story = hub(json!([{"add_item": {"leech": {"stats": {"health": -50}}}, "modify_stats": {"health": -70}}]));
    play(&story, |p| assert_eq!((p.choose(0).at().as_str(), p.stat("health")), ("game_over", 0)));
}

#[test]
fn undo_goes_back_through_every_remembered_state_and_older_steps_are_still_counted() {
    let story = hub(
        json!([{"add_item": "clam", "set_flags": {"wet": true}}, {"remove_item": "clam", "set_flags": {"wet": false}}]),
    );
    let mut run = Playthrough::new(&story, Dice::seeded(0));
    let mut scenes = Vec::new();
    for step in 0..230 {
        scenes.push(run.scene());
        run.choose(usize::from(step % 7 == 0)).unwrap();
    }
    let save = through_json(&run.save());
    assert_eq!(save.steps(), 230);
    let (mut run, _) = Playthrough::resume(&story, &save);
    let undone = std::iter::from_fn(|| run.undo().then(|| run.scene()));
    assert!(undone.eq(scenes.drain(30..).rev()));
}
