use dm_story::Color;
use dm_story::look::Insets;
use serde_json::json;

use crate::harness::*;

#[test]
fn only_a_special_page_fills_the_screen() {
    assert_eq!(opening(&page(json!({"special_page": true}))).full_screen, Some(Default::default()));
    assert_eq!(opening(&page(json!({"special_page": false, "continue_y": 900}))).full_screen, None);
}

#[test]
fn a_special_page_carries_its_padding_and_its_prompt() {
    let story = page(json!({
        "special_page": true, "special_padding": {"top": 10, "left": 30}, "continue_y": 900,
        "continue_text": "Cast off", "continue_text_color": "#00ff00", "continue_text_size": 200,
    }));
    let screen = opening(&story).full_screen.unwrap();
    assert_eq!(screen.padding, Some(Insets { top: 10.0, bottom: 150.0, left: 30.0, right: 150.0 }));
    assert_eq!((screen.prompt.as_deref(), screen.prompt_y), (Some("Cast off"), Some(900.0)));
    assert_eq!((screen.prompt_color, screen.prompt_size), (Some(Color::hex(0x00ff00)), Some(80.0)));
}

#[test]
fn effects_apply_on_a_special_page() {
    play(&page(json!({"special_page": true, "stat_mods": {"luck": 2}, "add_item": "oar"})), |p| {
        assert_eq!((p.stat("luck"), p.quantity("oar")), (2, 1));
    });
}

#[test]
fn a_special_page_keeps_an_action_or_several_choices() {
    let roll = opening(&page(json!({"special_page": true, "action": {"success_page": "start"}})));
    assert!(roll.full_screen.is_some() && roll.challenge.is_some());
    let fork = opening(&page(json!({"special_page": true, "choices": [{"target": "start"}, {"target": "start"}]})));
    assert!(fork.full_screen.is_some() && fork.options.len() == 2);
}
