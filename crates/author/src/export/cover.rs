//! The pictures by which a page is known: its link preview and its icons.

use std::io::Cursor;

use anyhow::Result;
use dm_core::base::{Asset, Size};
use dm_core::media::{Fit, PictureRequest, to_image};
use image::ImageFormat;
use image::codecs::png::{CompressionType, FilterType, PngEncoder};

use crate::Host;

/// A die, for a game that has no picture that can be used.
const EMBLEM: &[u8] = br##"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 190 100"><path d="M0 0h190v100H0z" fill="#080d1e"/>
<path d="M95 20l26 15v30L95 80 69 65V35zm0 13l15 26H80zm0-13v13M69 35l26-2 26 2-11 24 11 6M69 35l11 24-11 6m11-6l15 21 15-21"
fill="none" stroke="#e0b457" stroke-width="2.4" stroke-linejoin="round"/></svg>"##;

pub fn encode(host: &dyn Host, cover: Option<&Asset>, size: Size, format: ImageFormat) -> Result<Vec<u8>> {
    let load = |asset: Asset| PictureRequest { asset, size, fit: Fit::Cover }.load(host);
    let own = cover.cloned().and_then(|asset| load(asset).ok());
    let canvas = own.map_or_else(|| load(Asset::embedded("emblem.svg".to_owned(), EMBLEM)), Ok)?;
    let mut bytes = Cursor::new(Vec::new());
    let image = to_image(&canvas);
    match format {
        ImageFormat::Png => image.write_with_encoder(PngEncoder::new_with_quality(
            &mut bytes,
            CompressionType::Best,
            FilterType::Adaptive,
        )),
        _ => image.write_to(&mut bytes, format),
    }?;
    Ok(bytes.into_inner())
}
