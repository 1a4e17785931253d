//! `play`, through pipes.

use serde_json::{Value, json};

use crate::harness::Desk;

/// What `play` prints when it is given these lines.
fn play(desk: &Desk, arguments: &str, input: &str) -> String {
    let arguments: Vec<_> = ["play", "--data-dir", "data"].into_iter().chain(arguments.split_whitespace()).collect();
    let outcome = desk.run_typing(&arguments, input);
    assert_eq!(outcome.status, 0, "{}", outcome.stderr);
    outcome.stdout
}

#[track_caller]
fn assert_says(output: &str, parts: &[&str]) {
    parts.iter().fold(output, |rest, part| rest.split_once(part).unwrap_or_else(|| panic!("{part:?} in:\n{output}")).1);
}

fn tale(title: &str) -> Value {
    json!({
        "meta": {"id": title, "title": title, "version": "1", "author": "Us", "start_node": "gate",
            "warnings": ["Geese"], "name_prompt": "Who goes there?", "name_default": "Pip"},
        "nodes": {
            "gate": {"text": "Hello, {player_name}.{pause} {corrupt:1}Beware{/corrupt}\u{1b}[2J",
                "overlays": [{"text": "Honk.", "style": "whisper"}],
                "choices": [{"label": "Climb", "next": "yard", "color": "bright_red"}, {"label": "Secret", "next": "yard", "obfuscated": true}]},
            "yard": {"text": "The yard, {player_name}.", "choices": [{"label": "Run", "next": "ending_safe"}]},
            "ending_safe": {"text": "Home.", "choices": [], "is_ending": true, "ending_type": "good"},
        },
    })
}

#[test]
fn plain_play_says_in_words_what_a_screen_would_show() {
    let output = play(&Desk::with_game(&tale("Tale")), "game --plain", "Ada\n1\n\n");
    let first = "Hello, Ada. Beware[2J\n\nWhisper: Honk.\n\n1. Climb (Risky)\n2. [REDACTED]\n";
    assert_says(
        &output,
        &["Contains: Geese", "Who goes there?", first, "The yard", "GOOD ENDING: Safe", "1. Play again"],
    );
    assert!(!output.contains(['\u{1b}', '{']) && !output.contains("Secret"));
}

#[test]
fn a_wrong_answer_is_asked_again_and_q_quits() {
    let output = play(&Desk::with_game(&tale("Tale")), "game", "\n0\n3\nclimb\n\nq\n1\n");
    assert_eq!(output.matches("That is not one of the numbers.").count(), 4);
    assert!(output.contains("Hello, Pip.") && !output.contains("The yard"));
}

#[test]
fn the_terminal_and_the_console_go_on_from_each_others_saves() {
    let desk = Desk::with_game(&tale("Tale"));
    play(&desk, "game", "Ada\n1\n");
    let resumed = desk.replay("game --data-dir data pick:1");
    assert_eq!((&resumed[0]["text"], &resumed[1]["ending"]), (&json!("The yard, Ada."), &json!(true)));
    desk.replay("game --data-dir data --name Bo pick:1");
    let output = play(&desk, "game", "1\nm\n4\n1\n");
    assert_says(&output, &["1. Continue (The yard, Bo.)", "1. Run", "You have found 1 of 1.", "1. Safe", "Home."]);
}

#[test]
fn starting_over_asks_first_and_the_history_unveils_what_was_chosen() {
    let desk = Desk::with_game(&tale("Tale"));
    assert_says(&play(&desk, "game", "Ada\n2\nm\n3\n"), &["History", "1. Secret (Hello, Ada."]);
    let output = play(&desk, "game", "2\n1\n2\n2\nBo\n");
    assert_says(&output, &["Start over?", "1. Continue", "Start over?", "Hello, Bo."]);
    assert_eq!(desk.replay("game --data-dir data")[0]["page"], "gate");
}

#[test]
fn a_roll_shows_its_terms_and_comes_out_as_it_does_on_the_console() {
    let action = json!({"type": "dice", "dice": 20, "target": 11, "success_page": "over", "failure_page": "wet", "failure_damage": 5});
    let desk = Desk::with_game(&json!({"pages": {
        "start": {"text": "A ford.", "choices": [{"text": "Sail", "target": "over", "requires_item": "boat"}, {"text": "Wade", "target": "ford"}]},
        "ford": {"text": "Deep.", "add_item": "reed", "action": action}, "over": {"text": "Dry."}, "wet": {"text": "Wet."},
    }}));
    let thrown = desk.replay("game --seed 5 pick:2 roll").pop().unwrap();
    let face = format!("You rolled {}, against a target of 11.", thrown["roll"]["faces"][0]);
    let parts = [
        "1. Sail (Needs Boat)",
        "locked",
        "+ Reed",
        "d20 must reach 11 · 50% chance",
        &face,
        thrown["text"].as_str().unwrap(),
    ];
    assert_says(&play(&desk, "game --seed 5", "1\n2\n1\n"), &parts);
}

#[test]
fn a_folder_of_stories_opens_the_picker_with_its_folders_and_faults() {
    let desk = Desk::new();
    for (file, title) in [("a.json", "Alpha"), ("more/b.json", "Beta"), ("more/c.json", "Gamma")] {
        desk.write(&format!("shelf/{file}"), tale(title).to_string());
    }
    desk.write("shelf/cut.json", r#"{"meta": {"start_node": "#);
    let output = play(&desk, "shelf", "2\n3\n2\n\n1\nm\n6\n");
    assert_says(&output, &["1. Alpha", "3. more/", "cut.json, line 1", "2. Gamma", "Hello, Pip", "2. Gamma · Resume"]);
}

#[test]
fn with_no_game_the_bundled_ones_are_offered_and_a_broken_game_fails() {
    let desk = Desk::new();
    assert_says(&play(&desk, "", ""), &["Choose a story", "The Thaw Bell", "The Moth Who Ate Tuesday"]);
    desk.write("game/game.json", "{");
    desk.run_line("play game").assert_fails(1, &["game.json", "cut off"]);
}

#[test]
fn a_data_folder_that_cannot_be_written_is_reported_once_and_play_goes_on() {
    let desk = Desk::with_game(&tale("Tale"));
    desk.write("data", "a file, not a folder");
    let output = play(&desk, "game", "\n1\n1\n");
    assert_eq!((output.matches("cannot be saved").count(), output.contains("Home.")), (1, true));
}
