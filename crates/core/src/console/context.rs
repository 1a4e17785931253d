//! What every part may read: the time, what the host can do, and the players with their settings.

use std::time::Duration;

use super::bedtime::Bedtime;
use super::profiles::Profiles;
use crate::base::{Capabilities, Locale, Settings, Volumes};

/// At bedtime the screen can be seen for this long after a press.
const GLIMPSE: Duration = Duration::from_secs(6);

pub struct Context {
    pub now: Duration,
    /// When somebody was last at the console.
    pub last_activity: Duration,
    pub capabilities: Capabilities,
    pub profiles: Profiles,
    pub bedtime: Option<Bedtime>,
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
        self.capabilities.motion && !self.settings().reduced_motion && self.bedtime.is_none()
    }

    pub fn reads_aloud(&self) -> bool {
        self.is_by_ear() || (self.capabilities.sound && self.profiles.personal().self_voicing)
    }

    /// Whether the player is a child who cannot read.
    pub fn is_listener(&self) -> bool {
        self.capabilities.sound && self.profiles.personal().listener
    }

    /// Whether nobody is reading the screen, so that the voice leads and the screen follows it.
    pub fn is_by_ear(&self) -> bool {
        self.is_listener() || self.bedtime.is_some()
    }

    /// Whether prose is shown whole and uncorrupted.
    pub fn wants_plain_text(&self) -> bool {
        self.settings().reduced_motion || self.profiles.personal().self_voicing || self.is_by_ear()
    }

    pub fn volumes(&self) -> Volumes {
        let loudness = self.bedtime.map_or(1.0, |bedtime| bedtime.loudness(self.now));
        self.settings().volumes(self.profiles.player(), loudness)
    }

    /// When the page goes dark, at bedtime.
    pub fn darkens_at(&self) -> Option<Duration> {
        self.bedtime.map(|_| self.last_activity + GLIMPSE)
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
