//! A console that is left alone.

use std::time::Duration;

use super::harness::{Home, cave};
use crate::hal::Hardware;
use crate::hal::mock::Clock;

#[test]
fn making_the_next_pages_ready_shows_nothing_and_then_the_loop_sleeps() {
    let home = Home::with_game(&cave());
    home.settle_on(|settings| settings.dim_after_minutes = 0);
    let mut driver = home.play();
    let frames = driver.executor.hardware.frames_presented;
    driver.wait_ms(1000);
    let now = driver.executor.hardware.now();
    let hour = Duration::from_hours(1);
    driver.executor.hardware.clock = Clock::RunsUntil(now + hour);
    let _ = driver.executor.turn();
    assert_eq!((driver.executor.hardware.now(), driver.executor.hardware.frames_presented), (now + hour, frames));
}
