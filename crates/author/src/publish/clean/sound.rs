//! Gives a sound as the frames of an MP3, which every browser and every player of each format can play.

use anyhow::{Context, Result};
use dm_core::base::Asset;
use dm_core::cartridge::MediaKind;

use super::{Cleaned, read};
use crate::Host;
use crate::narration::Stamp;

/// What may come straight after an MP3's last frame.
const TAGS: [&[u8]; 5] = [b"TAG", b"APETAGEX", b"ID3", b"LYRICS", b"\0\0\0\0"];

pub fn is_mp3(host: &dyn Host, file: &Asset) -> bool {
    read(host, file).is_ok_and(|bytes| mp3_frames(&bytes).is_some())
}

pub fn clean(host: &dyn Host, file: &Asset) -> Result<Cleaned> {
    let bytes = read(host, file)?;
    if let Some(frames) = mp3_frames(&bytes) {
        // The stamp is only checksums, by which `narrate` knows a recording that it may replace.
        let is_stamped = Stamp::of(&bytes).is_some() && bytes[Stamp::BYTES..] == frames;
        return Ok(Cleaned { bytes: if is_stamped { bytes } else { frames }, extension: "mp3" });
    }
    match host.convert(file, MediaKind::Sound) {
        Ok(mp3) => Ok(Cleaned { bytes: mp3_frames(&mp3).context("it has no sound in it")?, extension: "mp3" }),
        Err(cause) => Ok(Cleaned { bytes: wav_samples(&bytes).ok_or(cause)?, extension: "wav" }),
    }
}

/// Returns an MP3's frames alone, or `None` unless they make up most of what is outside its ID3 tags.
fn mp3_frames(mut rest: &[u8]) -> Option<Vec<u8>> {
    let mut frames = Vec::new();
    let mut other_bytes = 0;
    let mut is_in_step = false;
    while !rest.is_empty() {
        if let Some(length) = id3_length(rest) {
            rest = rest.get(length..).unwrap_or_default();
            continue;
        }
        // A frame's header is easily found by chance, so one counts only if the next is where it says.
        let frame = whole_frame(rest).filter(|frame| is_in_step || whole_frame(&rest[frame.len()..]).is_some());
        is_in_step = frame.is_some();
        frames.extend(frame.unwrap_or_default());
        other_bytes += usize::from(!is_in_step);
        rest = &rest[frame.map_or(1, <[u8]>::len)..];
    }
    (frames.len() > other_bytes).then_some(frames)
}

/// The frame that `bytes` start with. One that was cut short would take in the tag after it, and is refused.
fn whole_frame(bytes: &[u8]) -> Option<&[u8]> {
    let (frame, after) = bytes.split_at_checked(frame_length(bytes)?)?;
    (after.is_empty() || frame_length(after).is_some() || TAGS.iter().any(|tag| after.starts_with(tag)))
        .then_some(frame)
}

/// Reads the header of a frame of MPEG audio, layer III.
fn frame_length(bytes: &[u8]) -> Option<usize> {
    const MPEG_1_KBPS: [usize; 14] = [32, 40, 48, 56, 64, 80, 96, 112, 128, 160, 192, 224, 256, 320];
    const MPEG_2_KBPS: [usize; 14] = [8, 16, 24, 32, 40, 48, 56, 64, 80, 96, 112, 128, 144, 160];
    let &[0xFF, kind, rates, _, ..] = bytes else { return None };
    // The lowest bit only says whether there is a checksum.
    let (bit_rates, samples, slowing) = match kind & 0xFE {
        0xFA => (MPEG_1_KBPS, 1152, 1),
        0xF2 => (MPEG_2_KBPS, 576, 2),
        0xE2 => (MPEG_2_KBPS, 576, 4),
        _ => return None,
    };
    let kbps = bit_rates.get(usize::from(rates >> 4).checked_sub(1)?)?;
    let sample_rate = [44_100, 48_000, 32_000].get(usize::from(rates >> 2 & 3))? / slowing;
    let padding = usize::from(rates >> 1 & 1);
    Some(samples * kbps * 1000 / 8 / sample_rate + padding)
}

fn id3_length(bytes: &[u8]) -> Option<usize> {
    let header = bytes.get(..10).filter(|header| header.starts_with(b"ID3"))?;
    Some(10 + header[6..].iter().fold(0, |length, digit| length << 7 | usize::from(digit & 0x7F)))
}

/// A WAV file with only its format and its samples, for a host that cannot make an MP3.
fn wav_samples(bytes: &[u8]) -> Option<Vec<u8>> {
    let mut rest = bytes.strip_prefix(b"RIFF")?.get(4..)?.strip_prefix(b"WAVE")?;
    let mut kept = b"WAVE".to_vec();
    loop {
        let (header, after) = rest.split_first_chunk::<8>()?;
        let length = u32::from_le_bytes(*header.last_chunk()?) as usize;
        let contents = after.get(..length)?;
        if header.starts_with(b"fmt ") || header.starts_with(b"data") {
            kept.extend([header, contents, &vec![0; length % 2]].concat());
        }
        if header.starts_with(b"data") {
            return Some([b"RIFF", &u32::try_from(kept.len()).ok()?.to_le_bytes(), &kept[..]].concat());
        }
        rest = after.get(length.next_multiple_of(2)..)?;
    }
}
