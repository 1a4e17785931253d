use dm_story::{Color, LoadError, Turn};
use serde_json::json;

use crate::harness::*;

#[test]
fn play_begins_on_start_page_else_on_start() {
    assert_eq!(opening(&game(json!({"start_page": "quay", "pages": {"start": {}, "quay": {}}}))).id, "quay");
    assert_eq!(opening(&pages(json!({"quay": {}, "start": {}}))).id, "start");
}

#[test]
fn a_game_without_its_start_page_is_refused() {
    for file in [json!({"start_page": "quay", "pages": {"start": {}}}), json!({"pages": {"quay": {}}})] {
        assert!(matches!(load(file.to_string()), Err(LoadError::Broken(fault)) if fault.cause.contains("start_page")));
    }
}

#[test]
fn ids_and_links_are_trimmed_but_keep_their_case() {
    let story = game(json!({"start_page": " quay", "pages": {
        "quay ": {"choices": [{"target": "SHED"}, {"target": "shed  "}]}, " shed": {},
    }}));
    play(&story, |p| {
        assert!(!p.is_open(0));
        assert_eq!(p.choose(1).at(), "shed");
    });
}

#[test]
fn blank_null_and_unknown_fields_change_nothing() {
    let plain = opening(&page(json!({"choices": [{"target": "start"}]})));
    for blank in [json!(""), json!(null)] {
        let choice = json!({"text": blank, "target": blank, "next_page": "start", "requires_item": blank, "mood": 1});
        let story =
            page(json!({"action": blank, "image": blank, "led_effect": blank, "ready": [], "choices": [choice]}));
        assert_eq!(opening(&story), plain);
        assert_eq!(story.warnings(), []);
    }
}

#[test]
fn entry_effects_apply_on_the_start_page_and_on_every_visit() {
    let story = page(json!({
        "stat_mods": {"luck": 1}, "add_item": "shell", "set_flags_on_enter": "wet", "choices": [{"target": "start"}],
    }));
    play(&story, |p| {
        assert_eq!((p.stat("luck"), p.quantity("shell")), (1, 1));
        assert_eq!(p.flags(), ["wet"]);
        assert_eq!((p.choose(0).stat("luck"), p.quantity("shell")), (2, 2));
    });
}

#[test]
fn the_death_check_comes_after_a_pages_items() {
    let arrive =
        |item| opening(&pages(json!({"start": {"stat_mods": {"health": -100}, "add_item": item}, "game_over": {}}))).id;
    assert_eq!(arrive(json!({"name": "coat", "stats": {"health": 5}})), "start");
    assert_eq!(arrive(json!("shell")), "game_over");
}

#[test]
fn modify_stats_on_a_page_does_nothing_and_warns_only_where_it_stands_alone() {
    let repeated = page(json!({"stat_mods": {"health": -10}, "modify_stats": {"health": -10}}));
    play(&repeated, |p| assert_eq!(p.stat("health"), 90));
    assert_eq!(repeated.warnings(), []);
    let alone = page(json!({"modify_stats": {"health": -10}}));
    play(&alone, |p| assert_eq!(p.stat("health"), 100));
    assert_warns(&alone, "modify_stats");
}

#[test]
fn a_page_with_no_way_on_offers_play_again() {
    play(&pages(json!({"start": {"choices": [{"target": "shed"}]}, "shed": {"add_item": "oar"}})), |p| {
        assert_eq!(p.choose(0).labels(), ["Play again"]);
        assert_eq!(p.try_choose(0), Ok(Turn::Restarted));
        assert_eq!((p.at().as_str(), p.item("oar")), ("start", None));
    });
}

#[test]
fn text_keeps_its_paragraphs_and_takes_the_pages_colour() {
    let scene = opening(&page(json!({"text": "Low tide.\r\n\r\nGulls — “loud” ones. 🦀", "text_color": "#102030"})));
    assert_eq!(scene.text(), "Low tide.\n\nGulls — “loud” ones. 🦀");
    assert_eq!(scene.prose[0].spans[0].style.color, Some(Color::hex(0x102030)));
}

#[test]
fn no_text_of_a_game_can_steer_a_terminal() {
    let noisy = "a\u{1b}[2J\u{9b}b";
    let story = game(json!({"title": noisy, "start_page": noisy, "player_stats": {noisy: []}, "pages": {noisy: {
        "text": noisy, "add_item": noisy, "choices": [{"text": noisy, "target": noisy}],
    }}}));
    let scene = opening(&story);
    for text in [story.title(), &scene.id, &scene.text(), &scene.options[0].text, &scene.status.items[0].id] {
        assert_eq!(text, "a[2Jb");
    }
    assert_warns(&story, "a[2Jb");
}

#[test]
fn a_story_is_known_by_its_id_else_by_its_title_and_start_page() {
    let identity = |id, title| game(json!({"id": id, "title": title, "pages": {"start": {}}})).identity().to_owned();
    assert_eq!(identity("ebb", "Ebb"), identity("ebb", "Ebb, revised"));
    assert_ne!(identity("", "Ebb"), identity("", "Flood"));
}

#[test]
fn a_storys_length_is_the_words_on_one_way_through() {
    let story = pages(json!({
        "start": {"text": "one two", "choices": [{"target": "left"}, {"target": "right"}]},
        "left": {"text": "three"}, "right": {"text": "three four five"},
    }));
    assert_eq!(story.words(), 4);
}

#[test]
fn an_open_option_can_be_foreseen_without_being_taken() {
    let choices = json!([{"target": "shed", "add_item": "oar"}, {"target": "shed", "requires_item": "oar"}]);
    play(&pages(json!({"start": {"choices": choices}, "shed": {"choices": [{"target": "start"}]}})), |p| {
        let foreseen = p.run.scene_after(0);
        let before = p.scene();
        assert_eq!((p.run.scene_after(1), p.run.scene_after(2), p.run.bare_scene()), (None, None, before));
        assert_eq!(foreseen, Some(p.choose(0).scene()));
    });
}
