use dm_core::Event::{PointerDown, PointerUp};
use dm_core::base::Button;
use dm_core::view::{Screen, Target};

use crate::harness::*;

fn click_at(driver: &mut Driver, x: i32, y: i32) {
    driver.send(PointerDown { x, y });
    driver.send(PointerUp);
    driver.settle();
}

fn click(driver: &mut Driver, is_wanted: impl Fn(Target) -> bool) {
    let (x, y) = driver.core().targets().iter().find(|(_, target)| is_wanted(*target)).unwrap().0.center();
    click_at(driver, x as i32, y as i32);
}

#[test]
fn a_click_takes_the_option_under_it_and_one_beside_the_controls_neither_chooses_nor_rolls() {
    let home = Home::with_game(&cave());
    let mut driver = home.play_rolling(&[20, 1]);
    click_at(&mut driver, 160, 20);
    click(&mut driver, |target| target == Target::Option(1));
    assert!(driver.report().is_on("mouth"), "the second option is locked");
    click(&mut driver, |target| target == Target::Option(0));
    click_at(&mut driver, 160, 20);
    assert!(driver.report().is_on("troll"), "a page with one way on goes on");
    click_at(&mut driver, 160, 20);
    assert_eq!(driver.screen(), Screen::Page);
    click(&mut driver, |target| target == Target::Menu);
    assert!(driver.select(&["Resume"]).is_on("troll"));
    click(&mut driver, |target| target == Target::Button(Button::Action));
    assert_eq!(driver.screen(), Screen::Result);
    click_at(&mut driver, 160, 20);
    assert!(driver.report().is_on("gold"));
}

#[test]
fn the_dots_under_a_list_bring_its_later_rows_within_reach() {
    let home = Home::with_game(&cave());
    let mut driver = home.play();
    let last = driver.menu(&["Settings"]).options.len() - 1;
    for _ in 0..2 {
        click(&mut driver, |target| matches!(target, Target::Cursor(_)));
    }
    click(&mut driver, |target| target == Target::Option(last));
    assert_eq!(driver.screen(), Screen::Confirm);
}
