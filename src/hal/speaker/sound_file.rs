//! A whole sound in memory, in a format that the decoder reads, so that the audio thread never waits on a USB stick.

use std::borrow::Cow;
use std::io::Cursor;
use std::sync::Arc;

use anyhow::{Context, Result, anyhow, bail};
use dm_core::base::Asset;
use dm_core::cartridge::MediaKind;
use dm_core::media::MediaFormat;
use symphonia::core::io::ReadOnlySource;

use super::decoder::Decoder;
use super::{ogg, wav};
use crate::files;
use crate::helpers::ffmpeg::{self, Failure};

const LARGEST_FILE_MIB: usize = 64;
/// Any other format is kept from the decoder, which would search it for something like an MP3 frame.
const OWN_FORMATS: [&str; 7] = ["mp3", "wav", "ogg", "flac", "m4a", "mp4", "aac"];
const TO_FLAC: [&str; 11] =
    ["-vn", "-ac", "2", "-sample_fmt", "s16", "-compression_level", "0", "-map_metadata", "-1", "-f", "flac"];

#[derive(Clone)]
pub struct SoundFile {
    bytes: Arc<Cow<'static, [u8]>>,
    /// Whether the file was seen to be cut off before any of it was decoded.
    is_incomplete: bool,
    /// Symphonia loses the start of a chained Ogg file if it may seek for the end.
    is_seekable: bool,
}

impl AsRef<[u8]> for SoundFile {
    fn as_ref(&self) -> &[u8] {
        &self.bytes
    }
}

impl SoundFile {
    pub fn read(asset: &Asset) -> Result<Self> {
        let mut bytes = files::read(asset, LARGEST_FILE_MIB)?;
        let format = MediaFormat::of(&bytes);
        let is_incomplete = (wav::is_wav(&bytes) && wav::mend(bytes.to_mut())) || ogg::is_unfinished(&bytes);
        let file = Self { is_seekable: !ogg::is_chained(&bytes), bytes: Arc::new(bytes), is_incomplete };
        let is_own = format.is_none_or(|format| OWN_FORMATS.contains(&format.extension));
        let format = match format {
            _ if is_own && file.has_samples() => return Ok(file),
            _ if file.bytes.is_empty() => bail!("it is empty"),
            None => bail!("it is not a sound in any known format"),
            Some(format) if format.kind == MediaKind::Picture => bail!("it is {format}, and not a sound"),
            Some(format) => format,
        };
        drop(file);
        let flac = ffmpeg::convert(asset, &TO_FLAC, LARGEST_FILE_MIB).map_err(|failure| match failure {
            Failure::NotInstalled if is_own => anyhow!("it is damaged, or of an unusual kind, and {failure}"),
            _ if is_own && format.kind == MediaKind::Video => anyhow!("it is cut off, or is a video with no sound"),
            _ if is_own => anyhow!("it is cut off or damaged"),
            _ => anyhow!("it is {format}, and {failure}"),
        })?;
        let is_incomplete = is_incomplete || flac.has_errors;
        let file = Self { bytes: Arc::new(flac.bytes.into()), is_incomplete, is_seekable: true };
        Some(file).filter(Self::has_samples).context("there is no sound in it")
    }

    pub(super) fn decoder(&self) -> Option<Decoder> {
        let bytes = Cursor::new(self.clone());
        Decoder::open(if self.is_seekable { Box::new(bytes) } else { Box::new(ReadOnlySource::new(bytes)) })
    }

    /// Reads through the file, without decoding it.
    pub fn is_cut_off(&self) -> bool {
        let ends_early = |mut decoder: Decoder| {
            while decoder.next_packet().is_some() {}
            decoder.has_ended_early
        };
        self.is_incomplete || self.decoder().is_some_and(ends_early)
    }

    fn has_samples(&self) -> bool {
        const PACKETS_TRIED: usize = 16;
        let Some(mut decoder) = self.decoder() else { return false };
        (0..PACKETS_TRIED)
            .any(|_| decoder.next_packet().and_then(|packet| decoder.decode(&packet, &mut Vec::new())).is_some())
    }
}
