//! Tells a finger that taps on in one place from one that aims anew.

use std::time::Duration;

const REPEATED_WITHIN: Duration = Duration::from_millis(700);
/// In pixels of the frame.
const SAME_PLACE: u32 = 24;

#[derive(Default)]
pub(super) struct Taps {
    last: Option<((i32, i32), Duration)>,
}

impl Taps {
    /// Says whether this tap only repeats the one before it.
    pub fn note(&mut self, x: i32, y: i32, now: Duration) -> bool {
        self.last.replace(((x, y), now)).is_some_and(|((last_x, last_y), at)| {
            now < at + REPEATED_WITHIN && x.abs_diff(last_x).max(y.abs_diff(last_y)) < SAME_PLACE
        })
    }
}
