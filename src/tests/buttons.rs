use serde_json::json;

use super::harness::{Home, SMALL, cave};
use crate::console::Screen;
use crate::event::Button::{Action, One, Three, Two};
use crate::event::Event::{Pressed, Released};
use crate::hal::mock::Mock;
use crate::rig::Rig;

#[test]
fn a_choice_acts_on_the_press_and_action_on_the_release() {
    let mut rig = Home::with_game(&cave()).play_with(SMALL, |start| start.store = None);
    rig.send(Pressed(One));
    assert_eq!(rig.page(), "hall");
    rig.send(Released(One));
    rig.settle();
    let before = rig.daemon.hardware.frame.clone();
    rig.send(Pressed(Action));
    assert_eq!(rig.page(), "hall");
    assert!(rig.daemon.hardware.frame != before, "Action answers at the press");
    rig.send(Released(Action));
    assert_eq!(rig.page(), "troll");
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
    let mut rig = home.play();
    let mut actions = vec![rig.report().action];
    while rig.page() != "many" {
        actions.push(rig.steps("a").action);
    }
    actions.dedup();
    assert_eq!(actions, ["More", "LEAP!", "Continue", "More options"]);
    assert!(rig.steps("a a 2").is_on("many"), "the third three has one option");
    assert_eq!(rig.steps("a 2").action, "Menu", "the options go round again");
    assert_eq!(rig.steps("a").screen, Screen::Menu);
}

#[test]
fn the_menu_takes_a_longer_hold_where_action_would_roll() {
    let home = Home::with_game(&cave());
    let mut rig = home.play();
    for (steps, milliseconds) in [("1", 800), ("1", 2000)] {
        rig.steps(steps);
        rig.send(Pressed(Action));
        rig.wait_ms(milliseconds - 1);
        assert_eq!(rig.screen(), Screen::Page);
        rig.wait_ms(1);
        rig.send(Released(Action));
        assert_eq!(rig.screen(), Screen::Menu);
        rig.steps("a");
    }
    assert!(rig.report().awaiting_roll);
}

#[test]
fn a_press_while_the_die_tumbles_only_finishes_the_tumble() {
    let home = Home::with_game(&cave());
    let mut rig = home.play_rolling(&[1, 20]);
    rig.steps("1 1");
    [Pressed(Action), Released(Action)].into_iter().for_each(|event| rig.send(event));
    rig.wait_ms(300);
    assert_eq!(rig.report().stats["health"], 100, "nothing gives the throw away");
    [Pressed(Two), Released(Two)].into_iter().for_each(|event| rig.send(event));
    assert_eq!((rig.screen(), rig.report().stats["health"]), (Screen::Result, 90));
    assert!(rig.steps("wait:60000 2").is_on("hall"));
}

#[test]
fn presses_act_through_fades_and_pop_ups() {
    let home = Home::with_game(&cave());
    let mut rig = home.play();
    [Pressed(One), Released(One)].into_iter().for_each(|event| rig.send(event));
    rig.wait_ms(300);
    let popups: Vec<_> = rig.daemon.console.view().motion.popups.into_iter().map(|popup| popup.text).collect();
    assert_eq!(popups, ["+2 Luck", "+ Lamp"]);
    rig.send(Pressed(One));
    assert_eq!(rig.page(), "troll");
}

#[test]
fn a_page_turn_fades_through_frames_that_are_neither_page() {
    let home = Home::with_game(&cave());
    home.picture("game/images/mouth.png", (8, 8), [255, 0, 0, 255]);
    home.picture("game/images/game_over.png", (8, 8), [0, 0, 255, 255]);
    let mut rig = home.play();
    rig.send(Pressed(Three));
    rig.wait_ms(60);
    let [_, red, _, blue] = rig.pixel(160, 20).to_be_bytes();
    assert!(red > 20 && blue > 20, "{red}, {blue}");
    rig.wait_ms(200);
    assert_eq!(rig.pixel(160, 20), 0x0000FF);
}

#[test]
fn on_a_special_page_any_button_reads_on_and_then_continues() {
    let home = Home::with_game(&json!({"pages": {
        "start": {"special_page": true, "text": "Long. ".repeat(200), "choices": [{"text": "Go", "target": "end"}]},
        "end": {"text": "End."}
    }}));
    let mut rig = home.play();
    assert!(rig.steps("1").is_on("start"));
    while rig.report().action == "More" {
        rig.steps("3");
    }
    assert!(rig.steps("2").is_on("end"));
}

#[test]
fn a_page_with_everything_locked_is_no_trap() {
    let home = Home::with_game(&json!({"pages": {
        "start": {"text": "Top.", "choices": [{"text": "Down", "target": "pit"}]},
        "pit": {"text": "Pit.", "choices": [{"text": "Climb", "target": "start", "requires_item": "rope"}]}
    }}));
    let mut rig = home.play();
    assert_eq!(rig.steps("1").labels(), ["Climb", "Go back", "Start over"]);
    assert!(rig.steps("1").is_on("pit"));
    assert!(rig.steps("2").is_on("start"));
}

#[test]
fn the_logo_shows_first_and_a_press_only_skips_it() {
    let home = Home::with_game(&cave());
    let mut rig = Rig::new(Mock::new(SMALL), home.start(Some("game")));
    assert_eq!((rig.screen(), rig.report().text.as_str()), (Screen::Logo, "The Cave"));
    assert!(rig.steps("1").is_on("mouth"));
}

#[test]
fn a_still_page_draws_nothing_and_sleeps_until_it_dims() {
    let home = Home::with_game(&cave());
    let mut rig = home.play();
    let (frames, bright) = (rig.daemon.hardware.frames_presented, rig.pixel(160, 240));
    assert_eq!(rig.daemon.console.deadline().unwrap().as_secs(), 600);
    rig.wait_ms(599_000);
    assert_eq!(rig.daemon.hardware.frames_presented, frames);
    rig.wait_ms(2000);
    assert!(rig.pixel(160, 240) < bright);
    assert_eq!(rig.daemon.console.deadline(), None);
    assert!(rig.steps("2").is_on("mouth") && rig.pixel(160, 240) == bright);
}
