//! The time in which a story tells itself in the dark.

use std::time::Duration;

const FADE: Duration = Duration::from_secs(15);
/// The story does not fade within this time of a press.
const AFTER_A_PRESS: Duration = Duration::from_secs(20);
/// At this rate the steps of the fade cannot be heard.
const FADE_STEP: Duration = Duration::from_millis(100);

#[derive(Clone, Copy)]
pub struct Bedtime {
    fades_at: Duration,
}

impl Bedtime {
    pub fn new(minutes: u16, now: Duration) -> Self {
        Self { fades_at: now + Duration::from_mins(minutes.max(1).into()) }
    }

    /// The story has ended before the time is up.
    pub fn fade_now(&mut self, now: Duration) {
        self.fades_at = self.fades_at.min(now);
    }

    pub fn stay_up_after(&mut self, last_press: Duration) {
        self.fades_at = self.fades_at.max(last_press + AFTER_A_PRESS);
    }

    /// From 1 down to 0.
    pub fn loudness(self, now: Duration) -> f32 {
        1.0 - now.saturating_sub(self.fades_at).div_duration_f32(FADE).min(1.0)
    }

    pub fn is_over(self, now: Duration) -> bool {
        now >= self.fades_at + FADE
    }

    pub fn deadline(self, now: Duration) -> Option<Duration> {
        (!self.is_over(now)).then(|| self.fades_at.max(now + FADE_STEP))
    }
}
