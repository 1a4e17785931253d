//! Decodes a picture for its box.

use std::io::Cursor;
use std::sync::{Mutex, PoisonError};

use anyhow::{Result, ensure};
use image::{DynamicImage, ImageDecoder, ImageReader};

use super::scaling::{Cut, scale};
use super::{MediaReader, svg};
use crate::base::{Asset, Canvas, Size};

/// This is for pixels of four bytes. A picture of 16 bits a channel is allowed fewer, in proportion.
const MOST_MEGAPIXELS: u64 = 50;
/// As for any JPEG. Scaling takes memory by the length of a side, however thin the picture.
const LONGEST_SIDE: u32 = 65_535;
const LARGEST_FILE_MIB: usize = 128;
/// Pictures that take more memory than this are decoded one at a time.
const LARGE_BYTES: u64 = 16 << 20;

static LARGE_PICTURE: Mutex<()> = Mutex::new(());

/// A picture at the size at which it will be drawn.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct PictureRequest {
    pub asset: Asset,
    pub size: Size,
    pub fit: Fit,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Fit {
    /// Fills the box, cut evenly on two sides.
    Cover,
    /// Fills the box, cut at the bottom rather than the top, where covers have their titles.
    CoverFromTop,
    /// Whole, and so perhaps smaller than the box one way.
    Contain,
}

impl PictureRequest {
    pub fn load(&self, reader: &dyn MediaReader) -> Result<Canvas> {
        with_decoded(reader, &self.asset, self.size, |picture| {
            let (size, cut) = match self.fit {
                Fit::Cover => (self.size, Cut::ToFill(0.5)),
                Fit::CoverFromTop => (self.size, Cut::ToFill(0.05)),
                Fit::Contain => {
                    let (width, height) = (picture.width() as f32, picture.height() as f32);
                    let scale = (self.size.width as f32 / width).min(self.size.height as f32 / height);
                    let side = |length: f32| ((length * scale).round() as i32).max(1);
                    (Size::new(side(width), side(height)), Cut::Whole)
                }
            };
            let mut canvas = Canvas::new(size);
            // Transparency shows black, which is what multiplying by it leaves.
            scale(picture, cut, size, |y, row| {
                canvas.row_mut(size.rect(), y).iter_mut().zip(row).for_each(|(to, from)| *to = from | 0xFF00_0000);
            })?;
            Ok(canvas)
        })
    }
}

/// Decodes a picture only to see whether it can be. An SVG is drawn for the stock screen, to see that it can be in time.
pub fn try_picture(reader: &dyn MediaReader, asset: &Asset) -> Result<()> {
    with_decoded(reader, asset, Size::new(Size::STOCK.width, Size::STOCK.height / 2), |_| Ok(()))
}

/// Upright, as its EXIF data says. The format is told from the content, since chat tools misname their PNGs.
/// An SVG has no pixels of its own, and is given enough for `wanted`.
pub(super) fn with_decoded<T>(
    reader: &dyn MediaReader,
    asset: &Asset,
    wanted: Size,
    make: impl FnOnce(DynamicImage) -> Result<T>,
) -> Result<T> {
    let bytes = reader.read(asset, LARGEST_FILE_MIB)?;
    if svg::is_svg(&bytes) {
        return make(reader.draw_svg(&bytes, wanted)?.into());
    }
    let mut decoder = ImageReader::new(Cursor::new(bytes)).with_guessed_format()?.into_decoder()?;
    let (width, height) = decoder.dimensions();
    let limit = MOST_MEGAPIXELS * 4 / u64::from(decoder.color_type().bytes_per_pixel()).max(4);
    ensure!(
        (1..=limit * 1_000_000).contains(&(u64::from(width) * u64::from(height))),
        "it is {width}×{height}, and the limit is {limit} megapixels"
    );
    ensure!(width.max(height) <= LONGEST_SIDE, "it is {width}×{height}, and the limit is 65,535 pixels a side");
    let is_large = decoder.total_bytes() > LARGE_BYTES;
    let _alone = is_large.then(|| LARGE_PICTURE.lock().unwrap_or_else(PoisonError::into_inner));
    let orientation = decoder.orientation()?;
    let mut picture = DynamicImage::from_decoder(decoder)?;
    picture.apply_orientation(orientation);
    make(picture)
}
