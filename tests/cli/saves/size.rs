//! Saves stay small, with their history whole.

use serde_json::{Map, Value, json};

use super::labels;
use crate::harness::TestDir;

const MOST_BYTES: usize = 256 << 10;

/// Plays in the terminal, which is quickest, and then looks at the history and takes a step back on the console.
fn assert_stays_small(game: &Value, steps: usize) {
    let dir = TestDir::with_game(game);
    dir.write("data/settings.json", r#"{"undo": true}"#);
    assert_eq!(dir.run_typing(&["play", "game", "--data-dir", "data"], &"1\n".repeat(steps)).status, 0);
    let largest = dir.files("data").into_values().map(|bytes| bytes.len()).max().unwrap();
    assert!(largest < MOST_BYTES, "{largest} bytes");
    assert_eq!(labels(&dir.saving("game hold pick:history")).len(), 200);
    let before = dir.saving("game");
    let after = dir.saving("game pick:1");
    dir.saving("game hold pick:undo");
    let undone = dir.saving("game");
    assert!(undone == before && undone != after);
}

fn looping(key: &str, value: Value) -> Value {
    let on = |target| json!([{"text": "On", "target": target}]);
    json!({"pages": {"start": {"text": "A.", key: value, "choices": on("b")}, "b": {"text": "B.", "choices": on("start")}}})
}

#[test]
fn with_500_items_that_are_granted_again_on_every_lap() {
    let item = |number| json!({"name": format!("curious_item_{number}"), "stats": {"luck": number % 3}});
    assert_stays_small(&looping("add_items", (0..500).map(item).collect()), 210);
}

#[test]
fn with_500_flags() {
    assert_stays_small(
        &looping("set_flags_on_enter", (0..500).map(|number| format!("some_flag_{number}")).collect()),
        210,
    );
}

#[test]
fn deep_in_a_long_choices_matter_story() {
    let node = |number: usize| {
        let sets: Map<_, _> = (0..6).map(|flag| (format!("saw_thing_{number}_{flag}"), json!(true))).collect();
        let choices = [json!({"label": "On", "next": format!("node_{}", (number + 1) % 400), "sets": sets})];
        (format!("node_{number}"), json!({"text": format!("Room {number}."), "choices": choices}))
    };
    let nodes: Map<_, _> = (0..400).map(node).collect();
    assert_stays_small(&json!({"meta": {"id": "long", "title": "Long", "start_node": "node_0"}, "nodes": nodes}), 300);
}
