//! A bezel: a decorative frame that is drawn over the whole design space.

use std::sync::{Arc, Mutex, PoisonError};

use anyhow::Result;
use dm_story::Color;
use dm_story::look::{DESIGN_HEIGHT, DESIGN_WIDTH, PANEL_TOP};
use image::DynamicImage;

use super::MediaReader;
use super::picture::{Detail, with_decoded};
use super::scaling::{Crop, scale, stretch};
use crate::base::{Asset, Size, SparseOverlay, pack};

const WIDTH: i32 = DESIGN_WIDTH as i32;
const HEIGHT: i32 = DESIGN_HEIGHT as i32;
const PANEL_ROW: i32 = PANEL_TOP as i32;

pub struct Bezel {
    /// The part over the picture, and the part over the panel.
    parts: [Arc<SparseOverlay>; 2],
    /// The parts at the sizes that were last asked for.
    scaled: Mutex<[Arc<SparseOverlay>; 2]>,
}

impl Bezel {
    pub(super) fn load(reader: &dyn MediaReader, asset: &Asset, fills_screen: bool) -> Result<Self> {
        let detail = Detail::ToCover(Size::new(WIDTH, HEIGHT));
        with_decoded(reader, asset, Size::new(WIDTH, 1), detail, |picture| Self::place(picture, fills_screen))
    }

    /// Places the picture as the stock console does: a tall one keeps its aspect ratio and is aligned with the bottom
    /// edge, and a short one is stretched over the panel.
    pub(super) fn place(picture: DynamicImage, fills_screen: bool) -> Result<Self> {
        let (rows, cut) = match (u64::from(picture.height()) * WIDTH as u64 / u64::from(picture.width())).max(1) {
            _ if fills_screen => (HEIGHT, Crop::Whole),
            _ if picture.height() < (HEIGHT - PANEL_ROW) as u32 => (HEIGHT - PANEL_ROW, Crop::Whole),
            rows if rows > HEIGHT as u64 => (HEIGHT, Crop::ToFill(1.0)),
            rows => (rows as i32, Crop::Whole),
        };
        let mut parts = [PANEL_ROW, HEIGHT - PANEL_ROW].map(|height| SparseOverlay::new(Size::new(WIDTH, height)));
        scale(picture, cut, Size::new(WIDTH, rows), |y, row| match y + HEIGHT - rows {
            y if y < PANEL_ROW => parts[0].set_row(y, row),
            y => parts[1].set_row(y - PANEL_ROW, row),
        })?;
        let parts = parts.map(Arc::new);
        Ok(Self { scaled: Mutex::new(parts.clone()), parts })
    }

    /// The part over the picture and the part over the panel, at these sizes.
    pub fn overlays(&self, upper: Size, lower: Size) -> [Arc<SparseOverlay>; 2] {
        let mut scaled = self.scaled.lock().unwrap_or_else(PoisonError::into_inner);
        for ((scaled, part), size) in scaled.iter_mut().zip(&self.parts).zip([upper, lower]) {
            if scaled.size() != size {
                *scaled = if part.size() == size { part.clone() } else { Arc::new(stretched(part, size)) };
            }
        }
        scaled.clone()
    }

    /// Returns the average colour of the area behind the text, when the bezel is drawn over `under`.
    pub fn panel_color(&self, under: Color) -> Color {
        let samples: Vec<_> = ((760..1160).step_by(8))
            .flat_map(|y| {
                let mut row = vec![pack(under); 620];
                self.parts[1].lay(y - PANEL_ROW, &mut row);
                row.into_iter().skip(100).step_by(8).map(u32::to_be_bytes)
            })
            .collect();
        let mean =
            |at: usize| (samples.iter().map(|sample| usize::from(sample[at])).sum::<usize>() / samples.len()) as u8;
        Color { r: mean(1), g: mean(2), b: mean(3) }
    }
}

fn stretched(overlay: &SparseOverlay, size: Size) -> SparseOverlay {
    let mut pixels = vec![0; size.area()];
    let mut stretched = SparseOverlay::new(size);
    // This fails only for a buffer of the wrong length, which leaves the bezel transparent.
    let _ = stretch((&overlay.pixels(), overlay.size()), (&mut pixels, size));
    for y in 0..size.height {
        stretched.set_row(y, &pixels[(y * size.width) as usize..][..size.width as usize]);
    }
    stretched
}
