use serde_json::{Value, json};

use crate::harness::{TestDir, corpus};

fn gate() -> TestDir {
    TestDir::with_game(&json!({"title": "Gate", "start_page": "gate", "pages": {
        "gate": {"text": "A gate.", "led_effect": {"type": "pulse", "color": "green", "speed": 1.5}, "choices": [
            {"text": "Open it", "target": "garden", "requires_item": "key"},
            {"text": "Fight", "target": "fight", "add_item": {"rope": 2}, "set_flags": {"met_warden": true}},
            {"text": "Wait", "target": "gate"},
            {"text": "Leave", "target": "garden"}]},
        "fight": {"text": "A warden.", "action":
            {"type": "combat", "enemy_damage": 30, "success_page": "garden", "failure_page": "gate"}},
        "garden": {"text": "Sunlight.", "led_effect": {"type": "off"}}
    }}))
}

fn field(lines: &[Value], key: &str) -> Value {
    lines.iter().map(|line| line[key].clone()).collect()
}

#[test]
fn a_line_has_every_key() {
    let lines = gate().replay("game --rolls 4,17 pick:2 roll");
    let expected = json!({
        "screen": "page", "page": "gate", "text": "A gate.", "ending": false,
        "options": [{"text": "Open it", "enabled": false}, {"text": "Fight", "enabled": true},
                    {"text": "Wait", "enabled": true}, {"text": "Leave", "enabled": true}],
        "awaiting_roll": false, "roll": {"faces": [4, 17], "success": false},
        "stats": {"health": 70, "strength": 0, "luck": 0}, "items": {"rope": 2}, "flags": {"met_warden": true},
        "led": {"type": "pulse", "color": "green", "speed": 1.5},
        "sounds": [{"layer": "cue", "file": "builtin:action_button.mp3"}, {"layer": "cue", "file": "builtin:action_miss.mp3"}],
        "clipped": false
    });
    for (key, value) in expected.as_object().unwrap().iter() {
        assert_eq!(&lines[2][key], value, "{key}");
    }
    assert_eq!((&lines[1]["awaiting_roll"], &lines[1]["options"]), (&json!(true), &json!([])));
    assert_eq!(lines[1]["roll"], Value::Null);
}

#[test]
fn a_result_shows_the_actions_page_after_the_damage() {
    let lines = gate().replay("game --rolls 4,17 2 a wait:5000 3");
    assert_eq!(field(&lines, "screen"), json!(["page", "page", "result", "result", "page"]));
    assert_eq!(field(&lines, "page"), json!(["gate", "fight", "fight", "fight", "gate"]));
    assert_eq!((&lines[2]["stats"]["health"], &lines[2]["options"]), (&json!(70), &json!([])));
    assert_eq!(lines[3]["roll"], Value::Null);
    assert_eq!(lines[3]["sounds"], json!([{"layer": "background", "file": "builtin:combat.mp3"}]));
}

#[test]
fn pick_reaches_a_fourth_option_and_passes_over_a_locked_one() {
    let lines = gate().replay("game pick:1 pick:4");
    assert_eq!(field(&lines, "page"), json!(["gate", "gate", "garden"]));
    assert_eq!((&lines[2]["ending"], &lines[2]["options"][0]["text"]), (&json!(true), &json!("Play again")));
    assert_eq!(lines[2]["led"], json!({"type": "off", "color": null, "speed": 1.0}));
}

#[test]
fn hold_opens_the_menu_even_where_action_would_roll() {
    assert_eq!(field(&gate().replay("game 2 hold a"), "screen"), json!(["page", "page", "menu", "page"]));
}

#[test]
fn a_step_that_the_screen_does_not_allow_ends_the_run() {
    for step in ["roll", "pick:5"] {
        let outcome = gate().run_line(&format!("replay game 3 {step} 3"));
        outcome.assert_fails(1, &["step 2", step]);
        assert_eq!(outcome.json_lines().len(), 2);
    }
}

#[test]
fn wrong_usage_has_status_2() {
    for wrong in ["jump", "pick:0", "wait:soon", "--size 10x10", "--rolls x"] {
        let outcome = gate().run_line(&format!("replay game {wrong}"));
        assert_eq!((outcome.status, outcome.stdout.as_str()), (2, ""), "{wrong}");
    }
}

#[test]
fn a_face_that_the_die_lacks_is_wrong_only_when_it_is_reached() {
    assert_eq!(gate().replay("game --rolls 21 2").len(), 2);
    gate().run_line("replay game --rolls 21 2 roll").assert_fails(2, &["d20", "21"]);
}

#[test]
fn the_seed_decides_the_dice_and_is_0_by_default() {
    let faces = |seed: &str| gate().replay(&format!("game {seed} 2 roll"))[2]["roll"].clone();
    assert_eq!(faces(""), faces("--seed 0"));
    assert_ne!(faces(""), faces("--seed 1"));
}

#[test]
fn a_data_dir_resumes_past_a_throw_and_keeps_the_dice() {
    let dir = gate();
    dir.replay("game --data-dir d --rolls 1,20 2 a");
    assert_eq!(dir.replay("game --data-dir d 2")[0]["page"], "gate");
    let resumed = dir.replay("game --data-dir d --seed 99 roll");
    assert_eq!(resumed[0]["stats"]["health"], 70);
    assert_eq!(resumed[1]["roll"], dir.replay("game --rolls 1,20 2 roll 2 roll")[4]["roll"]);
}

#[test]
fn an_ending_closes_the_run() {
    let dir = gate();
    dir.replay("game --data-dir d pick:4");
    assert_eq!(dir.replay("game --data-dir d")[0]["page"], "gate");
}

#[test]
fn nothing_is_written_without_a_data_dir() {
    let dir = gate();
    dir.replay("game 2 roll");
    let count = |folder| std::fs::read_dir(dir.path(folder)).unwrap().count();
    assert_eq!((count(""), count("game")), (1, 1));
}

#[test]
fn frames_are_numbered_and_have_the_size_asked_for() {
    let dir = gate();
    dir.replay("game --frames out/frames --size 480x320 2");
    for name in ["000", "001"] {
        assert_eq!(image::image_dimensions(dir.path(&format!("out/frames/{name}.png"))).unwrap(), (480, 320));
    }
}

#[test]
fn the_config_can_take_luck_off_the_dice_and_names_its_own_mistakes() {
    let dir = TestDir::with_game(&json!({"player_stats": {"luck": 5}, "pages": {
        "start": {"text": "Jump.", "action": {"success_page": "start", "failure_page": "start"}}}}));
    dir.write("plain.toml", "luck_on_dice = false");
    dir.write("wrong.toml", "\nluck_on_dise = false");
    assert_eq!(dir.replay("game --rolls 6 roll")[1]["roll"]["success"], true);
    assert_eq!(dir.replay("game --config plain.toml --rolls 6 roll")[1]["roll"]["success"], false);
    dir.run_line("replay game --config wrong.toml").assert_fails(1, &["wrong.toml", "line 2", "luck_on_dise"]);
}

#[test]
fn the_bundled_game_plays_from_an_empty_folder() {
    let lines = TestDir::new().replay("builtin:the-thaw-bell pick:1");
    assert_eq!(field(&lines, "screen"), json!(["special", "page"]));
}

#[test]
#[ignore = "needs the published games: see DM_CORPUS in docs/contributing.md"]
fn the_published_games_open() {
    let corpus = corpus();
    for (game, page) in [("red-planet", "p1_landing"), ("what-gets-through", "p001_prologue")] {
        assert_eq!(TestDir::new().run(&["replay", corpus.join(game).to_str().unwrap()]).json_lines()[0]["page"], page);
    }
}
