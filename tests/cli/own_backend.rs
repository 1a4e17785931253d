//! The example of a maker's own display, lights and buttons, which `cargo test` builds beside the program.

use std::io::{BufRead, BufReader, Write};
use std::path::Path;
use std::process::Stdio;

use rustix::process::{Pid, Signal, kill_process};
use serde_json::json;

use crate::harness::{PROGRAM, TestDir};

#[test]
fn it_plays_a_game_on_its_own_parts_and_puts_its_lights_out() {
    let lit = |color| json!({"type": "solid", "color": color});
    let dir = TestDir::with_game(&json!({"pages": {
        "start": {"text": "A gate.", "led_effect": lit("blue"), "choices": [{"text": "On", "target": "hall"}]},
        "hall": {"text": "A hall.", "led_effect": lit("orange"), "choices": [{"text": "Stay", "target": "hall"}]}
    }}));
    dir.write("config.toml", "rotation = 0");
    let example = Path::new(PROGRAM).with_file_name("examples/own_backend");
    let mut command = dir.command_of(example.to_str().unwrap());
    command.args(["run", "game", "--config", "config.toml", "--data-dir", "saves"]).env("DM_LOG", "debug");
    let mut console = command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    let mut log = BufReader::new(console.stderr.take().unwrap()).lines().map(Result::unwrap);
    let mut rests_on = |page: &str| log.any(|line| line.contains("at rest") && line.contains(page));

    assert!(rests_on("start"));
    console.stdin.as_mut().unwrap().write_all(b"1\n").unwrap();
    assert!(rests_on("hall"));
    kill_process(Pid::from_child(&console), Signal::TERM).unwrap();
    let lights = String::from_utf8(console.wait_with_output().unwrap().stdout).unwrap();
    assert!(
        lights.contains("orange 1.0") && lights.ends_with("red 0.0, orange 0.0, blue 0.0, green 0.0\n"),
        "{lights}"
    );

    let frames = dir.replay("game --size 320x480 --data-dir saves --frames frames");
    assert_eq!(frames[0]["page"], "hall");
    let expected = image::open(dir.path("frames/000.png")).unwrap().into_rgb8().into_raw();
    let shown = dir.read("screen.ppm");
    let shown = &shown[shown.len() - expected.len()..];
    let differing = shown.iter().zip(&expected).filter(|(shown, expected)| shown.abs_diff(**expected) > 8).count();
    assert_eq!(differing, 0);
}
