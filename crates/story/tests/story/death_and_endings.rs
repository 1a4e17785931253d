use dm_story::scene::Outcome;
use dm_story::{Story, Turn};
use serde_json::{Value, json};

use crate::harness::*;

fn fatal_start() -> Value {
    json!({"choices": [{"target": "inn", "modify_stats": {"health": -100}, "add_item": "oar", "set_flags": "wet"}]})
}

fn ending_ids(story: &Story) -> Vec<&str> {
    story.endings().iter().map(|ending| ending.id.as_str()).collect()
}

#[test]
fn a_lethal_choice_kills_before_its_target_can_heal() {
    play(&pages(json!({"start": fatal_start(), "inn": {"stat_mods": {"health": 50}}, "game_over": {}})), |p| {
        assert_eq!((p.choose(0).at().as_str(), p.scene().outcome), ("game_over", Some(Outcome::Death)));
    });
}

#[test]
fn the_death_page_is_game_over_else_the_first_of_that_type() {
    let typed =
        r#""start": {"stat_mods": {"hp": -100}}, "z": {"page_type": "game_over"}, "a": {"page_type": "game_over"}"#;
    assert_eq!(opening(&load(format!(r#"{{"pages": {{{typed}}}}}"#)).unwrap()).id, "z");
    assert_eq!(opening(&load(format!(r#"{{"pages": {{{typed}, "game_over": {{}}}}}}"#)).unwrap()).id, "game_over");
}

#[test]
fn a_link_to_the_death_page_is_a_death_and_its_entry_effects_do_nothing() {
    let death = json!({"stat_mods": {"health": 9}, "add_item": "urn", "set_flags_on_enter": "gone"});
    play(&pages(json!({"start": {"choices": [{"target": "game_over"}]}, "game_over": death})), |p| {
        let status = p.scene().status;
        assert_eq!(p.choose(0).scene().outcome, Some(Outcome::Death));
        assert_eq!(p.scene().status, status);
        assert!(!p.scene().is_ending());
    });
}

#[test]
fn any_choice_on_the_death_page_restarts() {
    for (target, reached) in [("inn", "inn"), ("", "start"), ("game_over", "start")] {
        let death = json!({"choices": [{"target": target}]});
        play(&pages(json!({"start": fatal_start(), "inn": {}, "game_over": death})), |p| {
            assert_eq!(p.choose(0).try_choose(0), Ok(Turn::Restarted));
            assert_eq!((p.at().as_str(), p.stat("health"), p.item("oar")), (reached, 100, None));
            assert!(p.flags().is_empty());
        });
    }
}

#[test]
fn with_no_death_page_total_health_stays_at_1_and_play_goes_on() {
    let story = pages(json!({
        "start": fatal_start(),
        "inn": {"stat_mods": {"health": -5}, "action": {"failure_damage": 40, "failure_page": "yard"}},
        "yard": {},
    }));
    play(&story, |p| {
        assert_eq!((p.choose(0).at().as_str(), p.stat("health")), ("inn", 1));
        p.roll(&[1]);
        assert_eq!((p.at().as_str(), p.stat("health")), ("yard", 1));
    });
}

#[test]
fn an_ending_is_typed_so_or_has_no_way_on_but_a_reset() {
    let story = pages(json!({
        "start": {"choices": [{"reset_game": true}, {"target": "a_bare"}]},
        "a_bare": {},
        "b_resets": {"choices": [{"reset_game": true}]},
        "c_typed": {"page_type": "ending", "choices": [{"target": "start"}]},
        "broken": {"choices": [{"target": "nowhere"}]},
        "rolls": {"action": {"success_page": "start"}},
        "game_over": {"page_type": "ending"},
    }));
    assert_eq!(ending_ids(&story), ["a_bare", "b_resets", "c_typed"]);
    play(&story, |p| assert!(!p.scene().is_ending() && p.choose(1).scene().is_ending()));
}

#[test]
fn an_ending_is_named_by_its_tag_else_its_display_name_else_its_id() {
    for (text, display_name, name) in [("İ. [ENDING: Dry ]", "Home", "Dry"), ("", "Home", "Home"), ("", "", "start")] {
        let story = page(json!({"text": text, "display_name": display_name}));
        assert_eq!(opening(&story).outcome, Some(Outcome::Ending { name: name.into() }));
        assert_eq!(story.endings()[0].name, name);
    }
}

#[test]
fn the_ending_tag_stays_in_the_text_marked_as_a_repeat() {
    let scene = opening(&page(json!({"text": "Ashore. [ENDING: Dry]"})));
    assert_eq!(scene.text(), "Ashore. [ENDING: Dry]");
    let repeats = scene.prose[0].spans.iter().filter(|span| span.style.repeats_outcome);
    assert_eq!(repeats.map(|span| &span.text).collect::<Vec<_>>(), ["[ENDING: Dry]"]);
}

#[test]
fn a_page_that_comes_only_after_an_ending_is_shown_but_not_counted() {
    let with_links = |links: Value| {
        let home = json!({"page_type": "ending", "choices": [{"target": "thanks"}]});
        pages(json!({"start": {"choices": links}, "home": home, "thanks": {}}))
    };
    let story = with_links(json!([{"target": "home"}]));
    assert_eq!(ending_ids(&story), ["home"]);
    play(&story, |p| {
        assert_eq!(p.choose(0).choose(0).scene().outcome, Some(Outcome::Epilogue));
        assert!(!p.scene().is_ending());
    });
    assert_eq!(ending_ids(&with_links(json!([{"target": "home"}, {"target": "thanks"}]))), ["home", "thanks"]);
}

#[test]
fn a_closed_run_with_nothing_open_offers_play_again_and_no_way_back() {
    for last in ["home", "game_over"] {
        let closed = json!({"page_type": "ending", "choices": [{"text": "On", "requires_item": "key"}]});
        play(&pages(json!({"start": {"choices": [{"target": last}]}, last: closed})), |p| {
            assert_eq!(p.choose(0).labels(), ["On", "Play again"]);
            assert_eq!(p.scene().dead_end, None);
            assert_eq!((p.try_choose(1), p.at().as_str()), (Ok(Turn::Restarted), "start"));
        });
    }
}

#[test]
fn a_second_chance_goes_back_over_three_real_choices_with_the_items_of_that_time() {
    let fork = |on: &str| json!({"choices": [{"target": on, "add_item": on}, {"target": on}]});
    let story = pages(json!({
        "start": fork("a"), "a": fork("b"), "b": {"choices": [{"target": "c"}]}, "c": fork("d"), "d": fork("game_over"),
        "game_over": {},
    }));
    play(&story, |p| {
        assert!(p.choose(0).choose(0).choose(0).choose(0).run.second_chance().is_none());
        assert_eq!(p.choose(0).run.second_chance().unwrap().scene.id, "a");
        p.step(|run| run.try_again());
        assert_eq!((p.at().as_str(), p.quantity("a"), p.quantity("b")), ("a", 1, 0));
    });
}
