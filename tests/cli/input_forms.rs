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

const STORYLET: &str =
    "---\ntitle: The Door\nbranches:\n  Knock: {success: {effects: knocks +1}}\n---\nOak.\n\n## Knock\n\nThud.\n";

fn spindle(file: &str, storylet: &str) -> TestDir {
    let dir = dir(&format!("content/storylets/{file}"), storylet);
    dir.write("stick/content/areas/hall.md", "A hall.");
    dir.write("stick/content/qualities/knocks.md", "");
    dir
}

#[test]
fn a_storylet_plays_as_the_clean_file_does_however_it_was_saved() {
    let play = |file, storylet: &str| spindle(file, storylet).replay("stick --name Ada pick:1 pick:1");
    let clean = play("door.md", STORYLET);
    assert_eq!(clean[2]["stats"]["knocks"], 1);
    let forms = [
        ("door.md", STORYLET.replace('\n', "\r")),
        ("door.md", STORYLET.replace('\n', "\r\n")),
        ("door.md", format!("Here it is:\n\n```markdown\n{STORYLET}```\n\nShall I go on?")),
        ("door.md", format!("````\n{STORYLET}````")),
        ("door.md", STORYLET.replace(' ', "\u{a0}")),
        ("door.md.txt", STORYLET.to_owned()),
        ("door.markdown", STORYLET.to_owned()),
        ("door.MD", STORYLET.to_owned()),
    ];
    for (file, storylet) in forms.iter() {
        assert_eq!(play(file, storylet), clean, "{file}: {storylet:?}");
    }
}

#[test]
fn a_storylet_that_cannot_be_read_as_it_was_meant_is_named_with_the_cause() {
    let cases = [
        ("door.txt", STORYLET.to_owned(), "does not end in .md"),
        ("door.md", format!("Here it is:\n{STORYLET}"), "not in front matter"),
        ("door.md", STORYLET.replace("---", "—"), "three plain hyphens"),
        ("door.md", STORYLET.replacen("---", "```yaml", 1).replace("---", "```"), "not in front matter"),
        ("door.md", format!("{{\\rtf1\\ansi\n{STORYLET}}}"), "rich text"),
        ("door.md", format!("```md\n{STORYLET}```\n").repeat(2), "second file starts here"),
        ("door.md", "\n".to_owned(), "is empty"),
        ("tür.md", STORYLET.to_owned(), "A to Z without accents"),
    ];
    for (file, storylet, cause) in cases {
        let dir = spindle(file, &storylet);
        // First it is the only storylet, and then one of two.
        for _ in 0..2 {
            let report = dir.run_line("check stick --strict");
            assert!(
                report.status == 1 && report.stdout.contains(file) && report.stdout.contains(cause),
                "{}",
                report.stdout
            );
            dir.write("stick/content/storylets/other.md", STORYLET);
        }
    }
}

#[test]
fn a_list_and_a_verse_keep_their_line_breaks_and_wrapped_prose_does_not() {
    let text = "Bring:\n- a *red* hat\n* rope\n\n1. Up\n2. Down\n\nRoses,  \nviolets,\\\nand more in\n1969. The end.";
    let page = spindle("door.md", &STORYLET.replace("Oak.", text)).after("stick --name Ada pick:1");
    let shown = page["text"].as_str().unwrap();
    assert!(
        shown.contains("Bring:\n• a red hat\n• rope\n\n1. Up\n2. Down\n\nRoses,\nviolets,\nand more in 1969. The end."),
        "{shown}"
    );
}

#[test]
fn a_spindle_config_is_read_from_within_a_chat_answer_and_french_spaces_are_kept() {
    let dir = spindle("door.md", STORYLET);
    dir.write("stick/config.toml", "Here:\n```toml\ntitle\u{a0}= \"Toc\u{a0}!\"\ncolour = 1\n```\nEnjoy!");
    let report = dir.run_line("check stick").stdout;
    assert!(report.contains("Toc\u{a0}! can be played") && report.contains("config.toml:4:1"), "{report}");
}

#[test]
fn a_spindle_file_in_the_wrong_folder_is_named_and_a_readme_is_not() {
    let dir = spindle("door.md", STORYLET);
    let misplaced = ["content/storylet/a.md", "content/b.md", "storylets/c.md", "rules.md"];
    for file in misplaced.iter().chain(&["README.md", "content/README.md", "notes/plan.md"]) {
        dir.write(&format!("stick/{file}"), STORYLET);
    }
    let report = dir.run_line("check stick --all").stdout;
    assert!(
        report.contains("FILE_IGNORED (4 times)") && misplaced.iter().all(|file| report.contains(file)),
        "{report}"
    );
}

#[test]
fn a_game_that_was_saved_as_game_txt_plays_and_a_note_of_that_name_is_passed_over() {
    assert_eq!(dir("game.txt", r#"{"pages": {"start": {"text": "Hi."}}}"#).after("stick")["text"], "Hi.");
    dir("game.txt", "Ideas for a game.").run_line("replay stick").assert_fails(1, &["no game.json"]);
}
