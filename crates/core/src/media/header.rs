//! What can be told of a picture before it is decoded: its size, which way up it is, and the memory that it will take.

use std::io::Cursor;

use anyhow::{Context, Result, anyhow};
use image::metadata::Orientation;
use image::{ImageDecoder, ImageError, ImageFormat, ImageReader};
use image_webp::WebPDecoder;
use zune_jpeg::JpegDecoder;
use zune_jpeg::zune_core::bytestream::ZCursor;
use zune_jpeg::zune_core::options::DecoderOptions;

use crate::base::Size;

pub(super) const DAMAGED: &str = "it is cut off or damaged";

pub(super) struct Header {
    pub format: ImageFormat,
    pub width: u32,
    pub height: u32,
    pub bytes_per_pixel: u8,
    pub orientation: Orientation,
    /// Whether the picture can be made smaller as it is decoded, without ever being held whole.
    pub can_be_streamed: bool,
    /// The most that the decoder holds besides the picture, in bytes for each pixel.
    scratch: f64,
}

impl Header {
    pub fn of(bytes: &[u8]) -> Result<Self> {
        let format = image::guess_format(bytes)?;
        if format == ImageFormat::Jpeg {
            return Self::of_jpeg(bytes);
        }
        let mut decoder = open(bytes)?;
        let (width, height) = decoder.dimensions();
        let bytes_per_pixel = decoder.color_type().bytes_per_pixel();
        let scratch = match format {
            ImageFormat::WebP => scratch_of_webp(bytes)?,
            // A frame that does not fill the picture is decoded apart from it.
            ImageFormat::Gif => 4.0,
            _ => 0.0,
        };
        let orientation = decoder.orientation()?;
        let can_be_streamed = format == ImageFormat::Png;
        Ok(Self { format, width, height, bytes_per_pixel, orientation, can_be_streamed, scratch })
    }

    /// Reads a JPEG's header directly, since the `image` crate's decoder would first copy the whole file.
    fn of_jpeg(bytes: &[u8]) -> Result<Self> {
        let decoder = open_jpeg(bytes)?;
        let info = decoder.info().context(DAMAGED)?;
        let samples = 1.0 + f64::from(info.components.saturating_sub(1)) / info.sample_ratio.sample().max(1) as f64;
        let orientation = decoder.exif().and_then(|exif| Orientation::from_exif_chunk(exif));
        let is_held = decoder.buffers_all_coefficients() == Some(true) || info.sof.is_lossless();
        Ok(Self {
            format: ImageFormat::Jpeg,
            width: info.width.into(),
            height: info.height.into(),
            bytes_per_pixel: if info.components == 1 { 1 } else { 3 },
            orientation: orientation.unwrap_or(Orientation::NoTransforms),
            can_be_streamed: !info.sof.is_lossless(),
            // Each coefficient has 16 bits, and one more that says whether it is zero.
            scratch: if is_held { samples * 17.0 / 8.0 } else { 0.0 },
        })
    }

    pub fn size(&self) -> Size {
        Size::new(self.width as i32, self.height as i32)
    }

    pub fn is_on_its_side(&self) -> bool {
        use Orientation::{Rotate90, Rotate90FlipH, Rotate270, Rotate270FlipH};
        matches!(self.orientation, Rotate90 | Rotate270 | Rotate90FlipH | Rotate270FlipH)
    }

    /// About the most bytes that decoding the picture and turning it upright take. `factor`, if given, is how many
    /// times smaller the picture may be made.
    pub fn memory_needed(&self, factor: Option<f64>) -> u64 {
        let whole = f64::from(self.bytes_per_pixel);
        // Sides shrink in steps, so up to twice as much is kept. The small picture is held about three times over.
        let reduced = factor.map(|factor| (2.0 / factor).clamp(0.125, 0.5).powi(2) * 10.5);
        let per_pixel = match reduced {
            Some(reduced) if self.can_be_streamed => reduced + self.scratch,
            _ if self.is_on_its_side() => whole + self.scratch.max(reduced.unwrap_or(whole)),
            _ => whole + self.scratch,
        };
        (self.size().area() as f64 * per_pixel) as u64
    }
}

fn scratch_of_webp(bytes: &[u8]) -> Result<f64> {
    let mut decoder = WebPDecoder::new(Cursor::new(bytes)).ok().context(DAMAGED)?;
    let planes = 1.5;
    let rgba = 4.0;
    let still = match (decoder.is_lossy(), decoder.has_alpha()) {
        (true, false) => planes,
        // The alpha is stored as a lossless picture of its own.
        (true, true) => planes + rgba + 1.0,
        (false, false) => rgba,
        (false, true) => 0.0,
    };
    // An animation has a frame, and a canvas on which that is laid.
    Ok(if decoder.is_animated() { still + rgba * 2.0 } else { still })
}

pub(super) fn open(bytes: &[u8]) -> Result<impl ImageDecoder> {
    ImageReader::new(Cursor::new(bytes)).with_guessed_format()?.into_decoder().map_err(in_words)
}

pub(super) fn open_jpeg(bytes: &[u8]) -> Result<JpegDecoder<ZCursor<&[u8]>>> {
    let options = DecoderOptions::default().set_strict_mode(false).set_max_width(usize::MAX).set_max_height(usize::MAX);
    let mut decoder = JpegDecoder::new_with_options(ZCursor::new(bytes), options);
    decoder.decode_headers().ok().context(DAMAGED)?;
    Ok(decoder)
}

/// Words a decoder's error. The decoders read from memory, so their only "I/O error" is that the file ends too soon.
pub(super) fn in_words(error: ImageError) -> anyhow::Error {
    match error {
        ImageError::IoError(_) | ImageError::Decoding(_) => anyhow!(DAMAGED),
        other => other.into(),
    }
}

#[cfg(test)]
mod tests {
    use image::DynamicImage;

    use super::*;

    #[test]
    fn a_picture_that_is_streamed_needs_a_fraction_of_the_memory_of_one_that_is_held_whole() {
        let needs = |format| {
            let mut file = Cursor::new(Vec::new());
            DynamicImage::new_rgb8(40, 25).write_to(&mut file, format).unwrap();
            let header = Header::of(file.get_ref()).unwrap();
            [None, Some(8.0)].map(|factor| header.memory_needed(factor))
        };
        assert_eq!([ImageFormat::Jpeg, ImageFormat::Png].map(needs), [[3000, 656]; 2]);
        assert_eq!(
            [ImageFormat::Bmp, ImageFormat::WebP, ImageFormat::Gif].map(needs),
            [[3000; 2], [7000; 2], [8000; 2]]
        );
    }
}
