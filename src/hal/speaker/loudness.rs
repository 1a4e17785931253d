//! Evens out narration and music, which seldom come from one source.
//!
//! `web/src/loudness.ts` does the same in a browser. Both are held to `tests/fixtures/loudness.json`.

use dm_core::base::{Layer, MIXING};

use super::SoundFile;

/// A file is judged by so many runs of so many packets, so that a long one starts as soon as a short one.
const RUNS: usize = 24;
const PACKETS_IN_A_RUN: usize = 6;

pub fn gain(file: &SoundFile, layer: Layer) -> f32 {
    let [lowest, highest] = match layer {
        Layer::Narration => MIXING.narration_db,
        Layer::Background => MIXING.music_db,
        Layer::Effect | Layer::Cue | Layer::Voice => return 1.0,
    };
    let Some((level, peak)) = measure(file) else { return 1.0 };
    let change = (level.clamp(lowest, highest) - level).min(MIXING.most_boost_db);
    10_f32.powf(change / 20.0).min((MIXING.highest_peak / peak).max(1.0))
}

/// The level in dB with the pauses left out, and the highest sample. `None` for silence.
fn measure(file: &SoundFile) -> Option<(f32, f32)> {
    let mut decoder = file.decoder()?;
    let stride = file.as_ref().len() / RUNS;
    let mut samples = Vec::new();
    let mut powers = Vec::new();
    let mut peak = 0_f32;
    let mut bytes_to_next_run = 0_usize;
    let mut packets_left = 0;
    while let Some(packet) = decoder.next_packet() {
        if bytes_to_next_run == 0 {
            bytes_to_next_run = stride;
            packets_left = PACKETS_IN_A_RUN;
        }
        bytes_to_next_run = bytes_to_next_run.saturating_sub(packet.data.len());
        if packets_left > 0 && decoder.decode(&packet, &mut samples).is_some() {
            powers.extend(mean(samples.iter().map(|sample| sample * sample)));
            peak = samples.iter().fold(peak, |peak, sample| peak.max(sample.abs()));
        }
        packets_left = packets_left.saturating_sub(1);
    }
    // As in EBU R 128, silence is left out, and then whatever is 10 dB below the rest.
    let mean_above = |gate: f32| mean(powers.iter().copied().filter(|power| *power > gate && power.is_finite()));
    Some((10.0 * mean_above(mean_above(MIXING.silent_power)? / 10.0)?.log10(), peak))
}

fn mean(values: impl Iterator<Item = f32>) -> Option<f32> {
    let (sum, count) = values.fold((0.0, 0_u32), |(sum, count), value| (sum + value, count + 1));
    (count > 0).then(|| sum / count as f32)
}
