use dm_core::Event;
use dm_core::base::Button;
use dm_story::scene::LightColor::{self, Blue, Green, Orange};
use dm_story::scene::LightPattern;
use serde_json::{Value, json};

use crate::harness::*;

fn lit(effect: Value) -> Home {
    Home::with_game(&json!({"pages": {"start": {"text": "Lit.", "led_effect": effect}}}))
}

/// The level that the hardware had at each of these times.
fn levels<const N: usize>(driver: &mut Driver, color: LightColor, milliseconds: [u64; N]) -> [f32; N] {
    driver.wait_ms(5000);
    let lights = &driver.rig.lights;
    milliseconds.map(|at| lights.iter().rfind(|(since, _)| since.as_millis() <= at.into()).unwrap().1.of(color))
}

#[test]
fn a_pulse_rises_and_falls_for_one_over_its_speed() {
    let home = lit(json!({"type": "pulse", "color": "green", "speed": 2, "brightness": 0.8}));
    let measured = levels(&mut home.play(), Green, [0, 250, 500, 750, 1000]);
    for (level, expected) in measured.into_iter().zip([0.0, 0.4, 0.8, 0.4, 0.0]) {
        assert!((level - expected).abs() < 0.06, "{measured:?}");
    }
}

#[test]
fn a_blink_is_on_and_off_for_three_tenths_over_its_speed() {
    let home = lit(json!({"type": "blink", "color": "orange", "speed": 0.5}));
    assert_eq!(levels(&mut home.play(), Orange, [599, 600, 1199, 1200]), [1.0, 0.0, 0.0, 1.0]);
}

#[test]
fn reduced_motion_makes_a_blink_steady_at_the_chosen_brightness() {
    let home = lit(json!({"type": "blink", "color": "orange"}));
    home.settle_on(|settings| {
        settings.reduced_motion = true;
        settings.light_brightness = 40;
    });
    assert_eq!(levels(&mut home.play(), Orange, [100, 400, 700]), [0.4; 3]);
}

#[test]
fn a_result_flashes_green_or_orange_and_keeps_that_light_until_it_is_dismissed() {
    for (faces, color, other) in [([20, 1], Green, Orange), ([1, 20], Orange, Green)] {
        let home = Home::with_game(&cave());
        let mut driver = home.play_rolling(&faces);
        driver.rig.lights.clear();
        let led = driver.steps("1 1 a").led;
        let was_lit = |color| driver.rig.lights.iter().any(|(_, levels)| levels.of(color) == 1.0);
        assert!(was_lit(color) && !was_lit(other));
        assert_eq!((led.pattern, led.color), (LightPattern::Solid, Some(color)));
        assert_eq!(driver.steps("wait:60000").led, led);
    }
}

#[test]
fn the_menu_is_never_red_and_one_colour_is_lit_at_a_time() {
    let home = Home::with_game(&cave());
    let mut driver = home.play();
    assert_eq!(driver.steps("1 1 hold").led.color, Some(Blue));
    driver.steps("a roll");
    driver.send(Event::Pressed(Button::One));
    for (_, levels) in &driver.rig.lights {
        assert!(LightColor::ALL.iter().filter(|&&color| levels.of(color) > 0.0).count() <= 1);
    }
}
