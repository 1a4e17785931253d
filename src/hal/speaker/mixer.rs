//! Mixes the layers, with cross-fades, ducking and volumes. It does not depend on any device.

use std::num::NonZero;

use dm_core::JobResult;
use dm_core::base::{Layer, MIXING, Volumes};

use super::clip::Samples;
use crate::replier::Replier;

pub const CHANNELS: NonZero<u16> = NonZero::new(2).unwrap();
pub const SAMPLE_RATE: NonZero<u32> = NonZero::new(44_100).unwrap();

/// Identifies a track that is reserved on a layer while its clip loads.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Ticket(u64);

struct Track {
    ticket: Ticket,
    layer: Layer,
    looped: bool,
    /// The samples, or `None` while the clip loads.
    samples: Option<Samples>,
    fade: f32,
    has_begun: bool,
    is_stopping: bool,
    is_paused: bool,
    /// Is told if the clip plays to its end. A track that is dropped before that answers with nothing.
    replier: Option<Replier>,
}

pub struct Mixer {
    tracks: Vec<Track>,
    tickets: u64,
    duck: f32,
    /// The sample frames since anyone last spoke.
    quiet_frames: f32,
    pub volumes: Volumes,
}

impl Default for Mixer {
    fn default() -> Self {
        Self {
            tracks: Vec::new(),
            tickets: 0,
            duck: 1.0,
            quiet_frames: f32::MAX,
            volumes: Volumes { speech: 1.0, rest: 1.0 },
        }
    }
}

impl Mixer {
    /// Reserves a track for a clip that is yet to load. It stops what is playing on the layer.
    pub fn reserve(&mut self, layer: Layer, looped: bool, replier: Option<Replier>) -> Ticket {
        self.stop(layer);
        self.tickets += 1;
        let ticket = Ticket(self.tickets);
        let fade = if layer == Layer::Background { 0.0 } else { 1.0 };
        self.tracks.push(Track {
            ticket,
            layer,
            looped,
            samples: None,
            fade,
            has_begun: false,
            is_stopping: false,
            is_paused: false,
            replier,
        });
        ticket
    }

    /// Starts a reserved track, unless its layer has since been stopped or reused. `None` cancels the reservation.
    pub fn deliver(&mut self, ticket: Ticket, samples: Option<Samples>) {
        let Some(at) = self.tracks.iter().position(|track| track.ticket == ticket) else { return };
        match samples {
            Some(samples) => self.tracks[at].samples = Some(samples),
            None => drop(self.tracks.remove(at)),
        }
    }

    pub fn stop(&mut self, layer: Layer) {
        // At most one track fades out on a layer, so that tracks do not pile up while no device pulls samples.
        self.tracks.retain(|track| track.layer != layer || (track.has_begun && !track.is_stopping && !track.is_paused));
        for track in self.tracks.iter_mut().filter(|track| track.layer == layer) {
            track.is_stopping = true;
        }
    }

    pub fn set_paused(&mut self, layer: Layer, is_paused: bool) {
        for track in self.tracks.iter_mut().filter(|track| track.layer == layer && !track.is_stopping) {
            track.is_paused = is_paused;
        }
    }

    /// Drops all but the playing loops and what is paused. With no device to play the rest now, they would be out of place later.
    pub fn keep_only_loops(&mut self) {
        self.tracks.retain(|track| (track.looped || track.is_paused) && !track.is_stopping);
    }

    pub fn is_silent(&self) -> bool {
        self.tracks.iter().all(|track| track.is_paused)
    }

    /// Fills `block` with interleaved stereo.
    pub fn mix(&mut self, block: &mut [f32]) {
        block.fill(0.0);
        let frames = (block.len() / 2) as f32;
        let speaks = |track: &Track| matches!(track.layer, Layer::Narration | Layer::Voice) && !track.is_stopping;
        self.quiet_frames = if self.tracks.iter().any(speaks) { 0.0 } else { self.quiet_frames + frames };
        // The music stays down in the gap between two sentences.
        let is_ducked = self.quiet_frames < MIXING.duck_seconds * SAMPLE_RATE.get() as f32;
        let duck_target = if is_ducked { MIXING.ducked_gain } else { 1.0 };
        let duck = [self.duck, approach(self.duck, duck_target, frames, MIXING.duck_seconds)];
        self.duck = duck[1];
        self.tracks.retain_mut(|track| {
            let is_held = track.is_paused && (track.fade == 0.0 || !track.has_begun);
            let Some(samples) = track.samples.as_mut().filter(|_| !is_held) else { return true };
            track.has_begun = true;
            let (gain, seconds) = match track.layer {
                Layer::Narration | Layer::Voice => ([self.volumes.speech; 2], MIXING.cut_seconds),
                Layer::Effect => ([self.volumes.rest * MIXING.effect_gain; 2], MIXING.cut_seconds),
                Layer::Cue => ([self.volumes.rest; 2], MIXING.cut_seconds),
                Layer::Background => (duck.map(|duck| duck * self.volumes.rest), MIXING.cross_fade_seconds),
            };
            let from = gain[0] * track.fade;
            track.fade =
                approach(track.fade, if track.is_stopping || track.is_paused { 0.0 } else { 1.0 }, frames, seconds);
            let step = (gain[1] * track.fade - from) / block.len() as f32;
            let mut mixed = 0;
            for (out, sample) in block.iter_mut().zip(samples) {
                *out += sample * (from + step * mixed as f32);
                mixed += 1;
            }
            if let Some(replier) = track.replier.as_mut().filter(|_| mixed < block.len()) {
                replier.send(JobResult::Heard);
            }
            mixed == block.len() && !(track.is_stopping && track.fade == 0.0)
        });
        for sample in block.iter_mut() {
            *sample = sample.clamp(-1.0, 1.0);
        }
    }
}

/// Moves `level` towards `target` over `frames` sample frames, at a rate that covers 0 to 1 in `seconds`.
fn approach(level: f32, target: f32, frames: f32, seconds: f32) -> f32 {
    let reach = frames / (seconds * SAMPLE_RATE.get() as f32);
    target.clamp(level - reach, level + reach)
}
