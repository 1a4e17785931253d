use dm_story::{Playthrough, Resumed};

use super::*;

fn passes(value: Option<Value>, condition: Value) -> bool {
    let flags = value.map_or(json!({}), |value| json!({"k": value}));
    let choices = json!([{"label": "Gated", "next": "start", "requires": {"k": condition}}]);
    !scene_with(flags, json!({"choices": choices})).is_ending()
}

fn after(first: Value, second: Value) -> Value {
    let node = json!({"choices": [{"label": "Set", "next": "start", "sets": {"k": second}}]});
    let mut run = Playthrough::new(&game(leading_to(json!({"k": first}), node)), dm_story::Dice::seeded(0));
    for _ in 0..2 {
        assert!(run.choose(0).is_ok());
    }
    json!(run.scene().status.flags["k"])
}

#[test]
fn a_truth_value_needs_a_flag_that_holds_it() {
    assert!(passes(Some(json!(true)), json!(true)) && passes(Some(json!(false)), json!(false)));
    assert!(!passes(None, json!(false)) && !passes(Some(json!(0)), json!(false)));
    assert!(!passes(Some(json!(1)), json!(true)) && !passes(Some(json!("true")), json!(true)));
}

#[test]
fn a_number_is_a_threshold_and_whatever_is_no_integer_counts_as_zero() {
    assert!(passes(Some(json!(4)), json!(4)) && passes(Some(json!(9)), json!(4.0)) && passes(None, json!(-2)));
    assert!(!passes(Some(json!(3)), json!(4)) && !passes(Some(json!(true)), json!(1)));
    assert!(!passes(Some(json!("7")), json!(1)));
}

#[test]
fn text_must_be_equal_or_a_member_of_the_list() {
    assert!(passes(Some(json!("oak")), json!("oak")) && passes(Some(json!("")), json!(["ash", ""])));
    assert!(!passes(Some(json!("Oak")), json!(["ash", "oak"])) && !passes(None, json!("")));
    assert!(!passes(Some(json!(6)), json!("6")));
}

#[test]
fn every_condition_must_hold() {
    let choices = json!([
        {"label": "Both", "next": "start", "requires": {"a": true, "b": 2}},
        {"label": "One", "next": "start", "requires": {"a": true}},
    ]);
    let scene = scene_with(json!({"a": true, "b": 1}), json!({"choices": choices}));
    assert_eq!(scene.options.iter().map(|option| &option.text).collect::<Vec<_>>(), ["One"]);
}

#[test]
fn a_signed_string_adds_and_any_other_value_replaces() {
    assert_eq!(after(json!(4), json!("+009")), 13);
    assert_eq!(after(json!("oak"), json!("-2")), -2);
    assert_eq!(after(json!(4), json!(-2)), -2);
    assert_eq!(after(json!(4), json!("2")), "2");
    assert_eq!(after(json!(4), json!("+99999999999999999999999")), i64::MAX);
}

#[test]
fn a_node_is_visited_from_its_first_showing_even_the_start() {
    play(&nodes(json!({"start": {"choices": [to("hall")]}, "hall": {}})), |p| {
        assert_eq!(p.flags(), ["player_name", "visited_start"]);
        assert_eq!(p.choose(0).flags(), ["player_name", "visited_hall", "visited_start"]);
    });
}

#[test]
fn a_story_that_keeps_no_visited_flags_may_set_its_own() {
    let start = json!({"choices": [{"label": "Go", "next": "start", "sets": {"visited_moon": true}}]});
    let story = game(file(json!({"auto_visited_flags": false}), json!({"start": start})));
    assert_eq!(story.warnings(), []);
    play(&story, |p| assert_eq!(p.choose(0).flags(), ["player_name", "visited_moon"]));
}

#[test]
fn a_save_outlives_edits_and_falls_back_to_a_node_that_remains() {
    let start = json!({"choices": [{"label": "Go", "next": "hall", "sets": {"coins": 3}}]});
    let mut run = Playthrough::new(&nodes(json!({"start": start, "hall": {}})), dm_story::Dice::seeded(0));
    run.choose(0).unwrap();
    let save = through_json(&run.save());

    let edited = nodes(json!({"attic": {}, "start": start, "hall": {"text": "{coins} coins."}}));
    let (run, resumed) = Playthrough::resume(&edited, &save);
    assert_eq!((run.scene().text().as_str(), resumed), ("3 coins.", Resumed::Exactly));
    assert_eq!(Playthrough::resume(&nodes(json!({"start": {}})), &save).1, Resumed::Earlier);
    assert_eq!(Playthrough::resume(&page(json!({})), &save).1, Resumed::Afresh);
}
