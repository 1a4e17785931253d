//! Any presses at all, at any times, while sticks come and go.

use dm_core::base::{Button, Rotation};
use dm_core::view::Screen;
use dm_core::{Event, Mounting};
use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};

use crate::harness::*;

#[derive(Clone, Debug)]
enum Happening {
    Tap(usize),
    Down(usize),
    Up(usize),
    Wait(u64),
    Insert(&'static str),
    Remove(&'static str),
}

fn happening() -> impl Strategy<Value = Happening> {
    let stick = || prop::sample::select(&["game", "broken", "empty"][..]);
    prop_oneof![
        24 => (0..4_usize).prop_map(Happening::Tap),
        2 => (0..4_usize).prop_map(Happening::Down),
        2 => (0..4_usize).prop_map(Happening::Up),
        6 => (0..2500_u64).prop_map(Happening::Wait),
        2 => stick().prop_map(Happening::Insert),
        1 => stick().prop_map(Happening::Remove),
    ]
}

fn undergo(home: &Home, driver: &mut Driver, happening: &Happening) {
    match *happening {
        Happening::Tap(at) => {
            undergo(home, driver, &Happening::Down(at));
            undergo(home, driver, &Happening::Up(at));
        }
        Happening::Down(at) => driver.send(Event::Pressed(Button::ALL[at])),
        Happening::Up(at) => driver.send(Event::Released(Button::ALL[at])),
        Happening::Wait(milliseconds) => driver.wait_ms(milliseconds),
        Happening::Insert(stick) => driver.send(Event::StickInserted(home.path(stick))),
        Happening::Remove(stick) => driver.send(Event::StickRemoved(home.path(stick))),
    }
}

proptest! {
    #![proptest_config(Config { cases: 12, rng_seed: RngSeed::Fixed(7), failure_persistence: None, ..Config::default() })]

    #[test]
    fn the_menu_can_always_be_reached_and_the_display_is_never_stale(happenings in prop::collection::vec(happening(), 120)) {
        let home = Home::with_game(&cave());
        home.write("broken/game.json", "{");
        let mut driver = home.appliance(Mounting::Configured(Rotation::None));
        for happening in &happenings {
            undergo(&home, &mut driver, happening);
            prop_assert!(!driver.core().is_clipped(), "on {:?}", driver.screen());
        }
        for button in Button::ALL {
            driver.send(Event::Released(button));
        }
        driver.settle();
        let patched = driver.rig.frame.clone();
        driver.send(Event::Resized(patched.size()));
        let differs = |(a, b): (&u32, &u32)| a.to_be_bytes().iter().zip(b.to_be_bytes()).any(|(a, b)| a.abs_diff(b) > 24);
        prop_assert!(!patched.pixels().iter().zip(driver.rig.frame.pixels()).any(differs));
        if driver.screen() == Screen::Rotation {
            driver.steps("2");
        }
        prop_assert_eq!(driver.steps("hold").screen, Screen::Menu);
    }
}
