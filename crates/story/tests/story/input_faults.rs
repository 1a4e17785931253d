//! Files that cannot be played, which must say where and why.

use std::collections::BTreeMap;

use dm_story::{LoadError, Rules, Story};

use crate::harness::*;
use crate::input_forms::{CLEAN, edited};

/// The file has a name of its own, so only its content can show that it was meant as a game.
#[track_caller]
fn assert_broken(bytes: impl Into<Vec<u8>>, line: usize, cause: &str) {
    let error = load_file("ebb.json", bytes, Rules::default()).unwrap_err();
    let message = error.to_string();
    assert!(message.starts_with(&format!("ebb.json, line {line},")) && message.contains(cause), "{message}");
    assert!(matches!(error, LoadError::Broken(_)), "a search for games would pass over it: {message}");
}

#[test]
fn another_encoding_is_named() {
    assert_broken(CLEAN.chars().map(|latin_1| latin_1 as u8).collect::<Vec<_>>(), 2, "UTF-8");
    assert_broken(CLEAN.encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>(), 1, "UTF-8");
}

#[test]
fn rich_text_is_named() {
    let escaped = edited("{", "\\{").replace('}', "\\}").replace('\n', "\\\n");
    assert_broken(format!("{{\\rtf1\\ansi\n{escaped}}}"), 1, "RTF");
}

#[test]
fn curly_quotes_are_named() {
    assert_broken(edited("\"pages\"", "“pages”"), 4, "curly");
    assert_broken(edited("\"Café Ebb\"", "“Café Ebb”"), 2, "curly");
}

#[test]
fn a_file_cut_off_anywhere_says_so_on_its_last_line() {
    let text = format!("{{\"pages\": {{}}, /* old */ \"n\": -1.5e3, \"s\": \"\\u00e9\\n\",{}", CLEAN[1..].trim_end());
    for (end, _) in text.char_indices().skip(11) {
        let cut = &text[..end];
        assert_broken(cut, cut.trim_end().lines().count(), "cut off");
    }
}

#[test]
fn a_game_cut_off_before_its_pages_is_not_passed_over() {
    assert_broken(&CLEAN[..CLEAN.find("12").unwrap()], 3, "cut off");
    for text in ["", "{\"title\": \"Eb"] {
        assert!(matches!(load_file("Game.JSON", text, Rules::default()), Err(LoadError::Broken(_))), "{text}");
    }
}

#[test]
fn a_missing_comma_or_a_stray_quote_is_found_on_its_line() {
    assert_broken(edited("\"home\",", "\"home\""), 8, "comma");
    assert_broken(edited("A sign", "A \"big\" sign"), 6, "quotes inside");
}

#[test]
fn lines_in_a_chat_answer_count_from_the_top_of_the_file() {
    assert_broken(format!("Here:\n```json\n{}```", edited("\"home\",", "\"home\"")), 10, "comma");
    assert_broken(format!("Here:\n```json\n{}", &CLEAN[..CLEAN.find("daily").unwrap()]), 8, "cut off");
}

#[test]
fn pages_in_a_list_are_explained() {
    assert_broken("{\"start_page\": \"a\",\n\"pages\": [{\"id\": \"a\"}]}", 2, "should be an object");
}

#[test]
fn json_that_is_plainly_something_else_is_not_a_story() {
    for text in [r#"{"volume": 3}"#, "[1, 2]", r#"{"book": "Tides", "pages": 212}"#, r#"{"volume": "#] {
        assert!(matches!(load_file("notes.json", text, Rules::default()), Err(LoadError::NotAStory(_))), "{text}");
    }
}

#[test]
fn a_file_that_cannot_be_read_is_named() {
    let error = Story::load(&BTreeMap::new(), "ebb.json", Rules::default()).unwrap_err();
    assert!(error.to_string().starts_with("ebb.json: it cannot be read"), "{error}");
}

#[test]
fn a_bad_value_costs_only_itself_and_its_warning_gives_the_place() {
    let story = load(edited("10", "\"lots\"")).unwrap();
    play(&story, |p| assert_eq!((p.stat("luck"), p.choose(0).at().as_str()), (0, "home")));
    assert!(story.warnings()[0].to_string().starts_with("game.json, line 7, column 29: \"luck\" should be a number"));
}
