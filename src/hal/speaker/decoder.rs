//! Decodes a sound to stereo with Symphonia, through every stream that is joined into its file.

use std::f32::consts::FRAC_1_SQRT_2;

use rodio::SampleRate;
use symphonia::core::audio::{AudioBufferRef, Channels, Signal};
use symphonia::core::codecs::{self, CODEC_TYPE_MP3, CodecParameters};
use symphonia::core::errors::Error;
use symphonia::core::formats::{FormatOptions, FormatReader, Packet};
use symphonia::core::io::{MediaSource, MediaSourceStream};
use symphonia::default::{get_codecs, get_probe};

pub struct Decoder {
    /// `None` once the file has ended.
    stream: Option<Stream>,
    /// Whether the file ended well before its header said that it would.
    pub has_ended_early: bool,
}

struct Stream {
    container: Box<dyn FormatReader>,
    track: u32,
    parameters: CodecParameters,
    codec: Box<dyn codecs::Decoder>,
    /// Counts the silence that an encoder adds at each end, too.
    frames_read: u64,
}

impl Decoder {
    pub fn open(file: Box<dyn MediaSource>) -> Option<Self> {
        let stream = Stream::probe(MediaSourceStream::new(file, Default::default()))?;
        Some(Self { stream: Some(stream), has_ended_early: false })
    }

    pub fn next_packet(&mut self) -> Option<Packet> {
        loop {
            if let Some(ended) = self.stream.take_if(|stream| stream.is_at_end_of_mp3()) {
                self.stream = Stream::probe(ended.container.into_inner());
            }
            let stream = self.stream.as_mut()?;
            match stream.container.next_packet() {
                Ok(packet) if packet.track_id() == stream.track => return Some(stream.count(packet)),
                Ok(_) => {}
                // Another Ogg stream is chained to the last.
                Err(Error::ResetRequired) => self.stream = Stream::of(self.stream.take()?.container),
                Err(_) => {
                    self.has_ended_early =
                        stream.declared_frames().is_some_and(|frames| stream.frames_read < frames - frames / 50);
                    self.stream = None;
                }
            }
        }
    }

    /// Puts the last packet's samples in `stereo`, and returns their rate. `None` if the packet is damaged.
    pub fn decode(&mut self, packet: &Packet, stereo: &mut Vec<f32>) -> Option<SampleRate> {
        let stream = self.stream.as_mut()?;
        if let Ok(samples) = stream.codec.decode(packet) {
            return mix_down(&samples, stereo);
        }
        // An MP3 decoder refuses any frame whose rate or channels differ from its first, as a joined file's may.
        stream.codec = codec(Some(&stream.parameters).filter(|own| own.codec == CODEC_TYPE_MP3)?)?;
        mix_down(&stream.codec.decode(packet).ok()?, stereo)
    }
}

impl Stream {
    /// Gapless decoding drops the silence that an encoder adds at each end.
    fn probe(source: MediaSourceStream) -> Option<Self> {
        let options = FormatOptions { enable_gapless: true, ..FormatOptions::default() };
        Self::of(get_probe().format(&Default::default(), source, &options, &Default::default()).ok()?.format)
    }

    fn of(container: Box<dyn FormatReader>) -> Option<Self> {
        let (track, codec) = container.tracks().iter().find_map(|track| Some((track, codec(&track.codec_params)?)))?;
        Some(Self { track: track.id, parameters: track.codec_params.clone(), codec, container, frames_read: 0 })
    }

    /// The length of an MP3 with no encoder's tag is only a guess.
    fn declared_frames(&self) -> Option<u64> {
        let CodecParameters { codec, n_frames, delay, padding, .. } = self.parameters;
        if codec == CODEC_TYPE_MP3 { n_frames?.checked_add(u64::from(delay?) + u64::from(padding?)) } else { n_frames }
    }

    /// Symphonia would take whatever follows for more padding.
    fn is_at_end_of_mp3(&self) -> bool {
        self.parameters.codec == CODEC_TYPE_MP3
            && self.declared_frames().is_some_and(|frames| self.frames_read >= frames.max(1))
    }

    fn count(&mut self, mut packet: Packet) -> Packet {
        self.frames_read += packet.block_dur();
        if self.declared_frames().is_none() {
            packet.trim_end = 0;
        }
        packet
    }
}

fn codec(parameters: &CodecParameters) -> Option<Box<dyn codecs::Decoder>> {
    get_codecs().make(parameters, &Default::default()).ok()
}

fn mix_down(decoded: &AudioBufferRef, stereo: &mut Vec<f32>) -> Option<SampleRate> {
    let spec = *decoded.spec();
    let mut samples = decoded.make_equivalent::<f32>();
    decoded.convert(&mut samples);
    stereo.clear();
    stereo.resize(samples.frames() * 2, 0.0);
    for (index, channel) in spec.channels.iter().enumerate() {
        let [left, right] = if spec.channels.count() == 1 { [1.0; 2] } else { gains(channel) };
        for (frame, sample) in stereo.as_chunks_mut::<2>().0.iter_mut().zip(samples.chan(index)) {
            *frame = [frame[0] + sample * left, frame[1] + sample * right];
        }
    }
    SampleRate::new(spec.rate)
}

/// A channel's share of the left and the right, as in ITU-R BS.775.
fn gains(channel: Channels) -> [f32; 2] {
    match channel {
        Channels::FRONT_LEFT => [1.0, 0.0],
        Channels::FRONT_RIGHT => [0.0, 1.0],
        Channels::LFE1 => [0.0; 2],
        Channels::REAR_LEFT | Channels::SIDE_LEFT | Channels::FRONT_LEFT_CENTRE => [FRAC_1_SQRT_2, 0.0],
        Channels::REAR_RIGHT | Channels::SIDE_RIGHT | Channels::FRONT_RIGHT_CENTRE => [0.0, FRAC_1_SQRT_2],
        _ => [FRAC_1_SQRT_2; 2],
    }
}
