//! What the tools need of the machine that they run on.

use std::io;

use anyhow::Result;
use dm_core::base::Asset;
use dm_core::cartridge::MediaKind;
use dm_core::media::{MediaFormat, MediaReader};

pub trait Host: MediaReader {
    fn size(&self, file: &Asset) -> io::Result<u64>;

    /// At most `length` bytes from the start of the file.
    fn read_start(&self, file: &Asset, length: usize) -> io::Result<Vec<u8>>;

    /// Opens a file as the console would. [`check::open_picture`](crate::check::open_picture) does that for a picture.
    fn open(&self, file: &Asset, kind: MediaKind) -> Result<Condition>;

    /// Gives a sound as MP3, or a video as MP4.
    fn convert(&self, file: &Asset, kind: MediaKind) -> Result<Vec<u8>>;

    /// Calls `job` once with each index below `count`, on as many threads as the host has.
    fn run_jobs(&self, count: usize, job: &(dyn Fn(&dyn Host, usize) + Sync));

    /// Tells the host how far long work has come. It is called often.
    fn note_progress(&self, _words: &dyn Fn() -> String) {}

    fn format_of(&self, file: &Asset) -> Option<MediaFormat> {
        MediaFormat::of(&self.read_start(file, MediaFormat::SIGNATURE_BYTES).ok()?)
    }
}

#[derive(Clone, Copy)]
pub enum Condition {
    Whole,
    CutOff,
    /// The file is a video, and ffmpeg is not installed.
    NotOpened,
}
