//! Has ffmpeg read the pictures that the core cannot, such as HEIC and AVIF.

use anyhow::{Result, anyhow, bail, ensure};
use dm_core::base::Asset;
use dm_core::cartridge::MediaKind;
use dm_core::media::{MediaFormat, ensure_within_limits};

use super::ffmpeg;
use crate::memory;

/// Room for the largest picture that is allowed, at four bytes a pixel.
const LARGEST_BMP_MIB: usize = 200;

/// Gives the picture as a BMP file. `bytes` are the contents of `file`.
pub fn convert(file: &Asset, bytes: &[u8]) -> Result<Vec<u8>> {
    let format = match MediaFormat::of(bytes) {
        Some(format) if format.kind == MediaKind::Picture => format,
        Some(format) => bail!("it is {format}, and not a picture"),
        None if bytes.is_empty() => bail!("it is empty"),
        None => bail!("it is not a picture in any known format"),
    };
    let Ok(size) = imagesize::blob_size(bytes) else { bail!("it is {format}, and cannot be read") };
    let side = |length: usize| u32::try_from(length).unwrap_or(u32::MAX);
    ensure_within_limits(side(size.width), side(size.height), 4)?;
    // ffmpeg holds the picture before and after its change of colours, and this program holds the result.
    memory::ensure_room_for((size.width * size.height) as u64 * 8)?;
    let converted = ffmpeg::convert(file, &["-frames:v", "1", "-c:v", "bmp", "-f", "image2pipe"], LARGEST_BMP_MIB);
    let bmp = converted.map_err(|failure| anyhow!("it is {format}, and {failure}"))?.bytes;
    // A phone stores its picture as many tiles, and some releases of ffmpeg give just one of them.
    let is_whole =
        imagesize::blob_size(&bmp).is_ok_and(|own| own.width * own.height > size.width * size.height / 4 * 3);
    ensure!(is_whole, "it is {format}, and this ffmpeg reads only a part of it");
    Ok(bmp)
}
