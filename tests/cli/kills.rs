//! Kills the program inside its saves, and looks for anything that it showed and then forgot.

use std::io::{BufRead, BufReader};
use std::process::Stdio;
use std::time::Duration;

use proptest::prelude::Rng;
use proptest::test_runner::{RngAlgorithm, TestRng};
use serde_json::{Value, json};

use crate::harness::TestDir;

const KILLS: usize = 1000;
/// How many random kills must find a save half made. Where the disk is too quick for that, more are tried.
const KILLS_WITHIN_A_SAVE: usize = 10;
const MOST_KILLS: usize = 5000;
/// The system calls that change a save's files, as strace names them.
#[cfg(target_os = "linux")]
pub const CALLS_OF_A_SAVE: [&str; 3] = ["write", "fsync", "/^rename"];

/// Replays with the saves in `data`, and has strace kill the program as it makes its `nth` such call on `save`.
/// Gives what it had printed.
#[cfg(target_os = "linux")]
pub fn replay_until_killed(dir: &TestDir, arguments: &str, save: &str, call: &str, nth: usize) -> String {
    use std::os::unix::process::ExitStatusExt;

    let mut strace = dir.command_of("strace");
    strace.args(["-f", "-o", "/dev/null", "-e", &format!("inject={call}:signal=KILL:when={nth}")]);
    strace.arg("-P").arg(dir.path(save)).arg("-P").arg(dir.path(&format!("{save}.new")));
    strace.args([crate::harness::PROGRAM, "replay", "--size", "320x480", "--data-dir"]).arg(dir.path("data"));
    let output = strace.args(arguments.split_whitespace()).output().expect("strace is installed");
    assert_eq!(output.status.signal(), Some(9), "{call} {nth}: {}", String::from_utf8_lossy(&output.stderr));
    String::from_utf8(output.stdout).unwrap()
}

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

#[cfg(target_os = "linux")]
#[test]
fn a_kill_at_each_system_call_of_a_save_loses_nothing_that_was_shown() {
    let dir = TestDir::with_game(&counting_game());
    dir.replay("game --data-dir data a");
    let save = format!("data/saves/{}", dir.files("data/saves").into_keys().next().unwrap());
    for call in CALLS_OF_A_SAVE {
        for nth in 1..=6 {
            let printed = replay_until_killed(&dir, &format!("game {}", "a ".repeat(20)), &save, call, nth);
            let shown = printed.lines().filter_map(steps_shown).next_back().unwrap();
            let kept = steps_shown(&dir.after("game --data-dir data").to_string()).unwrap();
            assert!(kept >= shown, "at {call} {nth}, {shown} steps were shown, and only {kept} were kept");
        }
    }
}

#[test]
fn a_thousand_kills_lose_nothing_that_was_shown() {
    let dir = TestDir::with_game(&counting_game());
    // With no animation, the program spends most of its time on saving, which is where a kill can hurt.
    dir.write("d/settings.json", r#"{"reduced_motion": true}"#);
    let mut random = TestRng::deterministic_rng(RngAlgorithm::ChaCha);
    let mut shown = 0;
    let mut kills_within_a_save = 0;
    for kill in 0..MOST_KILLS {
        if kill >= KILLS && kills_within_a_save >= KILLS_WITHIN_A_SAVE {
            break;
        }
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
    assert!(shown > 1, "the game never got going");
    assert!(kills_within_a_save >= KILLS_WITHIN_A_SAVE, "only {kills_within_a_save} kills found a save half made");
}
