//! Decodes a picture and scales it for its box.

use std::io::Cursor;

use anyhow::{Result, ensure};
use fast_image_resize::images::{Image, ImageRef};
use fast_image_resize::{FilterType, PixelType, ResizeAlg, ResizeOptions, Resizer};
use image::{DynamicImage, ImageDecoder, ImageReader, RgbaImage};

use super::{Asset, drawing};
use crate::geometry::Size;
use crate::render::Canvas;

const MOST_MEGAPIXELS: u64 = 50;
const LARGEST_FILE_MIB: usize = 128;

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
    pub fn load(&self) -> Result<Canvas> {
        let mut source = decode(&self.asset, self.size)?;
        // Transparency shows black, which is what multiplying by it leaves.
        premultiply(&mut source);
        let (width, height) = (source.width() as f32, source.height() as f32);
        let (size, options) = match self.fit {
            Fit::Cover => (self.size, smooth().fit_into_destination(Some((0.5, 0.5)))),
            Fit::CoverFromTop => (self.size, smooth().fit_into_destination(Some((0.5, 0.05)))),
            Fit::Contain => {
                let scale = (self.size.width as f32 / width).min(self.size.height as f32 / height);
                let side = |length: f32| ((length * scale).round() as i32).max(1);
                (Size::new(side(width), side(height)), smooth())
            }
        };
        let mut canvas = Canvas::new(size);
        let source_size = Size::new(source.width() as i32, source.height() as i32);
        resize(&source, source_size, bytemuck::cast_slice_mut(canvas.pixels_mut()), size, &options)?;
        for pixel in canvas.pixels_mut() {
            let [r, g, b, _] = pixel.to_ne_bytes();
            *pixel = u32::from_be_bytes([0xFF, r, g, b]);
        }
        Ok(canvas)
    }
}

/// Upright, as its EXIF data says. The format is told from the content, since chat tools misname their PNGs.
/// A drawing has no pixels of its own, and is given enough for `wanted`.
pub(super) fn decode(asset: &Asset, wanted: Size) -> Result<RgbaImage> {
    let bytes = asset.read(LARGEST_FILE_MIB)?;
    if drawing::is_svg(&bytes) {
        return drawing::draw(&bytes, wanted);
    }
    let mut decoder = ImageReader::new(Cursor::new(bytes)).with_guessed_format()?.into_decoder()?;
    let (width, height) = decoder.dimensions();
    ensure!(
        (1..=MOST_MEGAPIXELS * 1_000_000).contains(&(u64::from(width) * u64::from(height))),
        "it is {width}×{height}, and the limit is {MOST_MEGAPIXELS} megapixels"
    );
    let orientation = decoder.orientation()?;
    let mut picture = DynamicImage::from_decoder(decoder)?;
    picture.apply_orientation(orientation);
    Ok(picture.into_rgba8())
}

pub(super) fn premultiply(picture: &mut RgbaImage) {
    for pixel in picture.pixels_mut().filter(|pixel| pixel[3] < 255) {
        let alpha = u32::from(pixel[3]);
        pixel.0[..3].iter_mut().for_each(|channel| *channel = (u32::from(*channel) * alpha / 255) as u8);
    }
}

/// For premultiplied pixels. A filter with no negative lobe keeps each channel within its alpha.
pub(super) fn smooth() -> ResizeOptions {
    ResizeOptions::new().resize_alg(ResizeAlg::Convolution(FilterType::Bilinear)).use_alpha(false)
}

/// Scales four-byte pixels, whatever the order of their channels.
pub(super) fn resize(source: &[u8], from: Size, target: &mut [u8], to: Size, options: &ResizeOptions) -> Result<()> {
    let source = ImageRef::new(from.width as u32, from.height as u32, source, PixelType::U8x4)?;
    let mut target = Image::from_slice_u8(to.width as u32, to.height as u32, target, PixelType::U8x4)?;
    Ok(Resizer::new().resize(&source, &mut target, options)?)
}

/// Stretches one canvas over another.
#[cfg(feature = "window")]
pub fn scale_into(source: &Canvas, target: &mut Canvas) -> Result<()> {
    let (to, sharp) = (target.size(), ResizeOptions::new().resize_alg(ResizeAlg::Convolution(FilterType::CatmullRom)));
    let pixels = bytemuck::cast_slice_mut(target.pixels_mut());
    resize(bytemuck::cast_slice(source.pixels()), source.size(), pixels, to, &sharp.use_alpha(false))
}
