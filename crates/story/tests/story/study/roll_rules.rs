//! Rules about rolls and bosses.

use dm_story::check::Severity::{Error, Info, Warning};

use super::*;

#[test]
fn an_action_must_be_written_so_that_it_works() {
    for (id, severity, action) in [
        ("ACTION_MISSING_FIELDS", Warning, json!({"type": "duel"})),
        ("ACTION_MISSING_FIELDS", Error, json!({"failure_page": null})),
        ("ACTION_TARGET_MISSING", Error, json!({"success_page": "wno"})),
        ("ACTION_TARGET_WHITESPACE", Warning, json!({"success_page": " won"})),
        ("BOSS_STAGE_PAGE_MISSING", Warning, json!({"stage_page": "moon"})),
        ("BOSS_STAGE_PAGE_WHITESPACE", Warning, json!({"stage_page": "won "})),
        ("COMBAT_ENEMY_DAMAGE_INVALID", Warning, json!({"type": "combat", "failure_damage": 10})),
        ("DICE_DAMAGE_MISNAMED", Warning, json!({"enemy_damage": 10})),
        ("FAILURE_GOES_TO_GAME_OVER", Info, json!({"failure_page": "game_over"})),
        ("STAT_UNKNOWN", Warning, json!({"stat_bonus": "wits"})),
        ("DICE_USED_FOR_A_FIGHT", Warning, json!({"prompt": "FIGHT!"})),
        ("FIGHT_USED_FOR_A_HAZARD", Info, json!({"type": "combat", "prompt": "Jump!"})),
    ] {
        let sound = json!({"type": "combat", "prompt": "Jump and attack!", "enemy_damage": 10, "stage_page": ""});
        rule(id, severity, with_action(action), with_action(sound));
    }
}

#[test]
fn an_action_page_has_no_choices_and_no_damage_of_its_own() {
    let ledge = |fields: Value| with_pages(json!({"ledge": fields}));
    rule("ACTION_HAS_CHOICES", Warning, ledge(json!({"choices": [{"target": "won"}]})), sound_game());
    let health = |change: i32| ledge(json!({"stat_mods": {"health": change}}));
    rule("ACTION_NEGATIVE_HEALTH_STATMOD_FORBIDDEN", Warning, health(-5), health(5));
    let text = |text: &str| ledge(json!({"text": text}));
    rule("DICE_USED_FOR_A_FIGHT", Info, text("Two raiders leap out."), text("You disregard the drop."));
}

#[test]
fn double_damage_comes_with_a_route_that_suffers_both() {
    let hurting = |damage: i32| {
        with_pages(json!({"ledge": {"action": {"failure_damage": damage}}, "lost": {"stat_mods": {"health": -15}}}))
    };
    let route = rule("DOUBLE_DAMAGE_WARN", Warning, hurting(20), hurting(0)).route.unwrap();
    let scene = follow(&hurting(20), &route).scene();
    assert_eq!((scene.id.as_str(), scene.status.stats[0].value), ("lost", 65));
}

#[test]
fn an_unavoidable_threat_cannot_be_walked_past_for_nothing() {
    let hall = |text: &str, cost: i32| {
        with_hall(
            json!({"text": text, "choices": [{"target": "ledge"}, {"target": "won", "modify_stats": {"health": cost}}]}),
        )
    };
    let threat = "A dragon blocks the path.";
    rule("ACTION_BYPASSED", Warning, hall(threat, 0), hall(threat, -10));
    rule("ACTION_BYPASSED", Warning, hall(threat, 0), hall("You walk two blocks north.", 0));
    let route = rule("ACTION_BYPASSED", Warning, hall(threat, 0), hall("The path forks.", 0)).route.unwrap();
    assert_eq!((follow(&hall(threat, 0), &route).scene().id.as_str(), route.faces.len()), ("won", 0));
}

#[test]
fn a_key_item_comes_with_both_outcomes() {
    let game = |on_failure: Value, ways: &[Value]| {
        let door = json!([{"target": "door"}]);
        with_pages(json!({
            "won": {"add_item": "key", "choices": door}, "lost": {"add_item": on_failure, "choices": door}, "door": {"choices": ways},
        }))
    };
    let ways = [json!({"target": "end", "requires_item": "key"}), json!({"target": "end"})];
    let broken = game(Value::Null, &ways[..1]);
    let route = rule("KEY_ITEM_ON_ONE_OUTCOME", Warning, broken.clone(), game(json!("key"), &ways[..1])).route.unwrap();
    assert_eq!(follow(&broken, &route).scene().id, "lost");
    rule("KEY_ITEM_ON_ONE_OUTCOME", Info, game(Value::Null, &ways), game(Value::Null, &ways[1..]));
}

/// A boss that starts on `ledge` and goes on through `stage2` and so on, with `changes` to its pages.
fn boss(stages: usize, changes: Value) -> Value {
    let stage = |number: usize| {
        let next = (number < stages).then(|| format!("stage{}", number + 1));
        let action = json!({
            "type": "boss", "action_name": "Warden", "enemy_damage": 5, "boss_stage": number, "stages_total": stages, "stage_page": next,
            "success_page": next.as_deref().unwrap_or("won"), "failure_page": next.as_deref().unwrap_or("lost"),
        });
        (if number == 1 { "ledge".to_owned() } else { format!("stage{number}") }, json!({"action": action}))
    };
    merged(with_pages(Value::Object((1..=stages).map(stage).collect())), &json!({"pages": changes}))
}

#[test]
fn a_boss_has_three_or_five_stages_in_one_chain() {
    let changed = |page: &str, action: Value| boss(3, json!({page: {"action": action}}));
    let with_a_breath = boss(
        5,
        json!({"ledge": {"action": {"success_page": "breath"}}, "breath": {"choices": [{"target": "stage2"}]}}),
    );
    for (id, severity, broken) in [
        ("BOSS_SINGLE_STAGE", Warning, boss(1, json!({}))),
        ("BOSS_STAGE_COUNT", Info, boss(4, json!({}))),
        ("BOSS_FIELDS_MISSING", Info, changed("stage2", json!({"action_name": null}))),
        ("BOSS_STAGE_NUMBERING", Info, changed("stage2", json!({"boss_stage": 1}))),
        ("BOSS_CHAIN_BROKEN", Warning, changed("stage2", json!({"stage_page": null}))),
        ("BOSS_CHAIN_BROKEN", Warning, changed("stage3", json!({"stage_page": "won"}))),
        ("BOSS_CHAIN_BROKEN", Warning, changed("ledge", json!({"failure_page": "lost"}))),
    ] {
        rule(id, severity, broken, with_a_breath.clone());
    }
}
