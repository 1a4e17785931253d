use super::*;

fn shown(settings: Value, node: Value) -> String {
    still(&opening(&set_up(json!({"corruption": settings}), node)), 0)
}

fn damaged(text: &str) -> usize {
    text.matches(['█', '▓', '▒', '░']).count()
}

const TEN: &str = "{corrupt}abcdefghij{/corrupt}";

#[test]
fn the_worked_examples_match() {
    let text = "{corrupt:0.5}DANGER{/corrupt} {corrupt:.6:consistent}Hello, world!{/corrupt}";
    let scene = opening(&nodes(json!({"start": {"text": text}})));
    assert_eq!(still(&scene, 0), "D█░GE▒ ▒el▓o, █░▒l▓!");
    assert_eq!(still(&scene, 7), still(&scene, 0));
    assert_eq!(scene.text(), "DANGER Hello, world!");
}

#[test]
fn spans_are_counted_within_their_own_field() {
    let node = json!({"text": "{corrupt:0}a{/corrupt}", "insets": {"text": "{corrupt:0.5}DANGER{/corrupt}", "position": "after"}});
    assert_eq!(shown(json!({}), node), "a\n\nD█░GE▒");
}

#[test]
fn spaces_and_plain_punctuation_are_never_replaced() {
    let text = shown(json!({}), json!({"text": "{corrupt:1} \n.,!?…—;:'\"()-’–x{/corrupt}"}));
    assert_eq!(damaged(text.strip_prefix(" \n.,!?…—;:'\"()-").unwrap()), 3);
}

#[test]
fn intensity_comes_from_the_span_else_the_node_else_the_settings_and_is_multiplied() {
    assert_eq!(damaged(&shown(json!({}), json!({"text": TEN}))), 6);
    assert_eq!(damaged(&shown(json!({"intensity": 0.2}), json!({"text": TEN}))), 2);
    assert_eq!(damaged(&shown(json!({"intensity": 0.2}), json!({"text": TEN, "corruption": 0.4}))), 4);
    let own = json!({"text": "{corrupt:1}abcdefghij{/corrupt}", "corruption": {"intensity": 0.4}});
    assert_eq!(damaged(&shown(json!({}), own.clone())), 10);
    assert_eq!(damaged(&shown(json!({"intensity_multiplier": 0.5}), own)), 5);
}

#[test]
fn a_nodes_corruption_leaves_untagged_text_alone() {
    assert_eq!(shown(json!({}), json!({"corruption": 1})), "Words.");
}

#[test]
fn random_damage_differs_between_showings_but_not_in_amount() {
    for node in [
        json!({"text": "{corrupt:random}abcdefghij{/corrupt}"}),
        json!({"text": TEN, "corruption": {"mode": "random"}}),
    ] {
        let scene = opening(&nodes(json!({"start": node})));
        let showings: std::collections::BTreeSet<_> = (0..20).map(|showing| still(&scene, showing)).collect();
        assert!(showings.len() > 15 && showings.iter().all(|text| damaged(text) == 6), "{showings:?}");
    }
}

#[test]
fn each_character_set_supplies_the_glyphs() {
    for (settings, glyphs) in [
        (json!({"charset": "symbols"}), "#@!?&*~"),
        (json!({"charset": "diacritics"}), "\u{308}\u{30a}\u{303}\u{302}\u{304}"),
        (json!({"charset": "custom", "custom_chars": "01"}), "01"),
        (json!({"charset": "runes"}), "█▓▒░"),
    ] {
        let text = shown(settings, json!({"text": TEN, "corruption": 1}));
        assert_eq!(text.chars().filter(|&c| glyphs.contains(c)).count(), 10, "{text}");
    }
}

#[test]
fn corruption_that_is_off_or_has_no_glyphs_leaves_the_text_alone() {
    for settings in [json!({"enabled": false}), json!({"charset": "custom", "custom_chars": ""})] {
        assert_eq!(shown(settings, json!({"text": TEN})), "abcdefghij");
    }
}

/// Scrambles for 100 ms, and is typed by 200 ms.
fn animated(node: Value) -> Story {
    let corruption = json!({"scramble_frames": 5, "scramble_delay_ms": 20, "cascade_stagger_ms": 30});
    set_up(json!({"typewriter": {"delay_ms": 10}, "corruption": corruption}), node)
}

#[test]
fn a_span_scrambles_and_then_settles_from_the_left_before_the_text_goes_on() {
    let story = animated(json!({"text": format!("{TEN}z")}));
    let settled = still(&opening(&story), 0);
    let (_, at) = typed(&story);
    assert_eq!((damaged(&at(0)), damaged(&at(99))), (10, 10));
    assert_eq!(at(0), at(19));
    assert_ne!(at(0), at(20));
    assert!(at(145).chars().take(5).eq(settled.chars().take(5)));
    assert_eq!(damaged(&at(145).chars().skip(5).collect::<String>()), 5);
    assert_eq!((at(199) + "z", at(200)), (settled.clone(), settled));
}

#[test]
fn decay_clears_a_share_in_each_frame() {
    let (typing, at) = typed(&animated(json!({"text": "{corrupt:1:decay}abcdefghij{/corrupt}"})));
    assert_eq!([199, 200, 220, 240, 260, 280].map(|ms| damaged(&at(ms))), [10, 8, 6, 4, 2, 0]);
    assert_eq!((typing.end().as_millis(), at(300).as_str()), (300, "abcdefghij"));
}

#[test]
fn cascade_restores_one_character_at_a_time_and_changes_no_other() {
    let (_, at) = typed(&animated(json!({"text": TEN, "corruption": {"resolve_style": "cascade"}})));
    let frames = [200, 230, 260, 290, 320, 350, 380].map(at);
    assert_eq!(frames.each_ref().map(|text| damaged(text)), [6, 5, 4, 3, 2, 1, 0]);
    for pair in frames.windows(2) {
        assert_eq!(pair[0].chars().zip(pair[1].chars()).filter(|(a, b)| a != b).count(), 1);
    }
}

#[test]
fn a_span_that_clears_is_clean_when_it_is_not_typed() {
    let text = "{corrupt:1:decay}abc{/corrupt}";
    let story = animated(json!({"text": text, "insets": [{"text": text}]}));
    assert_eq!(still(&opening(&story), 0), "abc\n\nabc");
    let (_, at) = typed(&story);
    assert!(at(0).starts_with("abc\n\n") && damaged(&at(0)) == 3);
    assert_eq!(at(u64::MAX), "abc\n\nabc");
}

#[test]
fn without_animation_the_damaged_form_is_simply_typed() {
    let story = set_up(json!({"corruption": {"animate": false}}), json!({"text": "{corrupt:0.5}DANGER{/corrupt}"}));
    assert_eq!([0, 35, 70].map(typed(&story).1), ["D", "D█", "D█░"]);
}
