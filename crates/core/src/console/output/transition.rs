//! The change from one screen to the next: its cross-fade, and the moment in which a press would come too soon.

use std::time::Duration;

const FADE: Duration = Duration::from_millis(180);
/// Nobody has seen a new screen in less than this, so a press that would choose on it is half of a double press.
const TOO_SOON: Duration = Duration::from_millis(250);
/// A small child's double press is slower.
const TOO_SOON_FOR_A_CHILD: Duration = Duration::from_secs(1);

#[derive(Default)]
pub struct Transition {
    /// Without a display, each answer is typed to a screen that has been printed, and so is never too soon.
    has_display: bool,
    fade_since: Option<Duration>,
    too_soon_until: Duration,
    has_begun: bool,
}

impl Transition {
    pub fn new(has_display: bool) -> Self {
        Self { has_display, ..Self::default() }
    }

    pub fn begin(&mut self, fades: bool, now: Duration) {
        self.fade_since = fades.then_some(now);
        self.has_begun = true;
        self.guard(now);
    }

    /// What the player could choose from has only now come into sight.
    pub fn guard(&mut self, now: Duration) {
        if self.has_display {
            self.too_soon_until = now + TOO_SOON;
        }
    }

    pub fn guard_for_a_child(&mut self, now: Duration) {
        self.guard(now + TOO_SOON_FOR_A_CHILD - TOO_SOON);
    }

    /// For a screen that no press has led to. It needs no fade, and no press on it is half of a double press.
    pub fn cut(&mut self) {
        self.too_soon_until = Duration::ZERO;
        self.fade_since = None;
    }

    /// Says, once, that the screen has changed.
    pub fn take_has_begun(&mut self) -> bool {
        std::mem::take(&mut self.has_begun)
    }

    /// When a press may choose again, if it may not yet.
    pub fn too_soon_until(&self, now: Duration) -> Option<Duration> {
        (now < self.too_soon_until).then_some(self.too_soon_until)
    }

    pub fn fade_end(&self) -> Option<Duration> {
        self.fade_since.map(|since| since + FADE)
    }

    /// How far the cross-fade has got, from 0 to 1.
    pub fn fade(&self, now: Duration) -> Option<f32> {
        self.fade_since.map(|since| now.saturating_sub(since).div_duration_f32(FADE))
    }

    pub fn advance(&mut self, now: Duration) {
        self.fade_since.take_if(|since| now >= *since + FADE);
    }
}
