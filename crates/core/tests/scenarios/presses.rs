//! A second press takes nothing unseen, and a repeated one confirms nothing.

use dm_core::Event;
use dm_core::Event::{Picked, PointerDown, PointerUp, Pressed, Released};
use dm_core::base::{Button, Capabilities, Rect, Size};
use dm_core::view::{Screen, Target};

use crate::harness::*;

fn middle_of(driver: &Driver, option: usize) -> (i32, i32) {
    let (area, _) = driver.core().targets().iter().find(|(_, it)| *it == Target::Option(option)).unwrap();
    (area.x + area.width / 2, area.y + area.height / 2)
}

#[test]
fn a_second_press_tap_or_pick_is_ignored_until_the_new_page_can_have_been_seen() {
    let tap = |driver: &Driver| Some(middle_of(driver, 0)).map(|(x, y)| vec![PointerDown { x, y }, PointerUp]).unwrap();
    let ways: [fn(&Driver) -> Vec<Event>; 3] =
        [|_| vec![Pressed(Button::One), Released(Button::One)], tap, |_| vec![Picked(0)]];
    for (gap, page) in [(150, "hall"), (300, "troll")] {
        for way in ways {
            let home = Home::with_game(&cave());
            let mut driver = home.play();
            for _ in 0..2 {
                for event in way(&driver) {
                    driver.send(event);
                }
                driver.wait_ms(gap);
            }
            assert_eq!(driver.page(), page);
        }
    }
}

#[test]
fn with_no_display_an_answer_is_never_too_soon() {
    let home = Home::with_game(&cave());
    let mut driver = home.play_with(SMALL, |setup| setup.capabilities = Capabilities::NONE);
    for event in [Picked(0), Picked(0)] {
        driver.send(event);
    }
    assert_eq!(driver.page(), "troll");
}

#[test]
fn button_2_never_starts_over_however_often_it_is_pressed() {
    let home = Home::with_game(&cave());
    home.play().steps("1 1");
    let mut driver = home.switch_on();
    driver.menu(&["Library"]);
    assert!((0..9).all(|_| driver.steps("2 wait:2000").page.is_none()));
    assert_eq!(home.play().page(), "troll");
}

#[test]
fn a_finger_that_taps_on_in_one_place_confirms_nothing() {
    let home = Home::with_game(&cave());
    // It takes a display on which the question's "yes" comes up just where the menu had Start over.
    let on_a_display_as_high_as = |height| {
        let mut driver = home.play_with(Size::new(320, height), |_| {});
        driver.menu(&["Start over"]);
        let (x, y) = middle_of(&driver, 1);
        let start_over = Target::Option(driver.steps("a").options.len() - 1);
        let is_there = |(area, target): &(Rect, Target)| *target == start_over && area.contains(Rect::new(x, y, 1, 1));
        driver.core().targets().iter().any(is_there).then_some((driver, x, y))
    };
    let (mut driver, x, y) = (300..800).step_by(10).find_map(on_a_display_as_high_as).unwrap();
    for (pause, screen) in [(300, Screen::Confirm), (300, Screen::Confirm), (1000, Screen::Confirm), (0, Screen::Page)]
    {
        for event in [PointerDown { x, y }, PointerUp] {
            driver.send(event);
        }
        assert_eq!(driver.screen(), screen);
        driver.wait_ms(pause);
    }
}
