//! `narrate` and `voices`, with a stand-in for Piper's modules.

use serde_json::{Value, json};

use crate::harness::{Outcome, TestDir};

const VOICES: &str = ".local/share/dm-console/voices";

fn game(first_text: &str) -> Value {
    let on = |target| json!([{"text": "On", "target": target}]);
    json!({"title": "Door", "pages": {
        "start": {"text": first_text, "choices": on("hall")},
        "hall": {"text": "A **long** hall.", "choices": on("../up")},
        "../up": {"text": "Stairs.", "choices": on("end")},
        "end": {"text": "Home. [ENDING: Safe]"}
    }})
}

impl TestDir {
    fn add_piper(&self) {
        self.add_voice("en_US-ours-medium", "en_US", "");
        let piper = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/piper");
        std::os::unix::fs::symlink(piper, self.path(".local/share/dm-console/piper")).unwrap();
    }

    /// The stand-in dies on a sentence that is all of its `model`.
    fn add_voice(&self, name: &str, language: &str, model: &str) {
        self.write(&format!("{VOICES}/{name}.onnx"), model);
        self.write(&format!("{VOICES}/{name}.onnx.json"), json!({"language": {"code": language}}).to_string());
    }

    /// Also gives the sentences that the English voice was asked for.
    fn narrate(&self, arguments: &[&str]) -> (Outcome, String) {
        let log = format!("{VOICES}/en_US-ours-medium.log");
        self.write(&log, "");
        (self.run(&[&["narrate"], arguments].concat()), String::from_utf8(self.read(&log)).unwrap().replace('\n', " "))
    }
}

#[test]
fn it_speaks_prose_and_redoes_only_the_pages_that_changed() {
    let dir = TestDir::with_game(&game("A door."));
    dir.add_piper();
    let (outcome, said) = dir.narrate(&["game"]);
    assert_eq!(
        (outcome.status, said.as_str()),
        (0, "Home. A long hall. A door. On. Play again. "),
        "{}",
        outcome.stderr
    );
    assert!(outcome.stderr.contains("3 of 5: audio/start.mp3") && outcome.stdout.contains("(../up)"));
    assert_eq!(
        Vec::from_iter(dir.files("game").into_keys()),
        [
            "audio/end.mp3",
            "audio/hall.mp3",
            "audio/options/on.mp3",
            "audio/options/play-again.mp3",
            "audio/start.mp3",
            "game.json"
        ]
    );
    assert_eq!(dir.after("game")["sounds"], json!([{"layer": "narration", "file": "audio/start.mp3"}]));
    assert_eq!(dir.narrate(&["game"]).1, "");

    dir.write("game/game.json", game("A red door.").to_string());
    let findings = dir.run(&["check", "game", "--json"]).stdout;
    assert!(findings.matches("NARRATION_OUTDATED").count() == 1 && !findings.contains("MEDIA_"), "{findings}");
    assert_eq!(dir.narrate(&["game"]).1, "A red door. ");
    dir.add_voice("other", "en_GB", "");
    assert!(dir.narrate(&["game", "--voice", "other"]).0.stdout.starts_with("Narrated 3 pages"));
}

#[test]
fn it_never_writes_over_a_recording_that_it_did_not_make() {
    let dir = TestDir::with_game(&game("A door."));
    dir.add_piper();
    dir.write("game/audio/Hall.wav", "a parent's");
    dir.narrate(&["game"]);
    // An editor keeps the tag.
    dir.write("game/audio/start.mp3", [dir.read("game/audio/start.mp3"), b"and a parent's".to_vec()].concat());
    dir.write("game/game.json", game("A red door.").to_string());
    let before = dir.files("game");
    assert!(dir.narrate(&["game"]).0.stdout.contains("(hall, start)"));
    assert!(dir.files("game") == before && !before.contains_key("audio/hall.mp3"));
}

#[test]
fn a_run_that_was_stopped_goes_on_where_it_was() {
    let dir = TestDir::with_game(&game("A door."));
    dir.add_piper();
    dir.add_voice("en_US-ours-medium", "en_US", "A long hall.");
    let (outcome, _) = dir.narrate(&["game"]);
    assert!(outcome.status == 1 && outcome.stderr.contains("stopped on \"audio/hall.mp3\""), "{}", outcome.stderr);
    dir.add_voice("en_US-ours-medium", "en_US", "");
    assert_eq!(dir.narrate(&["game"]).1, "A long hall. A door. On. Play again. ");
}

#[test]
fn the_other_formats_take_narration_for_text_that_does_not_vary() {
    let dir = TestDir::new();
    dir.add_piper();
    let story = |id: &str| {
        let first =
            json!({"text": "It is {corrupt}Tuesday{/corrupt}{pause}.", "choices": [{"label": "On", "next": "b"}]});
        json!({"meta": {"id": id, "start_node": "a"}, "nodes": {"a": first, "b": {"text": "Bye, {player_name}."}}})
            .to_string()
    };
    dir.write("alone/story.json", story("one"));
    dir.write("shelf/one.json", story("one"));
    dir.write("shelf/two.json", story("two"));
    dir.write("spindle/content/areas/hall.md", "---\nname: Hall\n---\nA *wide* hall.");
    dir.write(
        "spindle/content/storylets/bow.md",
        "---\ntitle: Bow\n---\nHello, {{name}}.\n\n## Go\n\n### Success\nDone.",
    );
    for (game, words, file) in [
        ("alone", "It is …. ", "audio/a.mp3"),
        ("shelf/one.json", "It is …. ", "audio/one/a.mp3"),
        ("spindle", "A wide hall. ", "audio/hall.mp3"),
    ] {
        assert!(dir.narrate(&[game]).1.starts_with(words), "{game}");
        assert_eq!(dir.after(game)["sounds"], json!([{"layer": "narration", "file": file}]));
        assert!(!dir.after(&format!("{game} pick:1"))["sounds"].to_string().contains("narration"));
    }
    assert_eq!(dir.after("shelf/two.json")["sounds"], json!([]));
}

#[test]
fn it_says_what_to_install_and_the_script_needs_nothing() {
    let mut game = game("Eine Tür.");
    game["language"] = "de".into();
    let dir = TestDir::with_game(&game);
    let script = dir.run(&["narrate", "game", "--script"]).stdout;
    assert!(script.contains("== audio/start.mp3\nEine Tür.\n\n== audio/options/on.mp3\nOn\n\n"), "{script}");
    assert!(script.contains("Noch"), "the console's own option is in the game's language: {script}");
    for lack in ["Piper is not installed", "no voice for it"] {
        let outcome = dir.run(&["narrate", "game"]);
        assert!(outcome.status == 1 && outcome.stderr.contains(lack) && outcome.stderr.contains("voices install"));
        if !dir.path(VOICES).exists() {
            dir.add_piper();
        }
    }
    assert_eq!(dir.files("game").len(), 1);
}

#[test]
fn a_voice_is_fetched_by_name_with_its_licence_and_is_ready_only_once_it_has_spoken() {
    let dir = TestDir::new();
    dir.add_piper();
    let config = r#"{"language": {"code": "de_DE"}}"#;
    for (name, text) in
        [("MODEL_CARD", "* License: CC0"), ("de_DE-eva-low.onnx", ""), ("de_DE-eva-low.onnx.json", config)]
    {
        dir.write(&format!("hub/rhasspy/piper-voices/resolve/main/de/de_DE/eva/low/{name}"), text);
    }
    let install = |name| {
        let mut command = dir.command();
        command.env("HF_ENDPOINT", format!("file://{}", dir.path("hub").display()));
        command.args(["voices", "install", name]).output().unwrap()
    };
    let installed = install("de_DE-eva-low");
    assert!(installed.status.success() && String::from_utf8_lossy(&installed.stdout).contains("License: CC0"));
    assert_eq!(["de_DE-nobody-low", "../eva"].map(|name| install(name).status.code()), [Some(1); 2]);
    let listed = dir.run(&["voices"]).stdout;
    assert!(listed.lines().count() == 2 && listed.starts_with("de_DE-eva-low (de-DE)"), "{listed}");

    assert!(String::from_utf8_lossy(&installed.stdout).contains("all is ready"));
    dir.add_voice("de_DE-eva-low", "de_DE", "Hello.");
    let broken = install("de_DE-eva-low");
    assert!(!broken.status.success() && !String::from_utf8_lossy(&broken.stdout).contains("ready"));
    assert!(String::from_utf8_lossy(&broken.stderr).contains("speak with de_DE-eva-low"));
}

#[test]
fn a_game_that_asks_for_the_consoles_music_keeps_it() {
    for asks in [false, true] {
        let mut game = game("A door.");
        game["start_page"] = "end".into();
        game["console_music"] = asks.then_some(true).into();
        let dir = TestDir::with_game(&game);
        dir.add_piper();
        assert_eq!(dir.narrate(&["game"]).0.stdout.contains("console_music"), !asks);
        assert_eq!(dir.after("game")["sounds"].to_string().contains("background"), asks);
    }
}

#[test]
fn a_game_that_is_plainly_in_another_language_than_the_voice_is_not_narrated() {
    let german = "Der Wind auf dem Deich schmeckt nach Salz, und der Großvater steht im Schuppen und sieht dich nicht an. \
                  Seine Hände zittern, als er dir die Laterne gibt, und in der Ferne schlägt die Glocke ein zweites Mal.";
    let dir = TestDir::with_game(&game(german));
    dir.add_piper();
    dir.narrate(&["game"]).0.assert_fails(1, &["language is de", "names no language"]);
    assert_eq!(dir.files("game").len(), 1);
    assert!(dir.run(&["check", "game", "--json"]).stdout.contains("LANGUAGE_MISSING"));
}

#[test]
fn a_persons_recording_beats_a_synthetic_one_in_any_format_and_options_are_published_with_theirs() {
    let dir = TestDir::with_game(&game("A door."));
    dir.add_piper();
    dir.narrate(&["game"]);
    dir.write("game/audio/start.wav", dir.read("game/audio/options/on.mp3").split_off(64));
    assert_eq!(dir.after("game")["sounds"][0]["file"], "audio/start.wav");
    assert!(dir.narrate(&["game"]).0.stdout.contains("did not make the recording: 1 page (start)"));
    dir.write("game/audio/start.mp3", "a person's too");
    assert_eq!(dir.after("game")["sounds"][0]["file"], "audio/start.mp3");

    dir.write("game/audio/options/reworded-since.mp3", dir.read("game/audio/options/on.mp3"));
    dir.run_line("pack game --out packed");
    let packed = Vec::from_iter(dir.files("packed").into_keys().filter(|file| file.contains("options")));
    assert_eq!(packed, ["audio/options/on.mp3", "audio/options/play-again.mp3"]);
}

#[test]
fn it_says_when_the_voice_may_not_suit_the_game() {
    let mut game = game("Дверь в длинный и тёмный коридор, в конце которого горит свет.");
    let dir = TestDir::with_game(&game);
    dir.add_piper();
    assert!(dir.narrate(&["game"]).0.stderr.contains("names no language"));
    assert!(dir.narrate(&["game", "--voice", "ours"]).0.stderr.contains("not the whole name"));
    game["language"] = "ru".into();
    dir.write("game/game.json", game.to_string());
    assert!(dir.narrate(&["game", "--voice", "en_US-ours-medium"]).0.stdout.contains("hard to understand"));
}
