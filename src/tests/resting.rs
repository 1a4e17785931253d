//! A console that is left alone.

use std::time::Duration;

use super::harness::{Home, cave};
use crate::hal::Hardware;
use crate::hal::mock::Clock;

#[test]
fn making_the_next_pages_ready_shows_nothing_and_then_the_loop_sleeps() {
    let home = Home::with_game(&cave());
    home.settle_on(|settings| settings.dim_after_minutes = 0);
    let mut rig = home.play();
    let frames = rig.daemon.hardware.frames_presented;
    rig.wait_ms(1000);
    let (now, hour) = (rig.daemon.hardware.now(), Duration::from_hours(1));
    rig.daemon.hardware.clock = Clock::RunsUntil(now + hour);
    let _ = rig.daemon.turn();
    assert_eq!((rig.daemon.hardware.now(), rig.daemon.hardware.frames_presented), (now + hour, frames));
}
