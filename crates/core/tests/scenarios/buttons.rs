use dm_core::view::Screen;
use serde_json::json;

use crate::harness::*;
use dm_core::Event::{Pressed, Released};
use dm_core::base::Button::{Action, One, Three, Two};

#[test]
fn a_choice_acts_on_the_press_and_action_on_the_release() {
    let mut driver = Home::with_game(&cave()).play();
    driver.send(Pressed(One));
    assert_eq!(driver.page(), "hall");
    driver.send(Released(One));
    driver.settle();
    let before = driver.rig.frame.clone();
    driver.send(Pressed(Action));
    assert_eq!(driver.page(), "hall");
    assert!(driver.rig.frame != before, "Action answers at the press");
    driver.send(Released(Action));
    assert_eq!(driver.page(), "troll");
}

#[test]
fn action_does_the_first_thing_that_applies() {
    let choices: Vec<_> = (0..7).map(|n| json!({"text": format!("Door {n}"), "target": "two"})).collect();
    let home = Home::with_game(&json!({"pages": {
        "start": {"text": "Long. ".repeat(120), "action": {"prompt": "LEAP!", "success_page": "one", "failure_page": "one"}},
        "one": {"text": "One.", "choices": [{"text": "On", "target": "many"}]},
        "many": {"text": "Many.", "choices": choices},
        "two": {"text": "Two.", "choices": choices[..2]}
    }}));
    let mut driver = home.play();
    let mut actions = vec![driver.report().action];
    while driver.page() != "many" {
        actions.push(driver.steps("a").action);
    }
    actions.dedup();
    assert_eq!(actions, ["More", "LEAP!", "Continue", "More options"]);
    assert!(driver.steps("a a 2").is_on("many"), "the third three has one option");
    assert_eq!(driver.steps("a 2").action, "Menu", "the options go round again");
    assert_eq!(driver.steps("a").screen, Screen::Menu);
}

#[test]
fn the_menu_takes_a_longer_hold_where_action_would_roll() {
    let home = Home::with_game(&cave());
    let mut driver = home.play();
    for (steps, milliseconds) in [("1", 800), ("1", 2000)] {
        driver.steps(steps);
        driver.send(Pressed(Action));
        driver.wait_ms(milliseconds - 1);
        assert_eq!(driver.screen(), Screen::Page);
        driver.wait_ms(1);
        driver.send(Released(Action));
        assert_eq!(driver.screen(), Screen::Menu);
        driver.steps("a");
    }
    assert!(driver.report().awaiting_roll);
}

#[test]
fn a_press_while_the_die_tumbles_only_finishes_the_tumble() {
    let home = Home::with_game(&cave());
    let mut driver = home.play_rolling(&[1, 20]);
    driver.steps("1 1");
    for event in [Pressed(Action), Released(Action)] {
        driver.send(event);
    }
    driver.wait_ms(300);
    assert_eq!(driver.report().stats["health"], 100, "nothing gives the throw away");
    for event in [Pressed(Two), Released(Two)] {
        driver.send(event);
    }
    assert_eq!((driver.screen(), driver.report().stats["health"]), (Screen::Result, 90));
    assert!(driver.steps("wait:60000 2").is_on("hall"));
}

#[test]
fn presses_act_through_fades_and_pop_ups() {
    let home = Home::with_game(&cave());
    let mut driver = home.play();
    for event in [Pressed(One), Released(One)] {
        driver.send(event);
    }
    driver.wait_ms(300);
    let popups: Vec<_> = driver.core().view().motion.popups.into_iter().map(|popup| popup.text).collect();
    assert_eq!(popups, ["+2 Luck", "+ Lamp"]);
    driver.send(Pressed(One));
    assert_eq!(driver.page(), "troll");
}

#[test]
fn a_page_turn_fades_through_frames_that_are_neither_page() {
    let home = Home::with_game(&cave());
    home.picture("game/images/mouth.png", (8, 8), [255, 0, 0, 255]);
    home.picture("game/images/game_over.png", (8, 8), [0, 0, 255, 255]);
    let mut driver = home.play();
    driver.send(Pressed(Three));
    driver.wait_ms(60);
    let [_, red, _, blue] = driver.pixel(160, 20).to_be_bytes();
    assert!(red > 20 && blue > 20, "{red}, {blue}");
    driver.wait_ms(200);
    assert_eq!(driver.pixel(160, 20), 0x0000FF);
}

#[test]
fn on_a_special_page_any_button_reads_on_and_then_continues() {
    let home = Home::with_game(&json!({"pages": {
        "start": {"special_page": true, "text": "Long. ".repeat(200), "choices": [{"text": "Go", "target": "end"}]},
        "end": {"text": "End."}
    }}));
    let mut driver = home.play();
    assert!(driver.steps("1").is_on("start"));
    while driver.report().action == "More" {
        driver.steps("3");
    }
    assert!(driver.steps("2").is_on("end"));
}

#[test]
fn a_page_with_everything_locked_is_no_trap() {
    let home = Home::with_game(&json!({"pages": {
        "start": {"text": "Top.", "choices": [{"text": "Down", "target": "pit"}]},
        "pit": {"text": "Pit.", "choices": [{"text": "Climb", "target": "start", "requires_item": "rope"}]}
    }}));
    let mut driver = home.play();
    assert_eq!(driver.steps("1").labels(), ["Climb", "Go back", "Start over"]);
    assert!(driver.steps("1").is_on("pit"));
    assert!(driver.steps("2").is_on("start"));
}

#[test]
fn the_logo_shows_first_and_a_press_only_skips_it() {
    let home = Home::with_game(&cave());
    let mut driver = home.open();
    assert_eq!((driver.screen(), driver.report().text.as_str()), (Screen::Logo, "The Cave"));
    assert!(driver.steps("1").is_on("mouth"));
}

#[test]
fn a_still_page_draws_nothing_and_sleeps_until_it_dims() {
    let home = Home::with_game(&cave());
    let mut driver = home.play();
    let frames = driver.rig.frames_presented;
    let bright = driver.pixel(160, 240);
    driver.wait_ms(1000);
    assert_eq!(driver.core().poll_timeout().unwrap().as_secs(), 600);
    driver.wait_ms(598_000);
    assert_eq!(driver.rig.frames_presented, frames);
    driver.wait_ms(2000);
    assert!(driver.pixel(160, 240) < bright);
    assert_eq!(driver.core().poll_timeout(), None);
    assert!(driver.steps("2").is_on("mouth") && driver.pixel(160, 240) == bright);
}
