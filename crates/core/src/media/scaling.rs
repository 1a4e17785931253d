//! Crops and scales a decoded picture one strip at a time, freeing the source as the result grows.

use anyhow::Result;
use fast_image_resize::images::{Image, ImageRef};
use fast_image_resize::{CropBox, FilterType, PixelType, ResizeAlg, ResizeOptions, Resizer};
use image::{DynamicImage, ImageBuffer, Pixel};

use crate::base::Size;

/// The rows in one strip of the result, which are few enough to stay in the CPU cache.
const STRIP_ROWS: i32 = 48;
/// A strip is made from about this many source rows at most, so a picture that shrinks a lot has shorter strips.
const SOURCE_ROWS: f64 = 256.0;

/// The part of a picture that is kept.
#[derive(Clone, Copy)]
pub enum Crop {
    Whole,
    /// Keeps enough to fill the target without stretching. The value is the fraction of the cropped rows that comes off
    /// the top.
    ToFill(f64),
}

/// Calls `take` with the index and premultiplied `0xAARRGGBB` pixels of each row of the result. It works from the
/// bottom up, because only the end of an allocation can be freed.
pub fn scale(mut picture: DynamicImage, cut: Crop, to: Size, mut take: impl FnMut(i32, &[u32])) -> Result<()> {
    let (width, height) = (picture.width(), picture.height());
    if (width, height) == (to.width as u32, to.height as u32) {
        let mut row = Vec::new();
        for y in (0..to.height).rev() {
            row.clear();
            read_row(&picture, y as u32, 0..width, &mut row);
            take(y, &row);
            if y % (STRIP_ROWS * 4) == 0 {
                picture = shortened(picture, y as u32);
            }
        }
        return Ok(());
    }
    let kept = match cut {
        Crop::Whole => CropBox { left: 0.0, top: 0.0, width: width.into(), height: height.into() },
        Crop::ToFill(from_top) => {
            CropBox::fit_src_into_dst_size(width, height, to.width as u32, to.height as u32, Some((0.5, from_top)))
        }
    };
    let across = kept.width / f64::from(to.width);
    let down = kept.height / f64::from(to.height);
    let (left, right) = with_margin(kept.left, kept.width, across, width);
    let mut resizer = Resizer::new();
    let mut source = Vec::new();
    let mut strip = Vec::new();
    let strip_rows = ((SOURCE_ROWS / down) as i32).clamp(1, STRIP_ROWS);
    for first in (0..to.height).step_by(strip_rows as usize).rev() {
        let size = Size::new(to.width, strip_rows.min(to.height - first));
        let y = kept.top + f64::from(first) * down;
        let rows = f64::from(size.height) * down;
        let (top, bottom) = with_margin(y, rows, down, height);
        picture = shortened(picture, bottom);
        source.clear();
        for row in top..bottom {
            read_row(&picture, row, left..right, &mut source);
        }
        let from = Size::new((right - left) as i32, (bottom - top) as i32);
        let (x, y) = (kept.left - f64::from(left), y - f64::from(top));
        // Rounding must not push the crop box past the edge of the picture.
        let room = |start: f64, length: i32| (f64::from(length) - start).next_down();
        let within =
            |wanted: f64, start, length| if start + wanted > f64::from(length) { room(start, length) } else { wanted };
        let options = smooth().crop(x, y, within(kept.width, x, from.width), within(rows, y, from.height));
        strip.resize(size.area(), 0);
        resize(&mut resizer, (&source, from), (&mut strip, size), &options)?;
        for (y, row) in (first..).zip(strip.chunks(to.width as usize)) {
            take(y, row);
        }
    }
    Ok(())
}

/// Stretches premultiplied pixels to another size.
pub fn stretch(source: (&[u32], Size), target: (&mut [u32], Size)) -> Result<()> {
    resize(&mut Resizer::new(), source, target, &smooth())
}

/// Scales one canvas to fill another, with a filter that keeps text sharp.
pub fn scale_into(source: &crate::base::Canvas, target: &mut crate::base::Canvas) -> Result<()> {
    let to = target.size();
    let sharp = smooth().resize_alg(ResizeAlg::Convolution(FilterType::CatmullRom));
    resize(&mut Resizer::new(), (source.pixels(), source.size()), (target.pixels_mut(), to), &sharp)
}

/// Returns the range of whole source pixels that a span covers, widened by the filter's reach at the scale `step`.
fn with_margin(start: f64, length: f64, step: f64, limit: u32) -> (u32, u32) {
    let reach = step.max(1.0) + 1.0;
    ((start - reach).max(0.0) as u32, ((start + length + reach) as u32).min(limit))
}

/// Frees all but the first `rows` rows of an 8-bit RGB or RGBA picture. Other formats are returned unchanged.
fn shortened(picture: DynamicImage, rows: u32) -> DynamicImage {
    fn shorten<P: Pixel<Subpixel = u8>>(picture: ImageBuffer<P, Vec<u8>>, rows: u32) -> ImageBuffer<P, Vec<u8>> {
        let width = picture.width();
        let mut bytes = picture.into_raw();
        bytes.truncate(width as usize * rows as usize * usize::from(P::CHANNEL_COUNT));
        bytes.shrink_to_fit();
        ImageBuffer::from_raw(width, rows, bytes).unwrap_or_default()
    }
    match picture {
        DynamicImage::ImageRgb8(rgb) => shorten(rgb, rows).into(),
        DynamicImage::ImageRgba8(rgba) => shorten(rgba, rows).into(),
        other => other,
    }
}

fn read_row(picture: &DynamicImage, y: u32, columns: std::ops::Range<u32>, into: &mut Vec<u32>) {
    let start = y as usize * picture.width() as usize;
    let span = start + columns.start as usize..start + columns.end as usize;
    match picture {
        DynamicImage::ImageRgb8(rgb) => {
            let (fours, rest) = rgb.as_raw().as_chunks::<3>().0[span].as_chunks::<4>();
            let start = into.len();
            into.resize(start + fours.len() * 4, 0);
            for (out, four) in into[start..].as_chunks_mut::<4>().0.iter_mut().zip(fours) {
                // Four pixels are three words, which are quicker to take apart than twelve bytes are to gather.
                let [a, b, c] = bytemuck::cast::<_, [[u8; 4]; 3]>(*four).map(u32::from_be_bytes);
                *out = [a >> 8, a << 16 | b >> 16, b << 8 | c >> 24, c].map(|pixel| pixel | 0xFF00_0000);
            }
            into.extend(rest.iter().map(|&[r, g, b]| u32::from_be_bytes([0xFF, r, g, b])));
        }
        DynamicImage::ImageRgba8(rgba) => {
            let (blocks, rest) = rgba.as_raw().as_chunks().0[span].as_chunks::<16>();
            for block in blocks {
                // Most of a bezel is transparent.
                let is_clear = block.iter().fold(0, |any, &pixel| any | u32::from_le_bytes(pixel)) >> 24 == 0;
                if is_clear { into.extend([0; 16]) } else { into.extend(block.iter().map(premultiplied)) }
            }
            into.extend(rest.iter().map(premultiplied));
        }
        other => {
            let row = other.crop_imm(columns.start, y, columns.len() as u32, 1).into_rgba8();
            into.extend(row.as_raw().as_chunks().0.iter().map(premultiplied));
        }
    }
}

/// Converts RGBA to the canvas's order, with the colours multiplied by the alpha.
pub fn premultiplied(&rgba: &[u8; 4]) -> u32 {
    let pixel = u32::from_le_bytes(rgba);
    let channel = |shift: u32| u32::from((pixel >> shift & 0xFF) as u16 * (pixel >> 24) as u16 / 255);
    pixel & 0xFF00_0000 | channel(0) << 16 | channel(8) << 8 | channel(16)
}

/// Uses a bilinear filter: with no negative lobe, it never takes a premultiplied channel above its alpha.
fn smooth() -> ResizeOptions {
    ResizeOptions::new().resize_alg(ResizeAlg::Convolution(FilterType::Bilinear)).use_alpha(false)
}

fn resize(
    resizer: &mut Resizer,
    (source, from): (&[u32], Size),
    (target, to): (&mut [u32], Size),
    options: &ResizeOptions,
) -> Result<()> {
    let source = bytemuck::cast_slice(source);
    let target = bytemuck::cast_slice_mut(target);
    let source = ImageRef::new(from.width as u32, from.height as u32, source, PixelType::U8x4)?;
    let mut target = Image::from_slice_u8(to.width as u32, to.height as u32, target, PixelType::U8x4)?;
    Ok(resizer.resize(&source, &mut target, options)?)
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    #[test]
    fn an_opaque_row_reads_the_same_with_and_without_alpha() {
        let rgb = DynamicImage::from(image::RgbImage::from_raw(11, 2, (0..66).collect()).unwrap());
        let [without, with] = [rgb.clone(), rgb.into_rgba8().into()].map(|picture| {
            let mut row = vec![7];
            read_row(&picture, 1, 1..11, &mut row);
            row
        });
        assert_eq!((without[1], &without), (0xFF24_2526, &with));
    }

    proptest! {
        #![proptest_config(crate::seeded(200))]
        #[test]
        fn strips_come_out_as_the_whole_would(
            (width, height) in (1..90_u32, 1..400_u32),
            (columns, rows) in (1..90, 1..200),
            from_top in prop::option::of(prop::sample::select(&[0.0, 0.05, 0.5, 1.0][..])),
        ) {
            let noise = |x: u32, y: u32| image::Rgba(((x * 31 + y).wrapping_mul(0x9E37_79B9)).to_le_bytes());
            let picture = image::RgbaImage::from_fn(width, height, noise);
            let source: Vec<_> = picture.pixels().map(|pixel| premultiplied(&pixel.0)).collect();
            let (from, to) = (Size::new(width as i32, height as i32), Size::new(columns, rows));
            let options = from_top.map_or(smooth(), |share| smooth().fit_into_destination(Some((0.5, share))));
            let mut whole = vec![0; to.area()];
            let mut strips = vec![0; to.area()];
            resize(&mut Resizer::new(), (&source, from), (&mut whole, to), &options).unwrap();
            let take = |y, row: &[u32]| strips[(y * columns) as usize..][..row.len()].copy_from_slice(row);
            scale(picture.into(), from_top.map_or(Crop::Whole, Crop::ToFill), to, take).unwrap();
            let [whole, strips] = [&whole, &strips].map(|pixels| bytemuck::cast_slice::<_, u8>(pixels));
            prop_assert!(whole.iter().zip(strips).all(|(a, b)| a.abs_diff(*b) <= 1));
        }
    }
}
