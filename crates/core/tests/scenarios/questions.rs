//! Buttons keep their meaning: on questions, on long pages, and as time passes.

use dm_core::Event::{Pressed, Released};
use dm_core::base::Button::{Action, One, Three};
use dm_core::view::{Screen, Target};
use serde_json::json;

use crate::harness::*;

#[test]
fn a_press_meant_to_begin_a_saved_game_continues_it_whenever_it_comes() {
    for steps in ["a", "1", "wait:1999 a", "wait:2001 a", "wait:60000 1"] {
        let home = Home::with_game(&cave());
        home.play().steps("1");
        assert!(home.open().steps(steps).is_on("hall"), "{steps}");
    }
}

#[test]
fn options_wait_for_the_end_of_the_text_and_until_then_every_button_reads_on() {
    let mut game = cave();
    game["pages"]["mouth"]["text"] = json!("A long way down. ".repeat(90));
    let home = Home::with_game(&game);
    let mut driver = home.play();
    let has_options = |driver: &Driver| driver.core().targets().iter().any(|(_, it)| *it == Target::Option(0));
    for button in ["1", "3"].into_iter().cycle() {
        assert!(!has_options(&driver));
        let report = driver.steps(button);
        assert!(report.is_on("mouth"));
        if report.action != "More" {
            break;
        }
    }
    assert!(has_options(&driver) && driver.steps("1").is_on("hall"));
}

#[test]
fn action_held_with_one_or_three_changes_the_volume_and_nothing_else() {
    let home = Home::with_game(&cave());
    let mut driver = home.play();
    driver.send(Pressed(Action));
    for button in [One, One, One, Three] {
        for event in [Pressed(button), Released(button)] {
            driver.send(event);
        }
    }
    driver.wait_ms(1000);
    driver.send(Released(Action));
    let report = driver.report();
    assert!(report.is_on("mouth") && report.has_notice("Volume 80%"));
    let mut driver = home.play();
    assert_eq!(driver.steps("hold").screen, Screen::Menu);
    assert_eq!(driver.row("Volume").value.unwrap(), "80%");
}
