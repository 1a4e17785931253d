use serde_json::json;

use crate::harness::*;

#[test]
fn stats_start_at_100_health_and_no_strength_or_luck() {
    play(&page(json!({})), |p| assert_eq!(["health", "strength", "luck"].map(|id| p.stat(id)), [100, 0, 0]));
}

#[test]
fn player_stats_replace_only_the_defaults_they_name() {
    play(&game(json!({"player_stats": {"luck": 3}, "pages": {"start": {}}})), |p| {
        assert_eq!(["health", "strength", "luck"].map(|id| p.stat(id)), [100, 0, 3]);
    });
}

#[test]
fn an_extra_stat_is_shown_and_changed() {
    let story = game(json!({"player_stats": {"Sea_Legs": 4}, "pages": {"start": {"stat_mods": {"sea_legs": -6}}}}));
    let stat = opening(&story).status.stats.pop().unwrap();
    assert_eq!((stat.label.as_str(), stat.value), ("Sea Legs", -2));
}

#[test]
fn a_change_to_an_undeclared_stat_is_ignored_with_a_warning() {
    let story = page(json!({"stat_mods": {"charm": 5}}));
    assert_eq!(opening(&story).status.stats.len(), 3);
    assert_warns(&story, "charm");
}

#[test]
fn stat_names_ignore_case_and_have_aliases() {
    let health = [("HEALTH", "health"), ("hp", "health"), ("Life", "health")];
    for (alias, id) in health.into_iter().chain([("STR", "strength"), ("power", "strength"), ("lck", "luck")]) {
        let story = game(json!({"player_stats": {alias: 7}, "pages": {"start": {"stat_mods": {alias: 2}}}}));
        play(&story, |p| assert_eq!(p.stat(id), 9, "{alias}"));
    }
}

#[test]
fn changes_may_be_a_list_of_stat_and_change() {
    let story = page(json!({"stat_mods": [{"stat": "hp", "change": -5}, {"stat": "luck", "change": 2}]}));
    play(&story, |p| assert_eq!((p.stat("health"), p.stat("luck")), (95, 2)));
}

#[test]
fn health_has_no_maximum() {
    play(&page(json!({"stat_mods": {"health": 900}})), |p| assert_eq!(p.stat("health"), 1000));
}

#[test]
fn health_is_never_shown_below_zero() {
    play(&hub(json!([{"modify_stats": {"health": -130}}])), |p| assert_eq!(p.choose(0).stat("health"), 0));
}
