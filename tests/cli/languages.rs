//! What the commands do about languages and fonts.

use std::collections::BTreeSet;

use dm_core::base::Locale;
use serde_json::{Value, json};

use crate::harness::TestDir;
use crate::layers::sources;

const JAPANESE: &[u8] = include_bytes!("../fixtures/fonts/japanese.otf");

fn story(text: &str) -> Value {
    let meta = json!({"id": "door", "title": "Door", "version": "1", "author": "Test", "start_node": "a"});
    json!({"meta": meta, "nodes": {"a": {"text": text, "choices": [], "is_ending": true, "ending_type": "good"}}})
}

#[test]
fn the_code_and_the_catalogue_have_the_same_messages() {
    let code: String = ["crates/story/src", "crates/core/src", "src", "crates/wasm/src"]
        .into_iter()
        .flat_map(sources)
        .map(|it| it.1)
        .collect();
    let ids = BTreeSet::from_iter(Locale::default().ids());
    // These are looked up by their English words.
    let is_used = |id: &str| {
        code.contains(&format!("\"{id}\""))
            || code.contains(&format!(
                "\"{}\"",
                Locale::default().phrasebook().translate(id, &[]).unwrap_or_else(|| id.into())
            ))
    };
    assert_eq!(Vec::from_iter(ids.iter().filter(|id| !is_used(id))), [] as [&&str; 0]);
    let compact: String = code.split_whitespace().collect();
    for start in ["locale.text(\"", "locale.format(\"", "phrasebook,\""] {
        let named = compact.split(start).skip(1).map(|rest| rest.split('"').next().unwrap());
        assert_eq!(Vec::from_iter(named.filter(|id| !ids.contains(id))), [] as [&str; 0]);
    }
}

#[test]
fn check_lists_the_characters_that_no_font_has_and_pack_takes_the_font_along() {
    let dir = TestDir::with_game(&story("古い扉 雨 שלום ★ e\u{301}\u{200d}"));
    let lacking = || {
        let outcome = dir.run(&["check", "game", "--strict"]);
        (outcome.status, Vec::from_iter(outcome.stdout.split("U+").skip(1).map(|rest| rest[..4].to_owned())).join(" "))
    };
    assert_eq!(lacking(), (1, "3044 53E4 6249 96E8".into()));
    dir.write("game/fonts/ours.otf", JAPANESE);
    assert_eq!(lacking(), (1, "96E8".into()));
    dir.write("game/game.json", story("古い扉").to_string());
    assert_eq!(lacking(), (0, String::new()));
    assert_eq!(dir.run(&["pack", "game", "--out", "packed"]).status, 0);
    assert_eq!(dir.read("packed/fonts/ours.otf"), JAPANESE);
}

#[test]
fn check_knows_a_languages_name_from_its_tag() {
    for (language, status) in [("de-AT", 0), ("German", 1)] {
        let mut game = story("Eine Tür.");
        game["meta"]["language"] = language.into();
        let outcome = TestDir::with_game(&game).run(&["check", "game", "--strict"]);
        assert_eq!((outcome.status, outcome.stdout.contains("LANGUAGE_UNKNOWN")), (status, status == 1));
    }
}

#[cfg(target_os = "linux")]
#[test]
fn the_systems_fonts_serve_what_no_other_has() {
    let frame = |text| {
        let dir = TestDir::with_game(&story(text));
        dir.write(".fonts/japanese.otf", JAPANESE);
        dir.replay("game --frames out");
        dir.read("out/000.png")
    };
    assert!(frame("古い扉") != frame("扉の前"));
}

#[test]
fn replay_is_in_english_unless_its_settings_say_otherwise_and_the_log_always_is() {
    let mut game = story("Eine Tür.");
    game["meta"]["language"] = "de".into();
    let dir = TestDir::with_game(&game);
    assert_eq!(dir.after("game")["options"][0]["text"], "Play again");
    dir.write("data/settings.json", r#"{"version": 1, "language": "fr"}"#);
    assert_eq!(dir.after("game --data-dir data")["options"][0]["text"], "Rejouer");
    let outcome = dir.run(&["replay", "game", "--data-dir", "data", "hold", "pick:settings", "pick:read-aloud"]);
    assert!(
        outcome.stderr.contains("Reading aloud is on") && !outcome.stdout.contains("Reading aloud"),
        "{}",
        outcome.stdout
    );
    assert!(dir.run_typing(&["play", "game", "--plain", "--data-dir", "data"], "q\n").stdout.contains("quitter"));
}
