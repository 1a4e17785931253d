//! Times the way from a picture's file to the pixels of a page's box.

use std::path::PathBuf;

use anyhow::Result;
use dm_core::base::{Asset, Size};
use dm_core::media::{Fit, PictureRequest};
use dm_story::look::PANEL_TOP;
use serde::Serialize;

use super::usage::processor_time;
use crate::helpers::HostMedia;

#[derive(Serialize)]
pub struct Figures {
    /// For each time that it was loaded.
    processor_ms: Vec<f64>,
}

pub fn measure(file: PathBuf, times: usize) -> Result<Figures> {
    let asset = Asset::on_disk("picture".into(), file);
    let size = Size::new(Size::STOCK.width, PANEL_TOP as i32);
    let request = PictureRequest { asset, size, fit: Fit::Cover };
    let load = |_| {
        let before = processor_time();
        request.load(&HostMedia).map(|_| (processor_time() - before).as_secs_f64() * 1000.0)
    };
    Ok(Figures { processor_ms: (0..times).map(load).collect::<Result<_>>()? })
}
