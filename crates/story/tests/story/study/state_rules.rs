//! Rules that depend on what a player holds and how hurt they are.

use dm_story::check::Severity::{Error, Info, Warning};
use dm_story::scene::Outcome;

use super::*;

/// The first page offers `offers`, each as a choice that leads to the hall, whose choices are `ways`.
fn offering(offers: &[Value], ways: Value) -> Value {
    let choices: Vec<_> = offers.iter().map(|items| json!({"target": "hall", "add_items": items})).collect();
    with_pages(json!({"start": {"choices": choices}, "hall": {"choices": ways}}))
}

#[test]
fn a_gate_for_two_items_on_different_branches_never_opens() {
    let ways = || json!([{"target": "ledge"}, {"target": "won", "requires_items": ["oar", "net"]}]);
    let broken = offering(&[json!("oar"), json!("net")], ways());
    let finding =
        rule("GATE_NEVER_OPENS", Warning, broken.clone(), offering(&[json!("oar"), json!(["oar", "net"])], ways()));
    let scene = follow(&broken, &finding.route.unwrap()).scene();
    assert_eq!((scene.id.as_str(), scene.options[1].enabled), ("hall", false));
}

#[test]
fn a_gate_for_more_than_can_be_had_never_opens_unless_a_loop_gives_more() {
    let ways =
        |back: &str| json!([{"target": back}, {"target": "won", "requires_item": "coin", "requires_amount": 30}]);
    rule(
        "GATE_NEVER_OPENS",
        Warning,
        offering(&[json!("coin")], ways("ledge")),
        offering(&[json!("coin")], ways("start")),
    );
    assert!(check(&offering(&[json!("coin")], ways("start"))).iter().all(|finding| finding.rule != "CHECK_INCOMPLETE"));
}

#[test]
fn a_player_who_can_be_stranded_is_an_error_on_that_page() {
    let ways = || json!([{"target": "ledge", "requires_item": "oar"}, {"target": "won", "requires_item": "net"}]);
    let broken = offering(&[json!("oar"), json!("net"), json!("hat")], ways());
    let finding = rule("PLAYER_STRANDED", Error, broken.clone(), offering(&[json!("oar"), json!("net")], ways()));
    let scene = follow(&broken, &finding.route.unwrap()).scene();
    assert_eq!((finding.page.as_deref(), scene.id.as_str(), scene.dead_end.is_some()), (Some("hall"), "hall", true));
}

#[test]
fn a_loop_whose_only_exit_stays_locked_is_an_error() {
    let ways = || json!([{"target": "hall"}, {"target": "ledge", "requires_item": "oar"}]);
    let broken = offering(&[json!("oar"), json!("hat")], ways());
    let finding = rule("LOOP_WITHOUT_EXIT", Error, broken.clone(), offering(&[json!("oar")], ways()));
    let scene = follow(&broken, &finding.route.unwrap()).scene();
    assert_eq!((scene.id.as_str(), scene.options[1].enabled), ("hall", false));
}

#[test]
fn a_closed_loop_is_found_even_when_it_never_repeats_a_state() {
    let round = |change: i32, leaves_to: &str| {
        with_pages(json!({
            "won": {"choices": [{"target": "ledge", "modify_stats": {"luck": 1, "health": change}}]}, "lost": {"choices": [{"target": leaves_to}]},
        }))
    };
    rule("LOOP_WITHOUT_EXIT", Error, round(0, "ledge"), round(0, "end"));
    rule("LOOP_ENDS_ONLY_IN_DEATH", Warning, round(-10, "ledge"), round(-10, "end"));
}

#[test]
fn an_ending_behind_too_much_damage_comes_with_a_route_that_dies() {
    let game = |cost: i32| {
        with_pages(json!({
            "hall": {"stat_mods": {"health": -60}, "choices": [{"target": "ledge"}, {"target": "fire"}]},
            "fire": {"stat_mods": {"health": cost}, "choices": [{"target": "glory"}]}, "glory": {"page_type": "ending"},
        }))
    };
    let finding = rule("ENDING_UNREACHABLE", Warning, game(-40), game(-39));
    assert_eq!(finding.page.as_deref(), Some("glory"));
    assert_eq!(follow(&game(-40), &finding.route.unwrap()).scene().outcome, Some(Outcome::Death));
    assert_eq!(rule("PAGE_NEVER_SEEN", Warning, game(-40), game(-39)).page.as_deref(), Some("fire"));
}

#[test]
fn a_game_that_nobody_can_finish_is_an_error() {
    let game = |target: i32| with_action(json!({"target": target, "failure_damage": 100}));
    rule("NO_ENDING_REACHABLE", Error, game(21), game(20));
    let finding =
        rule("PAGE_NEVER_SEEN", Warning, with_action(json!({"target": 21})), with_action(json!({"target": 20})));
    assert!(finding.message.ends_with("cannot be won."), "{finding:?}");
}

#[test]
fn past_the_budget_it_says_what_it_could_not_prove_and_claims_nothing_more() {
    let ways = json!([{"target": "hall", "modify_stats": {"luck": 1}}, {"target": "ledge"}, {"target": "glory", "requires_item": "oar"}]);
    let findings = check(&with_pages(json!({"hall": {"choices": ways}, "won": {"add_item": "oar"}, "glory": {}})));
    let unproven = findings.iter().find(|finding| finding.rule == "CHECK_INCOMPLETE").unwrap();
    assert!(
        unproven.severity == Info
            && unproven.message.contains("\"hall\" can open")
            && unproven.message.contains("\"glory\"")
    );
    assert!(findings.iter().all(|finding| !["GATE_NEVER_OPENS", "ENDING_UNREACHABLE"].contains(&finding.rule)));
}
