//! The commands that the console sends to the audio output.

use serde::Serialize;

use super::{Asset, JobId};

#[derive(Clone, Debug, PartialEq)]
pub enum SoundCommand {
    /// Starts a sound, replacing whatever its layer was playing.
    Start(Sound),
    Stop(Layer),
    /// Holds what the layer is playing, until it is resumed, stopped or replaced.
    Pause(Layer),
    Resume(Layer),
    SetVolumes(Volumes),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Sound {
    pub layer: Layer,
    pub clip: Asset,
    pub looped: bool,
    /// Answer this job with `JobResult::Heard` when the sound has played to its end, or with nothing if it cannot play.
    pub job: Option<JobId>,
}

impl Sound {
    pub fn once(layer: Layer, clip: Asset) -> Self {
        Self { layer, clip, looped: false, job: None }
    }

    pub fn music(clip: Asset) -> Self {
        Self { layer: Layer::Background, clip, looped: true, job: None }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
pub enum Layer {
    /// A page that is read aloud, by a recording or by the console.
    Narration,
    Effect,
    Background,
    Cue,
    /// What the console says of its menus and notices.
    Voice,
}

/// Gains, from 0 to 1.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Volumes {
    /// The gain of narration and of the console's voice.
    pub speech: f32,
    pub rest: f32,
}
