//! Files as people save them, which must load just as the clean one does.

use crate::harness::*;

pub const CLEAN: &str = r#"{
  "title": "Café Ebb",
  "player_stats": {"health": 12},
  "pages": {
    "start": {
      "text": "A sign: // open, /* daily */ ``` ]",
      "stat_mods": {"luck": 10},
      "choices": [{"target": "home", "set_flags": ["fed"], "add_items": ["bun"]}]
    },
    "home": {"special_page": true}
  }
}
"#;

#[track_caller]
pub fn edited(from: &str, to: &str) -> String {
    assert!(CLEAN.contains(from));
    CLEAN.replace(from, to)
}

#[track_caller]
fn assert_as_clean(bytes: impl Into<Vec<u8>>) {
    let story = load(bytes).unwrap();
    let clean = load(CLEAN).unwrap();
    assert_eq!((story.title(), story.page_ids(), story.look()), (clean.title(), clean.page_ids(), clean.look()));
    assert_eq!(story.warnings(), []);
    assert_eq!(opening(&story), opening(&clean));
    play(&clean, |expected| {
        let expected = expected.choose(0).scene();
        play(&story, |p| assert_eq!(p.choose(0).scene(), expected));
    });
}

#[test]
fn a_byte_order_mark() {
    assert_as_clean(format!("\u{feff}{CLEAN}"));
}

#[test]
fn utf_16_of_either_order_with_a_byte_order_mark() {
    for bytes in [u16::to_le_bytes, u16::to_be_bytes] {
        assert_as_clean(format!("\u{feff}{CLEAN}").encode_utf16().flat_map(bytes).collect::<Vec<_>>());
    }
}

#[test]
fn windows_line_endings() {
    assert_as_clean(edited("\n", "\r\n"));
}

#[test]
fn comments() {
    assert_as_clean(format!(
        "// first draft\n{}// done",
        edited("\"pages\":", "/* it's \"short\" */ \"pages\": // two\n")
    ));
}

#[test]
fn trailing_commas() {
    assert_as_clean(edited("[\"bun\"]}]", "[\"bun\",],},],"));
}

#[test]
fn numbers_with_a_plus_in_quotes_or_with_a_point() {
    for ten in ["+10", "\"10\"", "10.0", "\"+10\"", "1e1"] {
        assert_as_clean(edited("10", ten));
    }
}

#[test]
fn true_and_false_in_quotes() {
    assert_as_clean(edited("true", "\"true\""));
    assert_as_clean(edited("\"target\"", "\"locked\": \"false\", \"target\""));
}

#[test]
fn one_value_where_a_list_belongs() {
    assert_as_clean(edited("[", "").replace("\"],", "\",").replace("\"]}]", "\"}"));
}

#[test]
fn a_game_info_wrapper_round_some_fields_or_all() {
    assert_as_clean(edited(r#""title": "Café Ebb""#, r#""game_info": {"title": "Café Ebb"}"#));
    assert_as_clean(format!("{{\"game_info\": {CLEAN}}}"));
}

#[test]
fn a_duplicate_key_of_which_the_last_wins() {
    assert_as_clean(edited("\"title\"", "\"title\": \"Draft\", \"title\""));
    assert_as_clean(edited("\"luck\"", "\"luck\": 1, \"luck\""));
    assert_as_clean(edited("\"home\": {", "\"home \": {\"text\": \"Draft\"}, \"home\": {"));
}

#[test]
fn a_whole_chat_answer() {
    let plan = "```json\n{\"act\": 1, \"pages\": \"1-2\"}\n```";
    let answer = format!("# Report\n{plan}\nAll “pages” link up.\n\n```json\n{CLEAN}```\nShall I add more?");
    assert_as_clean(answer.replace('\n', "\r\n"));
    assert_as_clean(answer);
    assert_as_clean(format!("```\n{}```", CLEAN.trim()));
}

#[test]
fn a_chat_answer_whose_report_quotes_part_of_the_game() {
    assert_as_clean(format!("It opens:\n```\n\"pages\": {{\"start\": …\n```\nIn full:\n```json\n{CLEAN}```"));
}
