//! Evens out narration and music, which seldom come from one source. `web/src/loudness.ts` does the same in a browser.

use std::ops::RangeInclusive;

use dm_core::base::Layer;

use super::SoundFile;

/// RMS levels in dB below full scale. A sound within its range plays as it is, and any other is brought to the nearer end.
const NARRATION_DB: RangeInclusive<f32> = -22.0..=-16.0;
const MUSIC_DB: RangeInclusive<f32> = -32.0..=-20.0;
const MOST_BOOST_DB: f32 = 18.0;
/// A boost stops where the highest sample that was seen would pass this. There may be higher ones.
const HIGHEST_PEAK: f32 = 0.8;
const SILENT_POWER: f32 = 1e-6;
/// A file is judged by so many runs of so many packets, so that a long one starts as soon as a short one.
const RUNS: usize = 24;
const PACKETS_IN_A_RUN: usize = 6;

pub fn gain(file: &SoundFile, layer: Layer) -> f32 {
    let range = match layer {
        Layer::Narration => NARRATION_DB,
        Layer::Background => MUSIC_DB,
        Layer::Effect | Layer::Cue | Layer::Voice => return 1.0,
    };
    let Some((level, peak)) = measure(file) else { return 1.0 };
    let change = (level.clamp(*range.start(), *range.end()) - level).min(MOST_BOOST_DB);
    10_f32.powf(change / 20.0).min((HIGHEST_PEAK / peak).max(1.0))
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
    Some((10.0 * mean_above(mean_above(SILENT_POWER)? / 10.0)?.log10(), peak))
}

fn mean(values: impl Iterator<Item = f32>) -> Option<f32> {
    let (sum, count) = values.fold((0.0, 0_u32), |(sum, count), value| (sum + value, count + 1));
    (count > 0).then(|| sum / count as f32)
}
