//! The files of earlier and of later releases.

use serde_json::{Value, json};

use super::{corridor, labels, notice};
use crate::harness::TestDir;

/// Release 1 wrote `data`, and printed each `.jsonl` for the steps in `steps.txt`. Only the steps may be changed.
pub fn with_version_1_saves() -> TestDir {
    let dir = TestDir::new();
    dir.copy_in("tests/fixtures/version-1/three-formats", ".");
    dir
}

/// Goes through both players' pages, histories and endings, an undo and further throws, in each format.
pub fn assert_plays_as_release_1_did(dir: &TestDir, data: &str) {
    let read = |file: &str| std::fs::read_to_string(dir.path(file)).unwrap();
    let settings = read(&format!("{data}/settings.json"));
    for (game, steps) in read("steps.txt").lines().filter_map(|line| line.split_once(' ')) {
        dir.write(&format!("{data}/settings.json"), &settings);
        let lines = dir.replay(&format!("{game} --data-dir {data} --size 320x480 {steps}"));
        let expected = read(&format!("{game}.jsonl"));
        assert_eq!(lines.len(), expected.lines().count());
        for (mut line, expected) in lines.into_iter().zip(expected.lines()) {
            let expected: serde_json::Map<_, _> = serde_json::from_str(expected).unwrap();
            for option in line["options"].as_array_mut().unwrap() {
                option.as_object_mut().unwrap().remove("id");
            }
            for (key, value) in &expected {
                // The console's own rows may have moved since, and others joined them.
                if key == "options" && ["menu", "players"].contains(&line["screen"].as_str().unwrap()) {
                    let rows = line[key].as_array().unwrap();
                    assert!(value.as_array().unwrap().iter().all(|row| rows.contains(row)), "{line}");
                } else if key == "options" {
                    assert!(line[key].as_array().unwrap().starts_with(value.as_array().unwrap()), "{line}");
                } else {
                    assert_eq!(line[key], *value, "{key} of {line}");
                }
            }
        }
    }
}

#[test]
fn version_1_migrates_whole_in_every_format_and_its_files_are_left_as_they_were() {
    let dir = with_version_1_saves();
    let before = dir.files("data/saves");
    assert_plays_as_release_1_did(&dir, "data");
    let after = dir.files("data/saves");
    assert!(before.iter().all(|(name, contents)| after[name] == *contents));
}

#[test]
fn a_kill_at_any_point_of_the_migration_loses_nothing() {
    let dir = with_version_1_saves();
    let old = dir.files("data/saves");
    let expected = dir.saving("spindle hold pick:history");
    let (name, migrated) = dir.files("data/saves").into_iter().find(|(name, _)| !old.contains_key(name)).unwrap();
    let file = format!("data/saves/{name}");
    let forget_the_migration = || {
        for name in dir.files("data/saves").keys().filter(|name| !old.contains_key(*name)) {
            std::fs::remove_file(dir.path(&format!("data/saves/{name}"))).unwrap();
        }
    };
    // All that a migration does is to write one new file, and then to rename it.
    for length in (0..migrated.len()).step_by(migrated.len() / 20).chain([migrated.len()]) {
        forget_the_migration();
        dir.write(&format!("{file}.new"), &migrated[..length]);
        assert_eq!(dir.saving("spindle hold pick:history"), expected, "cut to {length} bytes");
    }
    #[cfg(target_os = "linux")]
    for call in crate::kills::CALLS_OF_A_SAVE {
        forget_the_migration();
        crate::kills::replay_until_killed(&dir, "spindle", &file, call, 1);
        assert_eq!(dir.saving("spindle hold pick:history"), expected, "killed at {call}");
    }
}

#[test]
fn a_save_of_version_1_follows_a_prologue_and_a_first_id() {
    let dir = with_version_1_saves();
    let mut game: Value = serde_json::from_slice(&dir.files("cartridge")["game.json"]).unwrap();
    game["pages"]["intro"] = json!({"text": "Dawn.", "choices": [{"text": "On", "target": "start"}]});
    game["start_page"] = "intro".into();
    game["id"] = "toll".into();
    dir.put("cartridge", &game);
    let opening = dir.saving("cartridge");
    assert!(opening["page"] == "bridge" && notice(&opening).contains("copied"), "{opening}");
}

#[test]
fn a_later_releases_save_is_left_alone_even_though_it_parses() {
    for (version, suffix) in [(json!(3), ""), (json!(2), ""), (json!("3.1"), ""), (json!(3), ".new")] {
        let dir = TestDir::with_game(&corridor("Hall", "Hall", 6));
        dir.saving("game pick:1 pick:1 pick:1");
        let file = dir.only_save();
        let later = std::fs::read_to_string(dir.path(&file)).unwrap();
        let later =
            format!("{{\"version\":{version},{},\"stars\":5}}", &later[later.find(',').unwrap() + 1..later.len() - 1]);
        dir.write(&(file + suffix), later);
        let before = dir.files("data/saves");
        let played = dir.saving("game pick:1");
        assert!(played["page"] == "page_2" && notice(&played).contains("later release"), "{version}: {played}");
        assert_eq!(dir.saving("game pick:1")["page"], "page_3");
        let after = dir.files("data/saves");
        assert!(before.iter().all(|(name, contents)| after[name] == *contents), "{version}");
    }
}

#[test]
fn a_later_releases_settings_are_left_alone_and_changes_are_kept_beside_them() {
    let dir = TestDir::with_game(&corridor("Hall", "Hall", 6));
    let later = r#"{"version": 2, "undo": true, "bedtime": 19}"#;
    dir.write("data/settings.json", later);
    assert!(notice(&dir.saving("game pick:1 hold pick:settings pick:read-aloud")).contains("later release"));
    let next = dir.saving("game");
    assert!(next["spoken"] != json!([]) && notice(&next).is_empty(), "reading aloud is still on: {next}");
    assert_eq!(dir.files("data")["settings.json"], later.as_bytes());
}

/// The release with version 2 of the saves wrote these files. They are never to be changed.
fn with_version_2_saves() -> TestDir {
    let dir = TestDir::new();
    for game in ["cartridge", "choices", "spindle"] {
        dir.copy_in(&format!("tests/fixtures/version-1/three-formats/{game}"), game);
    }
    dir.copy_in("tests/fixtures/version-2", ".");
    dir
}

impl TestDir {
    /// Opens the menu, and picks the rows with these labels. Any other word is a step. `data` is left as it was.
    fn in_the_menu(&self, game: &str, rows: &[&str]) -> Value {
        let after = |steps: &str| {
            let _ = std::fs::remove_dir_all(self.path("copy"));
            for (name, bytes) in self.files("data").iter() {
                self.write(&format!("copy/{name}"), bytes);
            }
            self.after(&format!("{game} --data-dir copy --size 320x480 {steps}"))
        };
        let pick = |steps: String, row: &&str| match labels(&after(&steps)).iter().position(|label| label == row) {
            Some(index) => format!("{steps} pick:{}", index + 1),
            None => format!("{steps} {row}"),
        };
        after(&rows.iter().fold("hold".to_owned(), pick))
    }
}

fn assert_has_the_saves_of_version_2(dir: &TestDir) {
    assert_eq!(dir.saving("choices")["flags"]["seat"], "bow");
    assert_eq!(dir.saving("spindle")["page"], "shake");
    let as_guest = |rows: &[&str]| dir.in_the_menu("cartridge", &[&["Players", "Guest"], rows].concat());
    let resumed = as_guest(&[]);
    assert_eq!(
        (&resumed["page"], &resumed["items"], notice(&resumed)),
        (&json!("bridge"), &json!({"coin": 3, "sword": 1}), "")
    );
    assert_eq!(labels(&as_guest(&["hold", "Endings"])), ["Home"]);
    assert_eq!(as_guest(&["hold", "Bring back an earlier game", "After 2 steps"])["stats"]["health"], 85);
    let died = dir.in_the_menu("river", &["Resume", "Wait", "hold", "Bring back an earlier game", "After 2 steps"]);
    assert!(labels(&died).contains(&"Try again from a little earlier"));
    assert!(!labels(&dir.in_the_menu("river", &["Players", "Guest"])).contains(&"The River"));
    assert_eq!(labels(&dir.in_the_menu("river", &["Volume"]))[0], "60%");
}

#[test]
fn version_2_opens_whole_with_its_rules_and_its_clearing() {
    let dir = with_version_2_saves();
    assert_has_the_saves_of_version_2(&dir);
    assert_eq!(
        dir.in_the_menu("river", &["Settings", "For grown-ups", "pick:2", "pick:5", "pick:8", "pick:10"])["screen"],
        "grown_ups"
    );
    assert_eq!(dir.in_the_menu("river", &["Players", "Bring back B", "hold", "Players", "B"])["page"], "ford");
    let settings: Value = serde_json::from_slice(&dir.read("copy/settings.json")).unwrap();
    assert_eq!(
        [&settings["personal"]["A"]["text_size"], &settings["personal"]["B"]["high_contrast"]],
        [&json!(150), &json!(true)]
    );
}

#[test]
fn a_backup_of_version_1_opens_whole_and_does_not_bring_its_code() {
    let dir = with_version_2_saves();
    std::fs::remove_dir_all(dir.path("data")).unwrap();
    assert_eq!(dir.run_line("saves import backup.zip --data-dir data").status, 0);
    assert_has_the_saves_of_version_2(&dir);
    assert!(dir.in_the_menu("river", &["Settings", "For grown-ups"])["text"].as_str().unwrap().contains('×'));
}
