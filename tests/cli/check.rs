//! `check`, and the `replay` commands that it prints.

use serde_json::{Value, json};

use crate::harness::{TestDir, corpus};

/// A player who loses the roll has no key for the door.
fn stranding() -> Value {
    json!({"title": "The Door", "pages": {
        "start": {"choices": [{"text": "Go home", "target": "end"}, {"text": "Go on", "target": "guard"}]},
        "guard": {"action": {"type": "combat", "enemy_damage": 10, "success_page": "loot", "failure_page": "door"}},
        "loot": {"add_item": "key", "choices": [{"target": "door"}]},
        "door": {"choices": [{"text": "Unlock it", "target": "end", "requires_item": "key"}]},
        "end": {},
    }})
}

pub fn findings<'a>(report: &'a Value, rule: &'a str) -> impl Iterator<Item = &'a Value> {
    let all = ["errors", "warnings", "info"].into_iter().flat_map(|list| report[list].as_array().unwrap());
    all.filter(move |finding| rule.is_empty() || finding["rule_id"] == rule)
}

/// The last screen of a printed command.
fn last_screen(dir: &TestDir, command: &str) -> Value {
    dir.replay(command.strip_prefix("dm-console replay ").unwrap()).pop().unwrap()
}

#[test]
fn an_error_fails_with_its_place_and_a_command_that_shows_it() {
    let dir = TestDir::new();
    dir.write("game/game.json", serde_json::to_string_pretty(&stranding()).unwrap());
    let outcome = dir.run_line("check game --json");
    outcome.assert_fails(1, &["the check failed for game"]);
    let report = &outcome.json_lines()[0];
    let error = &report["errors"][0];
    assert_eq!(report["valid"], false);
    let told = ["rule_id", "severity", "page_id", "path", "file", "line", "column"].map(|key| error[key].clone());
    assert_eq!(json!(told), json!(["PLAYER_STRANDED", "error", "door", "pages.door", "game/game.json", 3, 5]));
    let screen = last_screen(&dir, error["replay"].as_str().unwrap());
    assert_eq!(
        (&screen["page"], &screen["options"][0]),
        (&json!("door"), &json!({"text": "Unlock it", "enabled": false}))
    );

    let text = dir.run_line("check game --pretty").stdout;
    for part in [
        "game/game.json:3:5",
        "| \"door\": {\n    | ^^^^^^\n",
        "Fix: Give",
        error["replay"].as_str().unwrap(),
        "The Door is broken: 1 error",
    ] {
        assert!(text.contains(part), "{part:?} is not in {text}");
    }
}

#[cfg(unix)]
#[test]
fn a_printed_command_can_be_pasted_into_a_shell_whatever_the_folder_is_called() {
    let dir = TestDir::new();
    let folder = "Tom's $HOME game";
    dir.write(&format!("{folder}/game.json"), stranding().to_string());
    let report = &dir.run(&["check", folder, "--json"]).json_lines()[0];
    let command = report["errors"][0]["replay"].as_str().unwrap().replacen("dm-console", "\"$0\"", 1);
    let shell = std::process::Command::new("sh")
        .args(["-c", &command, env!("CARGO_BIN_EXE_dm-console")])
        .current_dir(dir.path(""))
        .output();
    assert!(String::from_utf8(shell.unwrap().stdout).unwrap().lines().last().unwrap().contains(r#""page":"door""#));
}

#[test]
fn warnings_fail_only_under_strict_and_each_game_gets_a_line() {
    let dir = TestDir::with_game(&json!({"pages": {"start": {}}}));
    assert_eq!(dir.run_line("check game").status, 0);
    let outcome = dir.run_line("check game builtin:the-thaw-bell nowhere --strict --json");
    outcome.assert_fails(1, &["game, nowhere"]);
    let lines = outcome.json_lines();
    assert_eq!(lines.iter().map(|line| &line["valid"]).collect::<Vec<_>>(), [false, true, false]);
    assert_eq!((&lines[0]["errors"], &lines[2]["errors"][0]["rule_id"]), (&json!([]), &json!("FILE_READ_ERROR")));
    assert_eq!(dir.run_line("check").status, 2);
}

#[test]
fn a_game_that_does_not_load_is_told_with_its_file_and_excerpt_however_it_is_named() {
    let dir = TestDir::new();
    let text = "{\"pages\": {\n  “start”: {}}}";
    dir.write(
        "stick/tale/game.json",
        [0xFEFF].into_iter().chain(text.encode_utf16()).flat_map(u16::to_le_bytes).collect::<Vec<_>>(),
    );
    for game in ["stick", "stick/tale", "stick/tale/game.json"] {
        let outcome = dir.run(&["check", game]);
        assert_eq!(outcome.status, 1);
        assert!(
            ["stick/tale/game.json:2:3", "curly quote", "| “start”: {}}}"]
                .iter()
                .all(|part| outcome.stdout.contains(part)),
            "{}",
            outcome.stdout
        );
    }
    dir.write("misnamed/game.json.txt", stranding().to_string());
    assert!(dir.run_line("check misnamed").stdout.contains("rename it to game.json"));
}

#[test]
fn missing_broken_and_oversized_media_are_told_and_sound_ones_are_not() {
    let dir = TestDir::with_game(&json!({"font_file": "runes.ttf", "pages": {
        "start": {"image": "bridge.jpg", "speech_file": "hello.mp3", "choices": [{"target": "cave"}]},
        "cave": {"sound_file": "drip.mp3", "choices": [{"target": "end"}]},
        "end": {"image": "sunrise.jpg"},
    }}));
    let media = |rule| {
        let report = &dir.run_line("check game --json").json_lines()[0];
        findings(report, rule)
            .map(|finding| format!("{} {}", finding["message"], finding["suggested_fix"]))
            .collect::<Vec<_>>()
            .join("\n")
    };
    let picture = include_bytes!("../../games/the-thaw-bell/images/bridge.jpg");
    let sound = include_bytes!("../../sounds/combat.mp3");
    dir.write("game/images/Bridge.png", picture);
    dir.write("game/images/sunrsie.jpg", picture);
    dir.write("game/audio/hello.mp3", sound);
    dir.write("game/drip.mp3", sound);
    let missing = media("MEDIA_MISSING");
    assert_eq!(missing.lines().count(), 3, "{missing}");
    assert!(
        ["in fonts/", "Move drip.mp3 there", "Did you mean images/sunrsie.jpg?"]
            .iter()
            .all(|part| missing.contains(part)),
        "{missing}"
    );
    assert_eq!(media("MEDIA_UNREADABLE") + &media("SOUND_OVERSIZED"), "");

    let broken = ["images/cave.jpg", "audio/drip.mp3", "fonts/runes.ttf"];
    for file in broken.iter() {
        dir.write(&format!("game/{file}"), "not what it says");
    }
    dir.write("game/sounds/combat.mp3", sound.repeat((3 << 20) / sound.len()));
    let unreadable = media("MEDIA_UNREADABLE");
    assert!(unreadable.lines().count() == 3 && broken.iter().all(|file| unreadable.contains(file)), "{unreadable}");
    assert!(media("SOUND_OVERSIZED").contains("sounds/combat.mp3"));
}

#[test]
fn a_rule_that_is_broken_often_is_one_short_group() {
    let pages = (0..40).map(|index| {
        (format!("p{index}"), json!({"text": "Short.", "choices": [{"target": format!("p{}", (index + 1).min(39))}]}))
    });
    let dir = TestDir::with_game(&json!({"start_page": "p0", "pages": Value::Object(pages.collect())}));
    let [grouped, all] = ["check game", "check game --all"].map(|line| dir.run_line(line).stdout);
    assert!(grouped.contains("and 39 more like it") && all.contains("note TEXT_TOO_SHORT (40 times)"), "{grouped}");
    assert_eq!([&grouped, &all].map(|text| text.matches("characters of text").count()), [1, 40]);
}

#[test]
fn a_games_text_cannot_steer_the_terminal() {
    let dir = TestDir::new();
    dir.write("game/game.json", "{\"title\": \"\\u001b[2J\", \"pages\": {\"start\": {\"\u{1b}[31m\\u001b\u{9b}\": 1, \"choices\": [{\"target\": \"\\u001b]0;x\"}]}}}");
    for line in ["check game --all", "odds game"] {
        let text = dir.run_line(line).stdout;
        assert!(text.contains("[2J") && !text.contains(|c: char| c.is_control() && c != '\n'), "{text:?}");
    }
}

#[test]
#[ignore = "needs the published games: see DM_CORPUS in docs/contributing.md"]
fn the_published_games_pass_and_their_warnings_commands_lead_where_they_say() {
    let corpus = corpus();
    let dir = TestDir::new();
    for name in ["red-planet", "what-gets-through"] {
        dir.write(&format!("{name}/game.json"), std::fs::read(corpus.join(name).join("game.json")).unwrap());
        let outcome = dir.run(&["check", name, "--json"]);
        assert_eq!(outcome.status, 0);
        let report = &outcome.json_lines()[0];
        for finding in ["LED_RED_WITHOUT_ACTION", "FAKE_CHOICE"].into_iter().flat_map(|rule| findings(report, rule)) {
            assert_eq!(last_screen(&dir, finding["replay"].as_str().unwrap())["page"], finding["page_id"]);
        }
        assert!(findings(report, "").all(|finding| finding["page_id"].is_null()
            || finding["page_id"] == "the_end"
            || finding["replay"].is_string()));
    }
}

#[test]
fn the_mark_under_an_excerpt_stays_in_place_after_wide_characters() {
    let dir = TestDir::new();
    dir.write("game/game.json", r#"{"pages": {"start": {"choices": [{"text": "門を開ける", "target": "nowhere"}]}}}"#);
    let report = dir.run_line("check game").stdout;
    let lines: Vec<_> = report.lines().collect();
    let [line, marks] = lines.windows(2).find(|pair| pair[1].ends_with(" ^^^^^^^^^")).expect(&report) else {
        unreachable!()
    };
    let columns: usize =
        line[..line.find("\"nowhere\"").unwrap()].chars().map(|c| if c.is_ascii() { 1 } else { 2 }).sum();
    assert_eq!(marks.find('^'), Some(columns), "{report}");
}

#[test]
fn a_sound_whose_keyword_always_loses_names_the_one_that_wins() {
    let dir = TestDir::with_game(
        &json!({"language": "de", "pages": {"start": {"text": "Möwen aus Salz. Der Kampf beginnt."}}}),
    );
    for name in ["salz", "combat"] {
        dir.write(&format!("game/sounds/{name}.mp3"), include_bytes!("../../sounds/combat.mp3"));
    }
    let report = &dir.run_line("check game --json").json_lines()[0];
    let unused: Vec<_> = findings(report, "MEDIA_UNUSED").map(|finding| &finding["message"]).collect();
    assert_eq!(
        unused,
        [r#"No page uses sounds/combat.mp3: its keyword comes up on "start", but sounds/salz.mp3 wins there."#]
    );
}
