use dm_core::Event::{PointerDown, PointerUp};
use dm_core::base::Button;
use dm_core::view::{Screen, Target};

use super::harness::{Home, cave};
use crate::driver::Driver;

impl Driver {
    fn touch_at(&mut self, x: i32, y: i32) {
        for event in [PointerDown { x, y }, PointerUp] {
            self.send(event);
        }
        self.settle();
    }

    fn touch(&mut self, is_wanted: impl Fn(Target) -> bool) {
        let (x, y) = self.executor.core.targets().iter().find(|(_, target)| is_wanted(*target)).unwrap().0.center();
        self.touch_at(x as i32, y as i32);
    }
}

#[test]
fn a_touch_takes_the_option_under_it_and_one_beside_the_controls_neither_chooses_nor_rolls() {
    let home = Home::with_game(&cave());
    let mut driver = home.play_rolling(&[20, 1]);
    driver.touch_at(160, 20);
    driver.touch(|target| target == Target::Option(1));
    assert!(driver.report().is_on("mouth"), "the second option is locked");
    driver.touch(|target| target == Target::Option(0));
    driver.touch_at(160, 20);
    assert!(driver.report().is_on("troll"), "a page with one way on goes on");
    driver.touch_at(160, 20);
    assert_eq!(driver.screen(), Screen::Page);
    driver.touch(|target| target == Target::Menu);
    assert!(driver.select(&["Resume"]).is_on("troll"));
    driver.touch(|target| target == Target::Button(Button::Action));
    assert_eq!(driver.screen(), Screen::Result);
    driver.touch_at(160, 20);
    assert!(driver.report().is_on("gold"));
}

#[test]
fn the_dots_under_a_list_bring_its_later_rows_within_reach() {
    let home = Home::with_game(&cave());
    let mut driver = home.play();
    let last = driver.menu(&["Settings"]).options.len() - 1;
    driver.touch(|target| matches!(target, Target::Cursor(_)));
    driver.touch(|target| target == Target::Option(last));
    assert_eq!(driver.screen(), Screen::Language);
}
