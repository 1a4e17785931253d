use dm_story::scene::Stage;
use dm_story::{Playthrough, Rules, StepError, Story};
use serde_json::{Value, json};

use crate::harness::*;

/// One roll, which leads to `won` or `lost` unless it says otherwise, by a player with 3 strength, 2 luck and 5 wits.
fn with_roll_under(rules: Rules, mut action: Value) -> Story {
    for (key, page) in [("success_page", "won"), ("failure_page", "lost")] {
        action.as_object_mut().unwrap().entry(key).or_insert(json!(page));
    }
    let file = json!({"player_stats": {"strength": 2, "luck": 2, "wits": 5}, "pages": {
        "start": {"action": action, "add_item": {"name": "gaff", "stats": {"strength": 1}}},
        "won": {}, "lost": {"stat_mods": {"health": -1}}, "next": {}, "game_over": {},
    }});
    load_file("game.json", file.to_string(), rules).unwrap()
}

fn with_roll(action: Value) -> Story {
    with_roll_under(Rules::default(), action)
}

#[track_caller]
fn assert_leads(story: &Story, faces: &[u32], page: &str) {
    play(story, |p| {
        assert_eq!(p.roll(faces).faces, faces);
        assert_eq!(p.at(), page, "{faces:?}");
    });
}

#[track_caller]
fn assert_lowest_win(story: &Story, face: u32, enemy: &[u32]) {
    assert_leads(story, &[&[face], enemy].concat(), "won");
    assert_leads(story, &[&[face - 1], enemy].concat(), "lost");
}

#[test]
fn a_bare_action_is_a_d20_plus_luck_against_11() {
    let story = with_roll(json!({}));
    assert_eq!(opening(&story).challenge.unwrap().player.sides, 20);
    assert_lowest_win(&story, 9, &[]);
}

#[test]
fn meeting_the_target_succeeds() {
    assert_lowest_win(&with_roll(json!({"type": "dice", "dice": 6, "target": 7, "target_number": 1})), 5, &[]);
    assert_lowest_win(&with_roll(json!({"target_number": 15})), 13, &[]);
}

#[test]
fn stat_bonus_names_the_stat_whose_total_is_added() {
    assert_lowest_win(&with_roll(json!({"stat_bonus": "STR"})), 8, &[]);
    assert_lowest_win(&with_roll(json!({"type": "combat", "stat_bonus": "wits"})), 6, &[10]);
}

#[test]
fn luck_on_dice_turns_off_luck_and_nothing_else() {
    let mut rules = Rules::default();
    rules.luck_on_dice = false;
    assert_lowest_win(&with_roll_under(rules, json!({})), 11, &[]);
    assert_lowest_win(&with_roll_under(rules, json!({"stat_bonus": "wits"})), 6, &[]);
    assert_lowest_win(&with_roll_under(rules, json!({"type": "combat", "stat_bonus": "luck"})), 9, &[10]);
}

#[test]
fn a_tie_goes_to_the_enemy() {
    for kind in ["combat", "boss"] {
        // 11 + 1 + 3 ties with 10 + 5.
        assert_lowest_win(&with_roll(json!({"type": kind, "player_bonus": 1, "enemy_bonus": 5})), 12, &[10]);
    }
}

#[test]
fn there_are_no_criticals() {
    assert_leads(&with_roll(json!({"target": 23})), &[20], "lost");
    assert_leads(&with_roll(json!({"target": 3})), &[1], "won");
    assert_leads(&with_roll(json!({"type": "combat", "enemy_bonus": 30})), &[20, 1], "lost");
}

#[test]
fn an_unknown_type_is_combat_only_with_an_enemy_bonus() {
    assert_lowest_win(&with_roll(json!({"type": "duel", "enemy_bonus": 0})), 8, &[10]);
    assert_lowest_win(&with_roll(json!({"type": "climb"})), 9, &[]);
}

#[test]
fn a_failure_costs_its_own_kind_of_damage_before_the_next_page_takes_its_toll() {
    for (kind, faces, damage) in [("dice", &[1][..], 7), ("combat", &[1, 20], 30), ("boss", &[1, 20], 30)] {
        play(&with_roll(json!({"type": kind, "failure_damage": 7, "enemy_damage": 30})), |p| {
            assert_eq!(p.challenge().damage, damage);
            let throw = p.roll(faces);
            assert_eq!((throw.success, throw.damage, throw.status.stats[0].value), (false, damage, 100 - damage));
            assert_eq!(p.stat("health"), 99 - damage);
        });
    }
}

#[test]
fn a_success_costs_nothing() {
    play(&with_roll(json!({"failure_damage": 7})), |p| assert_eq!((p.roll(&[20]).damage, p.stat("health")), (0, 100)));
}

#[test]
fn lethal_damage_skips_the_failure_page() {
    assert_leads(&with_roll(json!({"failure_damage": 100})), &[1], "game_over");
}

#[test]
fn a_missing_or_broken_link_falls_to_stage_page_and_else_to_the_other_link() {
    for gone in ["", "nowhere"] {
        assert_leads(&with_roll(json!({"success_page": gone, "stage_page": "next"})), &[20], "next");
        assert_leads(&with_roll(json!({"failure_page": gone, "stage_page": "next"})), &[1], "next");
        assert_leads(&with_roll(json!({"success_page": gone, "stage_page": gone})), &[20], "lost");
        assert_leads(&with_roll(json!({"failure_page": gone})), &[1], "won");
    }
}

#[test]
fn stage_page_is_not_followed_past_a_sound_link() {
    assert_lowest_win(&with_roll(json!({"type": "boss", "stage_page": "next"})), 8, &[10]);
}

#[test]
fn an_action_that_leads_nowhere_is_a_dead_end_and_not_an_ending() {
    let scene = opening(&with_roll(json!({"success_page": "nowhere", "failure_page": ""})));
    assert!(scene.dead_end.is_some() && scene.challenge.is_none() && scene.outcome.is_none());
}

#[test]
fn a_page_with_an_action_ignores_its_choices() {
    play(&page(json!({"action": {"success_page": "start"}, "choices": [{"target": "start"}]})), |p| {
        assert_eq!(p.scene().options, []);
        assert_eq!(p.try_choose(0), Err(StepError::NoSuchOption));
    });
}

#[test]
fn stages_are_counted_along_the_chain_whatever_their_own_numbers_say() {
    let boss = |next, stage| {
        let action = json!({"type": "boss", "success_page": next, "stage_page": stage, "stages_total": 1});
        json!({"action": action})
    };
    let story = pages(json!({
        "start": boss("pause", "second"), "pause": {"choices": [{"target": "second"}]},
        "second": boss("last", "last"), "last": boss("won", "won"), "won": {},
    }));
    let stage = |number| Some(Stage { number, total: 3 });
    play(&story, |p| {
        assert_eq!(p.challenge().stage, stage(1));
        p.roll(&[20, 1]);
        assert_eq!(p.choose(0).challenge().stage, stage(2));
        p.roll(&[20, 1]);
        assert_eq!(p.challenge().stage, stage(3));
    });
}

#[test]
fn a_boss_that_is_its_own_next_stage_shows_no_count() {
    assert_eq!(opening(&with_roll(json!({"type": "boss", "stage_page": "start"}))).challenge.unwrap().stage, None);
}

#[test]
fn a_challenge_gives_its_prompt_its_opponent_and_every_bonus() {
    let story = with_roll(json!({"type": "combat", "prompt": "Haul!", "action_name": "Conger", "player_bonus": -1}));
    let challenge = opening(&story).challenge.unwrap();
    assert_eq!((challenge.prompt.as_str(), challenge.name.as_deref()), ("Haul!", Some("Conger")));
    assert_eq!(challenge.player.bonuses.iter().map(|bonus| bonus.amount).collect::<Vec<_>>(), [3, -1]);
    assert_eq!(challenge.player.total(10), 12);
}

#[test]
fn the_chance_is_the_share_of_all_faces_that_win() {
    let check = |action: Value, throws: Vec<Vec<u32>>| {
        play(&with_roll(action.clone()), |p| {
            let wins = throws.iter().filter(|faces| p.roll(faces).success & p.step(Playthrough::undo)).count();
            assert_eq!(p.challenge().chance, wins as f64 / throws.len() as f64, "{action}");
        });
    };
    for (sides, target) in [(1, 3), (6, -4), (6, 5), (6, 8), (6, 9), (20, 11), (100, 40)] {
        check(json!({"dice": sides, "target": target}), (1..=sides).map(|face| vec![face]).collect());
    }
    for enemy_bonus in [-30, 0, 3, 21, 22] {
        let throws = (1..=20).flat_map(|face| (1..=20).map(move |enemy| vec![face, enemy]));
        check(json!({"type": "combat", "enemy_bonus": enemy_bonus}), throws.collect());
    }
}

#[test]
fn a_loaded_face_that_the_die_lacks_is_refused() {
    play(&with_roll(json!({"dice": 6})), |p| {
        p.run.dice_mut().load([7]);
        assert_eq!(p.step(Playthrough::roll), Err(StepError::NoSuchFace { face: 7, sides: 6 }));
        assert_eq!(p.at(), "start");
    });
}
