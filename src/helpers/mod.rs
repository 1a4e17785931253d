//! Work that is done in other processes, because it must be possible to stop it: a game's JavaScript, SVG pictures,
//! video, speech, and the rarer formats of sound and picture.
//!
//! None outlives this program. ffmpeg, Piper and espeak-ng end when their pipes break, and this program's own helpers watch
//! their input for that.

pub mod child;
pub mod elements;
pub mod ffmpeg;
mod picture;
pub mod speech;
mod svg;
pub mod video;

use std::borrow::Cow;
use std::io;

use anyhow::Result;
use dm_core::base::{Asset, Size};
use dm_core::media::MediaReader;

use crate::files;
use crate::memory::ensure_room_for;

/// If this process was started as a helper, does that work and gives its outcome.
pub fn serve_if_asked() -> Option<Result<()>> {
    match std::env::args_os().nth(1)?.to_str()? {
        elements::guest::FLAG => Some(elements::guest::serve()),
        svg::FLAG => Some(svg::serve()),
        _ => None,
    }
}

/// What the core's decoders are given on this host.
pub struct HostMedia;

impl MediaReader for HostMedia {
    fn read(&self, asset: &Asset, limit_mib: usize) -> io::Result<Cow<'static, [u8]>> {
        files::read(asset, limit_mib)
    }

    fn convert_picture(&self, asset: &Asset, bytes: &[u8]) -> Result<Vec<u8>> {
        picture::convert(asset, bytes)
    }

    fn draw_svg(&self, svg: &[u8], size: Size) -> Result<image::RgbaImage> {
        svg::draw(svg, size)
    }

    fn ensure_room_for(&self, bytes: u64) -> io::Result<()> {
        ensure_room_for(bytes)
    }
}
