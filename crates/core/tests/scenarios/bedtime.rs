//! A story that tells itself in the dark.

use dm_core::Mounting;
use dm_core::base::{Rotation, SoundCommand};
use dm_core::view::Screen;
use dm_story::scene::LightColor;
use serde_json::{Value, json};

use crate::harness::*;

/// Two choices, each of which has a fatal option, and then a way round in a circle.
fn forks() -> Value {
    let fork = |text: &str, next: &str| json!({"text": text, "choices": [{"text": "Jump", "target": "game_over"}, {"text": "Walk", "target": next}]});
    json!({"title": "Forks", "start_page": "one", "pages": {
        "one": fork("The first fork.", "two"),
        "two": fork("The second fork is a long way off, and it takes a while to tell of it.", "round"),
        "round": {"text": "A path.", "choices": [{"text": "On", "target": "about"}]},
        "about": {"text": "A bend.", "choices": [{"text": "On", "target": "round"}]},
        "game_over": {"text": "Dark."}
    }})
}

fn wait_for(driver: &mut Driver, page: &str) {
    while driver.page() != page {
        driver.wait_ms(200);
        assert!(driver.rig.now().as_secs() < 600, "it stays on {}", driver.page());
    }
}

#[test]
fn a_bundled_story_runs_to_its_end_with_no_press() {
    for (title, end) in [("The Thaw Bell", "The End"), ("The Moth Who Ate Tuesday", "The End")] {
        let home = Home::new();
        home.settle_on(|settings| settings.bedtime_minutes = 60);
        let mut driver = home.appliance(Mounting::Configured(Rotation::None));
        driver.select(&[title]);
        driver.steps("wait:2500");
        while matches!(driver.screen(), Screen::Warnings | Screen::Name) {
            driver.steps("1");
        }
        driver.steps("hold 3 3 2");
        let night = driver.steps("wait:3500000");
        assert!(night.said().contains(end) && !night.said().contains("red button"), "{}", night.said());
        assert_eq!((night.screen, night.brightness, night.led.color), (Screen::Sleep, 0, None));
        let morning = driver.steps("2");
        assert_eq!((morning.screen, morning.brightness), (Screen::Library, 100), "no gate is needed");
    }
}

#[test]
fn the_screen_goes_dark_the_lights_low_and_the_sound_fades_when_the_time_is_up() {
    let home = Home::with_game(&forks());
    home.settle_on(|settings| settings.bedtime_minutes = 5);
    let mut driver = home.play();
    driver.steps("hold pick:bedtime wait:290000");
    assert!(driver.rig.frame.pixels().iter().all(|pixel| pixel & 0xFF_FFFF == 0) && driver.screen() == Screen::Page);
    let (_, levels) = driver.rig.lights.last().unwrap();
    assert!(LightColor::ALL.iter().all(|&color| levels.of(color) <= 0.2));
    driver.wait_ms(60_000);
    let volume =
        |command: &SoundCommand| if let SoundCommand::SetVolumes(it) = command { Some(it.speech) } else { None };
    let fade: Vec<_> = driver.rig.sounds.iter().filter_map(volume).collect();
    assert!(fade.len() > 50 && fade.is_sorted_by(|a, b| a > b) && fade.last() == Some(&0.0), "{fade:?}");
    assert_eq!(driver.report().screen, Screen::Sleep);
    driver.tap(dm_core::base::Button::Action);
    assert_eq!(driver.rig.sounds.iter().filter_map(volume).collect::<Vec<_>>(), [1.0]);
}

#[test]
fn a_press_takes_the_choice_back_and_the_child_chooses() {
    let mut driver = Home::with_game(&forks()).play();
    driver.steps("hold pick:bedtime");
    wait_for(&mut driver, "two");
    assert!(driver.report().said().contains("We choose: Walk."));
    let back = driver.steps("wait:1000 3");
    assert!(back.is_on("one") && back.said() == "Button 1: Jump. Button 2: Walk.", "{back:?}");
    assert!(driver.steps("listen wait:15000").is_on("one"), "a child who is awake gets more time");
    assert!(driver.steps("1").is_on("game_over"));
    wait_for(&mut driver, "round");
}

#[test]
fn next_time_it_offers_the_page_on_which_the_child_was_last_awake() {
    let home = Home::with_game(&forks());
    let mut driver = home.play();
    driver.steps("hold pick:bedtime");
    wait_for(&mut driver, "two");
    driver.steps("listen a");
    wait_for(&mut driver, "about");
    driver.steps("hold pick:library");
    drop(driver);
    let mut driver = home.switch_on();
    assert!(driver.row("Continue").detail.unwrap().starts_with("The second fork"));
    assert!(driver.steps("1").is_on("two"));
}

#[test]
fn it_rolls_for_itself_and_needs_no_gate_for_a_listener() {
    let home = Home::with_game(&cave());
    home.settle_on(|settings| settings.guest.listener = true);
    let mut driver = home.play_rolling(&[1, 20, 20, 1]);
    let said = driver.steps("hold hold 3 2 wait:120000").said();
    assert!(said.contains("Oh no, not this time. A hall. A troll. You rolled 20. You did it! Gold."), "{said}");
}

#[test]
fn the_screen_has_a_brightness_and_is_darkened_when_it_is_time_to_rest() {
    let mut driver = Home::with_game(&cave()).play();
    assert_eq!(driver.steps("hold pick:settings pick:screen-brightness pick:to-60").brightness, 60);
    driver.steps("pick:grown-ups");
    driver.pass_the_gate();
    let rest = driver.steps("pick:sleep-timer pick:to-5 wait:400000");
    assert_eq!((rest.screen, rest.brightness), (Screen::Sleep, 30));
}

#[test]
fn a_pause_or_a_menu_that_is_left_alone_does_not_end_the_story() {
    for interruption in ["a", "hold"] {
        let mut driver = Home::with_game(&forks()).play();
        driver.steps("hold pick:bedtime");
        assert!(driver.steps(&format!("{interruption} wait:30000")).page.is_some_and(|page| page == "one"));
        let later = driver.steps("wait:90000");
        assert!(!later.is_on("one") && (later.screen, later.brightness) == (Screen::Page, 0), "{later:?}");
    }
}

#[test]
fn the_place_before_bedtime_can_be_brought_back_after_a_press_in_the_dark() {
    let mut driver = Home::with_game(&forks()).play();
    driver.steps("2 hold pick:bedtime");
    wait_for(&mut driver, "about");
    driver.steps("wait:300 1 hold pick:end-bedtime hold pick:earlier-runs pick:1");
    assert_eq!(driver.page(), "two");
}

#[test]
fn a_listener_who_strays_into_the_gate_is_led_back_and_a_slow_double_press_chooses_once() {
    let home = Home::with_game(&forks());
    home.settle_on(|settings| settings.guest.listener = true);
    let mut driver = home.play();
    assert_eq!(driver.steps("hold hold wait:45000").screen, Screen::Menu);
    driver.steps("1");
    for _ in 0..2 {
        driver.send(dm_core::Event::Pressed(dm_core::base::Button::Two));
        driver.send(dm_core::Event::Released(dm_core::base::Button::Two));
        driver.wait_ms(600);
    }
    assert_eq!(driver.page(), "two");
}
