//! `saves export` and `saves import`.

use std::io::{Cursor, Read, Write};

use super::versions::{assert_plays_as_release_1_did, with_version_1_saves};
use super::{corridor, labels};
use crate::harness::TestDir;

fn transfer(dir: &TestDir, line: &str) -> String {
    let outcome = dir.run_line(&format!("saves {line}"));
    assert_eq!(outcome.status, 0, "{}", outcome.stderr);
    outcome.stdout
}

/// The same zip, with each file as `edit` leaves it.
fn repacked(zip: &[u8], edit: impl Fn(&str, String) -> Option<String>) -> Vec<u8> {
    let mut from = zip::ZipArchive::new(Cursor::new(zip)).unwrap();
    let mut to = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for index in 0..from.len() {
        let mut file = from.by_index(index).unwrap();
        let mut text = String::new();
        file.read_to_string(&mut text).unwrap();
        let name = file.name().unwrap();
        if let Some(text) = edit(&name, text) {
            to.start_file(name, zip::write::SimpleFileOptions::default()).unwrap();
            to.write_all(text.as_bytes()).unwrap();
        }
    }
    to.finish().unwrap().into_inner()
}

#[test]
fn an_export_carries_every_player_game_and_setting_to_an_empty_folder() {
    for is_migrated in [false, true] {
        let dir = with_version_1_saves();
        if is_migrated {
            for game in ["cartridge", "choices", "spindle"] {
                dir.saving(game);
            }
        }
        transfer(&dir, "export all.zip --data-dir data");
        transfer(&dir, "import all.zip --data-dir fresh");
        assert_plays_as_release_1_did(&dir, "fresh");
    }
}

#[test]
fn an_import_unites_the_endings_lets_the_further_run_win_and_keeps_the_other() {
    let near = "pick:2 pick:1 pick:1";
    let far = "pick:1 pick:2 pick:1 pick:1 pick:1 pick:1";
    for (here, there) in [(near, far), (far, near)] {
        let dir = TestDir::with_game(&corridor("Hall", "Hall", 6));
        dir.put("own", &corridor("Own", "Own", 6));
        dir.saving("own pick:1 hold pick:settings pick:high-contrast");
        dir.saving(&format!("game {here}"));
        dir.replay(&format!("game --data-dir other {there} hold pick:settings pick:show-chance"));
        transfer(&dir, "export other.zip --data-dir other");
        assert!(transfer(&dir, "import other.zip --data-dir data").contains("0 saves added, 1 merged"));
        assert_eq!([&dir.saving("game")["page"], &dir.saving("own")["page"]], ["page_4", "page_2"]);
        assert_eq!(dir.endings_found("game"), ["Exit 1", "Exit 2"]);
        assert_eq!(labels(&dir.saving("game hold pick:earlier-runs")), ["After 1 step"]);
        let merged = dir.files("data");
        let settings = String::from_utf8_lossy(&merged["settings.json"]);
        assert!(settings.contains("\"high_contrast\": true") && settings.contains("\"show_chance\": false"));
        assert!(transfer(&dir, "import other.zip --data-dir data").contains("1 already there"));
        assert_eq!(dir.files("data"), merged);
    }
}

#[test]
fn a_damaged_or_foreign_file_is_refused_by_name_and_changes_nothing() {
    let dir = with_version_1_saves();
    transfer(&dir, "export good.zip --data-dir data");
    let good = std::fs::read(dir.path("good.zip")).unwrap();
    let mut flipped = good.clone();
    flipped[good.len() / 2] ^= 0xFF;
    let last_save = |edit: fn(String) -> Option<String>| {
        repacked(&good, |name, text| if name.ends_with("-6.json") { edit(text) } else { Some(text) })
    };
    let files = [
        (good[..good.len() - 30].to_vec(), "cut off"),
        (b"{}".to_vec(), "not a zip"),
        (flipped, "damaged"),
        (repacked(&good, |name, text| name.starts_with("saves/").then_some(text)), "not made by"),
        (last_save(|_| None), "should hold 6 saves"),
        (last_save(|text| Some(text[..40].to_owned())), "-6.json in it is damaged"),
        (last_save(|text| Some(text.replacen("\"version\":2", "\"version\":3", 1))), "later release"),
        (last_save(|_| Some(" ".repeat(65 << 20))), "64 MiB"),
    ];
    dir.replay("cartridge --data-dir target pick:1");
    let before = dir.files("target");
    for (bytes, cause) in files {
        dir.write("bad.zip", bytes);
        dir.run_line("saves import bad.zip --data-dir target").assert_fails(1, &["bad.zip", cause]);
        assert_eq!(dir.files("target"), before, "{cause}");
    }
    dir.run_line("saves import absent.zip --data-dir target").assert_fails(1, &["absent.zip"]);
}

#[test]
fn an_export_writes_over_nothing_but_an_earlier_export_and_never_with_an_empty_one() {
    let dir = with_version_1_saves();
    dir.write("letter.txt", "Dear Ada");
    dir.run_line("saves export letter.txt --data-dir data").assert_fails(1, &["letter.txt", "left as it is"]);
    for _ in 0..2 {
        assert!(transfer(&dir, "export all.zip --data-dir data").contains("6 saves"));
    }
    let before = dir.files(".");
    dir.run_line("saves export all.zip --data-dir dtaa").assert_fails(1, &["dtaa has no saves"]);
    assert!(dir.files(".") == before && before["letter.txt"] == b"Dear Ada");
}

#[test]
fn an_export_says_what_it_replaced_and_what_it_could_not_find_or_read() {
    let dir = with_version_1_saves();
    let replaced = [0, 1].map(|_| transfer(&dir, "export all.zip --data-dir data").contains("replaced"));
    assert_eq!(replaced, [false, true]);
    assert!(dir.run_line("saves export new.zip --data-dir dtaa").stderr.contains("there is no folder"));
    dir.write("ruined/saves/cave.json", "{");
    dir.run_line("saves export all.zip --data-dir ruined").assert_fails(1, &["cave.json", "damaged"]);
}

#[test]
fn an_export_never_replaces_one_that_has_more_than_is_left() {
    let dir = TestDir::with_game(&corridor("Hall", "Hall", 6));
    dir.put("other", &corridor("Other", "Other", 6));
    dir.saving("game pick:1 pick:1 pick:1");
    let file = dir.only_save();
    dir.saving("other pick:1");
    transfer(&dir, "export all.zip --data-dir data");
    let good = dir.read("all.zip");
    for copy in ["", ".prev"].iter() {
        dir.write(&format!("{file}{copy}"), "{");
    }
    for _ in 0..2 {
        dir.run_line("saves export all.zip --data-dir data").assert_fails(1, &["\"Hall\"", "left as it is"]);
        dir.saving("game pick:1");
    }
    assert_eq!(dir.read("all.zip"), good);
    transfer(&dir, "import all.zip --data-dir data");
    assert!(transfer(&dir, "export all.zip --data-dir data").contains("replaced"));
}

#[test]
fn an_export_that_would_be_too_large_to_import_leaves_out_earlier_runs_or_is_refused() {
    let dir = TestDir::with_game(&corridor("Hall", "Hall", 6));
    dir.saving("game pick:1");
    let mut save: serde_json::Value = serde_json::from_slice(&dir.read(&dir.only_save())).unwrap();
    save["excerpt"] = "a".repeat(33 << 20).into();
    let mut add_two = |set_aside: bool| {
        save["set_aside"] = set_aside.into();
        for number in 0..2 {
            dir.write(&format!("data/saves/large-{number}.json"), save.to_string());
        }
    };
    add_two(true);
    assert!(dir.run_line("saves export all.zip --data-dir data").stderr.contains("lacks 1 earlier run"));
    transfer(&dir, "import all.zip --data-dir fresh");
    add_two(false);
    dir.run_line("saves export more.zip --data-dir data").assert_fails(1, &["more.zip was not written", "64 MiB"]);
}

#[test]
fn an_import_keeps_a_run_that_waits_for_its_second_chance() {
    let mut game = corridor("Hall", "Hall", 6);
    game["pages"]["page_4"]["choices"][0]["target"] = "game_over".into();
    game["pages"]["game_over"] = serde_json::json!({"text": "A pit."});
    let dir = TestDir::with_game(&game);
    dir.saving("game pick:1");
    transfer(&dir, "export early.zip --data-dir data");
    dir.saving("game pick:1 pick:1 pick:1");
    transfer(&dir, "import early.zip --data-dir data");
    dir.saving("game pick:1");
    assert_eq!(labels(&dir.saving("game hold pick:earlier-runs")), ["After 4 steps", "After 1 step"]);
}
