//! The commands that the console sends to the audio output.

use serde::Serialize;

use super::Asset;

#[derive(Clone, Debug, PartialEq)]
pub enum SoundCommand {
    /// Starts a sound, replacing whatever its layer was playing. On [`Layer::Voice`], it is queued after that instead.
    Start(Sound),
    Stop(Layer),
    SetVolumes(Volumes),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Sound {
    pub layer: Layer,
    pub clip: Asset,
    pub looped: bool,
}

impl Sound {
    pub fn once(layer: Layer, clip: Asset) -> Self {
        Self { layer, clip, looped: false }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
pub enum Layer {
    Narration,
    Effect,
    Background,
    Cue,
    /// The console's own voice, which waits for any narration to end.
    Voice,
}

/// Gains, from 0 to 1.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Volumes {
    /// The gain of narration and of the console's voice.
    pub speech: f32,
    pub rest: f32,
}
