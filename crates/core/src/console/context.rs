//! What every part may read: the time, what the host can do, and the players with their settings.

use std::time::Duration;

use super::profiles::Profiles;
use crate::base::{Capabilities, Locale, Settings};

pub struct Context {
    pub now: Duration,
    /// When somebody was last at the console.
    pub last_activity: Duration,
    pub capabilities: Capabilities,
    pub profiles: Profiles,
}

impl Context {
    pub fn settings(&self) -> &Settings {
        self.profiles.settings()
    }

    pub fn locale(&self) -> Locale {
        self.profiles.locale()
    }

    /// Whether the console may fade and tumble.
    pub fn animates(&self) -> bool {
        self.capabilities.motion && !self.settings().reduced_motion
    }

    pub fn reads_aloud(&self) -> bool {
        self.capabilities.sound && self.profiles.personal().self_voicing
    }

    /// Puts off the dimming of an idle screen.
    pub fn note_activity(&mut self) {
        self.last_activity = self.now;
    }

    pub fn dims_at(&self) -> Option<Duration> {
        let minutes = self.settings().dim_after_minutes;
        (minutes > 0).then(|| self.last_activity + Duration::from_mins(minutes.into()))
    }

    pub fn is_dimmed(&self) -> bool {
        self.dims_at().is_some_and(|dims_at| self.now >= dims_at)
    }
}
