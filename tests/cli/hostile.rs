//! Games that try to steer a terminal, a browser or another program, or to read outside their folder.

use std::fs;
use std::path::Path;

use serde_json::{Value, json};

use crate::harness::TestDir;

/// A leading dash, HTML, and escapes in their seven-bit and eight-bit forms.
const POISON: &str = "-rf <script>\u{1b}[2J\u{9b}2J\u{1b}]0;\u{7}\u{7f}";

const COMMANDS: [&[&str]; 7] = [
    &["check", "--all"],
    &["check", "--json"],
    &["odds"],
    &["odds", "--json"],
    &["preview", "--out", "out", "--size", "320x480"],
    &["replay", "--size", "320x480"],
    &["play", "--plain", "--data-dir", "data"],
];

fn files_under(folder: &Path) -> Vec<std::path::PathBuf> {
    let entries = fs::read_dir(folder).into_iter().flatten().map(|entry| entry.unwrap().path());
    entries.flat_map(|path| if path.is_dir() { files_under(&path) } else { vec![path] }).collect()
}

/// Returns how many commands succeeded.
#[track_caller]
fn assert_harmless(dir: &TestDir, game: &str) -> usize {
    let mut successes = 0;
    for command in COMMANDS {
        let steps: &[&str] = if command[0] == "replay" { &["1", "a", "a", "1", "hold", "3", "2"] } else { &[] };
        let outcome = dir.run_typing(&[command, &["--", game], steps].concat(), &"1\n".repeat(12));
        assert!(outcome.status < 2, "{command:?}: {}", outcome.stderr);
        for line in outcome.stdout.split('\n').chain(outcome.stderr.split('\n')) {
            assert!(!line.contains(char::is_control), "{command:?} printed {line:?}");
        }
        successes += usize::from(outcome.status == 0);
    }
    let index = fs::read_to_string(dir.path("out/index.html")).unwrap_or_default();
    assert!(!index.contains("<script") && !index.contains(|c: char| c.is_control() && c != '\n'));
    for file in [files_under(&dir.path("out")), files_under(&dir.path("data"))].concat() {
        let name = file.file_name().unwrap().to_str().unwrap();
        assert!(!name.starts_with('-') && !name.contains(char::is_control), "{name:?}");
    }
    successes
}

fn starter(format: &str) -> TestDir {
    let dir = TestDir::new();
    assert_eq!(dir.run(&["new", "game", "--format", format]).status, 0);
    let _ = fs::remove_file(dir.path("game/game.schema.json"));
    dir
}

/// Every string, and every key that the author makes up, so that links still meet.
fn poisoned(value: Value, has_own_keys: bool) -> Value {
    let own_keys = ["pages", "nodes", "sets", "requires"];
    match value {
        Value::String(text) => json!(format!("{POISON}{text}")),
        Value::Array(items) => items.into_iter().map(|item| poisoned(item, false)).collect(),
        Value::Object(entries) => (entries.into_iter())
            .map(|(key, entry)| match key.as_str() {
                "type" | "id" => (key, entry),
                name => (
                    format!("{}{key}", if has_own_keys { POISON } else { "" }),
                    poisoned(entry, own_keys.contains(&name)),
                ),
            })
            .chain([(POISON.to_owned(), json!({"text": POISON, "choices": []}))].into_iter().filter(|_| has_own_keys))
            .collect(),
        other => other,
    }
}

#[test]
fn every_string_of_a_json_story_stays_text() {
    for (format, file) in [("mastron", "game/game.json"), ("choices", "game/story.json")] {
        let dir = starter(format);
        let story = serde_json::from_slice(&fs::read(dir.path(file)).unwrap()).unwrap();
        dir.write(file, poisoned(story, false).to_string());
        assert!(assert_harmless(&dir, "game") >= 5, "{format} still plays");
    }
}

#[test]
fn every_line_of_a_spindle_game_stays_text() {
    let escaped = json!(POISON).to_string().replace('\u{9b}', "\\u009b").replace('\u{7f}', "\\u007f");
    let dir = starter("spindle");
    for file in files_under(&dir.path("game")) {
        let line = |line: &str| match line.split_once(": ").or(line.split_once(" = ")) {
            Some(("name" | "title" | "teaser" | "tagline", value)) => line.replace(value, &escaped),
            Some(("### Success" | "### Failure", _)) => format!("{line}{POISON}"),
            _ if line.ends_with('.') && !line.starts_with('#') => format!("{POISON}{line}"),
            _ => line.to_owned(),
        };
        fs::write(&file, fs::read_to_string(&file).unwrap().lines().map(line).collect::<Vec<_>>().join("\n")).unwrap();
    }
    assert!(assert_harmless(&dir, "game") >= 5, "it still plays");
    dir.write("game/content/storylets/bad.md", format!("---\narea: {escaped}\n{escaped}: 1\n---\n{POISON}"));
    assert_harmless(&dir, "game");
}

#[cfg(unix)]
#[test]
fn the_names_of_files_stay_text() {
    let dir = TestDir::new();
    dir.write(&format!("{POISON}/game.json"), r#"{"pages": {"start": {"choices": [{"target": "nowhere"}]}}}"#);
    dir.write(&format!("{POISON}/images/{POISON}.png"), "broken");
    dir.write(&format!("cut/{POISON}/game.json"), format!("{{\"pages\": {POISON}"));
    dir.write(&format!("world/content/areas/{POISON}.md"), "---\nname: [\n---\n");
    for game in [POISON, "cut", "world", ".", &format!("missing{POISON}")] {
        assert_harmless(&dir, game);
    }
}

#[cfg(unix)]
#[test]
fn no_path_leads_out_of_a_game() {
    let dir = TestDir::new();
    let ending = json!({"text": "SECRET", "choices": [], "is_ending": true});
    let meta = |id| json!({"id": id, "title": "T", "version": "1", "author": "A", "start_node": "a", "saga_id": "s"});
    dir.write("outside/secret.json", json!({"meta": meta("secret"), "nodes": {"a": ending}}).to_string());
    dir.write("outside/secret.js", "export default ({el}) => el.append('SECRET');");
    dir.write("outside/secret.md", "---\narea: beach\n---\nSECRET");
    dir.write("outside/secret.mp3", include_bytes!("../../sounds/action_hit.mp3"));
    dir.write("outside/secret.jpg", include_bytes!("../../games/the-thaw-bell/logo.jpg"));
    dir.write("outside/secret.ttf", include_bytes!("../../assets/fonts/Orbitron_500Medium.ttf"));
    let absolute = dir.path("outside/secret").to_str().unwrap().to_owned();
    // What a game shows and plays when all its paths are `stem` with an extension.
    let shown = |stem: &str| {
        let file = |extension: &str| format!("{stem}.{extension}");
        let page = json!({"text": "Here", "image": file("jpg"), "speech_file": file("mp3"), "sound_file": file("mp3")});
        let look = json!({"logo": file("jpg"), "font_file": file("ttf"), "bezels": {"bottom": file("jpg")}, "pages": {"start": page}});
        dir.write("cartridge/game.json", look.to_string());
        let last = json!({"text": "Here", "choices": [], "is_ending": true, "next_story": if stem == "link" { "secret" } else { stem }});
        dir.write("saga/story.json", json!({"meta": meta("first"), "nodes": {"a": last}}).to_string());
        dir.write("world/content/rules.md", "---\nstart_area: beach\nask_name: false\n---\n");
        dir.write("world/content/areas/beach.md", format!("---\nimage: '{}'\n---\nHere", file("jpg")));
        dir.write("world/content/storylets/toy.md", format!("---\narea: beach\n---\n```ui\ncomponent: '{stem}'\n```"));
        ["cartridge", "saga/story.json", "world"].map(|game| {
            let lines = dir.replay(&format!("{game} --size 320x480 --frames frames 1"));
            assert!(!json!(lines).to_string().contains("SECRET"), "{game} with {stem}");
            (lines[0]["sounds"].clone(), fs::read(dir.path("frames/000.png")).unwrap())
        })
    };
    let with_nothing = shown("missing");
    for folder in
        ["cartridge", "cartridge/images", "cartridge/audio", "saga", "world/content/components", "world/static"]
    {
        fs::create_dir_all(dir.path(folder)).unwrap();
        std::os::unix::fs::symlink(dir.path("outside"), dir.path(&format!("{folder}/door"))).unwrap();
        for extension in ["jpg", "mp3", "ttf", "json", "js", "md"] {
            let link = dir.path(&format!("{folder}/link.{extension}"));
            std::os::unix::fs::symlink(format!("{absolute}.{extension}"), link).unwrap();
        }
    }
    let climbs = [1, 2, 3].map(|levels| "../".repeat(levels) + "outside/secret");
    for stem in
        [&absolute, r"..\..\outside\secret", "door/secret", "link"].into_iter().chain(climbs.iter().map(String::as_str))
    {
        assert!(shown(stem) == with_nothing, "{stem}");
    }
    fs::copy(dir.path("outside/secret.jpg"), dir.path("cartridge/images/inside.jpg")).unwrap();
    assert!(shown("inside") != with_nothing, "a file within the game is used");
}

#[test]
fn an_error_that_quotes_an_argument_or_a_config_stays_text() {
    let dir = TestDir::with_game(&json!({"pages": {"start": {}}}));
    dir.write("config.toml", format!("{POISON} = 1"));
    let [step, size, config] = ["", "--size=", "--config="].map(|flag| format!("{flag}x{POISON}"));
    for (argument, status) in [(step.as_str(), 2), (&size, 2), (&config, 1), ("--config=config.toml", 1)] {
        let outcome = dir.run(&["replay", "game", argument]);
        outcome.assert_fails(status, &["<script>"]);
        assert!(!outcome.stderr.contains(|c: char| c.is_control() && c != '\n'), "{:?}", outcome.stderr);
    }
}
