//! Turns a picture upright, gives it sRGB colours, and scales it down to what a screen shows.

use std::io::Cursor;

use anyhow::Result;
use dm_core::base::{Canvas, Size};
use dm_core::media::{self, Crop, Detail, LARGEST_PICTURE_MIB};
use dm_story::authoring::Medium;
use dm_story::look::PANEL_TOP;
use image::codecs::jpeg::JpegEncoder;
use image::metadata::Orientation;
use image::{DynamicImage, ImageDecoder, ImageFormat, ImageReader, Rgba, RgbaImage};
use moxcms::{ColorProfile, DataColorSpace, Layout, TransformOptions};

use super::{Cleaned, Job, jpeg, svg};
use crate::Host;

const JPEG_QUALITY: u8 = 88;

/// What a file says of its picture, besides the pixels.
struct Header {
    size: Size,
    orientation: Orientation,
    profile: Option<ColorProfile>,
}

pub fn clean(host: &dyn Host, job: &Job) -> Result<Cleaned> {
    let bytes = host.read(&job.file, LARGEST_PICTURE_MIB)?;
    let is_for_stock_console = job.needs_jpeg && job.medium != Medium::Resource;
    if media::svg::is_svg(&bytes) && !is_for_stock_console {
        return Ok(Cleaned { bytes: svg::clean(host, &bytes)?.into(), extension: "svg" });
    }
    let header = Header::of(&bytes);
    let shown = match job.medium {
        Medium::Illustration => Size::new(Size::STOCK.width, PANEL_TOP as i32),
        Medium::Frame => Size::new(Size::STOCK.width, Size::STOCK.height - PANEL_TOP as i32),
        _ => Size::STOCK,
    };
    // A stylesheet may count on a picture's own size.
    let detail = if job.medium == Medium::Resource { Detail::Full } else { Detail::ToCover(shown) };
    media::with_decoded(host, &job.file, shown, detail, |mut picture| {
        let own = Size::new(picture.width() as i32, picture.height() as i32);
        let (size, crop) = match job.medium {
            Medium::Background => (shown, Crop::ToFill(0.5)),
            Medium::Resource => (own, Crop::Whole),
            _ => (shrunk_to_cover(own, shown), Crop::Whole),
        };
        // Encoding a JPEG again would cost detail.
        if job.medium != Medium::Frame
            && header.as_ref().is_some_and(|header| header.is_right_as_it_is(size))
            && let Some(bytes) = jpeg::without_metadata(&bytes)
        {
            return Ok(Cleaned { bytes, extension: "jpg" });
        }
        if let Some(profile) = header.and_then(|header| header.profile) {
            picture = to_srgb(&profile, &picture).map_or(picture, DynamicImage::from);
        }
        let mut canvas = Canvas::new(size);
        media::scale(picture, crop, size, |y, row| canvas.row_mut(size.rect(), y).copy_from_slice(row))?;
        let is_opaque = canvas.pixels().iter().all(|pixel| pixel >> 24 == 0xFF);
        let keeps_its_transparency = job.medium == Medium::Frame || !(is_opaque || is_for_stock_console);
        if keeps_its_transparency { to_png(&canvas) } else { to_jpeg(canvas) }
    })
}

impl Header {
    fn of(bytes: &[u8]) -> Option<Self> {
        let mut decoder = ImageReader::new(Cursor::new(bytes)).with_guessed_format().ok()?.into_decoder().ok()?;
        let (width, height) = decoder.dimensions();
        let profile = decoder.icc_profile().ok().flatten().and_then(|bytes| ColorProfile::new_from_slice(&bytes).ok());
        Some(Self {
            size: Size::new(width as i32, height as i32),
            orientation: decoder.orientation().ok()?,
            profile: profile.filter(changes_colours),
        })
    }

    fn is_right_as_it_is(&self, size: Size) -> bool {
        self.size == size && self.orientation == Orientation::NoTransforms && self.profile.is_none()
    }
}

/// Whether converting from this profile to sRGB would change any colour. Most profiles only describe sRGB itself.
fn changes_colours(profile: &ColorProfile) -> bool {
    let samples = [[200, 60, 50], [60, 200, 50], [50, 60, 200], [128; 3], [30; 3]];
    let before = RgbaImage::from_fn(5, 1, |x, _| {
        let [red, green, blue] =
            samples[if profile.color_space == DataColorSpace::Gray { 3 + x as usize % 2 } else { x as usize }];
        Rgba([red, green, blue, 255])
    });
    let after = to_srgb(profile, &before.clone().into());
    after.is_some_and(|after| after.iter().zip(before.iter()).any(|(after, before)| after.abs_diff(*before) > 2))
}

/// Converts a picture to sRGB. Returns `None` if the profile does not describe the decoded pixels, as with CMYK.
fn to_srgb(profile: &ColorProfile, picture: &DynamicImage) -> Option<RgbaImage> {
    let (layout, samples) = match profile.color_space {
        DataColorSpace::Rgb => (Layout::Rgba, picture.to_rgba8().into_raw()),
        DataColorSpace::Gray => (Layout::GrayAlpha, picture.to_luma_alpha8().into_raw()),
        _ => return None,
    };
    let transform =
        profile.create_transform_8bit(layout, &ColorProfile::new_srgb(), Layout::Rgba, TransformOptions::default());
    let mut converted = RgbaImage::new(picture.width(), picture.height());
    transform.ok()?.transform(&samples, &mut converted).ok()?;
    Some(converted)
}

fn shrunk_to_cover(own: Size, shown: Size) -> Size {
    let scale = (f64::from(shown.width) / f64::from(own.width)).max(f64::from(shown.height) / f64::from(own.height));
    let scaled = |side: i32| ((f64::from(side) * scale.min(1.0)).round() as i32).max(1);
    Size::new(scaled(own.width), scaled(own.height))
}

fn to_jpeg(mut canvas: Canvas) -> Result<Cleaned> {
    media::flatten_alpha(&mut canvas);
    let mut bytes = Vec::new();
    JpegEncoder::new_with_quality(&mut bytes, JPEG_QUALITY).encode_image(&media::to_image(&canvas))?;
    Ok(Cleaned { bytes, extension: "jpg" })
}

fn to_png(canvas: &Canvas) -> Result<Cleaned> {
    let Size { width, height } = canvas.size();
    let picture = RgbaImage::from_fn(width as u32, height as u32, |x, y| {
        let [alpha, red, green, blue] = canvas.pixels()[(y * width as u32 + x) as usize].to_be_bytes();
        let straight =
            |premultiplied: u8| (u32::from(premultiplied) * 255).div_ceil(u32::from(alpha).max(1)).min(255) as u8;
        Rgba([straight(red), straight(green), straight(blue), alpha])
    });
    let mut bytes = Cursor::new(Vec::new());
    picture.write_to(&mut bytes, ImageFormat::Png)?;
    Ok(Cleaned { bytes: bytes.into_inner(), extension: "png" })
}
