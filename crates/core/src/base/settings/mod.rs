//! What players choose in the menu, kept across restarts.

mod hiding;
mod lenient;
mod merging;
mod personal;
mod players;

use std::collections::BTreeMap;
use std::sync::Arc;

use dm_story::scene::Pace;
use serde::{Deserialize, Serialize};

pub use self::merging::SettingsChange;
pub use self::personal::Personal;
use super::{GameKey, Language, Locale, Rotation, Volumes};

/// What commands call a player who has given no name.
pub const GUEST: &str = "Guest";
/// A listener depends on the voice, so it is never quieter than this, in percent.
pub const LISTENERS_LEAST_VOLUME: u16 = 30;
/// The version of the file that this release writes.
pub const SETTINGS_VERSION: u32 = 1;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Settings {
    pub version: u32,
    /// The volume of speech, in percent.
    pub narration_volume: u16,
    /// The volume of all other sound, in percent.
    pub sound_volume: u16,
    /// The brightness of the lights, in percent.
    pub light_brightness: u16,
    /// The brightness of the screen, in percent.
    pub screen_brightness: u16,
    /// How long a story tells itself at bedtime.
    pub bedtime_minutes: u16,
    /// The display's rotation, which is `None` until someone has said which way is up.
    pub rotation: Option<Rotation>,
    /// The guest's own settings, which a new player starts with.
    #[serde(flatten)]
    pub guest: Personal,
    pub reduced_motion: bool,
    pub typewriter: Typewriter,
    pub show_chance: bool,
    /// The idle time before the screen dims, or 0 if it never dims.
    pub dim_after_minutes: u16,
    /// Whether a player who has died may try again from an earlier page.
    pub second_chances: bool,
    /// The volume of everything, in percent. It counts for no more than `volume_limit`.
    pub volume: u16,
    pub volume_limit: u16,
    /// The digits that the gate for grown-ups asks for, in place of a sum.
    pub code: Option<String>,
    /// Everyone who has given a name.
    pub players: Vec<String>,
    /// Whose saves are in use; `None` is the guest, who needs no name.
    pub player: Option<String>,
    /// Each player's own settings, by name.
    pub personal: BTreeMap<String, Personal>,
    /// The console's own language, as a tag such as `de`. It is `None` until someone has picked one.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub language: Option<String>,
    /// What each hidden or chosen game is known by after an edit, under the name that a player's list has for it.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pub hidden_keys: BTreeMap<String, Arc<GameKey>>,
    /// The sleep timer, if one is set. It stays set, with no time left, for as long as the console sleeps.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub sleep_timer: Option<StoredTimer>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct StoredTimer {
    /// Tells a timer that has run on from one that a grown-up has set anew.
    pub id: u32,
    pub seconds_left: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Typewriter {
    /// Each story chooses its own pace.
    Story,
    Off,
    Slow,
    Medium,
    Fast,
}

impl Typewriter {
    pub const ALL: [Self; 5] = [Self::Story, Self::Off, Self::Slow, Self::Medium, Self::Fast];
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            version: SETTINGS_VERSION,
            narration_volume: 100,
            sound_volume: 100,
            light_brightness: 100,
            screen_brightness: 100,
            bedtime_minutes: 30,
            rotation: None,
            guest: Personal::default(),
            reduced_motion: false,
            typewriter: Typewriter::Story,
            show_chance: true,
            dim_after_minutes: 10,
            second_chances: true,
            volume: 100,
            volume_limit: 100,
            code: None,
            players: Vec::new(),
            player: None,
            personal: BTreeMap::new(),
            language: None,
            hidden_keys: BTreeMap::new(),
            sleep_timer: None,
        }
    }
}

impl Settings {
    pub fn language(&self) -> Option<Language> {
        Language::parse(self.language.as_deref()?)
    }

    pub fn locale(&self) -> Option<Locale> {
        Locale::of(&self.language()?)
    }

    /// Returns a player's gains, with a `loudness` from 0 to 1. Levels are squared, so that equal steps sound about equal.
    pub fn volumes(&self, player: Option<&str>, loudness: f32) -> Volumes {
        let level = |percent| fraction(percent) * fraction(self.limited_volume());
        let floor =
            if self.of(player).listener { fraction(LISTENERS_LEAST_VOLUME.min(self.volume_limit)) } else { 0.0 };
        let gain = |level: f32| (level * loudness).powi(2);
        Volumes { speech: gain(level(self.narration_volume).max(floor)), rest: gain(level(self.sound_volume)) }
    }

    pub fn limited_volume(&self) -> u16 {
        self.volume.min(self.volume_limit)
    }

    /// Returns the typewriter's pace for a story that asks for `own`, or `None` to show prose at once. The story's
    /// pauses are kept at any speed.
    pub fn pace(&self, own: Option<&Pace>) -> Option<Pace> {
        let character_ms = match self.typewriter {
            Typewriter::Story => return own.cloned(),
            Typewriter::Off => return None,
            Typewriter::Slow => 50,
            Typewriter::Medium => 25,
            Typewriter::Fast => 10,
        };
        let mut pace = own.cloned().unwrap_or_else(|| Pace::steady(character_ms));
        pace.character_ms = character_ms;
        Some(pace)
    }

    pub fn light_level(&self) -> f32 {
        fraction(self.light_brightness)
    }

    /// A screen that had been set to black could not be used to set it back.
    pub fn screen_level(&self) -> f32 {
        fraction(self.screen_brightness.max(20))
    }
}

fn fraction(percent: u16) -> f32 {
    f32::from(percent.min(100)) / 100.0
}
