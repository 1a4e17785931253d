//! What `pack`, `export`, `preview` and `new` write is whole or absent, and is never inside the game.

use std::fs;
use std::process::Command;

use serde_json::json;

use crate::harness::TestDir;

fn game() -> TestDir {
    let dir = TestDir::with_game(&json!({"pages": {"start": {"text": "Hush."}}}));
    dir.encode("game/images/start.png", "testsrc=size=640x480", "-frames:v 1");
    dir
}

fn names_in(dir: &TestDir, folder: &str) -> Vec<String> {
    let names = fs::read_dir(dir.path(folder)).unwrap().map(|entry| entry.unwrap().file_name().into_string().unwrap());
    names.collect::<std::collections::BTreeSet<_>>().into_iter().collect()
}

/// Runs a command that can write no file past 2 KiB. It is killed there, or else its write fails as on a full disk.
fn run_short_of_room(dir: &TestDir, line: &str, is_killed: bool) {
    let script = format!("{} ulimit -c 0 -f 2; exec \"$0\" {line}", if is_killed { "" } else { "trap '' XFSZ;" });
    let mut command = Command::new("bash");
    command.args(["-c", &script, env!("CARGO_BIN_EXE_dm-console")]).current_dir(dir.path("")).env("HOME", dir.path(""));
    assert_eq!(command.output().unwrap().status.code(), (!is_killed).then_some(1), "{line}");
}

#[test]
fn a_full_disk_leaves_nothing_behind() {
    let dir = game();
    fs::create_dir(dir.path("stick")).unwrap();
    for line in ["pack game --out new", "pack game --out stick", "pack game --out a.zip", "new new", "new stick"] {
        run_short_of_room(&dir, line, false);
        assert_eq!(
            (names_in(&dir, ""), names_in(&dir, "stick").len()),
            (vec!["game".into(), "stick".into()], 0),
            "{line}"
        );
    }
}

#[test]
fn a_killed_command_leaves_no_game_and_the_next_one_clears_up() {
    for (command, out) in [
        ("pack game --out", "new"),
        ("pack game --out", "stick"),
        ("pack game --out", "a.zip"),
        ("new", "new"),
        ("new", "stick"),
    ] {
        let dir = game();
        fs::create_dir(dir.path("stick")).unwrap();
        run_short_of_room(&dir, &format!("{command} {out}"), true);
        assert_ne!(dir.run(&["check", out]).status, 0);
        assert_eq!(dir.run_line(&format!("{command} {out}")).status, 0);
        assert_eq!(dir.run(&["check", out]).status, 0);
        assert!(dir.files("").keys().all(|name| !name.contains("staging")), "{:?}", dir.files("").keys());
    }
}

#[test]
fn what_a_killed_command_had_begun_to_move_onto_a_stick_is_taken_back() {
    let dir = game();
    dir.write("stick/images/old.jpg", "");
    dir.write("stick/.dm-console-staging/new/game.json", "{}");
    dir.write("stick/.dm-console-staging/journal", "images\0game.json\0../game\0");
    assert_eq!(dir.run_line("pack game --out stick").status, 0);
    assert_eq!(dir.files("stick").into_keys().collect::<Vec<_>>(), ["game.json", "images/start.jpg"]);
    assert_eq!(dir.files("game").len(), 2);
}

#[test]
fn an_output_inside_the_game_is_refused_by_any_path() {
    let dir = game();
    std::os::unix::fs::symlink("game", dir.path("link")).unwrap();
    let before = dir.files("game");
    for command in ["pack", "export", "preview"] {
        for places in [
            "game --out game/images",
            "game --out link/new/deep",
            "link --out gone/../game/a.zip",
            "game/game.json --out game/Audio",
        ] {
            dir.run_line(&format!("{command} {places}")).assert_fails(1, &["is inside the game"]);
        }
    }
    assert_eq!(dir.files("game"), before);
    // A story that is named by its file may lie in a folder of downloads.
    assert_eq!(dir.run_line("pack game/game.json --out game/a.zip").status, 0);
}
