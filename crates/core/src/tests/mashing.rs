//! A small child at the buttons, and at the plug.

use std::collections::BTreeMap;
use std::time::Duration;

use super::game;
use super::program::{Machine, Program, Random, SharedStorage};
use crate::Event;
use crate::base::{Button, Settings};
use crate::view::Screen;

const PLAYERS: [&str; 3] = ["Guest", "Ada", "Bo"];

struct Child {
    random: Random,
    button: Button,
    presses_two_at_once: bool,
    /// How many presses there have been on each kind of screen.
    presses: BTreeMap<Screen, usize>,
}

impl Child {
    fn new(seed: u8) -> Self {
        Self { random: Random::new(seed), button: Button::One, presses_two_at_once: false, presses: BTreeMap::new() }
    }

    /// Children hammer one button for a while, and now and then lean on it.
    fn press(&mut self, program: &mut Program) {
        if self.random.below(2) == 0 {
            self.button = Button::ALL[self.random.below(4)];
        }
        *self.presses.entry(program.console.viewer().screen()).or_default() += 1;
        program.send(Event::Pressed(self.button));
        let held_for = if self.random.below(20) == 0 { 4 + self.random.below(20) } else { 1 };
        for _ in 0..held_for {
            program.wait(Duration::from_millis(130));
        }
        if self.presses_two_at_once && self.random.below(8) == 0 {
            let other = Button::ALL[self.random.below(4)];
            program.send(Event::Pressed(other));
            program.send(Event::Released(other));
        }
        program.send(Event::Released(self.button));
        program.now += Duration::from_millis(self.random.below(400) as u64);
    }

    fn assert_has_seen(&self, screens: &[Screen]) {
        assert!(screens.iter().all(|screen| self.presses.contains_key(screen)), "{:?}", self.presses);
    }
}

/// Every player has found an ending of each game, and is three steps into it again. Bo is playing.
fn family(titles: &[&str]) -> (SharedStorage, Program) {
    let storage = SharedStorage::default();
    let mut program =
        Program::start(&storage, Machine::Appliance, &Vec::from_iter(titles.iter().map(|title| game(title))));
    for player in PLAYERS {
        if player != "Guest" {
            program.menu(&["Players", "New player"]);
            program.send(Event::Typed(player.into()));
        }
        for title in titles {
            program.open(title);
            program.pick(&["Out", "Play again", "On", "On", "On"]);
        }
    }
    (storage, program)
}

#[test]
fn a_hundred_thousand_presses_lose_no_other_games_or_players_save() {
    let (storage, _) = family(&["Ash", "Birch", "Cedar"]);
    let elsewhere =
        || Vec::from_iter(storage.shared().files.clone().into_iter().filter(|(name, _)| name.contains("cedar")));
    let untouched = elsewhere();
    let at_hand = ["Ash", "Birch"].map(game);
    let mut program = Program::start(&storage, Machine::Appliance, &at_hand);
    let mut child = Child::new(0);
    for _ in 0..100_000 {
        child.press(&mut program);
    }

    child.assert_has_seen(&[Screen::Gate, Screen::Confirm, Screen::Players, Screen::Library, Screen::EarlierRuns]);
    assert_eq!((elsewhere(), untouched.len()), (untouched, 3));
    let catalogue = storage.store().load().catalogue;
    for (listing, player) in
        at_hand.iter().flat_map(|game| [None, Some("Ada"), Some("Bo")].map(|player| (game, player)))
    {
        assert!(catalogue.find(player, &listing.game.as_ref().unwrap().key).unwrap().endings.contains("end0"));
    }
    assert!(catalogue.cleared().is_empty());
}

#[test]
fn a_listeners_hundred_thousand_presses_never_mute_the_sound_restart_a_run_or_open_a_setting() {
    let (storage, mut program) = family(&["Ash", "Birch"]);
    program.menu(&["Settings", "For grown-ups"]);
    program.pass_the_gate();
    program.pick(&["Listener", "Bo"]);
    let settings = storage.settings();
    let games = ["Ash", "Birch"].map(game);
    let set_aside = || Vec::from_iter(storage.shared().files.keys().filter(|name| name.contains("-aside-")).cloned());
    let mut child = Child { presses_two_at_once: true, ..Child::new(2) };
    for _ in 0..100 {
        let mut program = Program::start(&storage, Machine::Appliance, &games);
        let mut has_kept_the_evening = false;
        for _ in 0..1000 {
            let before = set_aside();
            child.press(&mut program);
            assert!(!program.offers("Settings") && program.volumes.speech > 0.05);
            // A restart would set its run aside. So does each bedtime, once, with the place where it began.
            let is_bedtime = program.is_bedtime();
            if set_aside().iter().any(|file| !before.contains(file)) {
                assert!(is_bedtime && !std::mem::replace(&mut has_kept_the_evening, true));
            }
            has_kept_the_evening &= is_bedtime;
        }
        assert_eq!(Settings { volume: settings.volume, ..storage.settings() }, settings);
    }
    let seen = Vec::from_iter(child.presses.keys().copied());
    assert_eq!(seen, [Screen::Page, Screen::Logo, Screen::Library, Screen::Menu, Screen::Gate]);
}

#[test]
fn no_presses_and_no_restarts_loosen_a_grown_ups_rule() {
    let games = ["Ash", "Scary"].map(game);
    let mut child = Child::new(1);
    for minutes in ["60 minutes", "30 minutes", "5 minutes"] {
        let (storage, mut program) = family(&["Ash", "Scary"]);
        // Guest and Ada may see everything, and so may Cy, who can be brought back.
        program.menu(&["Players", "New player"]);
        program.send(Event::Typed("Cy".into()));
        program.menu(&["Players", "Remove Cy", "Remove"]);
        program.pass_the_gate();
        program.menu(&["Players", "Bo"]);
        program.open("Ash");
        program.menu(&["Settings", "For grown-ups"]);
        program.pass_the_gate();
        program.pick(&["Volume limit", "40%", "Hide games", "Bo", "Scary"]);
        for event in [Event::Back, Event::Back] {
            program.send(event);
        }
        program.pick(&["Sleep timer", minutes, "Set a code"]);
        program.send(Event::Typed("3816".into()));
        let rules = storage.settings();
        let mut time_left = Duration::from_secs(rules.sleep_timer.unwrap().seconds_left.into());

        for _ in 0..120 {
            let mut program = Program::start(&storage, Machine::Appliance, &games);
            let must_sleep = time_left.is_zero();
            for _ in 0..child.random.below(200) {
                child.press(&mut program);
                assert!(program.console.viewer().story().is_none_or(|story| story.title() != "Scary"));
                assert!(!must_sleep || matches!(program.console.viewer().screen(), Screen::Sleep | Screen::Gate));
            }
            program.send(Event::Timeout);
            time_left = time_left.saturating_sub(program.now);
            let now = storage.settings();
            assert_eq!((&now.code, now.volume_limit), (&rules.code, 40));
            assert!(now.hides(now.player.as_deref(), &games[1].game.as_ref().unwrap().key, false));
            assert!(Duration::from_secs(now.sleep_timer.unwrap().seconds_left.into()) <= time_left);
        }
    }
    child.assert_has_seen(&[Screen::Page, Screen::Players, Screen::Settings, Screen::Gate, Screen::Sleep]);
}
