//! An author's edits, as `mock --watch` finds and checks them.

use std::sync::Arc;

use dm_core::Event;
use dm_core::view::Screen;

use super::harness::*;
use crate::author::NewErrors;

#[cfg(feature = "window")]
#[test]
fn a_saved_file_is_noticed() {
    let home = Home::with_game(&cave());
    let (sender, reloads) = std::sync::mpsc::channel();
    crate::files::watch(home.path("game/game.json"), Arc::default(), move |game| drop(sender.send(game)));
    home.write("game/game.json", cave().to_string().replace("The Cave", "The Cavern"));
    assert_eq!(reloads.recv_timeout(std::time::Duration::from_secs(60)).unwrap().title(), "The Cavern");
}

#[test]
fn an_error_that_an_edit_brings_is_shown_once_over_the_game() {
    let home = Home::with_game(&cave());
    let mut driver = home.play_with(SMALL, |start| start.store = None);
    let mut errors = NewErrors::default();
    let mut check = || errors.in_game(&crate::files::named(&home.path("game"), &Arc::default()));
    check();
    home.write("game/game.json", cave().to_string().replace("\"target\":\"hall\"", "\"target\":\"hal\""));
    driver.send(Event::ErrorsFound(check()));
    let report = driver.steps("wait:1");
    assert!(report.screen == Screen::Fault && report.text.contains("Did you mean \"hall\"?"), "{}", report.text);
    assert_eq!((driver.steps("a").screen, check()), (Screen::Page, Vec::new()));
}
