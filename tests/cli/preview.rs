//! `preview`.

use std::collections::BTreeSet;
use std::fs;

use serde_json::json;

use crate::harness::TestDir;

fn names_in(dir: &TestDir, folder: &str) -> BTreeSet<String> {
    fs::read_dir(dir.path(folder)).unwrap().map(|entry| entry.unwrap().file_name().into_string().unwrap()).collect()
}

#[test]
fn each_page_is_drawn_as_replay_draws_it_and_the_index_has_map_findings_and_odds() {
    let dir = TestDir::with_game(&json!({"pages": {
        "start": {"text": "A door.", "choices": [{"target": "long"}]},
        "long": {"text": "On and on it goes. ".repeat(150)},
        "attic": {"text": "Dust."},
    }}));
    assert_eq!(dir.run_line("preview game --out out").status, 0);
    assert_eq!(
        names_in(&dir, "out"),
        ["attic.png", "index.html", "long.png", "more", "start.png"].map(String::from).into()
    );
    dir.replay("game --frames frames pick:1 a");
    for (page, frame) in [("start", "000"), ("long", "001"), ("more/long.2", "002")] {
        let [drawn, played] =
            [format!("out/{page}.png"), format!("frames/{frame}.png")].map(|file| fs::read(dir.path(&file)).unwrap());
        assert!(drawn == played, "{page}");
    }
    let index = fs::read_to_string(dir.path("out/index.html")).unwrap();
    assert!(
        ["<svg", "src=\"more/long.2.png\"", "UNREACHABLE_PAGE_WARN", "100 %"].iter().all(|part| index.contains(part))
    );
    assert!(!index.contains("http://") && !index.contains("https://"));
}

#[test]
fn ids_stay_within_the_folder_and_text_stays_text() {
    let markup = "<script>alert(\"x\")</script>";
    let long = "é".repeat(300);
    let dir = TestDir::with_game(&json!({"title": markup, "pages": {
        "start": {"choices": [{"text": markup, "target": markup}]}, markup: {}, "../up": {}, "a b#c": {}, &long: {}, format!("{long}2"): {},
    }}));
    assert_eq!(dir.run_line("preview game --out out --size 360x640").status, 0);
    assert_eq!((names_in(&dir, "").len(), names_in(&dir, "out").len()), (2, 8));
    let index = fs::read_to_string(dir.path("out/index.html")).unwrap();
    assert!(!index.contains("<script") && index.contains("src=\"a%20b%23c.png\""));
}

#[test]
fn it_writes_over_an_earlier_preview_but_never_over_the_authors_pictures() {
    let dir = TestDir::with_game(&json!({"pages": {"start": {}}}));
    assert_eq!([0, 1].map(|_| dir.run_line("preview game --out out").status), [0, 0]);
    dir.write("drawings/start.png", "mine");
    dir.run_line("preview game --out drawings").assert_fails(1, &["start.png", "another folder"]);
    assert_eq!(fs::read(dir.path("drawings/start.png")).unwrap(), b"mine");
    #[cfg(unix)]
    {
        fs::remove_file(dir.path("out/start.png")).unwrap();
        std::os::unix::fs::symlink("../drawings/start.png", dir.path("out/start.png")).unwrap();
        dir.run_line("preview game --out out").assert_fails(1, &["start.png", "another folder"]);
    }
}

#[test]
fn the_map_of_a_lopsided_story_keeps_to_the_middle() {
    let fork = |index: usize| {
        let choices = json!([{"target": format!("p{}", index + 1)}, {"target": format!("end{index}")}]);
        [(format!("p{index}"), json!({"choices": choices})), (format!("end{index}"), json!({}))]
    };
    let pages: serde_json::Map<_, _> = (0..15).flat_map(fork).collect();
    let dir = TestDir::with_game(&json!({"start_page": "p0", "pages": pages}));
    assert_eq!(dir.run_line("preview game --out out --size 360x640").status, 0);
    let index = fs::read_to_string(dir.path("out/index.html")).unwrap();
    let width: u32 = index.split_once("<svg viewBox=").unwrap().1.split(' ').nth(2).unwrap().parse().unwrap();
    assert!(width < 1000, "{width}");
}

#[cfg(unix)]
#[test]
fn a_fifo_is_refused_and_never_waited_on() {
    for fifo in ["out/index.html", "out/start.png", "game/images/start.jpg", "fifo.json"] {
        let dir = TestDir::with_game(&json!({"pages": {"start": {}}}));
        assert_eq!(dir.run_line("preview game --out out --size 320x480").status, 0);
        dir.write(fifo, "");
        fs::remove_file(dir.path(fifo)).unwrap();
        assert!(std::process::Command::new("mkfifo").arg(dir.path(fifo)).status().unwrap().success());
        let game = if fifo == "fifo.json" { fifo } else { "game" };
        let outcome = dir.run_line(&format!("preview {game} --out out --size 320x480"));
        match fifo.split_once('/') {
            Some(("game", _)) => assert_eq!(outcome.status, 0),
            Some(_) => outcome.assert_fails(1, &["out/", "not from a preview"]),
            None => outcome.assert_fails(1, &[fifo, "neither a folder nor an ordinary file"]),
        }
    }
}
