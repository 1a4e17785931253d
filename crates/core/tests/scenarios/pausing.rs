//! Pause, go on and again, on a page that is read aloud.

use dm_core::base::{Layer, SoundCommand};
use dm_core::view::Screen;

use crate::harness::*;

fn narrated() -> Home {
    let home = Home::with_game(&cave());
    home.write("game/audio/mouth.mp3", "");
    home
}

/// What the narration's layer has been told since the last report.
fn commands(driver: &Driver) -> Vec<&'static str> {
    let name = |command: &SoundCommand| match command {
        SoundCommand::Start(sound) if sound.layer == Layer::Narration => Some("start"),
        SoundCommand::Stop(Layer::Narration) => Some("stop"),
        SoundCommand::Pause(Layer::Narration) => Some("pause"),
        SoundCommand::Resume(Layer::Narration) => Some("resume"),
        _ => None,
    };
    driver.rig.sounds.iter().filter_map(name).collect()
}

fn take(driver: &mut Driver, steps: &str) -> (Vec<&'static str>, String) {
    for step in steps.split(' ') {
        driver.take(&step.parse().unwrap()).unwrap();
    }
    (commands(driver), driver.report().action)
}

#[test]
fn action_pauses_a_recording_goes_on_with_it_and_plays_it_again() {
    let mut driver = narrated().play();
    assert_eq!(driver.report().action, "Pause");
    assert_eq!(take(&mut driver, "a wait:60000 listen"), (vec!["pause"], "Go on".into()));
    assert_eq!(take(&mut driver, "a"), (vec!["resume"], "Pause".into()));
    assert_eq!(take(&mut driver, "listen"), (vec![], "Again".into()));
    assert_eq!(take(&mut driver, "a"), (vec!["start"], "Pause".into()));
    assert!(driver.steps("a 1").is_on("hall"), "a choice can be made during a pause");
}

#[test]
fn on_a_silent_page_action_is_the_menu() {
    assert_eq!(Home::with_game(&cave()).play().steps("a").screen, Screen::Menu);
}

#[test]
fn the_menu_pauses_the_page_and_resume_goes_on_from_the_same_word() {
    for (home, reads_aloud) in [(narrated(), false), (narrated(), true), (Home::with_game(&cave()), true)] {
        home.settle_on(|settings| settings.guest.self_voicing = reads_aloud);
        let mut driver = home.play();
        driver.report();
        assert_eq!(take(&mut driver, "hold 3 listen wait:60000").0, ["pause"]);
        driver.take(&"pick:resume".parse().unwrap()).unwrap();
        assert_eq!(commands(&driver), ["resume"]);
        let resumed = driver.report();
        assert!(resumed.action == "Pause" && !resumed.said().contains("A cave"), "{resumed:?}");
    }
}

#[test]
fn an_option_with_a_recording_is_played_after_its_number() {
    let home = narrated();
    home.write("game/audio/options/go-in.wav", "");
    home.settle_on(|settings| settings.guest.self_voicing = true);
    let mut driver = home.play();
    assert!(driver.report().said().contains("Button 1: Button 2 is locked: Unlock the hatch."));
    let heard = driver.steps("listen").sounds;
    assert_eq!(Vec::from_iter(heard.iter().map(|sound| &*sound.file)), ["audio/options/go-in.wav"]);
}
