//! A console that is left alone.

use crate::harness::*;

#[test]
fn making_the_next_pages_ready_shows_nothing_and_then_the_loop_sleeps() {
    let home = Home::with_game(&cave());
    home.settle_on(|settings| settings.dim_after_minutes = 0);
    let mut driver = home.play();
    let frames = driver.rig.frames_presented;
    driver.wait_ms(1000);
    assert_eq!((driver.core().poll_timeout(), driver.rig.frames_presented), (None, frames));
}
