//! Turns a game's pictures and fonts into what the renderer draws. A host calls this from its jobs, off the loop.

mod bezel;
mod cache;
mod picture;
mod scaling;
pub mod svg;
mod theme_assets;

use std::borrow::Cow;
use std::io;

pub(crate) use cache::PictureCache;
use image::RgbaImage;
pub use picture::{Fit, PictureRequest, try_picture};
pub use scaling::scale_into;
pub use theme_assets::{Font, ThemeAssets, load_font};

use crate::base::{Asset, Size};

/// What decoding needs of a host.
pub trait MediaReader {
    /// The whole file, unless it is larger than the limit.
    fn read(&self, asset: &Asset, limit_mib: usize) -> io::Result<Cow<'static, [u8]>>;

    /// Calls [`svg::draw`]. That can take any time, so a host should do it where it can be stopped.
    fn draw_svg(&self, svg: &[u8], size: Size) -> anyhow::Result<RgbaImage>;
}
