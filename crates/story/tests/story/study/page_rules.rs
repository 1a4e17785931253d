//! Rules about pages and their choices.

use dm_story::check::Severity::{Error, Info, Warning};

use super::*;

/// The hall with a second choice, which has these fields.
fn with_side_choice(fields: Value) -> Value {
    let side = merged(json!({"text": "Turn aside", "target": "won"}), &fields);
    with_hall(json!({"choices": [{"text": "Go on", "target": "ledge"}, side]}))
}

fn starting_with(start: Value, game: Value) -> Value {
    merged(game, &json!({"pages": {"start": start}}))
}

#[test]
fn a_broken_link_is_an_error_with_the_page_that_was_meant() {
    let finding = rule("CHOICE_TARGET_MISSING", Error, with_choice(json!({"target": "legde"})), sound_game());
    assert_suggests(&finding, "ledge");
    let game = with_side_choice(json!({"target": null}));
    let finding = rule(
        "CHOICE_TARGET_MISSING",
        Error,
        game.clone(),
        with_side_choice(json!({"target": null, "reset_game": true})),
    );
    let scene = follow(&game, &finding.route.unwrap()).scene();
    assert_eq!((scene.id.as_str(), scene.options[1].enabled), ("hall", false));
    rule("DEAD_END_PAGE", Error, with_choice(json!({"target": "moon"})), with_side_choice(json!({"target": "moon"})));
}

#[test]
fn a_broken_link_written_under_both_names_is_told_once() {
    let findings = check(&with_side_choice(json!({"target": "moon", "next_page": "moon"})));
    assert_eq!(findings.iter().map(|finding| finding.rule).collect::<Vec<_>>(), ["CHOICE_TARGET_MISSING"]);
}

#[test]
fn a_choice_must_be_written_so_that_it_works() {
    for (id, fields) in [
        ("CHOICE_TARGET_WHITESPACE", json!({"target": "ledge "})),
        ("CHOICE_TARGETS_DIFFER", json!({"next_page": "won"})),
        ("LEGACY_HAS_ITEM_CONDITION_USED", json!({"condition": {"has_item": "key"}})),
        ("CONDITION_IGNORED", json!({"condition": {"stat": "luck", "min": 3}})),
        ("STAT_UNKNOWN", json!({"modify_stats": {"helth": 5}})),
        ("STAT_MODS_NON_NUMERIC", json!({"modify_stats": {"health": "lots"}})),
        ("STAT_MODS_INVALID_TYPE", json!({"modify_stats": 5})),
        ("STAT_MODS_ARRAY_FORMAT_USED", json!({"modify_stats": [{"stat": "luck", "change": 1}]})),
        ("STAT_MODS_ARRAY_ENTRY_INVALID", json!({"modify_stats": [{"stat": "luck"}]})),
    ] {
        rule(
            id,
            Warning,
            with_choice(fields),
            with_choice(json!({"next_page": "ledge", "modify_stats": {"HP": "+5"}})),
        );
    }
}

#[test]
fn a_page_has_a_list_of_at_most_three_choices_that_differ() {
    let choices = |targets: &[&str]| {
        with_hall(json!({"choices": targets.iter().map(|to| json!({"target": to})).collect::<Vec<_>>()}))
    };
    rule("TOO_MANY_CHOICES", Warning, choices(&["ledge", "won", "lost", "end"]), choices(&["ledge", "won", "lost"]));
    rule(
        "FAKE_CHOICE",
        Warning,
        choices(&["ledge", "ledge"]),
        with_side_choice(json!({"target": "ledge", "set_flags": "aside"})),
    );
    rule("CHOICES_INVALID_TYPE", Warning, with_hall(json!({"choices": {"target": "ledge"}})), sound_game());
}

#[test]
fn a_page_must_be_what_its_type_says() {
    let healing = json!({"page_type": "sanctuary", "stat_mods": {"health": 25}});
    let sanctuary = |more: Value| merged(healing.clone(), &more);
    let item = |luck: i32| json!({"add_item": {"name": "ring", "stats": {"luck": luck}}});
    let heals_by_choice =
        json!({"page_type": "sanctuary", "choices": [{"target": "ledge", "modify_stats": {"health": 9}}]});
    let gate = json!({"page_type": "locked", "choices": [{"target": "ledge", "requires_flags": "met"}]});
    for (id, severity, broken, sound) in [
        ("PAGE_TYPE_MISSING_DEFAULTED", Info, json!({"page_type": null}), json!({})),
        ("PAGE_TYPE_UNKNOWN", Warning, json!({"page_type": "sanctury"}), healing.clone()),
        ("NORMAL_NO_CHOICES", Warning, json!({"choices": []}), json!({"choices": [], "page_type": "ending"})),
        ("SANCTUARY_DEAD_END", Warning, sanctuary(json!({"choices": []})), healing.clone()),
        ("SANCTUARY_NO_POSITIVE_HEAL", Warning, json!({"page_type": "sanctuary"}), heals_by_choice),
        ("SANCTUARY_NEGATIVE_STATMOD_WARN", Warning, sanctuary(json!({"stat_mods": {"luck": -1}})), healing.clone()),
        ("SANCTUARY_NEGATIVE_ITEM_FORBIDDEN", Warning, sanctuary(item(-1)), sanctuary(item(1))),
        (
            "ARMORY_WITHOUT_ITEMS",
            Warning,
            json!({"page_type": "armory"}),
            json!({"page_type": "armory", "add_item": "axe"}),
        ),
        ("LOCKED_NO_GATED_CHOICE", Warning, json!({"page_type": "locked"}), gate.clone()),
        ("LOCKED_NO_UNLOCKED_ALTERNATIVE", Info, gate.clone(), json!({})),
        ("NO_ENDING_REACHABLE_WITHOUT_ITEMS", Info, gate, json!({})),
        (
            "ENDING_HAS_ACTION",
            Warning,
            json!({"page_type": "ending", "action": "damage"}),
            json!({"page_type": "ending"}),
        ),
        (
            "ENDING_HAS_FORWARD_CHOICES",
            Info,
            json!({"page_type": "ending"}),
            json!({"page_type": "ending", "choices": []}),
        ),
        (
            "MODIFY_STATS_ON_PAGE",
            Warning,
            json!({"modify_stats": {"luck": 1}}),
            json!({"modify_stats": {"luck": 1}, "stat_mods": {"luck": 1}}),
        ),
    ] {
        rule(id, severity, with_hall(broken), with_hall(sound));
    }
    rule("PAGE_KEY_WHITESPACE", Warning, with_pages(json!({"attic ": {}})), with_pages(json!({"attic": {}})));
}

#[test]
fn a_special_page_has_one_choice_and_no_effects() {
    let special = |more: Value| with_hall(merged(json!({"special_page": true}), &more));
    let two = json!({"choices": [{"target": "ledge"}, {"target": "won"}]});
    rule("SPECIAL_PAGE_NOT_ONE_CHOICE", Warning, special(two), special(json!({})));
    rule("SPECIAL_PAGE_HAS_EFFECTS", Info, special(json!({"stat_mods": {"luck": 1}})), special(json!({})));
}

#[test]
fn red_is_for_rolls_alone() {
    let lit = |page: &str, effect: Value| with_pages(json!({page: {"led_effect": effect}}));
    rule(
        "LED_RED_WITHOUT_ACTION",
        Warning,
        lit("hall", json!({"color": "Red"})),
        lit("hall", json!({"color": "red", "type": "off"})),
    );
    rule("LED_ACTION_NOT_RED", Warning, lit("ledge", json!({"color": "orange"})), lit("ledge", Value::Null));
    rule("LED_GAME_OVER_NOT_ORANGE", Info, lit("game_over", json!({"color": "blue"})), sound_game());
    rule("LED_UNSUPPORTED", Warning, lit("hall", json!({"type": "breath"})), lit("hall", json!({"type": "Pulse"})));
    rule("LED_UNSUPPORTED", Warning, lit("hall", json!({"color": "purple"})), sound_game());
    rule("LED_MISSING", Info, lit("hall", Value::Null), sound_game());
}

#[test]
fn text_is_neither_thin_nor_endless_nor_repeated() {
    let text = |length: usize| with_hall(json!({"text": "é".repeat(length)}));
    rule("TEXT_MISSING", Warning, text(0), text(1));
    rule("TEXT_TOO_SHORT", Info, text(199), text(200));
    rule("TEXT_TOO_LONG", Info, text(1201), text(1200));
    let said = json!({"text": "The tower feels awake tonight."});
    let shouted = json!({"text": "Run. The tower feels awake, tonight!"});
    rule(
        "SENTENCE_REPEATED",
        Info,
        with_pages(json!({"hall": said, "won": said, "lost": shouted})),
        with_pages(json!({"hall": said, "won": said})),
    );
}

#[test]
fn a_gate_needs_something_that_the_game_gives() {
    let gives = || json!({"add_item": "brass_key", "set_flags_on_enter": "met_warden"});
    let needing = |key: &str, name: &str| starting_with(gives(), with_side_choice(json!({key: name})));
    let finding = rule(
        "REQUIRES_ITEM_NEVER_GIVEN",
        Warning,
        needing("requires_item", "Brass Key"),
        needing("requires_item", "brass_key"),
    );
    assert_suggests(&finding, "brass_key");
    let finding = rule(
        "FLAG_NEVER_SET",
        Warning,
        needing("requires_flags", "brass_key"),
        needing("requires_flags", "met_warden"),
    );
    assert!(finding.fix.unwrap().contains("requires_item"));
    let findings = check(&needing("requires_item", "rope"));
    assert_eq!(findings.iter().filter(|finding| finding.severity != Info).count(), 1, "the gate is told of once");
}

#[test]
fn a_choice_that_names_an_item_needs_it_unless_everyone_has_it() {
    let maybe = json!({"choices": [{"target": "hall", "add_item": "rope"}, {"target": "hall"}]});
    let broken = || starting_with(maybe.clone(), with_side_choice(json!({"text": "Climb down the rope"})));
    for sound in [
        starting_with(maybe.clone(), with_side_choice(json!({"text": "Climb down the rope", "requires_item": "rope"}))),
        starting_with(json!({"add_item": "rope"}), with_side_choice(json!({"text": "Climb down the rope"}))),
        starting_with(maybe.clone(), with_side_choice(json!({"text": "Sail for Europe"}))),
    ] {
        let route = rule("ITEM_NAMED_IN_UNGATED_CHOICE", Warning, broken(), sound).route.unwrap();
        let scene = follow(&broken(), &route).scene();
        assert!(scene.id == "hall" && scene.status.items.is_empty(), "{scene:?}");
    }
}

#[test]
fn a_page_that_nothing_leads_to_is_told_but_not_the_death_page_or_an_epilogue() {
    let epilogue = with_pages(json!({"end": {"choices": [{"target": "attic"}]}, "attic": {}}));
    assert_eq!(rule("UNREACHABLE_PAGE_WARN", Warning, with_pages(json!({"attic": {}})), epilogue).route, None);
}

#[test]
fn a_cycle_that_can_be_left_is_a_warning_and_its_route_goes_round() {
    let back = with_side_choice(json!({"target": "start"}));
    let restart = with_side_choice(json!({"target": "start", "reset_game": true}));
    let play = follow(&back, &rule("NAVIGATION_CYCLE_DETECTED", Warning, back.clone(), restart.clone()).route.unwrap());
    assert_eq!((play.scene().id.as_str(), play.history().len()), ("start", 2));
    assert_eq!(rule("NAVIGATION_CYCLE_PATH", Info, back, restart).message, "The loop is start → hall → start.");
}
