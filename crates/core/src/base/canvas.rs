//! The one surface that everything is drawn on.

use std::convert::Infallible;

use dm_story::Color;
use embedded_graphics::Pixel;
use embedded_graphics::pixelcolor::{Rgb888, RgbColor};
use embedded_graphics::prelude::{DrawTarget, OriginDimensions};
use embedded_graphics::primitives::Rectangle;

use super::{Rect, Region, Size};

const OPAQUE: u32 = 0xFF00_0000;

/// Rows of `0xXXRRGGBB` pixels, with no padding. Drawing is clipped to its bounds.
#[derive(Clone, PartialEq, Eq)]
pub struct Canvas {
    size: Size,
    pixels: Vec<u32>,
}

impl Canvas {
    /// Creates a black canvas. Its memory is untouched, and so costs nothing, until it is drawn on.
    pub fn new(size: Size) -> Self {
        Self { size, pixels: vec![0; size.area()] }
    }

    pub fn size(&self) -> Size {
        self.size
    }

    pub fn pixels(&self) -> &[u32] {
        &self.pixels
    }

    pub fn pixels_mut(&mut self) -> &mut [u32] {
        &mut self.pixels
    }

    /// The pixels of row `y` within the columns of `area`, which must be on the canvas.
    pub fn row(&self, area: Rect, y: i32) -> &[u32] {
        &self.pixels[(y * self.size.width + area.x) as usize..][..area.width as usize]
    }

    pub fn row_mut(&mut self, area: Rect, y: i32) -> &mut [u32] {
        &mut self.pixels[(y * self.size.width + area.x) as usize..][..area.width as usize]
    }

    pub fn fill(&mut self, area: Rect, color: Color) {
        self.each_row(area, |row, _| {
            #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
            let row = super::wasm_simd::fill_fours(row, pack(color));
            row.fill(pack(color));
        });
    }

    /// Copies a region from `source`, which must have the same size as this canvas.
    pub fn copy_from(&mut self, source: &Self, region: Region) {
        for area in region.rects() {
            self.each_row(area, |row, at| row.copy_from_slice(source.row(at, at.y)));
        }
    }

    /// Blends `area` towards `target`, a canvas of the same size, by an `amount` from 0 to 1.
    pub fn blend_towards(&mut self, target: &Self, area: Rect, amount: f32) {
        let weight = (amount.clamp(0.0, 1.0) * 256.0) as u32;
        self.each_row(area, |row, at| mix_row(row, target.row(at, at.y), weight));
    }

    /// Calls `paint` with each row of the part of `area` that is on the canvas, and where that row is.
    pub fn each_row(&mut self, area: Rect, mut paint: impl FnMut(&mut [u32], Rect)) {
        let area = area.intersection(self.size.rect());
        for y in (area.y..area.bottom()).filter(|_| !area.is_empty()) {
            paint(self.row_mut(area, y), area.rows(y, y + 1));
        }
    }
}

pub fn pack(Color { r, g, b }: Color) -> u32 {
    u32::from_be_bytes([0xFF, r, g, b])
}

/// Interpolates from `under` at weight 0 to `over` at weight 256. Red and blue share one multiplication.
#[inline]
pub fn mix(under: u32, over: u32, weight: u32) -> u32 {
    let lanes = |mask: u32| {
        let sum =
            (under & mask).wrapping_mul(256_u32.wrapping_sub(weight)).wrapping_add((over & mask).wrapping_mul(weight));
        (sum >> 8) & mask
    };
    OPAQUE | lanes(0x00FF_00FF) | lanes(0x0000_FF00)
}

/// Applies [`mix`] to a row, using 16-bit lanes, which every processor's vector unit can multiply.
pub fn mix_row(row: &mut [u32], over: &[u32], weight: u32) {
    let kept = 256_u16.wrapping_sub(weight as u16);
    let taken = weight as u16;
    #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
    let (row, over) = super::wasm_simd::mix_fours(row, over, kept, taken);
    let lane = |under: u16, over: u16| under.wrapping_mul(kept).wrapping_add(over.wrapping_mul(taken));
    for (under, &over) in bytemuck::cast_slice_mut::<_, u16>(row).iter_mut().zip(bytemuck::cast_slice::<_, u16>(over)) {
        *under = lane(*under & 0xFF, over & 0xFF) >> 8 | lane(*under >> 8, over >> 8) & 0xFF00;
    }
}

impl OriginDimensions for Canvas {
    fn size(&self) -> embedded_graphics::geometry::Size {
        embedded_graphics::geometry::Size::new(self.size.width as u32, self.size.height as u32)
    }
}

impl DrawTarget for Canvas {
    type Color = Rgb888;
    type Error = Infallible;

    fn draw_iter<I: IntoIterator<Item = Pixel<Rgb888>>>(&mut self, pixels: I) -> Result<(), Infallible> {
        for Pixel(at, color) in pixels {
            self.fill(Rect::new(at.x, at.y, 1, 1), Color { r: color.r(), g: color.g(), b: color.b() });
        }
        Ok(())
    }

    fn fill_solid(&mut self, area: &Rectangle, color: Rgb888) -> Result<(), Infallible> {
        let area = Rect::new(area.top_left.x, area.top_left.y, area.size.width as i32, area.size.height as i32);
        self.fill(area, Color { r: color.r(), g: color.g(), b: color.b() });
        Ok(())
    }
}
