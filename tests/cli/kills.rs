//! Kills the program at random instants, and looks for anything that it showed and then forgot.

use std::io::{BufRead, BufReader};
use std::process::Stdio;
use std::time::Duration;

use proptest::prelude::Rng;
use proptest::test_runner::{RngAlgorithm, TestRng};
use serde_json::{Value, json};

use crate::harness::TestDir;

const KILLS: usize = 1000;

/// Each step, a choice or a throw, adds one to `steps`.
fn counting_game() -> Value {
    json!({"player_stats": {"steps": 0}, "stat_popup": {"duration_ms": 200}, "pages": {
        "start": {"text": "Go.", "stat_mods": {"steps": 1}, "choices": [{"text": "On", "target": "throw"}]},
        "throw": {"text": "Go.", "stat_mods": {"steps": 1}, "action": {"success_page": "start", "failure_page": "start"}}
    }})
}

/// How many steps the line shows to have been taken. A result is of a step that the stats do not count yet.
fn steps_shown(line: &str) -> Option<u64> {
    let line: Value = serde_json::from_str(line).ok()?;
    assert_eq!(line["notice"], Value::Null, "a kill damages nothing");
    Some(line["stats"]["steps"].as_u64()? + u64::from(line["screen"] == "result"))
}

#[test]
fn a_thousand_kills_lose_nothing_that_was_shown() {
    let dir = TestDir::with_game(&counting_game());
    // With no animation, the program spends most of its time on saving, which is where a kill can hurt.
    dir.write("d/settings.json", r#"{"reduced_motion": true}"#);
    let mut random = TestRng::deterministic_rng(RngAlgorithm::ChaCha);
    let mut shown = 0;
    let mut kills_within_a_save = 0;
    for kill in 0..KILLS {
        let mut command = dir.command();
        command.args(["replay", "game", "--data-dir", "d", "--size", "320x480"]).args(["a"; 400]);
        let mut child = command.stdout(Stdio::piped()).spawn().unwrap();
        let mut lines = BufReader::new(child.stdout.take().unwrap()).lines().map(Result::unwrap);
        let resumed = steps_shown(&lines.next().unwrap()).unwrap();
        assert!(resumed >= shown, "before kill {kill}, {shown} steps were shown, and only {resumed} were kept");
        std::thread::sleep(Duration::from_micros(random.next_u64() % 12_000));
        child.kill().unwrap();
        child.wait().unwrap();
        shown = lines.filter_map(|line| steps_shown(&line)).last().unwrap_or(resumed);
        let mut files = std::fs::read_dir(dir.path("d/saves")).into_iter().flatten();
        kills_within_a_save += usize::from(files.any(|file| file.unwrap().path().extension().unwrap() == "new"));
    }
    println!("{shown} steps were taken, and {kills_within_a_save} kills found a save half made");
    assert!(shown > 1, "the game never got going");
}
