//! What players choose in the menu, kept across restarts.

use std::collections::BTreeMap;

use dm_story::scene::Pace;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::{Language, Locale, Personal, Rotation, Volumes};

/// What commands call a player who has given no name.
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
    /// The guest's own settings. They are also those of any player who has none in `personal`.
    #[serde(flatten)]
    pub guest: Personal,
    pub reduced_motion: bool,
    pub typewriter: Typewriter,
    pub show_chance: bool,
    /// The idle time before the screen dims. With 0, it never dims.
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

    pub fn add_player(&mut self, name: &str) {
        if !self.players.iter().any(|known| known == name) {
            self.players.push(name.to_owned());
        }
    }

    pub fn remove_player(&mut self, name: &str) {
        self.players.retain(|player| player != name);
    }

    /// The player keeps their place in the list, and their own settings. The guest stays, with no saves.
    pub fn rename_player(&mut self, old: Option<&str>, new: &str) {
        self.personal.insert(new.to_owned(), self.of(old).clone());
        old.inspect(|old| _ = self.personal.remove(*old));
        match self.players.iter_mut().find(|name| Some(name.as_str()) == old) {
            Some(name) => new.clone_into(name),
            None => self.add_player(new),
        }
    }

    /// A player's own settings. `None` is the guest.
    pub fn of(&self, player: Option<&str>) -> &Personal {
        player.and_then(|name| self.personal.get(name)).unwrap_or(&self.guest)
    }

    /// Everyone who shares the guest's settings is first given a copy, so that the change is this player's alone.
    pub fn of_mut(&mut self, player: Option<&str>) -> &mut Personal {
        for name in self.players.iter().map(String::as_str).chain(player) {
            self.personal.entry(name.to_owned()).or_insert_with(|| self.guest.clone());
        }
        player.and_then(|name| self.personal.get_mut(name)).unwrap_or(&mut self.guest)
    }

    /// Resolves a typed name to a known player (ignoring case), to the guest (`None`), or else to a new player.
    pub fn player_called(&self, name: &str) -> Option<String> {
        let is_it = |other: &str| other.to_lowercase() == name.to_lowercase();
        let known =
            self.players.iter().find(|known| *known == name).or_else(|| self.players.iter().find(|known| is_it(known)));
        let is_the_guest = is_it(GUEST) || self.locale().is_some_and(|locale| is_it(locale.text("guest")));
        known.cloned().or_else(|| (!is_the_guest).then(|| name.to_owned()))
    }

    /// Returns these settings with every change from `before` to `after` applied.
    pub fn with_changes(&self, before: &Self, after: &Self) -> Self {
        // Comparing the serialised keys means that a new setting needs no code here.
        let [mut own, old, new] = [self, before, after].map(|settings| serde_json::json!(settings));
        apply_changes(&mut own, &old, &new);
        let mut changed = Self { players: self.players.clone(), ..serde_json::from_value(own).unwrap_or_default() };
        changed.players.retain(|name| after.players.contains(name) || !before.players.contains(name));
        after.players.iter().filter(|name| !before.players.contains(name)).for_each(|name| changed.add_player(name));
        changed
    }

    /// Returns the gains. The settings are squared, so that equal steps sound about equal.
    pub fn volumes(&self) -> Volumes {
        let gain = |percent| (fraction(percent) * fraction(self.limited_volume())).powi(2);
        Volumes { speech: gain(self.narration_volume), rest: gain(self.sound_volume) }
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
}

fn apply_changes(own: &mut Value, old: &Value, new: &Value) {
    match (own, old.as_object().zip(new.as_object())) {
        (Value::Object(own), Some((old_keys, new_keys))) => {
            own.retain(|key, _| new_keys.contains_key(key) || !old_keys.contains_key(key));
            for (key, value) in new_keys.iter().filter(|(key, value)| old[key] != **value) {
                apply_changes(own.entry(key).or_insert(Value::Null), &old[key], value);
            }
        }
        (own, _) => own.clone_from(new),
    }
}

fn fraction(percent: u16) -> f32 {
    f32::from(percent.min(100)) / 100.0
}
