//! A data folder that another program uses too, or that holds something strange.

use std::io::{BufRead, BufReader, Write};
use std::process::Stdio;

use super::{corridor, labels, notice};
use crate::harness::TestDir;

#[test]
fn a_program_that_was_open_meanwhile_keeps_the_others_endings_place_and_settings() {
    let dir = TestDir::with_game(&corridor("Hall", "Hall", 6));
    let mut command = dir.command();
    let mut terminal = command
        .args(["play", "game", "--data-dir", "data"])
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .spawn()
        .unwrap();
    let mut output = BufReader::new(terminal.stdout.take().unwrap()).lines().map(Result::unwrap);
    output.find(|line| line.starts_with("Type a number")).unwrap();
    dir.saving("game pick:1 pick:2 pick:1 pick:1 pick:1 pick:1 hold pick:settings pick:high-contrast");
    terminal.stdin.take().unwrap().write_all(b"2\n1\n1\n").unwrap();
    assert!(!output.any(|line| line.contains("cannot be saved")) && terminal.wait().unwrap().success());
    assert_eq!(dir.endings_found("game"), ["Exit 1", "Exit 2"]);
    assert_eq!(dir.saving("game")["page"], "page_2");
    assert_eq!(labels(&dir.saving("game hold pick:earlier-runs")), ["After 3 steps"]);
    assert!(String::from_utf8_lossy(&dir.files("data")["settings.json"]).contains("\"high_contrast\": true"));
}

#[test]
fn two_programs_that_step_together_both_play_and_lose_no_ending() {
    let mut game = corridor("Hall", "Hall", 6);
    for number in 1..=6 {
        let ways: Vec<_> =
            (1..=6).map(|end| serde_json::json!({"text": "Out", "target": format!("end_{end}")})).collect();
        game["pages"][format!("page_{number}")]["choices"] = ways.into();
    }
    let dir = TestDir::with_game(&game);
    std::thread::scope(|scope| {
        for ends in [1..=3, 4..=6] {
            let steps: String = ends.map(|end| format!("pick:{end} pick:1 ").repeat(40)).collect();
            let dir = &dir;
            scope.spawn(move || {
                let lines = dir.replay(&format!("game --data-dir data --size 320x480 {steps}"));
                for line in lines.iter() {
                    assert_eq!(notice(line), "");
                }
            });
        }
    });
    assert_eq!(dir.endings_found("game").len(), 6);
}

#[cfg(unix)]
#[test]
fn a_pipe_or_a_folder_in_the_place_of_a_file_is_a_disk_fault() {
    for (maker, suffix) in [("mkfifo", ""), ("mkfifo", ".new"), ("mkfifo", ".prev"), ("mkdir", ".new")] {
        let dir = TestDir::with_game(&corridor("Hall", "Hall", 6));
        dir.saving("game pick:1");
        for file in [dir.only_save() + suffix, format!("data/settings.json{suffix}"), "data/lock".to_owned()] {
            let _ = std::fs::remove_file(dir.path(&file));
            assert!(std::process::Command::new(maker).arg(dir.path(&file)).status().unwrap().success());
        }
        let played = dir.saving("game pick:1 pick:2");
        assert!(played["ending"] == true && notice(&played).contains("is not a file"), "{suffix}: {played}");
        assert_eq!(dir.run_typing(&["play", "game", "--data-dir", "data"], "1\n1\n").status, 0);
    }
}
