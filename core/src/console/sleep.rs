//! The sleep timer, which ends play once its time is up and the page has been read.

use std::time::Duration;

use super::Console;
use super::panels::Panel;

/// A child who has not touched a button for this long after the time is up has probably fallen asleep.
const DOZED_OFF_AFTER: Duration = Duration::from_mins(3);

#[derive(Clone, Copy, Default)]
pub(super) enum SleepTimer {
    #[default]
    Off,
    Running {
        until: Duration,
    },
    /// The time is up, and the page with this turn is still being read.
    Due {
        turn: u64,
    },
}

impl SleepTimer {
    /// With 0 minutes it is off.
    pub fn set(minutes: u16, now: Duration) -> Self {
        if minutes == 0 { Self::Off } else { Self::Running { until: now + Duration::from_mins(minutes.into()) } }
    }

    pub fn minutes_left(self, now: Duration) -> Option<u64> {
        match self {
            Self::Off => None,
            Self::Running { until } => Some(until.saturating_sub(now).as_secs().div_ceil(60)),
            Self::Due { .. } => Some(0),
        }
    }
}

impl Console {
    pub(super) fn advance_the_sleep_timer(&mut self) {
        let (page, services) = (self.activity.session().map(|session| &session.page), &mut self.services);
        let now = services.now;
        if matches!(services.sleep_timer, SleepTimer::Running { until } if now >= until) {
            services.sleep_timer = SleepTimer::Due { turn: page.map_or(0, |page| page.turn) };
        }
        let SleepTimer::Due { turn } = services.sleep_timer else { return };
        // An ending is not shown again tomorrow, so it may be read tonight.
        let is_being_read = page.is_some_and(|page| page.turn == turn || page.finale.is_some());
        if !is_being_read || now >= services.left_alone_at(DOZED_OFF_AFTER) {
            services.sleep_timer = SleepTimer::Off;
            self.show_library();
            self.panels.open_on_top(Panel::sleep(self.services.locale()), &mut self.services);
        }
    }

    pub(super) fn sleep_deadline(&self) -> Option<Duration> {
        match self.services.sleep_timer {
            SleepTimer::Off => None,
            SleepTimer::Running { until } => Some(until),
            SleepTimer::Due { .. } => Some(self.services.left_alone_at(DOZED_OFF_AFTER)),
        }
    }
}
