use dm_story::{Playthrough, StepError, Turn};
use serde_json::json;

use crate::harness::*;

#[test]
fn a_choice_stays_locked_until_every_requirement_holds() {
    let gate = json!({"requires_item": "oar", "requires_items": ["net", "hook"], "requires_flags": ["calm", "dawn"]});
    let story = hub(json!([
        {"add_item": "oar"}, {"add_item": "net"}, {"add_item": "hook"}, {"set_flags": "calm"}, {"set_flags": ["dawn"]},
        gate,
    ]));
    for last in 0..5 {
        play(&story, |p| {
            for other in (0..5).filter(|&other| other != last) {
                assert!(!p.choose(other).is_open(5));
            }
            assert!(p.choose(last).is_open(5));
        });
    }
}

#[test]
fn required_item_and_required_items_are_aliases() {
    play(&hub(json!([{"add_item": "oar"}, {"required_item": "oar"}, {"required_items": ["oar"]}])), |p| {
        assert!(!p.is_open(1) && !p.is_open(2));
        assert!(p.choose(0).is_open(1) && p.is_open(2));
    });
}

#[test]
fn requires_amount_counts_requires_item_alone_and_gates_consume_nothing() {
    let gate = json!({"requires_item": "coin", "requires_amount": 2, "requires_items": ["pass"]});
    play(&hub(json!([{"add_items": ["coin", "pass"]}, {"add_item": "coin"}, gate])), |p| {
        assert_eq!(p.choose(0).needs(2).unwrap(), "Coin ×2");
        p.choose(1).choose(2);
        assert_eq!((p.quantity("coin"), p.quantity("pass")), (2, 1));
    });
}

#[test]
fn a_locked_choice_keeps_its_place_and_does_nothing() {
    play(&hub(json!([{"text": "Bar", "locked": true, "add_item": "oar"}, {"text": "Wait", "locked": false}])), |p| {
        let before = p.run.save();
        assert_eq!(p.labels(), ["Bar", "Wait"]);
        assert_eq!(p.try_choose(0), Err(StepError::Locked));
        assert_eq!(p.run.save(), before);
        assert!(p.is_open(1));
    });
}

#[test]
fn a_locked_choice_names_only_the_visible_items_it_lacks_and_each_once() {
    let story = hub(json!([
        {"add_item": "net"},
        {"add_items": [{"name": "oar", "display_name": "Ash Oar"}, {"name": "omen", "hidden": true}]},
        {"requires_items": ["oar", "net", "omen", "flag_met", "oar"]},
        {"requires_item": "omen", "requires_flags": "calm"},
    ]));
    play(&story, |p| assert_eq!((p.choose(0).needs(2), p.needs(3)), (Some("Ash Oar".into()), None)));
}

#[test]
fn flags_and_items_are_separate() {
    let story =
        hub(json!([{"add_item": "oar", "set_flags": "calm"}, {"requires_flags": "oar"}, {"requires_item": "calm"}]));
    play(&story, |p| assert!(!p.choose(0).is_open(1) && !p.is_open(2)));
}

#[test]
fn a_variable_passes_a_flag_gate_while_its_value_is_truthy() {
    for [truthy, falsy] in [[json!(true), json!(false)], [json!(3), json!(0)], [json!("neap"), json!("")]] {
        let set = |value| json!({"set_variable": {"tide": value}});
        play(&hub(json!([set(truthy), set(falsy), {"requires_flags": "tide"}])), |p| {
            assert!(p.choose(0).is_open(2));
            assert!(!p.choose(1).is_open(2));
        });
    }
}

#[test]
fn grants_come_before_remove_item_and_variables_before_flags() {
    let choice = json!({"add_item": "oar", "remove_item": "oar", "set_variable": {"calm": false}, "set_flags": "calm"});
    play(&hub(json!([choice])), |p| {
        assert_eq!(p.choose(0).item("oar"), None);
        assert_eq!(p.flags(), ["calm"]);
    });
}

#[test]
fn a_choices_stat_mods_count_only_without_modify_stats() {
    play(&hub(json!([{"modify_stats": {"luck": 1}, "stat_mods": {"luck": 10}}, {"stat_mods": {"luck": 10}}])), |p| {
        assert_eq!(p.choose(0).stat("luck"), 1);
        assert_eq!(p.choose(1).stat("luck"), 11);
    });
}

#[test]
fn next_page_is_used_only_where_target_is_missing_or_broken() {
    for (target, reached) in [("shed", "shed"), ("", "quay"), ("nowhere", "quay")] {
        let start = json!({"choices": [{"target": target, "next_page": "quay"}]});
        play(&pages(json!({"start": start, "shed": {}, "quay": {}})), |p| assert_eq!(p.choose(0).at(), reached));
    }
}

#[test]
fn a_reset_clears_stats_items_and_flags_then_enters_its_own_target() {
    let gains = json!({"target": "start", "add_item": "oar", "set_flags": "calm", "modify_stats": {"luck": 5}});
    let reset = json!({"target": "shed", "reset_game": true, "add_item": "net", "modify_stats": {"luck": 50}});
    play(&pages(json!({"start": {"choices": [gains, reset]}, "shed": {"stat_mods": {"luck": 1}}})), |p| {
        assert_eq!(p.choose(0).try_choose(1), Ok(Turn::Restarted));
        assert_eq!((p.at().as_str(), p.stat("luck")), ("shed", 1));
        assert!(p.scene().status.items.is_empty() && p.flags().is_empty());
    });
}

#[test]
fn a_missing_target_locks_a_choice_unless_it_resets() {
    let choices = json!([{}, {"target": "nowhere"}, {"reset_game": true}, {"reset_game": true, "target": "nowhere"}]);
    let story = pages(json!({"start": {"choices": [{"target": "shed"}]}, "shed": {"choices": choices}}));
    assert_warns(&story, "nowhere");
    play(&story, |p| {
        assert!(!p.choose(0).is_open(0) && !p.is_open(1));
        assert_eq!(p.choose(2).at(), "start");
        assert_eq!(p.choose(0).choose(3).at(), "start");
    });
}

#[test]
fn a_choice_with_no_text_reads_its_label_else_continue() {
    play(&hub(json!([{"label": "Row"}, {}])), |p| assert_eq!(p.labels(), ["Row", "Continue"]));
}

#[test]
fn more_than_three_choices_are_all_reachable() {
    play(&hub(json!([{}, {}, {}, {}, {"add_item": "oar"}])), |p| assert_eq!(p.choose(4).quantity("oar"), 1));
}

#[test]
fn a_step_that_the_scene_does_not_offer_is_refused() {
    play(&hub(json!([{}])), |p| {
        assert_eq!([1, usize::MAX].map(|option| p.try_choose(option)), [Err(StepError::NoSuchOption); 2]);
        assert_eq!(p.step(Playthrough::roll), Err(StepError::NothingToRoll));
    });
}

#[test]
fn a_dead_end_says_why_and_offers_to_go_back_or_start_over() {
    let story = pages(json!({
        "start": {"choices": [{"target": "quay"}]},
        "quay": {"add_item": "oar", "choices": [{"target": "shed"}]},
        "shed": {"add_item": "net", "choices": [{"text": "Leave", "target": "quay", "requires_item": "key"}]},
    }));
    play(&story, |p| {
        assert_eq!(p.choose(0).choose(0).labels(), ["Leave", "Go back", "Start over"]);
        assert!(p.scene().dead_end.unwrap().contains("locked"));
        assert_eq!(p.try_choose(1), Ok(Turn::Back));
        assert_eq!((p.at().as_str(), p.quantity("oar"), p.quantity("net")), ("quay", 1, 0));
        assert_eq!(p.choose(0).try_choose(2), Ok(Turn::Restarted));
        assert_eq!((p.at().as_str(), p.quantity("oar")), ("start", 0));
    });
}

#[test]
fn a_dead_end_on_the_first_page_has_nowhere_to_go_back_to() {
    play(&hub(json!([{"target": "nowhere"}])), |p| {
        assert_eq!(p.labels(), ["Continue", "Start over"]);
        assert!(p.scene().dead_end.unwrap().contains("missing"));
    });
}
