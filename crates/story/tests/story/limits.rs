//! Each limit, and games that are huge in one direction.

use dm_story::limits::HISTORY;
use dm_story::{Dice, LoadError, Playthrough};
use serde_json::json;

use crate::harness::*;

#[track_caller]
fn assert_refused(text: String, limit: &str) {
    let Err(LoadError::Broken(fault)) = load(text) else { panic!("not refused as broken") };
    assert!(fault.cause.contains(limit) && fault.cause.contains("limit"), "{fault}");
}

fn joined(numbers: impl Iterator<Item = usize>, entry: impl Fn(usize) -> String) -> String {
    numbers.map(entry).collect::<Vec<_>>().join(",")
}

#[test]
fn a_source_may_be_16_mib_and_no_more() {
    let small = r#"{"pages": {"start": {}}}"#;
    let padded = |size: usize| small.to_owned() + &" ".repeat(size - small.len());
    assert!(load(padded(16 << 20)).is_ok());
    assert_refused(padded((16 << 20) + 1), "16 MiB");
}

#[test]
fn a_story_may_have_20000_pages_and_no_more() {
    let chain = |count: usize| {
        let stage = |n| format!(r#""{n}": {{"action": {{"type": "boss", "stage_page": "{}"}}}}"#, n + 1);
        format!(r#"{{"start_page": "1", "pages": {{{}, "{count}": {{}}}}}}"#, joined(1..count, stage))
    };
    assert_eq!(opening(&load(chain(20_000)).unwrap()).challenge.unwrap().stage.unwrap().total, 19_999);
    assert_refused(chain(20_001), "20,000");
}

#[test]
fn nesting_may_be_64_deep_and_no_more() {
    let nested = |depth: usize| {
        format!(r#"{{"pages": {{"start": {{}}}}, "x": {}{}}}"#, "[".repeat(depth - 1), "]".repeat(depth - 1))
    };
    assert!(load(nested(64)).is_ok());
    assert_refused(nested(65), "64");
    assert_refused(nested(1_000_000), "64");
}

#[test]
fn stats_and_quantities_saturate() {
    let gain = json!({"modify_stats": {"health": 2e9, "luck": -1e300}, "add_item": {"coin": 2e9}});
    let charm = json!({"add_item": {"name": "charm", "stats": {"health": 2e9, "luck": -2e9}}});
    play(&hub(json!([gain, charm])), |p| {
        p.choose(0).choose(0).choose(1);
        assert_eq!([p.stat("health"), p.stat("luck"), p.quantity("coin")], [i32::MAX, i32::MIN, i32::MAX]);
    });
}

#[test]
fn the_largest_harm_still_leaves_1_health_where_it_may_not_kill() {
    let curse = json!({"stats": {"health": -1e30}});
    let wound = json!({"stat": "health", "change": -1e30});
    for start in [json!({"stat_mods": [wound, wound]}), json!({"add_items": {"hex": curse, "jinx": curse}})] {
        play(&page(start), |p| assert_eq!(p.stat("health"), 1));
    }
}

#[test]
fn the_largest_bonuses_do_not_wrap_a_roll() {
    let action = json!({"type": "combat", "player_bonus": 1e30, "enemy_bonus": -1e30, "success_page": "start"});
    play(&page(json!({"stat_mods": {"strength": 1e30}, "action": action})), |p| {
        assert_eq!(p.challenge().chance, 1.0);
        assert!(p.roll(&[1, 20]).success);
    });
}

#[test]
fn only_the_latest_steps_are_remembered() {
    play(&hub(json!([{"modify_stats": {"luck": 1}}])), |p| {
        for _ in 0..HISTORY + 5 {
            p.choose(0);
        }
        while p.run.undo() {}
        assert_eq!(p.stat("luck"), 5);
    });
}

#[test]
fn only_the_first_hundred_warnings_are_kept() {
    assert_eq!(page(json!({"choices": vec![json!({"target": "nowhere"}); 20_000]})).warnings().len(), 100);
}

#[test]
fn a_colour_nested_without_end_is_just_a_bad_colour() {
    let nested = |open: &str, middle, close: &str| format!("{}{middle}{}", open.repeat(100_000), close.repeat(100_000));
    for color in [nested("rgb(from ", "red", " r g b)"), format!("rgb(from red calc{} g b)", nested("(", "r", "+1)"))] {
        assert_warns(&page(json!({"text_color": color})), "text_color");
    }
}

#[test]
fn a_huge_label_is_not_repeated_in_full_by_every_locked_choice() {
    let grant = json!({"name": "oar", "display_name": "é".repeat(10_000)});
    play(&hub(json!([{"add_item": grant}, {"requires_item": "oar"}])), |p| assert!(p.needs(1).unwrap().len() < 1000));
}

crate::growth::linear_tests! {
    fn a_game_may_have_very_many_stats_and_items(size = 1000) {
        let stats = joined(0..size, |n| format!(r#""s{n}": 1"#));
        let items = joined(0..size, |n| format!(r#""i{n}": {{"stats": {{"s{n}": 1}}}}"#));
        let story = load(format!(r#"{{"player_stats": {{{stats}}}, "pages": {{"start": {{"add_items": {{{items}}}}}}}}}"#));
        let status = Playthrough::new(&story.unwrap(), Dice::seeded(0)).scene().status;
        assert_eq!(status.stats.iter().filter(|stat| stat.value == 2).count(), size);
    }

    fn very_many_items_and_flags_may_be_required_and_gained_in_any_order(size = 1000) {
        let names = |prefix| joined(0..size, |n| format!("\"{prefix}{n}\""));
        let up = names("a");
        let others = names("b");
        let down = joined((0..size).rev(), |n| format!("\"a{n}\""));
        let gate = format!(r#"{{"requires_item": [{up}], "requires_items": [{others}], "requires_flags": [{up}]}}"#);
        let start = format!(r#"{{"choices": [{gate}], "add_items": [{down}], "set_flags_on_enter": [{down}]}}"#);
        let story = load(format!(r#"{{"pages": {{"start": {start}}}}}"#)).unwrap();
        let (run, _) = Playthrough::resume(&story, &Playthrough::new(&story, Dice::seeded(0)).save());
        let status = run.scene().status;
        assert_eq!((status.items.len(), status.flags.len()), (size, size));
    }
}
