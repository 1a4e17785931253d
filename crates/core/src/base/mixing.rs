//! The levels and times by which every host mixes the layers of sound, so that a game sounds the same on each.

use serde::Serialize;

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Mixing {
    pub effect_gain: f32,
    /// The gain of the background while someone speaks.
    pub ducked_gain: f32,
    pub cross_fade_seconds: f32,
    pub duck_seconds: f32,
    /// This fade is just long enough that a sound which is cut short does not click.
    pub cut_seconds: f32,
    /// The lowest and the highest RMS level, in dB below full scale. A sound within them plays as it is, and any other
    /// is brought to the nearer one.
    pub narration_db: [f32; 2],
    pub music_db: [f32; 2],
    pub most_boost_db: f32,
    /// A boost stops where the highest sample that was seen would pass this. There may be higher ones.
    pub highest_peak: f32,
    /// A stretch with less mean power than this is silence, and does not count towards a sound's level.
    pub silent_power: f32,
}

pub const MIXING: Mixing = Mixing {
    effect_gain: 0.6,
    ducked_gain: 0.35,
    cross_fade_seconds: 0.8,
    duck_seconds: 0.4,
    cut_seconds: 0.03,
    narration_db: [-22.0, -16.0],
    music_db: [-32.0, -20.0],
    most_boost_db: 18.0,
    highest_peak: 0.8,
    silent_power: 1e-6,
};
