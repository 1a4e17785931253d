//! Games as people save them: each plays as the clean file does, or gets its message.

use serde_json::Value;

use crate::harness::TestDir;

const CLEAN: &str = r#"{
"title": "Café", "start_page": "one",
"pages": {
"one": {"text": "Déjà vu.", "choices": [{"text": "On", "target": "two", "modify_stats": {"luck": 12}, "add_items": ["rope"]}]},
"two": {"text": "Two.", "choices": [{"text": "Shut", "target": "one", "locked": true}, {"text": "Back", "target": "one"}]}
}
}"#;

fn dir(file: &str, contents: impl AsRef<[u8]>) -> TestDir {
    let dir = TestDir::new();
    dir.write(&format!("stick/{file}"), contents);
    dir
}

fn play(file: &str, contents: impl AsRef<[u8]>) -> Vec<Value> {
    dir(file, contents).replay("stick pick:1 pick:1 pick:2")
}

fn edited(from: &str, to: &str) -> String {
    assert!(CLEAN.contains(from), "{from}");
    CLEAN.replace(from, to)
}

#[test]
fn forgivable_forms_play_as_the_clean_file_does() {
    let utf16 =
        |bytes: fn(u16) -> [u8; 2]| format!("\u{feff}{CLEAN}").encode_utf16().flat_map(bytes).collect::<Vec<_>>();
    let texts = [
        format!("\u{feff}{CLEAN}"),
        edited("\n", "\r\n"),
        edited("\"pages\"", "// the story\n/* begins */ \"pages\""),
        edited("}]}\n}", "},],},\n},"),
        edited("12", "+12"),
        edited("12", "\"12\""),
        edited("12", "12.0"),
        edited("true", "\"true\""),
        edited("[\"rope\"]", "\"rope\""),
        edited(r#""title": "Café", "start_page": "one""#, r#""game_info": {"title": "Café", "start_page": "one"}"#),
        edited("\"start_page\"", "\"start_page\": \"two\", \"start_page\""),
        format!("Report:\n```json\n{{\"checks\": 3}}\n```\nThe game:\n```json\n{CLEAN}\n```\nEnjoy!"),
    ];
    let clean = play("game.json", CLEAN);
    assert_eq!((&clean[1]["stats"]["luck"], &clean[2]["page"]), (&12.into(), &"two".into()));
    for bytes in texts.map(String::into_bytes).into_iter().chain([utf16(u16::to_le_bytes), utf16(u16::to_be_bytes)]) {
        assert_eq!(play("game.json", &bytes), clean, "{}", String::from_utf8_lossy(&bytes));
    }
    for file in ["GAME.JSON", "Game.Json", "café/game.json", "games/café/game.json"] {
        assert_eq!(play(file, CLEAN), clean, "{file}");
    }
}

#[test]
fn other_forms_get_the_file_the_line_and_the_cause() {
    let latin1: Vec<u8> = CLEAN.chars().map(|c| c as u8).collect();
    let cases = [
        (latin1, ["line 2", "UTF-8"]),
        (format!("{{\\rtf1\\ansi {CLEAN}}}").into_bytes(), ["line 1", "RTF"]),
        (edited("\"pages\"", "“pages”").into_bytes(), ["line 3", "curly"]),
        (CLEAN.as_bytes()[..CLEAN.len() - 30].to_vec(), ["line 5", "cut"]),
    ];
    for (bytes, [line, cause]) in cases {
        dir("game.json", bytes).run_line("replay stick").assert_fails(1, &["stick/game.json", line, cause]);
    }
    dir("game.json.txt", CLEAN).run_line("replay stick").assert_fails(1, &["game.json.txt", "rename it"]);
}

#[test]
fn litter_and_other_json_are_passed_over() {
    let dir = dir("mine/game.json", CLEAN);
    for litter in [".Trashes/game.json", "__MACOSX/mine/game.json", "$RECYCLE.BIN/game.json", "._game.json"] {
        dir.write(&format!("stick/{litter}"), "{");
    }
    dir.write("stick/package.json", r#"{"name": "not a story"}"#);
    assert_eq!(dir.replay("stick")[0]["page"], "one");
}

#[test]
fn a_missing_game_is_named() {
    dir("notes.txt", "").run_line("replay stick").assert_fails(1, &["stick", "no game.json"]);
    TestDir::new().run_line("replay nowhere").assert_fails(1, &["nowhere", "cannot be opened"]);
}

#[test]
fn a_bad_picture_costs_only_that_picture() {
    let dir = dir("game.json", CLEAN);
    dir.write("stick/images/one.jpg", "no picture");
    let outcome = dir.run_line("replay stick pick:1");
    assert_eq!(outcome.json_lines()[1]["page"], "two");
    assert!(outcome.stderr.contains("images/one.jpg"), "{}", outcome.stderr);
}
