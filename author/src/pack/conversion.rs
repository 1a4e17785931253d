//! Converts a file to what its new extension says, and scales a picture down to what the panel shows.

use std::io::Cursor;

use anyhow::{Context, Result};
use dm_core::base::{Asset, Canvas, Size};
use dm_core::cartridge::MediaKind;
use dm_core::media::{self, Crop, Detail};
use dm_story::authoring::Medium;
use dm_story::look::PANEL_TOP;
use image::codecs::jpeg::{JpegDecoder, JpegEncoder};
use image::metadata::Orientation;
use image::{ImageDecoder, ImageFormat};

use crate::Host;

const JPEG_QUALITY: u8 = 88;
/// FAT, which most sticks have, takes larger files, but a pack is made in memory.
const LARGEST_FILE_MIB: usize = 512;

pub fn read(host: &dyn Host, file: &Asset) -> Result<Vec<u8>> {
    Ok(host.read(file, LARGEST_FILE_MIB).with_context(|| format!("{file:?} cannot be read"))?.into_owned())
}

/// Whether the file's real format is another than the one that `path` names.
pub fn is_needed(host: &dyn Host, file: &Asset, path: &str) -> bool {
    let own = host.format_of(file).map(|format| if format.extension == "m4v" { "mp4" } else { format.extension });
    own != Some(&extension(path))
}

pub fn convert(host: &dyn Host, file: &Asset, medium: Medium, path: &str) -> Result<Vec<u8>> {
    match (medium, extension(path).as_str()) {
        (Medium::Illustration | Medium::Background | Medium::Cover, "jpg") => to_jpeg(host, file, medium),
        _ if !is_needed(host, file, path) => read(host, file),
        (Medium::Sound, "mp3") => host.convert(file, MediaKind::Sound),
        (Medium::Video, "mp4") => host.convert(file, MediaKind::Video),
        (Medium::Illustration | Medium::Cover | Medium::Frame, "png") => {
            media::with_decoded(host, file, Size::STOCK, Detail::Full, |picture| {
                let mut bytes = Cursor::new(Vec::new());
                picture.into_rgba8().write_to(&mut bytes, ImageFormat::Png)?;
                Ok(bytes.into_inner())
            })
        }
        _ => read(host, file),
    }
}

fn extension(path: &str) -> String {
    path.rsplit('.').next().unwrap_or_default().to_lowercase().replace("jpeg", "jpg")
}

/// A JPEG that is already right is kept, since encoding it again would cost detail.
fn to_jpeg(host: &dyn Host, file: &Asset, medium: Medium) -> Result<Vec<u8>> {
    let bytes = read(host, file)?;
    let size_as_upright_jpeg = JpegDecoder::new(Cursor::new(&bytes)).ok().and_then(|mut decoder| {
        (decoder.orientation().ok()? == Orientation::NoTransforms).then(|| decoder.dimensions())
    });
    let shown =
        if medium == Medium::Illustration { Size::new(Size::STOCK.width, PANEL_TOP as i32) } else { Size::STOCK };
    media::with_decoded(host, file, shown, Detail::ToCover(shown), |picture| {
        let own = Size::new(picture.width() as i32, picture.height() as i32);
        let enlarging =
            (f64::from(shown.width) / f64::from(own.width)).max(f64::from(shown.height) / f64::from(own.height));
        let scaled = |side: i32| ((f64::from(side) * enlarging.min(1.0)).round() as i32).max(1);
        let (size, crop) = match medium {
            Medium::Background => (shown, Crop::ToFill(0.5)),
            _ => (Size::new(scaled(own.width), scaled(own.height)), Crop::Whole),
        };
        if size_as_upright_jpeg == Some((size.width as u32, size.height as u32)) {
            return Ok(bytes);
        }
        let (mut canvas, mut jpeg) = (Canvas::new(size), Vec::new());
        media::scale(picture, crop, size, |y, row| canvas.row_mut(size.rect(), y).copy_from_slice(row))?;
        media::lay_on_a_ground(&mut canvas);
        JpegEncoder::new_with_quality(&mut jpeg, JPEG_QUALITY).encode_image(&media::to_image(&canvas))?;
        Ok(jpeg)
    })
}
