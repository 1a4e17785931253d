//! Turns a game's pictures and fonts into what the renderer draws. A host calls this from jobs, outside the main loop.

mod bezel;
mod cache;
pub mod fonts;
mod format;
mod ground;
mod header;
mod picture;
mod reduction;
mod scaling;
pub mod svg;
mod theme_assets;
pub mod typography;

use std::borrow::Cow;
use std::io;

pub(crate) use cache::PictureCache;
pub use format::MediaFormat;
pub use ground::flatten_alpha;
use image::RgbaImage;
pub use picture::{
    Detail, Fit, LARGEST_PICTURE_MIB, PictureRequest, ensure_within_limits, to_image, try_picture, with_decoded,
};
pub use scaling::{Crop, premultiplied, scale, scale_into};
pub use theme_assets::ThemeAssets;

use crate::base::{Asset, Size};

/// The services that a host provides for decoding.
pub trait MediaReader {
    /// Reads the whole file, or fails if it is larger than `limit_mib` MiB.
    fn read(&self, asset: &Asset, limit_mib: usize) -> io::Result<Cow<'static, [u8]>>;

    /// Turns a file that the core has no decoder for into one that it has, or says what the file is.
    fn convert_picture(&self, asset: &Asset, bytes: &[u8]) -> anyhow::Result<Vec<u8>>;

    /// Calls [`svg::draw`]. Its running time is unbounded, so a host should run it where it can be stopped.
    fn draw_svg(&self, svg: &[u8], size: Size) -> anyhow::Result<RgbaImage>;

    /// Fails if the host knows that it cannot spare so much memory.
    fn ensure_room_for(&self, _bytes: u64) -> io::Result<()> {
        Ok(())
    }
}
