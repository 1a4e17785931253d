//! Decodes a large picture at a fraction of its size, which is quicker and needs far less memory.

use std::io::Cursor;

use anyhow::{Context, Result};
use image::{DynamicImage, GrayImage, RgbImage, RgbaImage};
use zune_jpeg::JpegScale;
use zune_jpeg::zune_core::colorspace::ColorSpace;

use super::header::{DAMAGED, open_jpeg};
use crate::base::Size;

/// No picture is reduced by less than this, on each side.
const LEAST_FACTOR: f64 = 2.0;
/// A picture with fewer pixels than this is quick to decode whole, and is not reduced.
const LEAST_PIXELS: usize = 2_500_000;

/// How many times smaller a picture can be made on each side and still cover `wanted`, once it is upright.
/// `None` if that is too little to be worth it.
pub(super) fn downscale_factor(own: Size, is_on_its_side: bool, wanted: Size) -> Option<f64> {
    let (across, down) = if is_on_its_side { (own.height, own.width) } else { (own.width, own.height) };
    let times = |own: i32, wanted: i32| f64::from(own) / f64::from(wanted.max(1));
    let factor = times(across, wanted.width).min(times(down, wanted.height));
    (own.area() >= LEAST_PIXELS && factor >= LEAST_FACTOR).then_some(factor)
}

/// Leaves out a JPEG's fine detail as it is decoded.
pub(super) fn jpeg(bytes: &[u8], factor: f64) -> Result<DynamicImage> {
    let scales = [JpegScale::Eighth, JpegScale::Quarter, JpegScale::ThreeEighths];
    let is_enough = |scale: &JpegScale| scale.numerator() as f64 * factor >= scale.denominator() as f64;
    let scale = scales.into_iter().find(is_enough).unwrap_or(JpegScale::Half);
    let mut decoder = open_jpeg(bytes)?;
    let (width, height) = decoder.scaled_dimensions(scale).context(DAMAGED)?;
    let is_grey = decoder.input_colorspace() == Some(ColorSpace::Luma);
    let colors = if is_grey { ColorSpace::Luma } else { ColorSpace::RGB };
    decoder.set_options(decoder.options().jpeg_set_out_colorspace(colors));
    let mut pixels = vec![0; width * height * colors.num_components()];
    let width = width as u32;
    let height = height as u32;
    decoder.decode_scaled_into(scale, &mut pixels).ok().context(DAMAGED)?;
    let picture = match is_grey {
        true => GrayImage::from_raw(width, height, pixels).map(Into::into),
        false => RgbImage::from_raw(width, height, pixels).map(Into::into),
    };
    picture.context(DAMAGED)
}

/// Averages a PNG's rows as they are decoded.
pub(super) fn png(bytes: &[u8], factor: f64) -> Result<DynamicImage> {
    let mut decoder = png::Decoder::new(Cursor::new(bytes));
    decoder.set_ignore_text_chunk(true);
    decoder.set_transformations(png::Transformations::normalize_to_color8());
    let mut reader = decoder.read_info().ok().context(DAMAGED)?;
    let (width, height) = reader.info().size();
    let channels = reader.output_color_type().0.samples();
    // Of an interlaced picture only the last pass is used. It has every other row, whole and in order, so each counts twice.
    let repeats = if reader.info().interlaced { 2 } else { 1 };
    let mut average = BoxFilter::new((width, height - height % repeats), factor);
    while let Some(row) = reader.next_row().ok().context(DAMAGED)? {
        let is_whole = row.data().len() == width as usize * channels;
        for _ in (0..repeats).filter(|_| is_whole) {
            match channels {
                1 => average.add_row(row.data(), |[grey]| [grey, grey, grey, 255]),
                2 => average.add_row(row.data(), |[grey, alpha]| [grey, grey, grey, alpha]),
                3 => average.add_row(row.data(), |[red, green, blue]| [red, green, blue, 255]),
                _ => average.add_row(row.data(), |rgba| rgba),
            };
        }
    }
    average.finish()
}

/// Averages a picture that had to be decoded whole, so that turning it upright does not need that memory again.
pub(super) fn decoded(picture: &DynamicImage, factor: f64) -> Result<DynamicImage> {
    let mut average = BoxFilter::new((picture.width(), picture.height()), factor);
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
    fn new((width, height): (u32, u32), factor: f64) -> Self {
        let side = factor as u32;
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
        let small = small.to_rgba8();
        let whole = whole.to_rgba8();
        assert_eq!(small.dimensions(), size);
        for (ours, theirs) in [((0, 0), (0, 0)), ((size.0 - 1, size.1 - 1), (96, 49))] {
            let ours = small[ours].0;
            let theirs = whole[theirs].0;
            assert!(ours.iter().zip(theirs).all(|(a, b)| a.abs_diff(b) <= tolerance), "{ours:?} for {theirs:?}");
        }
    }

    #[test]
    fn only_a_large_picture_has_detail_to_spare_and_one_on_its_side_is_measured_upright() {
        let wanted = Size::new(500, 1000);
        assert_eq!(downscale_factor(Size::new(1920, 1080), false, Size::new(100, 100)), None);
        assert_eq!(downscale_factor(Size::new(4000, 3000), false, wanted), Some(3.0));
        assert_eq!(downscale_factor(Size::new(4000, 3000), true, wanted), Some(4.0));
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
            assert_like(&png(&encoded(&whole, ImageFormat::Png), 3.9).unwrap(), &whole, (33, 17), 0);
            assert_like(&decoded(&whole, 3.9).unwrap(), &whole, (33, 17), 0);
        }
    }

    #[test]
    fn an_interlaced_png_is_reduced_as_the_whole_would_be() {
        let bytes = include_bytes!("../../../../tests/fixtures/pictures/interlaced.png");
        assert!(png::Decoder::new(Cursor::new(bytes)).read_info().unwrap().info().interlaced);
        let whole = image::load_from_memory(bytes).unwrap();
        assert_eq!(png(bytes, 2.0).unwrap(), decoded(&whole.crop_imm(0, 0, 97, 50), 2.0).unwrap());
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
            assert_like(&jpeg(&bytes, 4.9).unwrap(), &whole, (25, 13), 4);
            assert_like(&jpeg(&bytes, 3.9).unwrap(), &whole, (37, 19), 4);
            assert_like(&jpeg(&bytes, 2.6).unwrap(), &whole, (49, 25), 4);
        }
    }

    #[test]
    fn a_png_that_is_cut_off_is_said_to_be() {
        let bytes = encoded(&halves(), ImageFormat::Png);
        assert_eq!(png(&bytes[..bytes.len() / 2], 2.0).unwrap_err().to_string(), DAMAGED);
    }
}
