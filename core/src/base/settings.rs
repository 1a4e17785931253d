//! What players choose in the menu, kept across restarts.

use dm_story::scene::Pace;
use serde::{Deserialize, Serialize};

use super::{Rotation, Volumes};

/// The name shown for a player who has not given one.
pub const GUEST: &str = "Guest";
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
    /// The display's rotation, which is `None` until someone has said which way is up.
    pub rotation: Option<Rotation>,
    /// The text size, in percent.
    pub text_size: u16,
    pub high_contrast: bool,
    pub reduced_motion: bool,
    pub typewriter: Typewriter,
    pub show_chance: bool,
    /// The idle time before the screen dims. With 0, it never dims.
    pub dim_after_minutes: u16,
    pub self_voicing: bool,
    pub undo: bool,
    /// Everyone who has given a name.
    pub players: Vec<String>,
    /// Whose saves are in use; `None` is the guest, who needs no name.
    pub player: Option<String>,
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
            rotation: None,
            text_size: 100,
            high_contrast: false,
            reduced_motion: false,
            typewriter: Typewriter::Story,
            show_chance: true,
            dim_after_minutes: 10,
            self_voicing: false,
            undo: false,
            players: Vec::new(),
            player: None,
        }
    }
}

impl Settings {
    pub fn add_player(&mut self, name: &str) {
        if !self.players.iter().any(|known| known == name) {
            self.players.push(name.to_owned());
        }
    }

    /// Resolves a typed name to a known player (ignoring case), to the guest (`None`), or else to a new player.
    pub fn player_called(&self, name: &str) -> Option<String> {
        let is_it = |other: &str| other.to_lowercase() == name.to_lowercase();
        let known =
            self.players.iter().find(|known| *known == name).or_else(|| self.players.iter().find(|known| is_it(known)));
        known.cloned().or_else(|| (!is_it(GUEST)).then(|| name.to_owned()))
    }

    /// Returns these settings with every change from `before` to `after` applied.
    pub fn with_changes(&self, before: &Self, after: &Self) -> Self {
        // Comparing the serialised keys means that a new setting needs no code here.
        let [mut own, old, new] = [self, before, after].map(|settings| serde_json::json!(settings));
        let changes = new.as_object().into_iter().flatten().filter(|(key, value)| old[key] != **value);
        changes.for_each(|(key, value)| own[key] = value.clone());
        let mut changed = Self { players: self.players.clone(), ..serde_json::from_value(own).unwrap_or_default() };
        changed.players.retain(|name| after.players.contains(name) || !before.players.contains(name));
        after.players.iter().filter(|name| !before.players.contains(name)).for_each(|name| changed.add_player(name));
        changed
    }

    /// Returns the gains. The settings are squared, so that equal steps sound about equal.
    pub fn volumes(&self) -> Volumes {
        Volumes { speech: fraction(self.narration_volume).powi(2), rest: fraction(self.sound_volume).powi(2) }
    }

    /// Whether prose is shown whole and uncorrupted.
    pub fn wants_plain_text(&self) -> bool {
        self.reduced_motion || self.self_voicing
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

    pub fn text_scale(&self) -> f32 {
        f32::from(self.text_size.clamp(80, 200)) / 100.0
    }
}

fn fraction(percent: u16) -> f32 {
    f32::from(percent.min(100)) / 100.0
}
