//! Mixes the layers, with cross-fades, ducking and volumes. It does not depend on any device.

use std::num::NonZero;

use dm_core::base::{Layer, MIXING, Volumes};

use super::clip::Samples;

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
}

pub struct Mixer {
    tracks: Vec<Track>,
    tickets: u64,
    duck: f32,
    pub volumes: Volumes,
}

impl Default for Mixer {
    fn default() -> Self {
        Self { tracks: Vec::new(), tickets: 0, duck: 1.0, volumes: Volumes { speech: 1.0, rest: 1.0 } }
    }
}

impl Mixer {
    /// Reserves a track for a clip that is yet to load. It stops what is playing on the layer, unless that is the voice.
    pub fn reserve(&mut self, layer: Layer, looped: bool) -> Ticket {
        if layer != Layer::Voice {
            self.stop(layer);
        }
        self.tickets += 1;
        let ticket = Ticket(self.tickets);
        let fade = if layer == Layer::Background { 0.0 } else { 1.0 };
        self.tracks.push(Track { ticket, layer, looped, samples: None, fade, has_begun: false, is_stopping: false });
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
        self.tracks.retain(|track| track.layer != layer || (track.has_begun && !track.is_stopping));
        for track in self.tracks.iter_mut().filter(|track| track.layer == layer) {
            track.is_stopping = true;
        }
    }

    /// Drops all but the playing loops. With no device to play the rest now, they would be out of place later.
    pub fn keep_only_loops(&mut self) {
        self.tracks.retain(|track| track.looped && !track.is_stopping);
    }

    pub fn is_silent(&self) -> bool {
        self.tracks.is_empty()
    }

    /// Fills `block` with interleaved stereo.
    pub fn mix(&mut self, block: &mut [f32]) {
        block.fill(0.0);
        let frames = (block.len() / 2) as f32;
        let is_live = |layer| self.tracks.iter().any(|track| track.layer == layer && !track.is_stopping);
        let is_narrating = is_live(Layer::Narration);
        let duck_target = if is_narrating || is_live(Layer::Voice) { MIXING.ducked_gain } else { 1.0 };
        let duck = [self.duck, approach(self.duck, duck_target, frames, MIXING.duck_seconds)];
        self.duck = duck[1];
        let mut is_voice_taken = is_narrating;
        self.tracks.retain_mut(|track| {
            let is_a_sentence = track.layer == Layer::Voice && !track.is_stopping;
            let is_waiting = is_a_sentence && std::mem::replace(&mut is_voice_taken, true);
            let Some(samples) = track.samples.as_mut().filter(|_| !is_waiting) else { return true };
            track.has_begun = true;
            let (gain, seconds) = match track.layer {
                Layer::Narration | Layer::Voice => ([self.volumes.speech; 2], MIXING.cut_seconds),
                Layer::Effect => ([self.volumes.rest * MIXING.effect_gain; 2], MIXING.cut_seconds),
                Layer::Cue => ([self.volumes.rest; 2], MIXING.cut_seconds),
                Layer::Background => (duck.map(|duck| duck * self.volumes.rest), MIXING.cross_fade_seconds),
            };
            let from = gain[0] * track.fade;
            track.fade = approach(track.fade, if track.is_stopping { 0.0 } else { 1.0 }, frames, seconds);
            let step = (gain[1] * track.fade - from) / block.len() as f32;
            let mut mixed = 0;
            for (out, sample) in block.iter_mut().zip(samples) {
                *out += sample * (from + step * mixed as f32);
                mixed += 1;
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
