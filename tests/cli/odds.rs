//! `odds`.

use serde_json::{Value, json};

use crate::harness::TestDir;

/// Waiting raises luck by `practice` and leads back; the leap needs a 16.
fn leap(practice: i32) -> Value {
    json!({"player_stats": {"luck": 5}, "pages": {
        "start": {"choices": [
            {"text": "Wait", "target": "start", "modify_stats": {"luck": practice}},
            {"text": "Leap", "target": "leap"},
            {"text": "Dig", "target": "pit"},
        ]},
        "leap": {"action": {"target": 16, "failure_damage": 100, "success_page": "end", "failure_page": "end"}},
        "pit": {"choices": [{"target": "pit"}]},
        "end": {"text": "[ENDING: Across]"},
        "game_over": {},
    }})
}

#[test]
fn exact_odds_name_every_outcome_and_the_best_choices() {
    let dir = TestDir::with_game(&leap(0));
    let odds = &dir.run_line("odds game --json").json_lines()[0];
    let near = |figure: &Value, wanted: f64| (figure.as_f64().unwrap() - wanted).abs() < 1e-12;
    assert!(
        [("end", 0.25), ("game_over", 0.25), ("stuck", 0.5)]
            .iter()
            .all(|(id, chance)| near(&odds["random"][id], *chance)),
        "{odds}"
    );
    assert!(near(&odds["best_survival"], 0.5) && odds["exact"] == true, "{odds}");
    assert_eq!((&odds["best_choices"][0]["choice"], &odds["deadliest"][0]["page"]), (&json!("Leap"), &json!("leap")));
    let text = dir.run_line("odds game").stdout;
    assert!(["Exact", "50.0 %", "Across (end)", "start  Leap"].iter().all(|part| text.contains(part)), "{text}");
}

#[test]
fn only_a_game_without_errors_is_given_a_difficulty() {
    let mut game = leap(0);
    assert!(!TestDir::with_game(&game).run_line("odds game").stdout.contains("Difficulty"));
    game["pages"]["pit"] = json!({"text": "A pit.", "choices": [{"target": "leap"}]});
    assert!(TestDir::with_game(&game).run_line("odds game").stdout.contains("Difficulty: super hard"));
}

#[test]
fn the_owners_rules_count() {
    let dir = TestDir::with_game(&leap(0));
    dir.write("owner.toml", "luck_on_dice = false");
    assert_eq!(dir.run_line("odds game --json --config owner.toml").json_lines()[0]["best_survival"], 0.25);
}

#[test]
fn past_the_budget_it_simulates_says_so_and_gives_margins() {
    let mut game = leap(1);
    game["pages"]["pit"] = json!({});
    let dir = TestDir::with_game(&game);
    let odds = &dir.run_line("odds game --json --states 5000").json_lines()[0];
    let pit = odds["random"]["pit"].as_f64().unwrap();
    let margin = odds["simulation"]["margins"]["pit"].as_f64().unwrap();
    assert!(odds["exact"] == false && (pit - 0.5).abs() < 2.0 * margin && margin < 0.01, "{odds}");
    let text = dir.run_line("odds game --states 5000").stdout;
    assert!(text.contains("Not exact") && text.contains("% ± 0.5"), "{text}");
    assert!(dir.run_line("check game --states 5000 --json").stdout.contains("it is not proved"));
}

#[test]
fn a_game_that_does_not_load_has_no_odds() {
    TestDir::with_game(&json!({"start_page": "moon", "pages": {}}))
        .run_line("odds game")
        .assert_fails(1, &["game/game.json, line 1", "moon"]);
}

#[test]
fn errors_come_before_any_figure_and_withhold_the_difficulty() {
    let mut game = leap(0);
    game["pages"]["leap"]["action"]["failure_page"] = json!("fel");
    game["pages"]["pit"] = json!({});
    let dir = TestDir::with_game(&game);
    let text = dir.run_line("odds game").stdout;
    let before_the_figures = text.split('%').next().unwrap();
    assert!(before_the_figures.contains("has 1 error") && before_the_figures.contains("\"fel\""), "{text}");
    assert!(!text.contains("Difficulty"), "{text}");
    assert_eq!(dir.run_line("odds game --json").json_lines()[0]["errors"][0]["rule_id"], "ACTION_TARGET_MISSING");
}

#[test]
fn the_best_choices_take_a_good_ending_over_a_quicker_bad_one() {
    let way = |label: &str, next: &str| json!({"label": label, "next": next});
    let ending = |kind: &str| json!({"text": "Over.", "choices": [], "is_ending": true, "ending_type": kind});
    let dir = TestDir::with_game(&json!({"meta": {"start_node": "a"}, "nodes": {
        "a": {"text": "A wall.", "choices": [way("Leap", "e_hurt"), way("Wait", "a"), way("Climb", "b")]},
        "b": {"text": "Lower.", "choices": [way("Back", "a"), way("On", "e_safe")]},
        "e_hurt": ending("bad"), "e_safe": ending("good"),
    }}));
    for budget in [1000, 2] {
        let odds = &dir.run_line(&format!("odds game --json --states {budget}")).json_lines()[0];
        assert_eq!(odds["best_choices"][0]["choice"], "Climb", "{odds}");
    }
    assert!(dir.run_line("odds game").stdout.contains(" Hurt (e_hurt)"));
}

#[test]
fn a_game_that_is_meant_to_go_on_is_not_called_stuck() {
    let dir = TestDir::new();
    dir.run_line("new game --format spindle");
    let text = dir.run_line("odds game").stdout;
    assert!(
        text.contains("has no endings") && text.contains("finished") && !text.to_lowercase().contains("stuck"),
        "{text}"
    );
}
