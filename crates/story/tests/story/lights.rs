use dm_story::scene::Light;
use dm_story::scene::LightColor::{Blue, Green, Orange, Red};
use dm_story::scene::LightPattern::{Blink, Off, Pulse, Solid};
use serde_json::{Value, json};

use crate::harness::*;

fn light(effect: Value) -> Light {
    opening(&page(json!({"led_effect": effect}))).light
}

#[test]
fn every_type_and_colour_is_read_whatever_its_case() {
    for (kind, pattern) in [("pulse", Pulse), ("BLINK", Blink), ("Solid", Solid), ("off", Off)] {
        for (name, color) in [("red", Red), ("Orange", Orange), ("blue", Blue), ("GREEN", Green)] {
            assert_eq!(light(json!({"type": kind, "color": name})), Light::new(pattern, color));
        }
    }
}

#[test]
fn a_missing_type_is_solid() {
    assert_eq!(light(json!({"color": "green"})), Light::solid(Green));
}

#[test]
fn an_unknown_type_is_solid_blue() {
    assert_eq!(light(json!({"type": "sparkle", "color": "green"})), Light::solid(Blue));
}

#[test]
fn an_unknown_colour_is_blue() {
    assert_eq!(light(json!({"type": "blink", "color": "mauve"})), Light::new(Blink, Blue));
}

#[test]
fn speed_and_brightness_default_to_1_and_are_held_to_their_ranges() {
    for (given, expected) in
        [(None, (1.0, 1.0)), (Some(0.5), (0.5, 0.5)), (Some(-2.0), (0.1, 0.0)), (Some(99.0), (10.0, 1.0))]
    {
        let light = light(json!({"speed": given, "brightness": given}));
        assert_eq!((light.speed, light.brightness), expected);
    }
}

#[test]
fn with_no_effect_a_roll_pulses_red_a_death_is_orange_and_the_rest_is_blue() {
    assert_eq!(opening(&page(json!({"action": {"success_page": "start"}}))).light, Light::new(Pulse, Red));
    assert_eq!(opening(&page(json!({"page_type": "game_over"}))).light, Light::solid(Orange));
    assert_eq!(opening(&page(json!({}))).light, Light::solid(Blue));
}

#[test]
fn nothing_overrides_a_pages_effect() {
    for (key, value) in [("action", json!({"success_page": "start"})), ("page_type", json!("game_over"))] {
        assert_eq!(opening(&page(json!({key: value, "led_effect": {"color": "green"}}))).light, Light::solid(Green));
    }
}
