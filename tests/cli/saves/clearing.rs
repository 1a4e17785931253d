//! What erases is behind a gate, and can be taken back.

use serde_json::Value;

use super::{corridor, labels, notice};
use crate::harness::TestDir;

const CLEAR_ALL: &str = "hold pick:settings pick:clear-saves pick:yes";
const NEW_PLAYER_A: &str = "hold pick:players pick:new-player pick:1 pick:done";

/// The steps that type the answer to the gate's sum, or a number `off` from it.
fn answer(gate: &Value, off: u32) -> String {
    assert_eq!(gate["screen"], "gate");
    let factors = gate["text"].as_str().unwrap().split_whitespace().filter_map(|word| word.parse::<u32>().ok());
    let key = |digit: char| labels(gate).iter().position(|label| *label == digit.to_string()).unwrap() + 1;
    (factors.product::<u32>() + off).to_string().chars().map(|digit| format!(" pick:{}", key(digit))).collect()
}

fn with_two_games() -> TestDir {
    let dir = TestDir::new();
    dir.put("a", &corridor("Ash", "Ash", 6));
    dir.put("b", &corridor("Birch", "Birch", 6));
    dir.saving("a pick:2 pick:1 pick:1 pick:1");
    dir.saving("b pick:1");
    dir
}

#[test]
fn the_shortest_ways_from_the_second_page_to_a_clearing_erase_nothing() {
    let dir = with_two_games();
    let before = dir.files("data/saves");
    dir.after("builtin:the-thaw-bell --data-dir data pick:1 a 1 2 1 2 1 2");
    assert_eq!(dir.after("builtin:the-thaw-bell --data-dir data hold pick:settings 1 2 3 2")["screen"], "gate");
    let after = dir.files("data/saves");
    assert!(before.iter().all(|(name, contents)| after[name] == *contents));
}

#[test]
fn a_wrong_answer_clears_nothing_and_the_right_one_can_be_taken_back() {
    let dir = with_two_games();
    let gate = dir.saving(&format!("a {CLEAR_ALL}"));
    let refused = dir.saving(&format!("a {CLEAR_ALL} {}", answer(&gate, 1)));
    assert!(refused["screen"] == "settings" && notice(&refused).contains("nothing has changed"));
    assert_eq!(dir.saving("b")["page"], "page_2");

    assert_eq!(dir.saving(&format!("a {CLEAR_ALL} {}", answer(&gate, 0)))["page"], "page_1");
    assert!(dir.saving("b")["page"] == "page_1" && dir.endings_found("a").is_empty());
    // With nothing left to clear, a second clearing leaves the first to be brought back.
    dir.saving(&format!("a {CLEAR_ALL} {}", answer(&gate, 0)));
    dir.saving("a pick:1 pick:2");
    dir.saving("b hold pick:settings pick:bring-back-saves");
    assert_eq!([&dir.saving("a")["page"], &dir.saving("b")["page"]], ["page_3", "page_2"]);
    assert_eq!(dir.endings_found("a"), ["Exit 1", "Exit 2"]);
    assert!(!labels(&dir.saving("b hold pick:settings")).contains(&"Bring back cleared saves"));
}

#[test]
fn a_removed_player_can_be_brought_back_with_their_saves() {
    let dir = with_two_games();
    dir.saving(&format!("b {NEW_PLAYER_A} pick:1 pick:1 pick:1"));
    let remove = "b hold pick:players pick:remove-player pick:yes";
    let gate = dir.saving(remove);
    dir.saving(&format!("{remove} {}", answer(&gate, 0)));
    assert_eq!(labels(&dir.saving("b hold pick:players")), ["Guest", "New player", "Rename Guest", "Bring back A"]);
    assert_eq!(dir.saving("b")["page"], "page_2");
    dir.saving("b hold pick:players pick:4");
    assert_eq!(dir.saving("b hold pick:players pick:2")["page"], "page_4");
}

#[test]
fn start_over_keeps_the_run_that_it_replaces_and_the_furthest_outlasts_any_number_more() {
    let dir = with_two_games();
    let start_over = "hold pick:start-over pick:yes";
    assert_eq!(dir.saving(&format!("a {start_over}"))["page"], "page_1");
    dir.saving(&format!("a {}", format!("pick:1 {start_over} ").repeat(6)));
    let runs = dir.saving("a pick:1 hold pick:earlier-runs");
    assert_eq!(labels(&runs), ["After 1 step", "After 1 step", "After 1 step", "After 2 steps"]);
    assert_eq!(dir.saving("a hold pick:earlier-runs pick:4")["page"], "page_3");
    assert_eq!(labels(&dir.saving("a hold pick:history")), ["On", "On"], "it has its history");
    assert_eq!(
        dir.saving("a hold pick:earlier-runs pick:1")["page"],
        "page_2",
        "the run that gave way is kept in turn"
    );
}
