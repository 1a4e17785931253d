//! A sound file as a stream of samples in the mixer's format.

use rodio::SampleRate;
use rodio::conversions::SampleRateConverter;

use super::SoundFile;
use super::decoder::Decoder;
use super::mixer::{CHANNELS, SAMPLE_RATE};

pub type Samples = Box<dyn Iterator<Item = f32> + Send>;

/// Gives up on a file that is all damage, so that the audio thread does not spend long on it.
const MOST_EMPTY_PACKETS: usize = 200;

/// A file's samples. They pause with a `None` wherever their rate changes.
struct Clip {
    decoder: Decoder,
    /// The file, if it is to start again when it ends.
    repeat: Option<SoundFile>,
    /// The last packet's samples, how many have been taken, and their rate.
    packet: Vec<f32>,
    taken: usize,
    packet_rate: SampleRate,
    rate: SampleRate,
}

pub fn samples(file: &SoundFile, looped: bool, gain: f32) -> Option<Samples> {
    let decoder = file.decoder()?;
    let repeat = looped.then(|| file.clone());
    let mut clip = Clip { decoder, repeat, packet: Vec::new(), taken: 0, packet_rate: SAMPLE_RATE, rate: SAMPLE_RATE };
    clip.decode_a_packet()?;
    let mut resampler = Some(clip.resampled());
    Some(Box::new(std::iter::from_fn(move || {
        let sample = resampler.as_mut()?.next().or_else(|| {
            let clip = Some(resampler.take()?.into_inner()).filter(|clip| clip.packet_rate != clip.rate)?;
            resampler.insert(clip.resampled()).next()
        });
        Some(sample? * gain)
    })))
}

impl Clip {
    fn resampled(mut self) -> SampleRateConverter<Self> {
        let rate = self.packet_rate;
        self.rate = rate;
        SampleRateConverter::new(self, rate, SAMPLE_RATE, CHANNELS)
    }

    fn decode_a_packet(&mut self) -> Option<()> {
        self.packet.clear();
        self.taken = 0;
        for _ in 0..MOST_EMPTY_PACKETS {
            let packet = self.decoder.next_packet().or_else(|| {
                self.decoder = self.repeat.as_ref()?.decoder()?;
                self.decoder.next_packet()
            })?;
            if let Some(rate) = self.decoder.decode(&packet, &mut self.packet).filter(|_| !self.packet.is_empty()) {
                self.packet_rate = rate;
                return Some(());
            }
        }
        None
    }
}

impl Iterator for Clip {
    type Item = f32;

    fn next(&mut self) -> Option<f32> {
        if self.taken == self.packet.len() {
            self.decode_a_packet()?;
        }
        let sample = Some(self.packet[self.taken]).filter(|_| self.packet_rate == self.rate)?;
        self.taken += 1;
        Some(sample)
    }
}
