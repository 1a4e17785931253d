//! Paints a sky and a ridge row by row, which is many times quicker than filling their outlines.

use dm_story::Color;

use crate::base::{Canvas, Rect, mix, pack};

/// A ridge is blended only in those strips of this many columns that its outline crosses.
const STRIP: usize = 32;
/// An edge is blended over at most this many rows on each side.
const SOFT_ROWS: f32 = 3.0;

#[derive(PartialEq)]
pub struct Sky {
    pub zenith: Color,
    pub horizon: Color,
    /// The row at which the sky has the horizon's colour.
    pub horizon_y: i32,
    pub glow: Color,
    /// The square that the glow fills, which may reach beyond the sky.
    pub glow_area: Rect,
}

#[derive(PartialEq)]
pub struct Ridge {
    /// For each column, the row of the outline.
    pub outline: Vec<f32>,
    /// The colours at the top of its area and at the bottom.
    pub colors: [Color; 2],
    /// Whether it is above its outline, as the roof of a cave is.
    pub hangs: bool,
}

impl Sky {
    pub fn paint(&self, canvas: &mut Canvas, area: Rect, visible: Rect) {
        const STRENGTH: f32 = 130.0;
        let (x, y) = self.glow_area.center();
        let radius = self.glow_area.width as f32 / 2.0;
        let lit = self.glow_area.intersection(visible);
        let across: Vec<_> = (lit.x..lit.right()).map(|at| ((at as f32 - x) / radius).powi(2)).collect();
        let glow = pack(self.glow);
        canvas.each_row(visible, |row, at| {
            let down = ((at.y - area.y) as f32 / (self.horizon_y - area.y).max(1) as f32).min(1.0);
            let sky = mix(pack(self.zenith), pack(self.horizon), (down * (0.35 + 0.65 * down) * 256.0) as u32);
            row.fill(sky);
            if (lit.y..lit.bottom()).contains(&at.y) && !lit.is_empty() {
                let near = 1.0 - ((at.y as f32 - y) / radius).powi(2);
                // Nearer to the rim, the glow rounds to nothing.
                let reach = ((near - 0.15).max(0.0).sqrt() * radius) as i32;
                let [dark, end] = [-reach, reach].map(|side| (x as i32 + side - lit.x).clamp(0, lit.width) as usize);
                for (pixel, across) in row[(lit.x - at.x) as usize + dark..].iter_mut().zip(&across[dark..end]) {
                    let level = (near - across).max(0.0);
                    *pixel = mix(sky, glow, whole(level * level * level * STRENGTH));
                }
            }
        });
    }
}

impl Ridge {
    pub fn paint(&self, canvas: &mut Canvas, area: Rect, visible: Rect) {
        let outline = &self.outline[(visible.x - area.x) as usize..][..visible.width as usize];
        // On a steep slope the edge is blended over more rows, so that it is as smooth as on a gentle one.
        let side = if self.hangs { -256.0 } else { 256.0 };
        let slope = |at: usize| (outline[(at + 1).min(outline.len() - 1)] - outline[at.saturating_sub(1)]) / 2.0;
        let sharpness: Vec<_> = (0..outline.len()).map(|at| side / slope(at).abs().clamp(1.0, 5.0)).collect();
        let span = |strip: &[f32]| strip.iter().fold((f32::MAX, f32::MIN), |(top, foot), &y| (top.min(y), foot.max(y)));
        let spans: Vec<_> = outline.chunks(STRIP).map(span).collect();
        canvas.each_row(visible, |row, at| {
            let color = mix(pack(self.colors[0]), pack(self.colors[1]), ((at.y - area.y) * 256 / area.height) as u32);
            let y = at.y as f32 + 0.5;
            let strips = row.chunks_mut(STRIP).zip(outline.chunks(STRIP)).zip(sharpness.chunks(STRIP));
            for (((pixels, outline), sharpness), (top, foot)) in strips.zip(&spans) {
                let is_below = y > foot + SOFT_ROWS;
                if !is_below && y >= top - SOFT_ROWS {
                    for ((pixel, edge), sharpness) in pixels.iter_mut().zip(outline).zip(sharpness) {
                        *pixel = mix(*pixel, color, whole(((y - edge) * sharpness + 128.0).clamp(0.0, 256.0)));
                    }
                } else if is_below != self.hangs {
                    pixels.fill(color);
                }
            }
        });
    }
}

/// Rounds a number from 0 to 256. Unlike a cast, this lets the loop round it be vectorised.
fn whole(number: f32) -> u32 {
    const NO_FRACTIONS: f32 = (1 << 23) as f32;
    (number + NO_FRACTIONS).to_bits() & 0x1FF
}
