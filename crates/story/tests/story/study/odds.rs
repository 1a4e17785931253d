//! Odds that can be worked out by hand.

use std::cell::Cell;

use dm_story::odds::{Inexact, Method, Odds};

use super::*;

/// The odds of these pages, and a way to find a page's index by its id.
fn odds_of(pages: Value) -> (Odds, impl Fn(&str) -> usize) {
    let mut study = study(&json!({"pages": merged(json!({"end": {}, "game_over": {}}), &pages)}), modest());
    let map = study.map().clone();
    (study.odds(), move |id| map.pages.iter().position(|page| page.id == id).unwrap())
}

fn ways(targets: &[&str]) -> Value {
    json!({"choices": targets.iter().map(|target| json!({"target": target})).collect::<Vec<_>>()})
}

fn roll(target: i32, damage: i32, won: &str, lost: &str) -> Value {
    json!({"action": {"target": target, "failure_damage": damage, "success_page": won, "failure_page": lost}})
}

#[track_caller]
fn assert_near(found: f64, wanted: f64) {
    assert!((found - wanted).abs() < 1e-9, "{found} is not {wanted}");
}

#[test]
fn a_roll_that_is_tried_until_death_sums_its_series() {
    let (odds, page) = odds_of(json!({"start": roll(16, 40, "end", "start")}));
    assert_near(odds.deaths[page("start")], 0.75_f64.powi(3));
    assert_near(odds.endings[page("end")], 1.0 - 0.75_f64.powi(3));
    assert_eq!(odds.margin(odds.death()), 0.0);
}

#[test]
fn a_run_that_cannot_end_is_stuck_and_waiting_for_ever_is_not_survival() {
    let (odds, _) = odds_of(json!({
        "start": ways(&["start", "maze", "shut", "leap"]), "maze": ways(&["maze"]),
        "shut": {"choices": [{"target": "end", "locked": true}]}, "leap": roll(11, 100, "end", "end"),
    }));
    assert_near(odds.stuck, 2.0 / 3.0);
    assert_near(odds.best.survival, 0.5);
    assert_eq!(odds.best.choices.iter().map(|choice| choice.link).collect::<Vec<_>>(), [3]);
}

#[test]
fn a_loop_that_is_almost_never_left_is_still_exact() {
    let riddle = |index: usize| (format!("r{index}"), ways(&["start", "start", &format!("r{}", index + 1)]));
    let riddles = Value::Object((0..60).map(riddle).collect());
    let (odds, page) = odds_of(merged(riddles, &json!({"start": ways(&["r0"]), "r60": roll(6, 100, "end", "end")})));
    assert_near(odds.endings[page("end")], 0.75);
    assert_near(odds.best.survival, 0.75);
}

#[test]
fn of_equally_safe_choices_the_best_is_the_quickest() {
    let (odds, page) = odds_of(
        json!({"start": ways(&["far", "near", "leap"]), "far": ways(&["start", "near"]), "near": ways(&["end"]), "leap": roll(2, 100, "end", "end")}),
    );
    assert_eq!(
        odds.best.choices.iter().map(|choice| (choice.page, choice.link)).collect::<Vec<_>>(),
        [(page("start"), 1)]
    );
}

#[test]
fn the_best_choice_may_depend_on_health() {
    let (odds, _) = odds_of(json!({
        "start": roll(11, 70, "fork", "fork"), "leap": roll(5, 100, "end", "end"),
        "fork": {"choices": [{"target": "end", "modify_stats": {"health": -50}}, {"target": "leap"}]},
    }));
    assert_near(odds.best.survival, 0.5 + 0.5 * 0.8);
    let choices: Vec<_> = odds.best.choices.iter().map(|choice| (choice.link, choice.health)).collect();
    assert_eq!(choices, [(0, Some((100, 100))), (1, Some((30, 30)))]);
}

#[test]
fn past_the_budget_odds_are_simulated_from_a_seed_with_margins_and_progress() {
    let game = json!({"pages": {
        "start": {"choices": [{"target": "start", "modify_stats": {"luck": 1}}, {"target": "leap"}]},
        "leap": roll(21, 100, "end", "end"), "end": {}, "game_over": {},
    }});
    let reports = Cell::new(0);
    let progress = |_| reports.set(reports.get() + 1);
    let mut effort: Effort = modest();
    effort.progress = &progress;
    let odds = study(&game, effort).odds();
    assert!(matches!(&odds.method, Method::Simulated(run) if run.reason == Inexact::TooManyStates && run.runs == 4000));
    // Luck averages 1 at the leap, and each point wins one face of twenty.
    assert!(
        (odds.death() - 0.95).abs() < 2.0 * odds.margin(odds.death()) && odds.margin(odds.death()) < 0.01,
        "{odds:?}"
    );
    assert_near(odds.best.survival, 1.0);
    assert!(reports.get() > 10);
    assert_eq!(odds, study(&game, effort).odds());
    effort.seed = 1;
    assert_ne!(odds.death(), study(&game, effort).odds().death());
}

#[test]
fn a_simulation_learns_nearly_the_best_play() {
    let game: Value = serde_json::from_str(include_str!("../../../../../games/the-thaw-bell/game.json")).unwrap();
    let mut effort = modest();
    effort.states = 100;
    let exact = study(&game, Effort::default()).odds();
    let simulated = study(&game, effort).odds();
    assert!((0.6..0.9).contains(&exact.best.survival) && matches!(exact.method, Method::Exact { .. }));
    assert!((-0.02..0.08).contains(&(exact.best.survival - simulated.best.survival)), "{:?}", simulated.best);
    assert!((exact.death() - simulated.death()).abs() < 2.0 * simulated.margin(simulated.death()));
}

#[test]
#[ignore = "needs the published games: see DM_CORPUS in docs/contributing.md"]
fn what_gets_through_has_the_odds_of_an_independent_calculation() {
    let corpus = crate::harness::corpus();
    let text = std::fs::read(corpus.join("what-gets-through/game.json")).unwrap();
    let odds = study(&serde_json::from_slice(&text).unwrap(), Effort::default()).odds();
    let endings = odds.endings.iter().copied().filter(|&chance| chance > 0.0);
    let figures: Vec<_> =
        [odds.death(), odds.best.survival].into_iter().chain(endings).map(|chance| format!("{chance:.6}")).collect();
    assert_eq!(figures, ["0.952774", "0.520548", "0.015742", "0.015742", "0.015742"]);
}

#[test]
fn a_study_that_is_short_of_memory_stops_early_and_says_so() {
    let page = |n: usize| json!({"choices": [{"target": format!("p{}", n + 1), "set_flags": {format!("f{n}"): true}}, {"target": format!("p{}", n + 1)}]});
    let mut pages: serde_json::Map<_, _> = (0..10).map(|n| (format!("p{n}"), page(n))).collect();
    let gates = (0..10).map(|n| json!({"target": "end", "requires_flags": [format!("f{n}")]}));
    pages.insert("p10".into(), json!({"choices": Vec::from_iter(gates.chain([json!({"target": "end"})]))}));
    pages.insert("end".into(), json!({}));
    let game = json!({"start_page": "p0", "pages": pages});
    let mut effort = Effort::default();
    effort.runs = 100;
    assert_eq!(study(&game, effort).odds().method, Method::Exact { states: 2048 });
    effort.memory = 100_000;
    let mut short = study(&game, effort);
    assert!(short.report(Vec::new()).findings.iter().any(|finding| finding.rule == "CHECK_INCOMPLETE"));
    assert!(matches!(short.odds().method, Method::Simulated(run) if run.reason == Inexact::TooManyStates));
}
