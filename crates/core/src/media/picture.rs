//! Decodes a picture and scales it to the box in which it is drawn.

use std::sync::{Mutex, MutexGuard, PoisonError};

use anyhow::{Result, ensure};
use dm_story::Color;
use image::{DynamicImage, ImageFormat};

use super::header::{Header, in_words, open};
use super::scaling::{Crop, scale};
use super::{MediaReader, flatten_alpha, reduction, svg};
use crate::base::{Asset, Canvas, Size};

/// The limit for pixels of up to four bytes. A picture with larger pixels is allowed proportionally fewer.
const MOST_MEGAPIXELS: u64 = 50;
/// The limit on a side, which is JPEG's own. Scaling needs memory in proportion to a side, however thin the picture is.
const LONGEST_SIDE: u32 = 65_535;
pub const LARGEST_PICTURE_MIB: usize = 128;
/// Pictures that take more memory than this are decoded one at a time.
const LARGE_BYTES: u64 = 16 << 20;

static LARGE_PICTURE: Mutex<()> = Mutex::new(());

/// A request for a picture at the size at which it will be drawn.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct PictureRequest {
    pub asset: Asset,
    pub size: Size,
    pub fit: Fit,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Fit {
    /// Fills the box, cropping equally from two opposite sides.
    Cover,
    /// Fills the box, cropping mostly from the bottom, because covers have their titles at the top.
    CoverFromTop,
    /// Shows the whole picture, which may then be narrower or shorter than the box.
    Contain,
}

impl Fit {
    /// The share of the crop that comes off the top; `None` if nothing is cropped.
    pub fn cut_from_top(self) -> Option<f64> {
        match self {
            Self::Cover => Some(0.5),
            Self::CoverFromTop => Some(0.05),
            Self::Contain => None,
        }
    }
}

/// How much of a large picture's detail is needed.
#[derive(Clone, Copy)]
pub enum Detail {
    Full,
    /// The picture may come smaller than it is, as long as it covers this size.
    ToCover(Size),
}

impl PictureRequest {
    pub fn load(&self, reader: &dyn MediaReader) -> Result<Canvas> {
        with_decoded(reader, &self.asset, self.size, Detail::ToCover(self.size), |picture| {
            let (size, cut) = match self.fit.cut_from_top() {
                Some(share) => (self.size, Crop::ToFill(share)),
                None => {
                    let (width, height) = (picture.width() as f32, picture.height() as f32);
                    let scale = (self.size.width as f32 / width).min(self.size.height as f32 / height);
                    let side = |length: f32| ((length * scale).round() as i32).max(1);
                    (Size::new(side(width), side(height)), Crop::Whole)
                }
            };
            let mut canvas = Canvas::new(size);
            scale(picture, cut, size, |y, row| canvas.row_mut(size.rect(), y).copy_from_slice(row))?;
            flatten_alpha(&mut canvas);
            Ok(canvas)
        })
    }
}

/// Checks that a picture can be decoded. An SVG is drawn for the stock screen, to check that it finishes in time.
pub fn try_picture(reader: &dyn MediaReader, asset: &Asset) -> Result<()> {
    let size = Size::new(Size::STOCK.width, Size::STOCK.height / 2);
    with_decoded(reader, asset, size, Detail::ToCover(size), |_| Ok(()))
}

/// Decodes a picture, turns it upright as its EXIF data says, and passes it to `make`. The format is detected from the
/// content, since chat tools misname their PNGs.
/// An SVG has no pixels of its own, so it is drawn large enough to cover `svg_size`.
pub fn with_decoded<T>(
    reader: &dyn MediaReader,
    asset: &Asset,
    svg_size: Size,
    detail: Detail,
    make: impl FnOnce(DynamicImage) -> Result<T>,
) -> Result<T> {
    let mut bytes = reader.read(asset, LARGEST_PICTURE_MIB)?;
    if svg::is_svg(&bytes) {
        return make(reader.draw_svg(&bytes, svg_size)?.into());
    }
    if !image::guess_format(&bytes).is_ok_and(|format| format.reading_enabled()) {
        bytes = reader.convert_picture(asset, &bytes)?.into();
    }
    let header = Header::of(&bytes)?;
    ensure_within_limits(header.width, header.height, header.bytes_per_pixel)?;
    let factor = match detail {
        Detail::Full => None,
        Detail::ToCover(size) => reduction::downscale_factor(header.size(), header.is_on_its_side(), size),
    };
    let _alone = make_room(reader, header.memory_needed(factor))?;
    let decode_whole = || DynamicImage::from_decoder(open(&bytes)?).map_err(in_words);
    let mut picture = match factor {
        Some(factor) if header.can_be_streamed && header.format == ImageFormat::Jpeg => {
            reduction::jpeg(&bytes, factor)?
        }
        Some(factor) if header.can_be_streamed => reduction::png(&bytes, factor)?,
        Some(factor) if header.is_on_its_side() => reduction::decoded(&decode_whole()?, factor)?,
        _ => decode_whole()?,
    };
    drop(bytes);
    picture.apply_orientation(header.orientation);
    make(picture)
}

/// Waits for any other large picture. Running out of memory would end the program, so a picture that might is refused.
fn make_room(reader: &dyn MediaReader, bytes: u64) -> Result<Option<MutexGuard<'static, ()>>> {
    if bytes <= LARGE_BYTES {
        return Ok(None);
    }
    let alone = LARGE_PICTURE.lock().unwrap_or_else(PoisonError::into_inner);
    reader.ensure_room_for(bytes)?;
    Ok(Some(alone))
}

pub fn ensure_within_limits(width: u32, height: u32, bytes_per_pixel: u8) -> Result<()> {
    let limit = MOST_MEGAPIXELS * 4 / u64::from(bytes_per_pixel).max(4);
    ensure!(
        (1..=limit * 1_000_000).contains(&(u64::from(width) * u64::from(height))),
        "it is {width}×{height}, and the limit is {limit} megapixels"
    );
    ensure!(width.max(height) <= LONGEST_SIDE, "it is {width}×{height}, and the limit is 65,535 pixels a side");
    Ok(())
}

pub fn to_image(canvas: &Canvas) -> image::RgbImage {
    let (width, height) = (canvas.size().width as u32, canvas.size().height as u32);
    image::RgbImage::from_fn(width, height, |x, y| {
        let Color { r, g, b } = Color::hex(canvas.pixels()[(y * width + x) as usize]);
        image::Rgb([r, g, b])
    })
}
