//! `play`, through pipes.

use serde_json::{Value, json};

use crate::harness::TestDir;

/// What `play` prints when it is given these lines.
fn play(dir: &TestDir, arguments: &str, input: &str) -> String {
    let arguments: Vec<_> = ["play", "--data-dir", "data"].into_iter().chain(arguments.split_whitespace()).collect();
    let outcome = dir.run_typing(&arguments, input);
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
    let output = play(&TestDir::with_game(&tale("Tale")), "game --plain", "Ada\n1\n\n");
    let first = "Hello, Ada. Beware[2J\n\nWhisper: Honk.\n\n1. Climb (Risky)\n2. [REDACTED]\n";
    assert_says(
        &output,
        &["Contains: Geese", "Who goes there?", first, "The yard", "GOOD ENDING: Safe", "1. Play again"],
    );
    assert!(!output.contains(['\u{1b}', '{']) && !output.contains("Secret"));
}

#[test]
fn a_wrong_answer_is_asked_again_and_q_quits() {
    let output = play(&TestDir::with_game(&tale("Tale")), "game", "\n0\n3\nclimb\n\nq\n1\n");
    assert_eq!(output.matches("That is not one of the numbers.").count(), 4);
    assert!(output.contains("Hello, Pip.") && !output.contains("The yard"));
}

#[test]
fn the_terminal_and_the_console_go_on_from_each_others_saves() {
    let dir = TestDir::with_game(&tale("Tale"));
    play(&dir, "game", "Ada\n1\n");
    let resumed = dir.replay("game --data-dir data pick:1");
    assert_eq!((&resumed[0]["text"], &resumed[1]["ending"]), (&json!("The yard, Ada."), &json!(true)));
    dir.replay("game --data-dir data --name Bo pick:1");
    let output = play(&dir, "game", "1\nm\nendings\n1\n");
    assert_says(&output, &["1. Continue (The yard, Bo.)", "1. Run", "You have found 1 of 1.", "1. Safe", "Home."]);
}

#[test]
fn starting_over_asks_first_and_the_history_names_what_was_chosen() {
    let dir = TestDir::with_game(&tale("Tale"));
    assert_says(&play(&dir, "game", "Ada\n2\nm\nhistory\n"), &["History", "1. Secret (Hello, Ada."]);
    let output = play(&dir, "game", "2\n1\n2\n2\nBo\n");
    assert_says(&output, &["Start over?", "1. Continue", "Start over?", "Hello, Bo."]);
    assert_eq!(dir.replay("game --data-dir data")[0]["page"], "gate");
}

#[test]
fn a_roll_shows_its_terms_and_comes_out_as_it_does_on_the_console() {
    let action = json!({"type": "dice", "dice": 20, "target": 11, "success_page": "over", "failure_page": "wet", "failure_damage": 5});
    let dir = TestDir::with_game(&json!({"pages": {
        "start": {"text": "A ford.", "choices": [{"text": "Sail", "target": "over", "requires_item": "boat"}, {"text": "Wade", "target": "ford"}]},
        "ford": {"text": "Deep.", "add_item": "reed", "action": action}, "over": {"text": "Dry."}, "wet": {"text": "Wet."},
    }}));
    let thrown = dir.replay("game --seed 5 pick:2 roll").pop().unwrap();
    let face = format!("You rolled {}, against a target of 11.", thrown["roll"]["faces"][0]);
    let parts = [
        "1. Sail (Needs Boat)",
        "locked",
        "+ Reed",
        "Get 11 or more with a 20-sided die. It could go either way: 50% to win.",
        &face,
        thrown["text"].as_str().unwrap(),
    ];
    assert_says(&play(&dir, "game --seed 5", "1\n2\n1\n"), &parts);
}

#[test]
fn a_folder_of_stories_opens_the_picker_with_its_folders_and_faults() {
    let dir = TestDir::new();
    for (file, title) in [("a.json", "Alpha"), ("more/b.json", "Beta"), ("more/c.json", "Gamma")] {
        dir.write(&format!("shelf/{file}"), tale(title).to_string());
    }
    dir.write("shelf/cut.json", r#"{"meta": {"start_node": "#);
    let output = play(&dir, "shelf", "3\n1\n2\n\n1\nm\nlibrary\n");
    assert_says(
        &output,
        &["1. more ›", "2. Alpha", "Line 1, column 24", "2. Gamma", "Hello, Pip", "1. Gamma · Resume"],
    );
}

#[test]
fn with_no_game_the_bundled_ones_are_offered_and_a_broken_game_fails() {
    let dir = TestDir::new();
    assert_says(&play(&dir, "", ""), &["Choose a story", "The Moth Who Ate Tuesday", "The Thaw Bell"]);
    dir.write("game/game.json", "{");
    dir.run_line("play game").assert_fails(1, &["game.json", "cut off"]);
}

#[test]
fn a_data_folder_that_cannot_be_written_is_reported_once_and_play_goes_on() {
    let dir = TestDir::with_game(&tale("Tale"));
    dir.write("data", "a file, not a folder");
    let output = play(&dir, "game", "\n1\n1\n");
    assert_eq!((output.matches("cannot be saved").count(), output.contains("Home.")), (1, true));
}

#[test]
fn a_typed_id_picks_the_consoles_own_row() {
    let dir = TestDir::with_game(&tale("Tale"));
    let output = play(&dir, "game", "\n1\nm\nsettings\nallow-undo\nb\nUndo\n");
    assert_says(&output, &["The yard", "Allow undo · Off", "Allow undo · On", "Undo the last step", "Hello, Pip."]);
    assert_says(&play(&dir, "game", "\nm\nhistroy\n"), &["You can also type: resume, read-again,"]);
    assert!(!play(&dir, "game", "\nm\nquit\n1\n1\n").contains("The yard"), "Quit quits");
}

#[test]
fn a_death_has_its_second_chance_in_the_terminal_too() {
    let on = |target: &str| json!({"text": "Here.", "choices": [{"text": "On", "target": target}]});
    let dir =
        TestDir::with_game(&json!({"pages": {"start": on("b"), "b": on("game_over"), "game_over": {"text": "Dark."}}}));
    assert_says(&play(&dir, "game", "1\n1\ntry-again\n"), &["Dark.", "Try again from a little earlier", "Here."]);
}

#[test]
fn each_player_has_their_own_game_and_is_told_whose_it_is() {
    let dir = TestDir::with_game(&tale("Tale"));
    assert_says(
        &play(&dir, "game --player Ada", "\n1\n"),
        &["Leave it blank to be Ada.", "Tale · Ada’s game", "The yard, Ada."],
    );
    let output = play(&dir, "game", "1\n\nm\nplayers\nnew-player\nBo\n\nm\nplayers\n2\n");
    assert_says(
        &output,
        &["Guest’s game", "1. Guest · Playing\n2. Ada\n3. New player", "Bo’s game", "1. Continue (The yard, Ada.)"],
    );
    assert_says(&play(&dir, "game --player bo", "\n"), &["Tale · Bo’s game"]);
    assert_eq!(dir.replay("game --data-dir data")[0]["text"], "The yard, Ada.", "--player is for one run only");
    dir.run(&["play", "game", "--player", " "]).assert_fails(2, &["--player"]);
}

#[test]
fn clearing_asks_for_the_answer_to_a_sum_and_can_be_taken_back() {
    let dir = TestDir::with_game(&tale("Tale"));
    let to_the_gate = "1\nm\nsettings\nclear-saves\nyes\n";
    play(&dir, "game", "\n1\n");
    let output = play(&dir, "game --seed 1", &format!("{to_the_gate}1\n"));
    assert_says(&output, &["Ask a grown-up", " = ?", "nothing has changed"]);
    let sum = output.lines().find(|line| line.ends_with(" = ?")).unwrap();
    let answer: u32 = sum.split(' ').filter_map(|word| word.parse::<u32>().ok()).product();
    let output = play(&dir, "game --seed 1", &format!("{to_the_gate}{answer}\n\nm\nsettings\nbring-back-saves\n"));
    assert_says(
        &output,
        &["The saves are cleared", "Hello, Pip.", "Bring back cleared saves", "1. Continue (The yard"],
    );
}

#[test]
fn naming_a_player_who_may_see_more_takes_the_gate() {
    let dir = TestDir::with_game(&tale("Tale"));
    let settings = json!({"version": 1, "player": "Ada", "players": ["Ada"], "code": "4711", "personal": {"Ada": {"hidden_games": ["choices/Tale"]}}});
    dir.write("data/settings.json", settings.to_string());
    for player in ["Guest", "Bo"] {
        let output = play(&dir, &format!("game --player {player}"), "1234\n1\n\n");
        assert!(output.contains("nothing has changed") && !output.contains("Tale"), "{output}");
    }
    assert_says(&play(&dir, "game --player Bo", "4711\n1\n\n"), &["Tale · Bo’s game"]);
    assert!(!play(&dir, "game", "").contains("Tale"), "the next start is Ada's again");
}

#[test]
fn an_export_does_not_replace_one_that_has_a_run_which_was_cleared_since() {
    let dir = TestDir::with_game(&tale("Tale"));
    dir.write("data/settings.json", json!({"version": 1, "code": "4711"}).to_string());
    play(&dir, "game", "\n1\n");
    assert_eq!(dir.run_line("saves export all.zip --data-dir data").status, 0);
    assert_says(&play(&dir, "game", "1\nm\nsettings\nclear-saves\nyes\n4711\n\n"), &["The saves are cleared"]);
    dir.run_line("saves export all.zip --data-dir data").assert_fails(1, &["left as it is"]);
}
