//! A real console: sticks that come and go, its panel, and its power.

use serde_json::json;

use super::harness::{Home, cave};
use crate::console::{Mounting, Screen};
use crate::event::Event;
use crate::geometry::{Rotation, Size};

const UPRIGHT: Mounting = Mounting::Configured(Rotation::None);

fn titled(title: &str) -> String {
    json!({"title": title, "pages": {"start": {"text": "Once."}}}).to_string()
}

#[test]
fn a_stick_with_one_game_starts_it_and_putting_it_back_offers_to_continue() {
    let home = Home::with_game(&cave());
    let mut rig = home.appliance(UPRIGHT);
    assert!(rig.report().labels().contains(&"The Thaw Bell"));
    assert!(rig.insert(home.path("game")).is_on("mouth"));
    rig.steps("1 1");
    rig.send(Event::StickRemoved(home.path("game")));
    let idle = rig.steps("wait:1");
    assert!(idle.screen == Screen::Library && !idle.labels().contains(&"The Cave") && idle.sounds.is_empty());
    assert_eq!(rig.insert(home.path("game")).screen, Screen::Resume);
    assert!(rig.steps("2").is_on("troll"));
}

#[test]
fn a_stick_with_several_games_opens_the_library_with_its_folders() {
    let home = Home::new();
    for (file, title) in [("a/game.json", "Alone"), ("Sea/b/game.json", "Boat"), ("Sea/c/game.json", "Crab")] {
        home.write(&format!("stick/{file}"), titled(title));
    }
    home.write("stick/d/game.json", "{\"pages\": ");
    let mut rig = home.appliance(UPRIGHT);
    assert_eq!(rig.insert(home.path("stick")).labels()[..3], ["Alone", "d/game.json", "Sea"]);
    assert!(rig.row("d/game.json").has_warning);
    assert_eq!(rig.select(&["Sea"]).labels(), ["Boat", "Crab"]);
    assert_eq!(rig.select(&["Crab"]).text, "Crab");
}

#[test]
fn an_unrelated_stick_disturbs_nothing_but_the_idle_screen_says_why() {
    let home = Home::with_game(&cave());
    home.write("photos/holiday.jpg", "");
    let mut rig = home.appliance(UPRIGHT);
    assert!(rig.insert(home.path("photos")).text.contains("no game.json"));
    rig.insert(home.path("game"));
    rig.steps("1");
    rig.send(Event::StickRemoved(home.path("photos")));
    assert!(rig.insert(home.path("photos")).is_on("hall"));
}

#[test]
fn a_bad_game_says_on_the_screen_what_is_wrong_and_where() {
    let home = Home::new();
    home.write("stick/tale/game.json", "{\n“pages”: {}}");
    let mut rig = home.appliance(UPRIGHT);
    let report = rig.insert(home.path("stick"));
    assert_eq!(report.screen, Screen::Fault);
    assert!(["tale/game.json", "Line 2", "urly"].iter().all(|part| report.text.contains(part)), "{}", report.text);
    assert_eq!(rig.steps("a").screen, Screen::Library);
}

#[test]
fn the_first_boot_asks_which_way_is_up_even_with_a_stick_in_and_only_once() {
    let home = Home::with_game(&cave());
    let mut rig = home.appliance(Mounting::Guessed(Rotation::None));
    assert_eq!(rig.insert(home.path("game")).screen, Screen::Rotation);
    rig.steps("a");
    assert_eq!(rig.daemon.hardware.frame.size(), Size::new(480, 320));
    assert!(rig.steps("2").is_on("mouth"));
    let rig = home.appliance(Mounting::Guessed(Rotation::None));
    assert_eq!((rig.screen(), rig.daemon.hardware.frame.size()), (Screen::Library, Size::new(480, 320)));
}

#[test]
fn a_bundled_game_that_lost_its_power_is_offered_again() {
    let home = Home::new();
    let mut rig = home.appliance(UPRIGHT);
    rig.select(&["The Thaw Bell"]);
    rig.steps("a pick:1");
    assert_eq!(home.appliance(UPRIGHT).steps("wait:2000").screen, Screen::Resume);
}

#[test]
fn the_menu_tests_the_console_and_powers_it_off() {
    let home = Home::new();
    let mut rig = home.appliance(UPRIGHT);
    assert_eq!(rig.menu(&["Test the console", "Green lights"]).led.color, Some(dm_story::scene::LightColor::Green));
    let is_off = |rig: &crate::rig::Rig| rig.daemon.hardware.appliance.as_ref().unwrap().is_powered_off;
    rig.menu(&["Power off"]);
    assert!(!is_off(&rig));
    assert_eq!(rig.select(&["Power off"]).screen, Screen::Farewell);
    assert!(is_off(&rig));
}
