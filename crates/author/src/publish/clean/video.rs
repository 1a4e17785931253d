//! Gives a video as an MP4 with its pictures alone: no sound, which is never played, and no place, time or tags.
//!
//! An MP4 is a tree of boxes, and its tables hold offsets into the file. So the copy has the same layout, and
//! whatever is not needed becomes an empty box of the same size.

use std::ops::Range;

use anyhow::{Context, Result};
use dm_core::base::Asset;
use dm_core::cartridge::MediaKind;

use super::{Cleaned, read};
use crate::Host;

const LONGEST_SIDE: usize = 1280;
/// H.264's High profile. Few phones decode those above it.
const HIGHEST_PROFILE: usize = 100;
/// The fields of a video's sample entry, before the boxes in it.
const ENTRY_BYTES: usize = 78;
/// Each box that holds others, with those of them that are kept.
const KEPT: [(&str, &str); 11] = [
    ("file", "ftyp moov moof mdat"),
    ("moov", "mvhd trak mvex"),
    ("mvex", "mehd trex"),
    ("trak", "tkhd edts mdia"),
    ("edts", "elst"),
    ("mdia", "mdhd hdlr minf"),
    ("minf", "vmhd dinf stbl"),
    ("dinf", "dref"),
    ("stbl", "stsd stts ctts cslg stss sdtp stsc stsz stco co64"),
    ("moof", "mfhd traf"),
    ("traf", "tfhd tfdt trun"),
];
const KEPT_IN_AN_ENTRY: &str = "avcC hvcC pasp colr clap fiel btrt";

pub fn clean(host: &dyn Host, file: &Asset) -> Result<Cleaned> {
    let bytes = read(host, file)?;
    let own = Movie::of(&bytes);
    let as_it_is = || own.as_ref().and_then(Movie::pictures_alone);
    let bytes = match own.as_ref().filter(|movie| movie.plays_everywhere()).and_then(|_| as_it_is()) {
        Some(bytes) => bytes,
        None => match host.convert(file, MediaKind::Video) {
            Ok(converted) => {
                Movie::of(&converted).and_then(|movie| movie.pictures_alone()).context("it has no picture in it")?
            }
            Err(cause) => as_it_is().ok_or(cause)?,
        },
    };
    Ok(Cleaned { bytes, extension: "mp4" })
}

#[derive(Clone)]
struct Mp4Box<'a> {
    name: &'a str,
    start: usize,
    contents: Range<usize>,
}

/// An MP4 or QuickTime file whose first video track is H.264 or H.265.
struct Movie<'a> {
    bytes: &'a [u8],
    track: Mp4Box<'a>,
    sample_table: Mp4Box<'a>,
    sample_entry: Mp4Box<'a>,
    has_other_tracks: bool,
}

impl<'a> Movie<'a> {
    fn of(bytes: &'a [u8]) -> Option<Self> {
        let header = find(bytes, &whole(bytes), "moov")?;
        let tracks: Vec<_> = boxes(bytes, header.contents).filter(|part| part.name == "trak").collect();
        let is_video = |track: &&Mp4Box| {
            find(bytes, track, "mdia/hdlr").is_some_and(|handler| bytes[handler.contents].get(8..12) == Some(b"vide"))
        };
        let track = tracks.iter().find(is_video)?.clone();
        let sample_table = find(bytes, &track, "mdia/minf/stbl")?;
        let entries = find(bytes, &sample_table, "stsd")?.contents;
        let sample_entry = boxes(bytes, entries.start + 8..entries.end).next()?;
        let is_known =
            ["avc1", "hvc1", "hev1"].contains(&sample_entry.name) && sample_entry.contents.len() > ENTRY_BYTES;
        is_known.then_some(Self { bytes, track, sample_table, sample_entry, has_other_tracks: tracks.len() > 1 })
    }

    fn plays_everywhere(&self) -> bool {
        let entry = &self.sample_entry.contents;
        let is_small =
            [24, 26].iter().all(|at| number(self.bytes, entry.start + at, 2).is_some_and(|side| side <= LONGEST_SIDE));
        let h264 = boxes(self.bytes, entry.start + ENTRY_BYTES..entry.end).find(|part| part.name == "avcC");
        let profile = h264.and_then(|h264| number(self.bytes, h264.contents.start + 1, 1));
        is_small && profile.is_some_and(|profile| profile <= HIGHEST_PROFILE)
    }

    fn pictures_alone(&self) -> Option<Vec<u8>> {
        let mut copy = vec![0; self.bytes.len()];
        let parts: Vec<_> = boxes(self.bytes, 0..self.bytes.len()).collect();
        self.copy_box(&whole(self.bytes), &mut copy);
        let mut samples = self.chunks()?;
        if parts.iter().any(|part| part.name == "moof") {
            // Fragments are not taken apart, so they must hold nothing but this track.
            if self.has_other_tracks {
                return None;
            }
            samples.extend(parts.iter().filter(|part| part.name == "mdat").map(|part| part.contents.clone()));
        }
        let data: Vec<_> = parts.iter().filter(|part| part.name == "mdat").map(|part| &part.contents).collect();
        for range in samples {
            let holder = data.get(data.partition_point(|data| data.end < range.end))?;
            (holder.start <= range.start).then(|| copy[range.clone()].copy_from_slice(&self.bytes[range.clone()]))?;
            blank_user_data(&mut copy[range], self.sample_entry.name == "avc1");
        }
        copy.truncate(parts.last()?.contents.end);
        Some(copy)
    }

    fn copy_box(&self, part: &Mp4Box, copy: &mut [u8]) {
        let Range { start, end } = part.contents;
        if let Some((_, kept)) = KEPT.iter().find(|(parent, _)| *parent == part.name) {
            return self.copy_boxes(start..end, kept, copy);
        }
        let has_long_times = self.bytes.get(start) == Some(&1);
        let ranges = match part.name {
            // The samples are copied afterwards.
            "mdat" => [0..0, 0..0],
            // The times at which the file was made and changed are left out.
            "mvhd" | "tkhd" | "mdhd" => [0..4, if has_long_times { 20 } else { 12 }..usize::MAX],
            // The track's kind is kept, and the name that follows it is left out.
            "hdlr" => [0..12, 0..0],
            "stsd" => {
                for entry in boxes(self.bytes, start + 8..end).filter(|entry| entry.contents.len() > ENTRY_BYTES) {
                    let fields = entry.contents.start;
                    // The encoder's name lies between the two ranges, and is left out.
                    for range in [entry.start..fields + 42, fields + 74..fields + ENTRY_BYTES] {
                        copy[range.clone()].copy_from_slice(&self.bytes[range]);
                    }
                    self.copy_boxes(fields + ENTRY_BYTES..entry.contents.end, KEPT_IN_AN_ENTRY, copy);
                }
                [0..8, 0..0]
            }
            _ => [0..usize::MAX, 0..0],
        };
        for range in ranges {
            let range = start + range.start.min(end - start)..start + range.end.min(end - start);
            copy[range.clone()].copy_from_slice(&self.bytes[range]);
        }
    }

    fn copy_boxes(&self, range: Range<usize>, kept: &str, copy: &mut [u8]) {
        for part in boxes(self.bytes, range) {
            let header = part.start..part.contents.start;
            copy[header.clone()].copy_from_slice(&self.bytes[header]);
            if kept.split(' ').any(|name| name == part.name) && (part.name != "trak" || part.start == self.track.start)
            {
                self.copy_box(&part, copy);
            } else {
                copy[part.start + 4..part.start + 8].copy_from_slice(b"free");
            }
        }
    }

    /// Where the track's samples are in the file. They lie in runs, which the format calls chunks.
    fn chunks(&self) -> Option<Vec<Range<usize>>> {
        let table = |name| find(self.bytes, &self.sample_table, name).map(|table| &self.bytes[table.contents]);
        let (offsets, width) = table("stco").zip(Some(4)).or_else(|| table("co64").zip(Some(8)))?;
        let sizes = table("stsz")?;
        let runs = table("stsc")?;
        let common_size = number(sizes, 4, 4)?;
        let mut chunks = Vec::new();
        let mut run = 0;
        let mut sample = 0_usize;
        for chunk in 0..number(offsets, 4, 4)? {
            // Each run gives its first chunk, counted from 1, and the number of samples in each of its chunks.
            if run + 1 < number(runs, 4, 4)? && number(runs, 8 + (run + 1) * 12, 4)? == chunk + 1 {
                run += 1;
            }
            let samples = sample..sample.checked_add(number(runs, 12 + run * 12, 4)?)?;
            sample = samples.end;
            let length = match common_size {
                0 => samples
                    .into_iter()
                    .try_fold(0_usize, |sum, index| sum.checked_add(number(sizes, 12 + index * 4, 4)?))?,
                size => size.checked_mul(samples.len())?,
            };
            let start = number(offsets, 8 + chunk * width, width)?;
            chunks.push(start..start.checked_add(length)?);
        }
        Some(chunks)
    }
}

/// Overwrites with filler the messages among a stream's pictures, which hold whatever the camera or encoder likes.
fn blank_user_data(mut units: &mut [u8], is_h264: bool) {
    const USER_DATA: [u8; 2] = [4, 5];
    const FILLER: u8 = 3;
    while let Some((unit, rest)) = number(units, 0, 4).and_then(|length| units[4..].split_at_mut_checked(length)) {
        units = rest;
        let messages = match unit {
            [kind, messages @ ..] if is_h264 && *kind & 0x1F == 6 => messages,
            [kind, _, messages @ ..] if !is_h264 && matches!(*kind >> 1 & 0x3F, 39 | 40) => messages,
            _ => continue,
        };
        if messages.len() > 3 && USER_DATA.contains(&messages[0]) {
            // The size takes a byte for each 255 and one more, and the type and the end mark take one each.
            let room = messages.len() - 3;
            let size = room / 256 * 255 + (room % 256).min(254);
            let filler =
                [vec![FILLER], vec![0xFF; size / 255], vec![(size % 255) as u8], vec![0xFF; size], vec![0x80]].concat();
            messages.fill(0);
            messages[..filler.len()].copy_from_slice(&filler);
        }
    }
}

fn whole(bytes: &[u8]) -> Mp4Box<'static> {
    Mp4Box { name: "file", start: 0, contents: 0..bytes.len() }
}

/// The box at a path such as `mdia/hdlr`.
fn find<'a>(bytes: &'a [u8], parent: &Mp4Box<'a>, path: &str) -> Option<Mp4Box<'a>> {
    path.split('/')
        .try_fold(parent.clone(), |parent, name| boxes(bytes, parent.contents).find(|part| part.name == name))
}

/// The boxes in a part of the file, up to the first that does not fit there.
fn boxes(bytes: &[u8], mut range: Range<usize>) -> impl Iterator<Item = Mp4Box<'_>> {
    std::iter::from_fn(move || {
        let start = range.start;
        let (header, length) = match number(bytes, start, 4)? {
            0 => (8, range.len()),
            1 => (16, number(bytes, start + 8, 8)?),
            length => (8, length),
        };
        if !(header..=range.len()).contains(&length) {
            return None;
        }
        range.start += length;
        let name = str::from_utf8(&bytes[start + 4..start + 8]).unwrap_or_default();
        Some(Mp4Box { name, start, contents: start + header..start + length })
    })
}

fn number(bytes: &[u8], at: usize, width: usize) -> Option<usize> {
    let digits = bytes.get(at..at.checked_add(width)?)?;
    digits.iter().fold(0, |number, &digit| number << 8 | u64::from(digit)).try_into().ok()
}
