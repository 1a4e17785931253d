//! A real console: sticks that come and go, its panel, and its power.

use std::time::Duration;

use dm_core::base::{Button, News, Rotation, Size};
use dm_core::view::Screen;
use dm_core::{Event, Mounting};
use serde_json::json;

use crate::harness::*;

const UPRIGHT: Mounting = Mounting::Configured(Rotation::None);

fn titled(title: &str) -> String {
    json!({"title": title, "pages": {"start": {"text": "Once."}}}).to_string()
}

#[test]
fn a_stick_with_one_game_starts_it_and_putting_it_back_offers_to_continue() {
    let home = Home::with_game(&cave());
    let mut driver = home.appliance(UPRIGHT);
    assert!(driver.report().labels().contains(&"The Thaw Bell"));
    assert!(driver.insert(home.path("game")).is_on("mouth"));
    driver.steps("1 1");
    driver.send(Event::StickRemoved(home.path("game")));
    let idle = driver.steps("wait:1");
    assert!(idle.screen == Screen::Library && !idle.labels().contains(&"The Cave") && idle.sounds.is_empty());
    assert_eq!(driver.insert(home.path("game")).screen, Screen::Resume);
    assert!(driver.steps("1").is_on("troll"));
}

#[test]
fn a_stick_with_several_games_opens_the_library_with_its_folders() {
    let home = Home::new();
    for (file, title) in [("a/game.json", "Alone"), ("Sea/b/game.json", "Boat"), ("Sea/c/game.json", "Crab")] {
        home.write(&format!("stick/{file}"), titled(title));
    }
    home.write("stick/d/game.json", "{\"pages\": ");
    let mut driver = home.appliance(UPRIGHT);
    let library = driver.insert(home.path("stick"));
    assert_eq!((&library.labels()[..2], library.labels().last()), (&["Sea", "Alone"][..], Some(&"d/game.json")));
    assert!(driver.row("d/game.json").has_fault && driver.row("Sea").folder.is_some());
    assert_eq!(driver.select(&["Sea"]).labels(), ["Boat", "Crab"]);
    assert_eq!(driver.select(&["Crab"]).text, "Crab");
}

#[test]
fn a_held_button_speeds_up_in_a_long_library() {
    let home = Home::new();
    for number in 100..250 {
        let game =
            json!({"content_warnings": ["geese", "mud."], "pages": {"start": {"text": number}}, "title": number});
        home.write(&format!("stick/{number}/game.json"), game.to_string());
    }
    let mut driver = home.appliance(UPRIGHT);
    driver.insert(home.path("stick"));
    driver.send(Event::Pressed(Button::Three));
    driver.wait(Duration::from_secs(3));
    driver.send(Event::Released(Button::Three));
    // One row for the press, thirteen in the first two seconds, and thirty-three in the third.
    let warned = driver.steps("2 wait:5000").text;
    assert!(warned.contains("147") && warned.contains("Contains: geese, mud."), "{warned}");
}

#[test]
fn an_unrelated_stick_disturbs_nothing_but_the_idle_screen_says_why() {
    let home = Home::with_game(&cave());
    home.write("photos/holiday.jpg", "");
    let mut driver = home.appliance(UPRIGHT);
    assert!(driver.insert(home.path("photos")).text.contains("no game.json"));
    driver.insert(home.path("game"));
    driver.steps("1");
    driver.send(Event::StickRemoved(home.path("photos")));
    assert!(driver.insert(home.path("photos")).is_on("hall"));
}

#[test]
fn a_bad_game_says_on_the_screen_what_is_wrong_and_where() {
    let home = Home::new();
    home.write("stick/tale/game.json", "{\n“pages”: {}}");
    let mut driver = home.appliance(UPRIGHT);
    let report = driver.insert(home.path("stick"));
    assert_eq!(report.screen, Screen::Fault);
    assert!(["tale/game.json", "Line 2", "urly"].iter().all(|part| report.text.contains(part)), "{}", report.text);
    assert_eq!(driver.steps("a").screen, Screen::Library);
}

#[test]
fn the_first_boot_asks_which_way_is_up_even_with_a_stick_in_and_only_once() {
    let home = Home::with_game(&cave());
    let mut driver = home.appliance(Mounting::Guessed(Rotation::None));
    assert_eq!(driver.insert(home.path("game")).screen, Screen::Rotation);
    driver.steps("a");
    assert_eq!(driver.rig.frame.size(), Size::new(480, 320));
    assert!(driver.steps("2").is_on("mouth"));
    let driver = home.appliance(Mounting::Guessed(Rotation::None));
    assert_eq!((driver.screen(), driver.rig.frame.size()), (Screen::Library, Size::new(480, 320)));
}

#[test]
fn a_bundled_game_that_lost_its_power_is_offered_again() {
    let home = Home::new();
    let mut driver = home.appliance(UPRIGHT);
    driver.select(&["The Thaw Bell"]);
    driver.steps("a pick:1");
    assert_eq!(home.appliance(UPRIGHT).steps("wait:2000").screen, Screen::Resume);
}

#[test]
fn the_menu_tests_the_console_and_powers_it_off() {
    let home = Home::new();
    let mut driver = home.appliance(UPRIGHT);
    assert_eq!(driver.menu(&["Test the console", "Green lights"]).led.color, Some(dm_story::scene::LightColor::Green));
    let is_off = |driver: &Driver| driver.rig.is_powered_off;
    driver.menu(&["Power off"]);
    assert!(!is_off(&driver));
    assert_eq!(driver.select(&["Power off"]).screen, Screen::Farewell);
    assert!(is_off(&driver));
}

#[test]
fn news_stays_over_a_game_that_starts_by_itself_until_it_is_read() {
    let home = Home::with_game(&cave());
    let news = News { title: "Updated".into(), text: "All is well.".into() };
    let mut driver = home.appliance_with(SMALL, UPRIGHT, |setup| setup.news = Some(news));
    assert_eq!(driver.insert(home.path("game")).text, "Updated\n\nAll is well.");
    assert!(driver.steps("a wait:2500").is_on("mouth"));
}

fn switch_on_with(home: &Home, sticks: &[&str]) -> Driver {
    home.appliance_with(SMALL, UPRIGHT, |setup| setup.sticks = sticks.iter().map(|stick| home.path(stick)).collect())
}

#[test]
fn a_stick_that_is_in_at_the_start_gives_the_first_frame_and_the_first_words() {
    let home = Home::with_game(&cave());
    home.settle_on(|settings| settings.guest.self_voicing = true);
    home.write("photos/holiday.jpg", "");
    home.write("broken/game.json", "{");
    let mut driver = switch_on_with(&home, &["game", "photos", "broken"]);
    assert_eq!((driver.screen(), driver.rig.screens_presented.as_slice()), (Screen::Logo, &[Screen::Logo][..]));
    let report = driver.steps("wait:2000");
    assert!(report.is_on("mouth") && !report.spoken.concat().contains("Thaw"), "{:?}", report.spoken);
}

#[test]
fn a_stick_at_the_start_comes_before_an_interrupted_game_only_if_it_has_a_game() {
    let home = Home::with_game(&cave());
    home.write("photos/holiday.jpg", "");
    let mut driver = home.appliance(UPRIGHT);
    driver.select(&["The Thaw Bell"]);
    driver.steps("a pick:1");
    assert!(switch_on_with(&home, &["photos"]).steps("wait:2000").text.contains("The Thaw Bell"));
    let mut driver = switch_on_with(&home, &["game"]);
    assert!(driver.steps("wait:2000").is_on("mouth"));
    assert_eq!(driver.rig.screens_presented, [Screen::Logo, Screen::Page]);
}

#[test]
fn a_stick_that_never_answers_holds_the_start_for_three_seconds_and_presses_meanwhile_do_nothing() {
    let setup = dm_core::Setup { sticks: vec!["dead".into()], ..Home::new().setup() };
    let mut core = dm_core::Core::new(setup, SMALL, Duration::ZERO);
    let mut shows_after = |event, milliseconds| {
        core.handle_event(event, Duration::from_millis(milliseconds));
        let effects: Vec<_> = std::iter::from_fn(|| core.poll_effect()).collect();
        effects.iter().any(|effect| matches!(effect, dm_core::Effect::Present(_))).then(|| core.viewer().screen())
    };
    assert_eq!(shows_after(Event::Pressed(Button::Action), 500), None);
    assert_eq!(shows_after(Event::Released(Button::Action), 600), None);
    assert_eq!(shows_after(Event::Timeout, 3000), Some(Screen::Library));
}
