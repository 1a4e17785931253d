use dm_core::Event::{PointerDown, PointerUp};
use dm_core::base::Button;
use dm_core::view::{Screen, Target};

use crate::harness::*;

fn touch_at(driver: &mut Driver, x: i32, y: i32) {
    driver.send(PointerDown { x, y });
    driver.send(PointerUp);
    driver.settle();
}

fn touch(driver: &mut Driver, is_wanted: impl Fn(Target) -> bool) {
    let (x, y) = driver.core().targets().iter().find(|(_, target)| is_wanted(*target)).unwrap().0.center();
    touch_at(driver, x as i32, y as i32);
}

#[test]
fn a_touch_takes_the_option_under_it_and_one_beside_the_controls_neither_chooses_nor_rolls() {
    let home = Home::with_game(&cave());
    let mut driver = home.play_rolling(&[20, 1]);
    touch_at(&mut driver, 160, 20);
    touch(&mut driver, |target| target == Target::Option(1));
    assert!(driver.report().is_on("mouth"), "the second option is locked");
    touch(&mut driver, |target| target == Target::Option(0));
    touch_at(&mut driver, 160, 20);
    assert!(driver.report().is_on("troll"), "a page with one way on goes on");
    touch_at(&mut driver, 160, 20);
    assert_eq!(driver.screen(), Screen::Page);
    touch(&mut driver, |target| target == Target::Menu);
    assert!(driver.select(&["Resume"]).is_on("troll"));
    touch(&mut driver, |target| target == Target::Button(Button::Action));
    assert_eq!(driver.screen(), Screen::Result);
    touch_at(&mut driver, 160, 20);
    assert!(driver.report().is_on("gold"));
}

#[test]
fn the_dots_under_a_list_bring_its_later_rows_within_reach() {
    let home = Home::with_game(&cave());
    let mut driver = home.play();
    let last = driver.menu(&["Settings"]).options.len() - 1;
    for _ in 0..2 {
        touch(&mut driver, |target| matches!(target, Target::Cursor(_)));
    }
    touch(&mut driver, |target| target == Target::Option(last));
    assert_eq!(driver.screen(), Screen::Confirm);
}
