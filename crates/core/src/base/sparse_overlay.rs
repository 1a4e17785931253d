//! A picture with transparency, which stores only the runs of each row that are not fully transparent.

use super::Size;
use super::canvas::mix;

/// Runs are built from blocks of this many pixels, so that a speckled row does not need a run for each pixel.
const GRAIN: usize = 12;

/// A run-based picture whose pixels are premultiplied `0xAARRGGBB`.
pub struct SparseOverlay {
    width: i32,
    rows: Vec<Box<[Run]>>,
}

struct Run {
    start: usize,
    pixels: Box<[u32]>,
    cover: Cover,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Cover {
    Clear,
    Partial,
    Opaque,
}

impl Cover {
    fn of(pixels: &[u32]) -> Self {
        match pixels.iter().fold((u32::MAX, 0), |(all, any), pixel| (all & pixel, any | pixel)) {
            (_, 0) => Self::Clear,
            (0xFF00_0000.., _) => Self::Opaque,
            _ => Self::Partial,
        }
    }
}

impl SparseOverlay {
    /// Creates a fully transparent overlay.
    pub fn new(Size { width, height }: Size) -> Self {
        Self { width, rows: (0..height).map(|_| Box::default()).collect() }
    }

    pub fn size(&self) -> Size {
        Size::new(self.width, self.rows.len() as i32)
    }

    pub fn set_row(&mut self, y: i32, row: &[u32]) {
        let (blocks, rest) = row.as_chunks::<GRAIN>();
        let mut covers: Vec<_> = blocks.iter().map(|block| Cover::of(block)).collect();
        covers.push(Cover::of(rest));
        let mut runs = Vec::new();
        let mut start = 0;
        for alike in covers.chunk_by(|a, b| a == b) {
            let end = (start + alike.len() * GRAIN).min(row.len());
            let cover = alike[0];
            runs.extend((cover != Cover::Clear).then(|| Run { start, pixels: row[start..end].into(), cover }));
            start = end;
        }
        self.rows[y as usize] = runs.into();
    }

    /// Every pixel, row after row.
    pub fn pixels(&self) -> Vec<u32> {
        let mut pixels = vec![0; self.size().area()];
        for (row, runs) in pixels.chunks_mut(self.width.max(1) as usize).zip(&self.rows) {
            for run in runs.iter() {
                row[run.start..][..run.pixels.len()].copy_from_slice(&run.pixels);
            }
        }
        pixels
    }

    /// Composites row `y` over `under`, whose first pixel is at the overlay's left edge.
    pub fn lay(&self, y: i32, under: &mut [u32]) {
        for run in &self.rows[y as usize] {
            let under = under.get_mut(run.start..).unwrap_or_default();
            let length = under.len().min(run.pixels.len());
            match run.cover {
                Cover::Opaque => under[..length].copy_from_slice(&run.pixels[..length]),
                _ => {
                    for (pixel, &over) in under.iter_mut().zip(&run.pixels) {
                        let alpha = over >> 24;
                        *pixel = mix(*pixel, 0, alpha + (alpha >> 7)).wrapping_add(over & 0x00FF_FFFF) | 0xFF00_0000;
                    }
                }
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn clear_pixels_leave_what_is_under_them_and_the_rest_cover_it_by_their_share() {
        let stripes = |colors: [u32; 3]| colors.map(|color| [color; GRAIN * 2 + 1]).concat();
        let row = stripes([0, 0x8080_0000, 0xFF00_FF00]);
        let mut overlay = SparseOverlay::new(Size::new(row.len() as i32, 1));
        overlay.set_row(0, &row);
        let mut under = vec![0xFF00_00FF; row.len()];
        overlay.lay(0, &mut under);
        assert_eq!(under, stripes([0xFF00_00FF, 0xFF80_007E, 0xFF00_FF00]));
        assert_eq!(overlay.pixels(), row);
    }
}
