//! Decodes a large picture at a fraction of its size, which is quicker and needs far less memory.

use std::io::Cursor;

use anyhow::{Context, Result};
use image::metadata::Orientation;
use image::{DynamicImage, GrayImage, RgbImage, RgbaImage};
use zune_jpeg::zune_core::bytestream::ZCursor;
use zune_jpeg::zune_core::colorspace::ColorSpace;
use zune_jpeg::zune_core::options::DecoderOptions;
use zune_jpeg::{JpegDecoder, JpegScale};

use crate::base::Size;

pub(super) const DAMAGED: &str = "it is cut off or damaged";
/// No picture is reduced by less than this, on each side.
pub(super) const LEAST_SPARE: f64 = 2.0;
/// A smaller picture is quick to decode whole.
const LEAST_PIXELS: usize = 2_500_000;

/// How many times smaller a picture can be made on each side and still cover `wanted`, once it is upright.
pub(super) fn spare(own: Size, orientation: Orientation, wanted: Size) -> f64 {
    let (across, down) = if is_on_its_side(orientation) { (own.height, own.width) } else { (own.width, own.height) };
    let times = |own: i32, wanted: i32| f64::from(own) / f64::from(wanted.max(1));
    if own.area() < LEAST_PIXELS { 1.0 } else { times(across, wanted.width).min(times(down, wanted.height)) }
}

pub(super) fn is_on_its_side(orientation: Orientation) -> bool {
    use Orientation::{Rotate90, Rotate90FlipH, Rotate270, Rotate270FlipH};
    matches!(orientation, Rotate90 | Rotate270 | Rotate90FlipH | Rotate270FlipH)
}

/// Leaves out a JPEG's fine detail as it is decoded. `None` for a lossless one, which has no smaller sizes.
pub(super) fn jpeg(bytes: &[u8], spare: f64) -> Result<Option<DynamicImage>> {
    let scales = [JpegScale::Eighth, JpegScale::Quarter, JpegScale::ThreeEighths];
    let is_enough = |scale: &JpegScale| scale.numerator() as f64 * spare >= scale.denominator() as f64;
    let scale = scales.into_iter().find(is_enough).unwrap_or(JpegScale::Half);
    let options = DecoderOptions::default().set_strict_mode(false).set_max_width(usize::MAX).set_max_height(usize::MAX);
    let mut decoder = JpegDecoder::new_with_options(ZCursor::new(bytes), options);
    decoder.decode_headers().ok().context(DAMAGED)?;
    let Some((width, height)) = decoder.scaled_dimensions(scale) else { return Ok(None) };
    let is_grey = decoder.input_colorspace() == Some(ColorSpace::Luma);
    let colors = if is_grey { ColorSpace::Luma } else { ColorSpace::RGB };
    decoder.set_options(options.jpeg_set_out_colorspace(colors));
    let (mut pixels, width, height) = (vec![0; width * height * colors.num_components()], width as u32, height as u32);
    decoder.decode_scaled_into(scale, &mut pixels).ok().context(DAMAGED)?;
    Ok(match is_grey {
        true => GrayImage::from_raw(width, height, pixels).map(Into::into),
        false => RgbImage::from_raw(width, height, pixels).map(Into::into),
    })
}

/// Averages a PNG's rows as they are decoded. `None` if they come out of order.
pub(super) fn png(bytes: &[u8], spare: f64) -> Result<Option<DynamicImage>> {
    let mut decoder = png::Decoder::new(Cursor::new(bytes));
    decoder.set_ignore_text_chunk(true);
    decoder.set_transformations(png::Transformations::normalize_to_color8());
    let mut reader = decoder.read_info().ok().context(DAMAGED)?;
    if reader.info().interlaced {
        return Ok(None);
    }
    let (channels, mut average) = (reader.output_color_type().0.samples(), BoxFilter::new(reader.info().size(), spare));
    while let Some(row) = reader.next_row().ok().context(DAMAGED)? {
        match channels {
            1 => average.add_row(row.data(), |[grey]| [grey, grey, grey, 255]),
            2 => average.add_row(row.data(), |[grey, alpha]| [grey, grey, grey, alpha]),
            3 => average.add_row(row.data(), |[red, green, blue]| [red, green, blue, 255]),
            _ => average.add_row(row.data(), |rgba| rgba),
        }
    }
    average.finish().map(Some)
}

/// Averages a picture that had to be decoded whole, so that turning it upright does not need that memory again.
pub(super) fn decoded(picture: &DynamicImage, spare: f64) -> Result<DynamicImage> {
    let mut average = BoxFilter::new((picture.width(), picture.height()), spare);
    for y in 0..picture.height() {
        average.add_row(&picture.crop_imm(0, y, picture.width(), 1).into_rgba8(), |rgba| rgba);
    }
    average.finish()
}

/// Makes one pixel of each square of pixels, a row at a time.
struct BoxFilter {
    side: usize,
    size: (u32, u32),
    /// For each square in the current band: the colours weighted by alpha, the alpha, and the number of pixels.
    sums: Vec<[u64; 5]>,
    rows: usize,
    pixels: Vec<u8>,
}

impl BoxFilter {
    fn new((width, height): (u32, u32), spare: f64) -> Self {
        let side = spare as u32;
        let size = (width.div_ceil(side), height.div_ceil(side));
        Self { side: side as usize, size, sums: vec![[0; 5]; size.0 as usize], rows: 0, pixels: Vec::new() }
    }

    fn add_row<const CHANNELS: usize>(&mut self, row: &[u8], to_rgba: impl Fn([u8; CHANNELS]) -> [u8; 4]) {
        for (sum, square) in self.sums.iter_mut().zip(row.as_chunks().0.chunks(self.side)) {
            for [red, green, blue, alpha] in square.iter().map(|&pixel| to_rgba(pixel).map(u64::from)) {
                *sum =
                    [sum[0] + red * alpha, sum[1] + green * alpha, sum[2] + blue * alpha, sum[3] + alpha, sum[4] + 1];
            }
        }
        self.rows += 1;
        if self.rows.is_multiple_of(self.side) {
            self.end_band();
        }
    }

    fn end_band(&mut self) {
        let mean = |sum: u64, count: u64| ((sum + count / 2) / count.max(1)) as u8;
        for [red, green, blue, alpha, count] in self.sums.iter_mut().map(std::mem::take) {
            self.pixels.extend([mean(red, alpha), mean(green, alpha), mean(blue, alpha), mean(alpha, count)]);
        }
    }

    fn finish(mut self) -> Result<DynamicImage> {
        if !self.rows.is_multiple_of(self.side) {
            self.end_band();
        }
        Ok(RgbaImage::from_raw(self.size.0, self.size.1, self.pixels).context(DAMAGED)?.into())
    }
}

#[cfg(test)]
mod tests {
    use image::{ImageFormat, Rgba};

    use super::*;

    /// Red on the left, and on the right a green that is half clear. Neither side divides by three or four.
    fn halves() -> DynamicImage {
        RgbaImage::from_fn(97, 50, |x, _| if x < 48 { Rgba([200, 0, 0, 255]) } else { Rgba([0, 100, 0, 128]) }).into()
    }

    fn encoded(picture: &DynamicImage, format: ImageFormat) -> Vec<u8> {
        let mut bytes = Cursor::new(Vec::new());
        picture.write_to(&mut bytes, format).unwrap();
        bytes.into_inner()
    }

    fn assert_like(small: &DynamicImage, whole: &DynamicImage, size: (u32, u32), tolerance: u8) {
        let (small, whole) = (small.to_rgba8(), whole.to_rgba8());
        assert_eq!(small.dimensions(), size);
        for (ours, theirs) in [((0, 0), (0, 0)), ((size.0 - 1, size.1 - 1), (96, 49))] {
            let (ours, theirs) = (small[ours].0, whole[theirs].0);
            assert!(ours.iter().zip(theirs).all(|(a, b)| a.abs_diff(b) <= tolerance), "{ours:?} for {theirs:?}");
        }
    }

    #[test]
    fn only_a_large_picture_has_detail_to_spare_and_one_on_its_side_is_measured_upright() {
        let wanted = Size::new(500, 1000);
        assert_eq!(spare(Size::new(1920, 1080), Orientation::NoTransforms, Size::new(100, 100)), 1.0);
        assert_eq!(spare(Size::new(4000, 3000), Orientation::NoTransforms, wanted), 3.0);
        assert_eq!(spare(Size::new(4000, 3000), Orientation::Rotate90, wanted), 4.0);
    }

    #[test]
    fn every_kind_of_png_keeps_its_colours_to_the_last_row_and_column() {
        let rgba = halves();
        let kinds = [
            rgba.to_luma8().into(),
            rgba.to_luma_alpha8().into(),
            rgba.to_rgb8().into(),
            rgba.to_rgba16().into(),
            rgba,
        ];
        for whole in kinds {
            assert_like(&png(&encoded(&whole, ImageFormat::Png), 3.9).unwrap().unwrap(), &whole, (33, 17), 0);
            assert_like(&decoded(&whole, 3.9).unwrap(), &whole, (33, 17), 0);
        }
    }

    #[test]
    fn a_clear_pixel_lends_no_colour_to_its_neighbours() {
        let stripes =
            RgbaImage::from_fn(2, 2, |x, _| if x == 0 { Rgba([0, 0, 250, 255]) } else { Rgba([255, 0, 0, 0]) });
        assert_eq!(decoded(&stripes.into(), 2.0).unwrap().as_bytes(), [0, 0, 250, 128]);
    }

    #[test]
    fn a_jpeg_is_decoded_at_the_smallest_scale_that_is_enough() {
        for whole in [halves().to_rgb8().into(), halves().to_luma8().into()] {
            let bytes = encoded(&whole, ImageFormat::Jpeg);
            assert_like(&jpeg(&bytes, 4.9).unwrap().unwrap(), &whole, (25, 13), 4);
            assert_like(&jpeg(&bytes, 3.9).unwrap().unwrap(), &whole, (37, 19), 4);
            assert_like(&jpeg(&bytes, 2.6).unwrap().unwrap(), &whole, (49, 25), 4);
        }
    }

    #[test]
    fn a_png_that_is_cut_off_is_said_to_be() {
        let bytes = encoded(&halves(), ImageFormat::Png);
        assert_eq!(png(&bytes[..bytes.len() / 2], 2.0).unwrap_err().to_string(), DAMAGED);
    }
}
