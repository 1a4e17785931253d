//! A sound file as a stream of samples in the mixer's format.

use std::borrow::Cow;
use std::io::Cursor;
use std::sync::Arc;
use std::time::Duration;

use anyhow::Result;
use rodio::source::UniformSourceIterator;
use rodio::{ChannelCount, Decoder, SampleRate, Source};

use super::mixer::{CHANNELS, SAMPLE_RATE};

pub type Samples = Box<dyn Iterator<Item = f32> + Send>;

/// A whole file in memory, so that the audio thread never waits on a USB stick.
#[derive(Clone)]
struct Bytes(Arc<Cow<'static, [u8]>>);

impl AsRef<[u8]> for Bytes {
    fn as_ref(&self) -> &[u8] {
        &self.0
    }
}

struct Clip {
    decoder: Decoder<Cursor<Bytes>>,
    /// The file, if it is to start again when it ends.
    repeat: Option<Bytes>,
    channels: ChannelCount,
    sample_rate: SampleRate,
}

pub fn decode(file: Cow<'static, [u8]>, looped: bool) -> Result<Samples> {
    let bytes = Bytes(Arc::new(file));
    let decoder = open(&bytes)?;
    let (channels, sample_rate) = (decoder.channels(), decoder.sample_rate());
    let clip = Clip { decoder, repeat: looped.then_some(bytes), channels, sample_rate };
    Ok(Box::new(UniformSourceIterator::new(clip, CHANNELS, SAMPLE_RATE)))
}

/// Gapless decoding drops the silence that an MP3 encoder adds at each end.
fn open(bytes: &Bytes) -> Result<Decoder<Cursor<Bytes>>> {
    let length = bytes.0.len() as u64;
    Ok(Decoder::builder().with_data(Cursor::new(bytes.clone())).with_byte_len(length).with_gapless(true).build()?)
}

impl Iterator for Clip {
    type Item = f32;

    fn next(&mut self) -> Option<f32> {
        self.decoder.next().or_else(|| {
            self.decoder = open(self.repeat.as_ref()?).ok()?;
            self.decoder.next()
        })
    }
}

/// The clip is reported as one endless span. rodio restarts its resampler at each span, which would click at every
/// packet.
impl Source for Clip {
    fn current_span_len(&self) -> Option<usize> {
        None
    }

    fn channels(&self) -> ChannelCount {
        self.channels
    }

    fn sample_rate(&self) -> SampleRate {
        self.sample_rate
    }

    fn total_duration(&self) -> Option<Duration> {
        None
    }
}
