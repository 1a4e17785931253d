//! `pack` and `prompt`.

use serde_json::{Value, json};

use crate::harness::{TestDir, corpus};

/// It plays here, and has every spelling that a stock player misreads.
const ANSWER: &str = r#"Here is your game!
```json
{
  "game_info": {"title": "Ford", "start_page": " bank ", "theme": "Sci-Fi"},
  "player_stats": {"HP": "50"}, // a comment
  "font_colors": {"main": "white"},
  "mine": {"kept": [1.5, null]},
  "pages": {
    "bank": {
      "text": ["A river.", "A rope."], "item_mods": {"rope": 2}, "stat_mods": [{"stat": "str", "change": +3}], "note": "kept",
      "choices": [
        {"label": "Wade", "next_page": "ford", "required_item": "rope", "requires_amount": "2", "set_flags": "wet",
         "add_item": {"name": "stick", "quantity": 1, "stat_mods": {"lck": 1}, "description": "kept"}},
        {"text": "Rest", "target": "Glade", "stat_mods": {"health": 5}},
      ]
    },
    "ford": {"action": {"target_number": 8, "success_page": "Glade", "failure_page": "game_over"}, "choices": [{"target": "bank"}]},
    "Glade": {"text": "Home.", "special_page": "true", "continue_y": "900"},
    "game_over": {"text": "Splash.", "choices": {"text": "Again"}}
  }
}
```"#;

fn packed_json(dir: &TestDir, file: &str) -> Value {
    serde_json::from_slice(&dir.read(file)).unwrap()
}

/// Random play, for as long as both allow. The names of sounds differ by their extensions.
#[track_caller]
fn assert_plays_alike(dir: &TestDir, original: &str, packed: &str) {
    for seed in 0..3_usize {
        let steps: Vec<_> =
            (0..24).map(|step| ["1", "a", "2", "1", "3"][(step * step + seed * step + seed) % 5]).collect();
        let [before, after] = [original, packed].map(|game| {
            let lines = dir.replay(&format!("{game} --size 320x480 --seed {seed} {}", steps.join(" ")));
            Value::from(lines).to_string().to_lowercase().replace(".wav", ".mp3")
        });
        assert_eq!(before, after);
    }
}

#[test]
fn a_chat_answer_becomes_plain_json_in_the_stock_spellings_with_its_unknown_keys() {
    let dir = TestDir::new();
    dir.write("game/game.json", ANSWER);
    let outcome = dir.run_line("pack game --out packed");
    assert!(outcome.stdout.contains("Quantities of an item do not add up"), "{}{}", outcome.stdout, outcome.stderr);
    let game = packed_json(&dir, "packed/game.json");
    assert_eq!(
        [
            &game["start_page"],
            &game["theme"],
            &game["player_stats"],
            &game["font_colors"],
            &game["mine"],
            &game["game_info"]
        ],
        [
            &json!("bank"),
            &json!({"preset": "scifi"}),
            &json!({"health": 50, "strength": 0, "luck": 0}),
            &json!({"main": "#FFFFFF"}),
            &json!({"kept": [1.5, null]}),
            &Value::Null
        ]
    );
    let stick = json!({"name": "stick", "stats": {"luck": 1}, "description": "kept"});
    let bank = json!({
        "text": "A river.\n\nA rope.", "page_type": "locked", "note": "kept", "stat_mods": {"strength": 3},
        "led_effect": {"type": "solid", "color": "blue"}, "add_items": [{"name": "rope", "display_name": "Rope", "quantity": 2}],
        "choices": [
            {"text": "Wade", "target": "ford", "requires_item": "rope", "requires_amount": 2, "set_flags": ["wet"], "add_items": [stick]},
            {"text": "Rest", "target": "Glade", "modify_stats": {"health": 5}},
        ]
    });
    let pages = &game["pages"];
    let again = |text: &str| json!([{"text": text, "target": "bank", "reset_game": true}]);
    assert_eq!(pages["bank"], bank);
    let action = json!({"type": "dice", "dice": 20, "target": 8, "failure_damage": 0, "success_page": "Glade", "failure_page": "game_over"});
    assert_eq!((&pages["ford"]["action"], &pages["ford"]["choices"]), (&action, &json!([])));
    assert_eq!((&pages["Glade"]["choices"], &pages["game_over"]["choices"]), (&again("Play again"), &again("Again")));
    assert_eq!((&pages["Glade"]["special_page"], &pages["Glade"]["continue_y"]), (&json!(true), &json!(900)));
    assert_plays_alike(&dir, "game", "packed");
    assert_eq!(dir.read("game/game.json"), ANSWER.as_bytes());
}

#[test]
fn used_media_is_converted_scaled_and_named_as_the_stock_console_looks_for_it() {
    let dir = TestDir::new();
    dir.write("game/game.json", ANSWER.replace("\"note\": \"kept\"", "\"image\": \"art/ford.png\""));
    dir.encode("game/art/ford.png", "testsrc=size=2400x1228", "-frames:v 1");
    dir.encode("game/Images/GLADE.webp", "testsrc=size=900x900", "-frames:v 1 -f image2 -c:v png");
    dir.encode("game/images/game_over.jpg", "testsrc=size=300x200", "-frames:v 1");
    dir.encode("game/images/animations/game_over.mov", "testsrc=size=64x48:duration=0.2", "-c:v mpeg4");
    dir.encode("game/audio/Bank.wav", "sine=duration=0.3", "");
    dir.encode("game/audio/ford_sfx.wav", "sine=duration=0.3", "");
    dir.write("game/images/unused.jpg", "");
    dir.write("game/notes.txt", "private");
    assert_eq!(dir.run_line("pack game --out packed").status, 0);
    let files = dir.files("packed");
    // The page "ford" has no picture, and must not come by one.
    let expected = "audio/bank.mp3 audio/ford_sfx.mp3 game.json images/animations/game_over.mp4 images/ford-2.jpg \
        images/game_over.jpg images/special_pages/Glade.jpg";
    assert_eq!(files.keys().collect::<Vec<_>>(), expected.split(' ').collect::<Vec<_>>());
    let size = |file: &str| {
        image::load_from_memory_with_format(&files[file], image::ImageFormat::Jpeg)
            .map(|it| (it.width(), it.height()))
            .unwrap()
    };
    assert_eq!([size("images/ford-2.jpg"), size("images/special_pages/Glade.jpg")], [(1200, 614), (720, 1280)]);
    let pixels = |folder| image::open(dir.path(&format!("{folder}/images/game_over.jpg"))).unwrap();
    assert_eq!(pixels("packed"), pixels("game"));
    let pages = &packed_json(&dir, "packed/game.json")["pages"];
    assert_eq!(
        [&pages["bank"]["image"], &pages["ford"]["sound_file"], &pages["Glade"]["special_bg"]],
        ["ford-2.jpg", "ford_sfx.mp3", "Glade.jpg"]
    );
    let report = dir.run_line("check packed --all").stdout;
    assert!(!report.contains("MEDIA_") && !report.contains("NOT_PLAIN"), "{report}");
    assert_plays_alike(&dir, "game", "packed");
}

#[test]
fn a_photograph_that_decodes_straight_to_the_right_size_is_still_scaled_down() {
    let dir = TestDir::with_game(
        &json!({"pages": {"start": {"text": "A view.", "choices": [{"text": "On", "target": "start"}]}}}),
    );
    dir.encode("game/images/start.jpg", "color=red:s=2880x2456", "-frames:v 1");
    assert_eq!(dir.run_line("pack game --out packed").status, 0);
    assert_eq!(image::image_dimensions(dir.path("packed/images/start.jpg")).unwrap(), (720, 614));
}

#[test]
fn each_change_to_a_game_with_errors_is_listed() {
    let dir = TestDir::with_game(&json!({"pages": {
        "start": {"choices": [{"text": "Left", "target": "gone"}, {"text": "Right", "target": "ford"}]},
        "ford": {"action": {"success_page": "bank", "failure_page": "lost"}, "choices": [{"target": "start"}]},
        "bank": {"text": "To do."},
        "home": {"text": "Done.", "page_type": "ending"},
    }}));
    let said = dir.run_line("pack game --out packed").stderr;
    let changes: Vec<_> = said.lines().filter_map(|line| Some(line.split_once("On ")?.1)).collect();
    assert_eq!(
        changes,
        [
            r#""bank", there is no way on, so the page is now an ending."#,
            r#""ford", a lost roll leads nowhere, so it now leads to "bank"."#,
            r#""ford", the roll takes the place of the choices, so they are left out."#,
            r#""start", the choice "Left" leads nowhere, so it is locked."#,
        ]
    );
}

/// An export used to hold the story's files just as they were written, so its saves are those of the original.
#[test]
fn a_save_of_the_original_resumes_in_what_is_published() {
    let dir = TestDir::new();
    dir.write("chat/game.json", ANSWER);
    let nodes = json!({"a": {"text": "One.", "choices": [{"label": "On", "next": "b"}]}, "b": {"text": "Two.", "choices": [{"label": "On", "next": "a"}]}});
    dir.write("no-id/story.json", json!({"meta": {"title": "A Tale", "start_node": "a"}, "nodes": nodes}).to_string());
    dir.write("odd-id/story.json", json!({"meta": {"id": "é ?", "start_node": "a"}, "nodes": nodes}).to_string());
    dir.run_line("new spindle --format spindle");
    for game in ["chat", "no-id", "odd-id", "spindle"] {
        let played = dir.replay(&format!("{game} --data-dir data pick:{}", if game == "spindle" { 2 } else { 1 }));
        assert_ne!(played[0]["page"], played[1]["page"]);
        dir.run_line(&format!("pack {game} --out {game}.zip"));
        assert_eq!(dir.after(&format!("{game}.zip --data-dir data"))["page"], played[1]["page"], "{game}");
    }
}

#[test]
fn it_writes_over_nothing_but_its_own_zip_and_never_over_the_game() {
    let dir = TestDir::with_game(&json!({"pages": {"start": {"text": "Hush."}}}));
    dir.write("mine.zip", "mine");
    dir.write("full/mine.txt", "mine");
    dir.write("stick/.Trashes/x", "");
    for (line, cause) in [
        ("game --out game", "holds the game"),
        ("game/game.json --out game/.", "holds the game"),
        ("game --out mine.zip", "in use"),
        ("game --out full", "in use"),
    ] {
        dir.run_line(&format!("pack {line}")).assert_fails(1, &[cause]);
    }
    for out in ["stick", "a.zip", "a.zip"] {
        assert_eq!(dir.run_line(&format!("pack game --out {out}")).status, 0);
        assert_eq!(dir.after(out)["text"], "Hush.");
    }
    dir.run_line("pack a.zip --out a.zip").assert_fails(1, &["holds the game"]);
    assert_eq!((dir.read("mine.zip"), dir.files("game").len()), (b"mine".to_vec(), 1));
}

#[test]
fn the_other_formats_get_what_their_own_players_require() {
    let dir = TestDir::new();
    dir.write("tale/game.json", "```json\n{meta: {title: 'A Tale', version: 2, start_node: 'a'}, nodes: {a: {text: 'Done.', is_ending: 'true', x: 1}}}\n```");
    dir.encode("tale/cover.png", "testsrc=size=64x48", "-frames:v 1");
    dir.run_line("pack tale --out packed");
    let meta = json!({"id": "A_Tale", "id_as_written": "A Tale", "title": "A Tale", "version": "2", "author": "Unknown", "start_node": "a"});
    assert_eq!(
        packed_json(&dir, "packed/story.json"),
        json!({"meta": meta, "nodes": {"a": {"text": "Done.", "is_ending": true, "choices": [], "x": 1}}})
    );
    assert!(dir.path("packed/cover.jpg").exists());

    dir.run_line("new beach --format spindle");
    let path = "content/areas/beach.md";
    let original = dir.files("beach");
    std::fs::remove_file(dir.path(&format!("beach/{path}"))).unwrap();
    dir.write(
        &format!("beach/{path}.txt"),
        format!("Here:\r\n```markdown\r\n{}```\r\n", String::from_utf8_lossy(&original[path])),
    );
    dir.run_line("pack beach --out packed-beach");
    assert!(dir.files("packed-beach").keys().eq(original.keys()));
    assert_eq!(dir.read(&format!("packed-beach/{path}")), original[path]);
    assert_plays_alike(&dir, "beach", "packed-beach");
}

#[test]
fn the_bundled_games_pack_cleanly_and_play_alike() {
    let dir = TestDir::new();
    for name in ["the-thaw-bell", "the-moth-who-ate-tuesday", "the-stray-cloud"] {
        assert_eq!(dir.run_line(&format!("pack builtin:{name} --out {name}.zip --states 2000")).status, 0);
        let check = dir.run_line(&format!("check {name}.zip --strict --states 2000"));
        assert_eq!(check.status, 0, "{}", check.stdout);
        assert_plays_alike(&dir, &format!("builtin:{name}"), &format!("{name}.zip"));
    }
}

#[test]
#[ignore = "needs the published games: see DM_CORPUS in docs/contributing.md"]
fn the_published_games_keep_their_odds_and_play_alike() {
    let dir = TestDir::new();
    for (index, name) in ["red-planet", "what-gets-through", "choices-matter/the_locked_room.json"].iter().enumerate() {
        let game = corpus().join(name).display().to_string();
        let packed = format!("{index}.zip");
        dir.run_line(&format!("pack {game} --out {packed}"));
        let [before, after] = [&game, &packed].map(|game| dir.run_line(&format!("odds {game} --json")).json_lines());
        assert_eq!(before, after);
        assert_plays_alike(&dir, &game, &packed);
    }
}

#[test]
fn a_prompt_ends_with_the_idea_and_its_example_passes_a_strict_check() {
    let dir = TestDir::new();
    for format in ["mastron", "choices"] {
        let prompt = dir.run_line(&format!("prompt --format {format} a shy dragon")).stdout;
        assert!(prompt.ends_with(": a shy dragon\n"), "{prompt}");
        dir.write("answer.json", prompt);
        assert_eq!(dir.run_line("check answer.json --strict").status, 0);
    }
}

#[test]
fn marks_are_written_plainly_and_still_drawn_until_the_plain_text_is_edited() {
    let text = r"**Gate**\n<i>Old</i> &amp;amp; cold [cite: 1].";
    let label = "*Open* it";
    let meta = json!({"id": "a", "title": "**A**", "version": "1", "author": "Us", "start_node": "a"});
    let games = [
        (
            "game.json",
            "pages",
            json!({"title": "**A**", "start_page": "a", "pages": {"a": {"text": text, "choices": [{"text": label, "target": "a"}]}}}),
        ),
        (
            "story.json",
            "nodes",
            json!({"meta": meta, "nodes": {"a": {"text": text, "choices": [{"label": label, "next": "a"}]}}}),
        ),
    ];
    for (file, key, game) in games {
        let dir = TestDir::new();
        dir.write(&format!("game/{file}"), game.to_string());
        assert_eq!(dir.run_line("pack game --out packed").status, 0);
        let mut packed = packed_json(&dir, &format!("packed/{file}"));
        assert_eq!(packed[key]["a"]["text"], "Gate\nOld &amp; cold.");
        let frame = |game: &str| {
            dir.replay(&format!("{game} --frames {game}-frames"));
            dir.files(&format!("{game}-frames")).into_values().next().unwrap()
        };
        assert!(frame("game") == frame("packed"));

        packed[key]["a"]["text"] = "New.".into();
        dir.write(&format!("packed/{file}"), packed.to_string());
        assert_eq!(dir.replay("packed")[0]["text"], "New.");
        packed[key]["a"]["text_as_written"] = Value::Null;
        assert!(!packed.to_string().contains('*'), "{packed}");
    }
}
