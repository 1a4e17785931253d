//! What the console asks of a speaker.

use serde::Serialize;

use crate::cartridge::Asset;

#[derive(Clone, Debug, PartialEq)]
pub enum SoundCommand {
    /// Takes the place of whatever its layer was playing.
    Start(Sound),
    Stop(Layer),
    /// Speaks in the console's own voice, in place of what it was saying, once any narration is over.
    Say(String),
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
#[serde(rename_all = "lowercase")]
pub enum Layer {
    Narration,
    Effect,
    Background,
    Cue,
    /// The console's own voice.
    Voice,
}

/// Gains, from 0 to 1.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Volumes {
    /// Narration and the console's voice.
    pub speech: f32,
    pub rest: f32,
}
