//! What happens as time passes, and when the console next needs to know the time.

use std::time::Duration;

use super::panel::Panel;
use super::{Console, Stage};

const FRAME: Duration = Duration::from_millis(16);
pub(super) const FADE: Duration = Duration::from_millis(180);

impl Console {
    /// Always later than the last input.
    pub fn deadline(&self) -> Option<Duration> {
        let opening = match &self.stage {
            Stage::Opening(opening) if self.panels.is_empty() => Some(opening.deadline()),
            _ => None,
        };
        let deadlines = [
            self.is_animating().then_some(self.now + FRAME),
            opening,
            self.panels.last().and_then(Panel::deadline),
            self.hold_deadline(),
            self.light_deadline(),
            self.notices.deadline(),
            self.dims_at(),
        ];
        deadlines.into_iter().flatten().filter(|&deadline| deadline > self.now).min()
    }

    /// Whether dice, typing, fades, flashes and pop-ups have all come to rest.
    pub fn is_settled(&self) -> bool {
        !self.is_animating() && self.lamp.flash_end().is_none()
    }

    pub(super) fn run_timers(&mut self) {
        let now = self.now;
        self.fade_since.take_if(|since| now >= *since + FADE);
        self.run_hold();
        if self.panels.last().and_then(Panel::deadline).is_some_and(|deadline| now >= deadline) {
            self.skip_splash();
        }
        self.finish_opening_when_ready();
        self.reveal_throw_when_ready();
        self.notices.advance(now);
    }

    /// Only once the page has been measured is it known where a screenful ends.
    pub(super) fn stop_finished_typing(&mut self) {
        if let Stage::Playing(session) = &mut self.stage
            && session.page.typing_time(self.now).is_none()
        {
            session.page.typing_since = None;
        }
    }

    pub(super) fn fade_end(&self) -> Option<Duration> {
        self.fade_since.map(|since| since + FADE)
    }

    pub(super) fn is_dimmed(&self) -> bool {
        self.dims_at().is_some_and(|dims_at| self.now >= dims_at)
    }

    fn dims_at(&self) -> Option<Duration> {
        let minutes = self.settings.dim_after_minutes;
        (minutes > 0).then(|| self.last_activity + Duration::from_mins(minutes.into()))
    }

    fn is_animating(&self) -> bool {
        let page_moves = self.session().is_some_and(|session| {
            let is_tumbling = session.page.throwing.as_ref().is_some_and(|throwing| throwing.tumble(self.now) < 1.0);
            is_tumbling || session.page.typing_since.is_some()
        });
        self.fade_since.is_some() || page_moves || self.popups.are_pending(self.now)
    }
}
