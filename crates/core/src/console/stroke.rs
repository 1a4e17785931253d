//! Follows a finger across the screen, and the glide of a list that it has flung.

use std::time::Duration;

use crate::view::Target;

/// A fingertip, in pixels, on a host that is touched though it has keys.
pub(super) const USUAL_FINGERTIP: i32 = 66;
/// A glide loses about two thirds of its speed in this time.
const FRICTION: Duration = Duration::from_millis(325);
/// A finger that has rested for this long flings nothing.
const AT_REST: Duration = Duration::from_millis(80);
/// A glide is over after this long, when it has all but stopped.
const LONGEST_GLIDE: Duration = Duration::from_millis(1300);

/// A finger that is down.
pub(super) struct Stroke {
    pub start: (i32, i32),
    pub target: Option<Target>,
    /// How far the list under it had been scrolled.
    pub scroll: i32,
    /// It has moved, or has only stopped a glide, or came too soon.
    pub is_no_tap: bool,
    has_moved: bool,
    at: (i32, i32),
    moved_at: Duration,
    /// Downwards, in pixels a second.
    speed: f32,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Swipe {
    /// Up, or to the left.
    Onward,
    Back,
}

impl Stroke {
    pub fn new(start: (i32, i32), target: Option<Target>, scroll: i32, now: Duration) -> Self {
        Self { start, target, scroll, is_no_tap: false, has_moved: false, at: start, moved_at: now, speed: 0.0 }
    }

    /// Says whether it has gone further than a finger wobbles in a tap.
    pub fn move_to(&mut self, to: (i32, i32), fingertip: i32, now: Duration) -> bool {
        let seconds = now.saturating_sub(self.moved_at).as_secs_f32().max(0.004);
        self.speed = (self.speed + (to.1 - self.at.1) as f32 / seconds) / 2.0;
        self.at = to;
        self.moved_at = now;
        let (across, down) = self.travel();
        self.has_moved |= across.abs().max(down.abs()) > fingertip / 4;
        self.is_no_tap |= self.has_moved;
        self.has_moved
    }

    pub fn travel(&self) -> (i32, i32) {
        (self.at.0 - self.start.0, self.at.1 - self.start.1)
    }

    pub fn swipe(&self, fingertip: i32) -> Option<Swipe> {
        let (across, down) = self.travel();
        let along = if across.abs() > down.abs() { across } else { down };
        (along.abs() >= fingertip).then_some(if along < 0 { Swipe::Onward } else { Swipe::Back })
    }

    /// The glide that follows as it lifts from a list that can be scrolled by `most` pixels.
    pub fn glide(&self, most: i32, now: Duration) -> Option<Glide> {
        let distance = -self.speed * FRICTION.as_secs_f32();
        (now < self.moved_at + AT_REST).then(|| Glide {
            from: self.scroll - self.travel().1,
            distance,
            most,
            since: now,
        })
    }
}

pub(super) struct Glide {
    from: i32,
    distance: f32,
    most: i32,
    since: Duration,
}

impl Glide {
    pub fn scroll(&self, now: Duration) -> i32 {
        let share = 1.0 - (-now.saturating_sub(self.since).div_duration_f32(FRICTION)).exp();
        self.from.saturating_add((self.distance * share) as i32).clamp(0, self.most)
    }

    pub fn is_over(&self, now: Duration) -> bool {
        let end = if self.distance > 0.0 { self.most } else { 0 };
        now >= self.since + LONGEST_GLIDE || self.scroll(now) == end
    }
}
