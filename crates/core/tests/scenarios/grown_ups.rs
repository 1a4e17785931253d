//! What lies behind the gate for grown-ups.

use dm_core::Mounting;
use dm_core::base::{Rotation, SoundCommand};
use dm_core::view::Screen;
use serde_json::json;

use crate::harness::*;

trait GrownUp {
    fn behind_the_gate(&mut self, labels: &[&str]) -> Report;

    fn type_number(&mut self, digits: &str) -> Report;
}

impl GrownUp for Driver {
    fn behind_the_gate(&mut self, labels: &[&str]) -> Report {
        self.menu(&["Settings", "For grown-ups"]);
        self.pass_the_gate();
        self.select(labels)
    }

    fn type_number(&mut self, digits: &str) -> Report {
        self.select(&digits.split_inclusive(|_| true).collect::<Vec<_>>())
    }
}

#[test]
fn a_code_takes_the_place_of_the_sum_and_the_manuals_number_resets_it() {
    let home = Home::with_game(&cave());
    let mut driver = home.play();
    driver.behind_the_gate(&["Set a code"]);
    assert!(driver.type_number("2580").has_notice("code is now 2580"));
    let mut driver = home.play();
    driver.menu(&["Settings", "For grown-ups"]);
    assert_eq!(driver.type_number("2581").screen, Screen::Settings);
    driver.select(&["For grown-ups"]);
    assert_eq!(driver.type_number("2580").screen, Screen::GrownUps);

    let manual = include_str!("../../../../docs/playing.md").split(|letter: char| !letter.is_ascii_digit());
    driver.menu(&["Settings", "For grown-ups", "Forgot it"]);
    assert_eq!(driver.type_number(manual.max_by_key(|number| number.len()).unwrap()).screen, Screen::GrownUps);
    assert_eq!(home.play().behind_the_gate(&[]).screen, Screen::GrownUps);
}

#[test]
fn the_volume_cannot_be_turned_past_its_limit() {
    let home = Home::with_game(&cave());
    home.play().behind_the_gate(&["Volume limit", "50%"]);
    let mut driver = home.play();
    let is_limited =
        |it: &SoundCommand| matches!(it, SoundCommand::SetVolumes(gains) if gains.rest == 0.25 && gains.speech == 0.25);
    assert!(driver.rig.sounds.iter().any(is_limited));
    assert_eq!(driver.menu(&["Volume"]).labels()[0], "50%");
}

#[test]
fn the_sleep_timer_waits_for_the_end_of_the_page_and_only_a_grown_up_ends_the_sleep() {
    let home = Home::with_game(&cave());
    let mut driver = home.play();
    driver.behind_the_gate(&["Sleep timer", "5 minutes"]);
    assert!(driver.steps("a a a wait:290000 2 wait:20000").is_on("mouth"));
    let asleep = driver.steps("1");
    assert!(asleep.screen == Screen::Sleep && asleep.led.color.is_none());
    assert_eq!(driver.steps("1 2 3 hold").screen, Screen::Sleep);
    driver.steps("a");
    assert_eq!(driver.pass_the_gate().screen, Screen::Library);
    assert!(driver.select(&["The Cave"]).is_on("hall"));
}

#[test]
fn a_hidden_game_is_neither_listed_for_that_player_nor_started_from_its_stick() {
    let home = Home::with_game(&cave());
    let mut driver = home.appliance(Mounting::Configured(Rotation::None));
    driver.menu(&["Players", "New player", "A", "Done"]);
    driver.insert(home.path("game"));
    driver.behind_the_gate(&["Hide games", "A", "The Cave"]);
    let mut driver = home.appliance(Mounting::Configured(Rotation::None));
    let library = driver.insert(home.path("game"));
    assert!(library.has_notice("put that game away") && !library.labels().contains(&"The Cave"));
    assert_eq!(driver.menu(&["Players", "Guest"]).screen, Screen::Gate);
    assert!(driver.pass_the_gate().labels().contains(&"The Cave"));
}

#[test]
fn a_game_that_is_hidden_while_it_is_open_is_closed() {
    let home = Home::with_game(&cave());
    let mut driver = home.appliance(Mounting::Configured(Rotation::None));
    driver.insert(home.path("game"));
    driver.behind_the_gate(&["Hide games", "The Cave"]);
    assert_eq!(driver.row("The Cave").value.as_deref(), Some("Hidden"));
    let library = driver.steps("a a");
    assert!(library.page.is_none() && library.labels().contains(&"The Thaw Bell"));
    assert!(!library.labels().contains(&"The Cave"));
}

#[test]
fn the_timer_and_the_sleep_outlast_restarts_and_a_restart_never_gains_time() {
    let home = Home::with_game(&cave());
    home.play().behind_the_gate(&["Sleep timer", "5 minutes"]);
    assert!(home.play().steps("wait:200000 1").is_on("hall"));
    let awake = (0..30).take_while(|_| home.play().steps("wait:10000").screen != Screen::Sleep).count();
    assert!((4..10).contains(&awake), "{awake} more starts");
    let mut driver = home.appliance(Mounting::Configured(Rotation::None));
    assert_eq!(driver.insert(home.path("game")).screen, Screen::Sleep);
    driver.steps("a");
    driver.pass_the_gate();
    assert!(home.play().steps("wait:400000 1").is_on("troll"));
}

#[test]
fn a_hidden_game_stays_hidden_through_a_prologue_a_new_title_and_an_id() {
    let home = Home::with_game(&cave());
    home.play().behind_the_gate(&["Hide games", "The Cave"]);
    let mut game = cave();
    game["pages"]["intro"] = json!({"text": "Long ago.", "choices": [{"target": "mouth"}]});
    for (key, value) in [("start_page", "intro"), ("title", "The Grotto"), ("id", "grotto")] {
        game[key] = value.into();
        home.write("game/game.json", game.to_string());
        assert!(home.play().report().has_notice("put that game away"), "{key}");
    }
}

#[test]
fn a_program_that_is_already_open_takes_up_new_rules_and_their_end() {
    let home = Home::with_game(&cave());
    let mut child = home.play();
    let mut grown_up = home.play();
    grown_up.behind_the_gate(&["Volume limit", "50%", "Sleep timer", "5 minutes", "Set a code"]);
    grown_up.type_number("2580");
    assert!(child.menu(&["Settings", "For grown-ups"]).text.contains("Code"));
    assert_eq!(child.menu(&["Volume"]).labels()[0], "50%");
    child.steps("a a wait:100000");
    grown_up.select(&["Sleep timer", "Off"]);
    assert!(child.steps("wait:600000").is_on("mouth"));
    grown_up.select(&["Hide games", "The Cave"]);
    assert_eq!(child.steps("1").screen, Screen::Library);
}

#[test]
fn a_double_press_hides_a_game_once() {
    let home = Home::with_game(&cave());
    let mut driver = home.appliance(Mounting::Configured(Rotation::None));
    let menu = driver.behind_the_gate(&["Hide games"]);
    let row = menu.labels().iter().position(|label| *label == "The Thaw Bell").unwrap();
    for _ in 0..2 {
        driver.send(dm_core::Event::Picked(row));
    }
    assert_eq!(driver.row("The Thaw Bell").value.as_deref(), Some("Hidden"));
}
