//! Makes a copy of a media file that holds what is seen or heard, and nothing else.
//!
//! Each format keeps only the parts that are known to be needed, so that a tag of a new kind is dropped too. A file
//! that cannot be taken apart is refused.

mod jpeg;
mod picture;
mod sound;
mod svg;
mod video;

use std::panic::{AssertUnwindSafe, catch_unwind};

use anyhow::{Result, anyhow, bail, ensure};
use dm_core::base::Asset;
use dm_core::cartridge::MediaKind;
use dm_core::media::fonts::load_font;
use dm_story::authoring::Medium;
use dm_story::search::fold_name;

pub use self::sound::is_mp3;
use crate::Host;

/// The limit on one media file. FAT, which most sticks have, takes larger ones, but a game is published in memory.
const LARGEST_FILE_MIB: usize = 512;

pub struct Job {
    pub file: Asset,
    pub medium: Medium,
    /// Whether a page's picture must be a JPEG, as the stock console reads nothing else.
    pub needs_jpeg: bool,
}

pub struct Cleaned {
    pub bytes: Vec<u8>,
    pub extension: &'static str,
}

impl Job {
    pub fn kind(&self) -> Option<MediaKind> {
        kind_of(self.medium).or_else(|| MediaKind::of(&fold_name(self.file.name())))
    }
}

pub fn clean(host: &dyn Host, job: &Job) -> Result<Cleaned> {
    let clean = || match job.kind() {
        Some(MediaKind::Picture) => picture::clean(host, job),
        Some(MediaKind::Sound) => sound::clean(host, &job.file),
        Some(MediaKind::Video) => video::clean(host, &job.file),
        Some(MediaKind::Font) => Ok(Cleaned { bytes: load_font(host, &job.file)?.to_vec(), extension: "ttf" }),
        None => web_font(host, &job.file),
    };
    // A decoder's panic is caught, as it is in play, so that it affects only this file.
    catch_unwind(AssertUnwindSafe(clean)).unwrap_or_else(|_| Err(anyhow!("it is damaged")))
}

pub fn kind_of(medium: Medium) -> Option<MediaKind> {
    match medium {
        Medium::Illustration | Medium::Background | Medium::Cover | Medium::Frame => Some(MediaKind::Picture),
        Medium::Video => Some(MediaKind::Video),
        Medium::Sound => Some(MediaKind::Sound),
        Medium::Font => Some(MediaKind::Font),
        Medium::Resource => None,
    }
}

fn web_font(host: &dyn Host, file: &Asset) -> Result<Cleaned> {
    let extension = match &host.read_start(file, 4)?[..] {
        b"wOFF" => "woff",
        b"wOF2" => "woff2",
        _ => bail!("it is not a picture, a sound, a video or a font, so there is no telling what is in it"),
    };
    Ok(Cleaned { bytes: read(host, file)?, extension })
}

fn read(host: &dyn Host, file: &Asset) -> Result<Vec<u8>> {
    let bytes = host.read(file, LARGEST_FILE_MIB)?;
    ensure!(!bytes.is_empty(), "it is empty");
    Ok(bytes.into_owned())
}
