//! The sleep timer, which ends play once its time is up and the page has been read.
//!
//! The settings hold the timer, so that it outlasts a restart and holds in every program on the same saves.

use std::time::Duration;

use super::context::Context;
use super::page::Page;
use crate::base::StoredTimer;

/// A child who has not touched a button for this long after the time is up has probably fallen asleep.
const DOZED_OFF_AFTER: Duration = Duration::from_mins(3);
/// The console has no clock, so the time that is left is stored this often. It is stored in advance, so that pulling the
/// plug never gains any.
const STORED_EVERY_SECONDS: u32 = 15;

#[derive(Clone, Copy, Default)]
pub(super) struct SleepTimer {
    /// That of the stored timer which this follows.
    id: Option<u32>,
    phase: Phase,
}

#[derive(Clone, Copy, Default)]
enum Phase {
    #[default]
    Off,
    Running {
        until: Duration,
    },
    /// The time is up, and the page with this turn is still being read.
    Due {
        turn: u64,
    },
    Asleep,
}

impl SleepTimer {
    pub fn minutes_left(self, now: Duration) -> Option<u64> {
        match self.phase {
            Phase::Off => None,
            Phase::Running { until } => Some(until.saturating_sub(now).as_secs().div_ceil(60)),
            Phase::Due { .. } | Phase::Asleep => Some(0),
        }
    }

    fn follow(&mut self, stored: Option<StoredTimer>, now: Duration) {
        let after = |seconds: u32| now + Duration::from_secs(seconds.into());
        self.phase = match (stored, self.phase) {
            (None, _) => Phase::Off,
            (Some(stored), _) if Some(stored.id) != self.id => Phase::Running { until: after(stored.seconds_left) },
            // Another program may have counted further.
            (Some(stored), Phase::Running { until }) => {
                Phase::Running { until: until.min(after(stored.seconds_left.saturating_add(STORED_EVERY_SECONDS))) }
            }
            (_, phase) => phase,
        };
        self.id = stored.map(|stored| stored.id);
    }

    /// `page` is that of the game in play.
    pub fn advance(&mut self, page: Option<&Page>, context: &mut Context) {
        let stored = context.settings().sleep_timer;
        let now = context.now;
        self.follow(stored, now);
        if let (Phase::Running { until }, Some(stored)) = (self.phase, stored) {
            let seconds_left = seconds_to_store(until, now);
            if seconds_left < stored.seconds_left {
                let timer = StoredTimer { seconds_left, ..stored };
                context.profiles.change_settings(|settings| settings.sleep_timer = Some(timer));
            }
            if now >= until {
                self.phase = Phase::Due { turn: page.map_or(0, |page| page.turn) };
            }
        }
        if let Phase::Due { turn } = self.phase {
            // An ending is not shown again tomorrow, so it may be read tonight.
            let is_being_read = page.is_some_and(|page| page.turn == turn || page.finale.is_some());
            if !is_being_read || now >= context.last_activity + DOZED_OFF_AFTER {
                self.phase = Phase::Asleep;
            }
        }
    }

    pub fn is_asleep(self) -> bool {
        matches!(self.phase, Phase::Asleep)
    }

    pub fn deadline(self, context: &Context) -> Option<Duration> {
        match self.phase {
            Phase::Off | Phase::Asleep => None,
            Phase::Running { until } => Some(until - Duration::from_secs(seconds_to_store(until, context.now).into())),
            Phase::Due { .. } => Some(context.last_activity + DOZED_OFF_AFTER),
        }
    }
}

/// The time that will be left when it is next stored.
fn seconds_to_store(until: Duration, now: Duration) -> u32 {
    let just_under = until.saturating_sub(now + Duration::from_nanos(1)).as_secs() as u32;
    just_under - just_under % STORED_EVERY_SECONDS
}
