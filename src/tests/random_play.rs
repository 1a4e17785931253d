//! Any presses at all, at any times, while sticks come and go.

use proptest::prelude::*;

use super::harness::{Home, cave};
use crate::console::{Mounting, Screen};
use crate::event::{Button, Event};
use crate::geometry::Rotation;
use crate::rig::Rig;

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

fn undergo(home: &Home, rig: &mut Rig, happening: &Happening) {
    match *happening {
        Happening::Tap(at) => [Happening::Down(at), Happening::Up(at)].iter().for_each(|half| undergo(home, rig, half)),
        Happening::Down(at) => rig.send(Event::Pressed(Button::ALL[at])),
        Happening::Up(at) => rig.send(Event::Released(Button::ALL[at])),
        Happening::Wait(milliseconds) => rig.wait_ms(milliseconds),
        Happening::Insert(stick) => rig.send(Event::StickInserted(home.path(stick))),
        Happening::Remove(stick) => rig.send(Event::StickRemoved(home.path(stick))),
    }
}

proptest! {
    #![proptest_config(super::seeded(12))]

    #[test]
    fn the_menu_can_always_be_reached_and_the_display_is_never_stale(happenings in prop::collection::vec(happening(), 120)) {
        let home = Home::with_game(&cave());
        home.write("broken/game.json", "{");
        let mut rig = home.appliance(Mounting::Configured(Rotation::None));
        for happening in &happenings {
            undergo(&home, &mut rig, happening);
            prop_assert!(!rig.daemon.is_clipped(), "on {:?}", rig.screen());
        }
        Button::ALL.into_iter().for_each(|button| rig.send(Event::Released(button)));
        rig.settle();
        let patched = rig.daemon.hardware.frame.clone();
        rig.daemon.draw_afresh();
        let differs = |(a, b): (&u32, &u32)| a.to_be_bytes().iter().zip(b.to_be_bytes()).any(|(a, b)| a.abs_diff(b) > 24);
        prop_assert!(!patched.pixels().iter().zip(rig.daemon.hardware.frame.pixels()).any(differs));
        if rig.screen() == Screen::Rotation {
            rig.steps("2");
        }
        prop_assert_eq!(rig.steps("hold").screen, Screen::Menu);
    }
}
