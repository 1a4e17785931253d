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
    assert!(
        ["Exact", "50.0 %", "Across (end)", "Difficulty: super hard", "start  Leap"]
            .iter()
            .all(|part| text.contains(part)),
        "{text}"
    );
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
    let (pit, margin) =
        (odds["random"]["pit"].as_f64().unwrap(), odds["simulation"]["margins"]["pit"].as_f64().unwrap());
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
