//! The art that a game's layout and colours depend on, which is loaded before its first page.

use std::borrow::Cow;
use std::sync::{Arc, Mutex, PoisonError};

use anyhow::{Context, Result};
use cosmic_text::skrifa::raw::TableProvider;
use cosmic_text::skrifa::{FontRef, MetadataProvider};
use dm_story::Color;
use dm_story::look::{DESIGN_HEIGHT, DESIGN_WIDTH, Look, PANEL_TOP};

use super::picture::{decode, premultiply, resize, smooth};
use super::{Asset, Cartridge, Kind};
use crate::geometry::Size;

const LARGEST_FONT_MIB: usize = 32;
const WIDTH: usize = DESIGN_WIDTH as usize;
const HEIGHT: usize = DESIGN_HEIGHT as usize;
const PANEL_ROW: usize = PANEL_TOP as usize;

/// The bytes of a typeface.
pub type Font = Arc<Cow<'static, [u8]>>;

#[derive(Default)]
pub struct Dress {
    pub look: Look,
    pub font: Option<Font>,
    pub bezel: Option<Bezel>,
    pub roll_bezel: Option<Bezel>,
}

impl Dress {
    /// A game's look with none of its files.
    pub fn bare(cartridge: &Cartridge) -> Self {
        Self { look: cartridge.story.look().clone(), ..Self::default() }
    }

    /// A file that cannot be used is left out, with a warning.
    pub fn load(cartridge: &Cartridge) -> Self {
        fn tolerate<T>(asset: Option<Asset>, load: impl FnOnce(&Asset) -> Result<T>) -> Option<T> {
            let asset = asset?;
            load(&asset).inspect_err(|error| tracing::warn!("{asset:?} is left out: {error}")).ok()
        }
        let look = cartridge.story.look();
        Self {
            font: tolerate(cartridge.find(&look.font, Kind::Font), load_font),
            bezel: tolerate(cartridge.find(&look.bezel, Kind::Picture), |asset| Bezel::load(asset, false)),
            roll_bezel: tolerate(cartridge.find(&look.roll_bezel, Kind::Picture), |asset| Bezel::load(asset, true)),
            look: look.clone(),
        }
    }
}

/// One game's dress is not another's, however alike they look.
impl PartialEq for Dress {
    fn eq(&self, other: &Self) -> bool {
        std::ptr::eq(self, other)
    }
}

pub fn load_font(asset: &Asset) -> Result<Font> {
    let bytes = asset.read(LARGEST_FONT_MIB)?;
    let font = FontRef::from_index(&bytes, 0).ok().context("it is not a TrueType or OpenType font")?;
    let has_metrics = font.head().is_ok_and(|head| head.units_per_em() > 0) && font.hmtx().is_ok();
    anyhow::ensure!(
        has_metrics && font.charmap().has_map() && font.outline_glyphs().format().is_some(),
        "it is damaged"
    );
    Ok(Arc::new(bytes))
}

/// A frame over the whole design space, as premultiplied `0xAARRGGBB`.
pub struct Bezel {
    /// The part over the picture, and the part over the panel.
    parts: [Film; 2],
    /// The parts as they were last asked for, where that was at another size.
    scaled: Mutex<[(Size, Film); 2]>,
}

type Film = Arc<Vec<u32>>;

impl Bezel {
    /// Places the picture as the stock console does: a tall one keeps its shape and stands on the bottom edge,
    /// and a short one is stretched over the panel.
    fn load(asset: &Asset, fills_screen: bool) -> Result<Self> {
        let mut source = decode(asset, Size::new(WIDTH as i32, 1))?;
        premultiply(&mut source);
        let from = Size::new(source.width() as i32, source.height() as i32);
        let scaled_height = (source.height() as usize * WIDTH / source.width() as usize).max(1);
        let (rows, options) = match scaled_height {
            _ if fills_screen => (HEIGHT, smooth()),
            _ if (source.height() as usize) < HEIGHT - PANEL_ROW => (HEIGHT - PANEL_ROW, smooth()),
            rows if rows > HEIGHT => (HEIGHT, smooth().fit_into_destination(Some((0.5, 1.0)))),
            rows => (rows, smooth()),
        };
        let mut pixels = vec![0_u32; WIDTH * HEIGHT];
        let covered = bytemuck::cast_slice_mut(&mut pixels[(HEIGHT - rows) * WIDTH..]);
        resize(&source, from, covered, Size::new(WIDTH as i32, rows as i32), &options)?;
        for pixel in &mut pixels {
            let [r, g, b, a] = pixel.to_ne_bytes();
            *pixel = u32::from_be_bytes([a, r, g, b]);
        }
        let lower = pixels.split_off(PANEL_ROW * WIDTH);
        pixels.shrink_to_fit();
        let parts = [pixels, lower].map(Arc::new);
        Ok(Self { scaled: Mutex::new(parts.clone().map(|part| (design_size(&part), part))), parts })
    }

    /// The part over the picture and the part over the panel, at these sizes.
    pub fn films(&self, upper: Size, lower: Size) -> [Film; 2] {
        let mut scaled = self.scaled.lock().unwrap_or_else(PoisonError::into_inner);
        for ((scaled, part), size) in scaled.iter_mut().zip(&self.parts).zip([upper, lower]) {
            if scaled.0 != size {
                let mut film = vec![0_u32; size.area()];
                // Only a buffer of the wrong length can fail, and that leaves the bezel transparent.
                let _ = resize(
                    bytemuck::cast_slice(part),
                    design_size(part),
                    bytemuck::cast_slice_mut(&mut film),
                    size,
                    &smooth(),
                );
                *scaled = (size, Arc::new(film));
            }
        }
        scaled.clone().map(|(_, film)| film)
    }

    /// The average colour where the text goes, when the bezel lies on `under`.
    pub fn panel_color(&self, under: Color) -> Color {
        let rows = self.parts[1][(760 - PANEL_ROW) * WIDTH..(1160 - PANEL_ROW) * WIDTH].chunks(WIDTH).step_by(8);
        let samples: Vec<_> = rows.flat_map(|row| row[100..620].iter().step_by(8)).map(|p| p.to_be_bytes()).collect();
        let [alpha, r, g, b] =
            [0, 1, 2, 3].map(|at| samples.iter().map(|sample| usize::from(sample[at])).sum::<usize>() / samples.len());
        let over = |own: usize, under: u8| (own + usize::from(under) * (255 - alpha) / 255).min(255) as u8;
        Color { r: over(r, under.r), g: over(g, under.g), b: over(b, under.b) }
    }
}

fn design_size(part: &[u32]) -> Size {
    Size::new(WIDTH as i32, (part.len() / WIDTH) as i32)
}
