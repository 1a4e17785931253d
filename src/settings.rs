//! What players choose in the menu, kept across restarts.

use serde::{Deserialize, Serialize};

use crate::geometry::Rotation;
use crate::sound::Volumes;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Settings {
    pub version: u32,
    /// Percent.
    pub narration_volume: u16,
    /// Percent.
    pub sound_volume: u16,
    /// Percent.
    pub light_brightness: u16,
    /// `None` until someone has said which way is up.
    pub rotation: Option<Rotation>,
    /// Percent.
    pub text_size: u16,
    pub high_contrast: bool,
    pub reduced_motion: bool,
    /// Characters a second; 0 shows text at once.
    pub typewriter: u16,
    pub show_chance: bool,
    /// 0 never dims.
    pub dim_after_minutes: u16,
    pub self_voicing: bool,
    pub undo: bool,
    /// Everyone who has given a name.
    pub players: Vec<String>,
    /// Whose saves are in use; `None` is the guest, who needs no name.
    pub player: Option<String>,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            version: crate::saves::VERSION,
            narration_volume: 100,
            sound_volume: 100,
            light_brightness: 100,
            rotation: None,
            text_size: 100,
            high_contrast: false,
            reduced_motion: false,
            typewriter: 0,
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
    /// Squared, so that equal steps sound about equal.
    pub fn volumes(&self) -> Volumes {
        Volumes { speech: fraction(self.narration_volume).powi(2), rest: fraction(self.sound_volume).powi(2) }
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
