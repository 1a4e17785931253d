//! The whole box under `replay`: sticks, power, and the owner's screens.

use serde_json::{Value, json};

use crate::harness::TestDir;

fn tale(title: &str) -> Value {
    json!({"title": title, "pages": {
        "start": {"text": format!("{title} begins."), "choices": [{"text": "On", "target": "bridge"}]},
        "bridge": {"text": "A bridge.", "action": {"type": "dice", "target": 10, "success_page": "far", "failure_page": "bridge"}},
        "far": {"text": "The far side.", "action": {"type": "dice", "target": 10, "success_page": "end", "failure_page": "far"}},
        "end": {"text": "Home. [ENDING: Safe]"}
    }})
}

fn with_a_stick() -> TestDir {
    let dir = TestDir::with_game(&tale("Named"));
    dir.write("stick/tale/game.json", tale("Stuck").to_string());
    dir
}

fn replay(dir: &TestDir, steps: &str) -> Vec<Value> {
    dir.replay(&format!("game --size 320x480 {steps}"))
}

fn column<'a>(lines: &'a [Value], key: &str) -> Vec<&'a str> {
    lines.iter().map(|line| line[key].as_str().unwrap_or("-")).collect()
}

fn last_text(dir: &TestDir, steps: &str) -> String {
    column(&replay(dir, steps), "text").pop().unwrap().to_owned()
}

#[test]
fn a_stick_is_played_pulled_put_back_and_outlasts_a_power_cut_with_nothing_written() {
    let dir = with_a_stick();
    let before = dir.files("");
    let lines = replay(&dir, "insert:stick 1 pull insert:stick pick:continue reboot pick:continue");
    assert_eq!(column(&lines, "screen"), ["page", "page", "page", "library", "resume", "page", "resume", "page"]);
    assert_eq!(lines[1]["text"], "Stuck begins.");
    assert!(lines[6]["text"].as_str().unwrap().contains("Stuck") && lines[7]["page"] == "bridge");
    assert_eq!(dir.files(""), before);
}

#[test]
fn after_each_power_cut_the_named_game_asks_and_the_loaded_dice_go_on() {
    let lines = replay(&with_a_stick(), "--rolls 17,12 reboot 1 roll reboot pick:continue reboot pick:continue roll");
    assert_eq!(column(&lines, "page"), ["start", "start", "bridge", "far", "-", "far", "-", "far", "end"]);
    assert_eq!([&lines[3]["roll"]["faces"], &lines[8]["roll"]["faces"]], [&json!([17]), &json!([12])]);
}

#[test]
fn a_backup_is_restored_onto_a_fresh_console_from_the_stick_or_as_a_file() {
    let dir = with_a_stick();
    let said = last_text(&dir, "insert:stick 1 hold pick:settings pick:backup");
    assert!(said.contains("dm-console-backup-1.zip"), "{said}");
    for (number, sticks) in ["insert:stick", "insert:stick insert:stick/dm-console-backup-1.zip"].iter().enumerate() {
        dir.write(&format!("fresh{number}/settings.json"), r#"{"code": "0000"}"#);
        let gate = "pick:digit-0 ".repeat(4);
        let steps =
            format!("--data-dir fresh{number} {sticks} hold pick:settings pick:restore {gate} pick:1 pick:continue");
        assert_eq!(last_text(&dir, &steps), "A bridge.");
    }
}

#[test]
fn a_zip_or_a_storys_file_is_a_stick_that_is_never_written_to() {
    let dir = with_a_stick();
    assert_eq!(dir.run_line("pack stick/tale --out tale.zip").status, 0);
    let before = dir.files("");
    for stick in ["tale.zip", "stick/tale/game.json"] {
        let lines = replay(&dir, &format!("insert:{stick} hold pick:settings pick:backup"));
        assert!(lines[1]["text"] == "Stuck begins." && column(&lines, "text")[4].contains("only to a folder"));
    }
    assert_eq!(dir.files(""), before);
    dir.write("cut.zip", &dir.read("tale.zip")[..100]);
    assert!(replay(&dir, "insert:cut.zip")[1]["notice"].as_str().unwrap().contains("will not load"));
}

#[test]
fn it_tests_itself_describes_itself_and_stays_off_until_it_is_switched_on() {
    let dir = with_a_stick();
    assert!(last_text(&dir, "hold pick:settings pick:about").contains(env!("CARGO_PKG_VERSION")));
    replay(&dir, "insert:stick hold pick:test pick:report");
    assert!(String::from_utf8(dir.read("stick/dm-console-report-1.txt")).unwrap().contains("USB sticks: stick."));
    let lines = replay(&dir, "hold pick:power-off pick:yes a insert:stick reboot");
    assert_eq!(column(&lines, "screen")[3..], ["farewell", "farewell", "farewell", "page"]);
    assert_eq!(lines[6]["text"], "Stuck begins.");
    dir.run_line("replay game hold pick:power-off pick:yes pick:1").assert_fails(1, &["step 4", "reboot"]);
}

#[test]
fn a_step_that_the_box_does_not_allow_is_named() {
    let dir = with_a_stick();
    dir.run_line("replay game pull").assert_fails(1, &["step 1", "no stick"]);
    dir.run_line("replay game insert:nowhere").assert_fails(1, &["insert:nowhere", "no such folder"]);
    dir.run_line("replay game insert:").assert_fails(2, &["insert:PATH"]);
}

#[test]
fn a_consoles_own_rotation_leaves_the_frames_upright() {
    let dir = with_a_stick();
    dir.write("data/settings.json", r#"{"rotation": 90}"#);
    replay(&dir, "--data-dir data --frames out reboot");
    for frame in ["out/000.png", "out/001.png"] {
        assert_eq!(image::image_dimensions(dir.path(frame)).unwrap(), (320, 480));
    }
}

#[test]
fn a_missing_folder_for_art_is_named_unless_it_is_the_shipped_one() {
    let dir = with_a_stick();
    dir.write("config.toml", "assets_dir = 'atr'");
    let outcome = dir.run_line("replay game --config config.toml");
    assert!(outcome.stderr.contains("assets_dir") && outcome.json_lines()[0]["notice"].to_string().contains("atr"));
    dir.write("config.toml", include_str!("../../src/hal/pi/config.toml"));
    assert_eq!(replay(&dir, "--config config.toml")[0]["notice"], Value::Null);
}

#[test]
fn after_a_power_cut_the_game_that_was_being_played_comes_before_the_named_one() {
    let to_a_bundled_game = "1 hold pick:library pick:4 a pick:1";
    for cut in ["reboot", "reboot reboot", "hold pick:power-off pick:yes reboot"] {
        let said = last_text(&with_a_stick(), &format!("{to_a_bundled_game} {cut}"));
        assert!(said.contains("The Thaw Bell"), "{cut}: {said}");
    }
}

#[test]
fn a_pulled_stick_is_explained_and_its_backups_go_with_it() {
    let dir = with_a_stick();
    let lines = replay(&dir, "insert:stick 1 pull insert:stick");
    assert_eq!(column(&lines, "notice")[3..], ["The stick is out. Put it back to go on.", "-"]);
    dir.write("data/settings.json", r#"{"code": "0000"}"#);
    dir.write("spare/photo.jpg", b"\xFF\xD8\xFF");
    assert_eq!(replay(&dir, "insert:spare/photo.jpg")[1]["notice"], Value::Null);
    let to_the_backups =
        format!("insert:spare hold pick:settings pick:backup a pick:restore {}", "pick:digit-0 ".repeat(4));
    assert!(last_text(&dir, &format!("--data-dir data {to_the_backups} pull pick:1")).contains("There is no stick"));
}
