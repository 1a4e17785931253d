//! Rotates a frame during its last copy, because the Pi's display hardware cannot rotate by 90 degrees.

use std::array::from_fn;

use dm_core::base::{Canvas, Rect, Region, Rotation};
use wide::u32x4;

/// The number of pixels in a cache line. Video memory is slow unless it is written a whole line at a time.
const RUN: usize = 16;

/// A frame, with the rotation that maps it onto the panel.
#[derive(Clone, Copy)]
pub struct RotatedFrame<'a> {
    pub frame: &'a Canvas,
    pub rotation: Rotation,
}

impl RotatedFrame<'_> {
    /// Where a part of the frame lands on the panel.
    pub fn place(self, area: Rect) -> Rect {
        let size = self.frame.size();
        let area = area.intersection(size.rect());
        let from_right = size.width - area.right();
        let from_bottom = size.height - area.bottom();
        match self.rotation {
            _ if area.is_empty() => Rect::default(),
            Rotation::None => area,
            Rotation::Quarter => Rect::new(from_bottom, area.x, area.height, area.width),
            Rotation::Half => Rect::new(from_right, from_bottom, area.width, area.height),
            Rotation::ThreeQuarters => Rect::new(area.y, from_right, area.height, area.width),
        }
    }

    /// Calls `write` with runs of pixels that make up `region` of the panel, and the column and row where each starts.
    pub fn each_run(self, region: Region, mut write: impl FnMut(usize, usize, &[u32])) {
        for area in region.rects() {
            self.each_run_in(area, &mut write);
        }
    }

    fn each_run_in(self, area: Rect, write: &mut impl FnMut(usize, usize, &[u32])) {
        let size = self.frame.size();
        match self.rotation {
            Rotation::None => {
                for y in area.y..area.bottom() {
                    write(area.x as usize, y as usize, self.frame.row(area, y));
                }
            }
            Rotation::Half => {
                let columns = Rect { x: size.width - area.right(), ..area };
                let mut row = Vec::new();
                for y in area.y..area.bottom() {
                    row.clear();
                    row.extend(self.frame.row(columns, size.height - 1 - y).iter().rev());
                    write(area.x as usize, y as usize, &row);
                }
            }
            Rotation::Quarter | Rotation::ThreeQuarters => {
                let mut x = area.x as usize;
                while x < area.right() as usize {
                    if x.is_multiple_of(RUN) && x + RUN <= area.right() as usize {
                        self.strip(area, x, write);
                        x += RUN;
                    } else {
                        let column = self.column(area, x).iter().enumerate();
                        for (at, &pixel) in column {
                            write(x, self.panel_row(area, at), &[pixel]);
                        }
                        x += 1;
                    }
                }
            }
        }
    }

    /// Writes a strip `RUN` columns wide, transposing blocks of 4×4 pixels in vector registers.
    fn strip(self, area: Rect, x: usize, write: &mut impl FnMut(usize, usize, &[u32])) {
        let height = area.height as usize;
        let blocks = area.height as usize / 4;
        let columns: [_; RUN] = from_fn(|offset| self.column(area, x + offset));
        let fours = columns.map(|column| &column.as_chunks::<4>().0[..blocks]);
        for block in 0..blocks {
            let mut runs = [[u32x4::ZERO; RUN / 4]; 4];
            for (at, [a, b, c, d]) in fours.as_chunks().0.iter().enumerate() {
                let [a, b, c, d]: [u32x4; 4] = bytemuck::cast([a[block], b[block], c[block], d[block]]);
                // The crate's own transposition has no vector code for a Pi.
                let low = [a.interleave_low(c), b.interleave_low(d)];
                let high = [a.interleave_high(c), b.interleave_high(d)];
                runs[0][at] = low[0].interleave_low(low[1]);
                runs[1][at] = low[0].interleave_high(low[1]);
                runs[2][at] = high[0].interleave_low(high[1]);
                runs[3][at] = high[0].interleave_high(high[1]);
            }
            for (row, run) in runs.iter().enumerate() {
                write(x, self.panel_row(area, block * 4 + row), bytemuck::cast_slice(run));
            }
        }
        for at in blocks * 4..height {
            write(x, self.panel_row(area, at), &columns.map(|column| column[at]));
        }
    }

    /// The part of a row of the frame that a quarter turn puts in column `x` of `area`.
    fn column(&self, area: Rect, x: usize) -> &[u32] {
        let size = self.frame.size();
        match self.rotation {
            Rotation::Quarter => self.frame.row(Rect::new(area.y, 0, area.height, 1), size.height - 1 - x as i32),
            _ => self.frame.row(Rect::new(size.width - area.bottom(), 0, area.height, 1), x as i32),
        }
    }

    /// The panel row on which the pixel at this index of a [`column`](Self::column) lands.
    fn panel_row(self, area: Rect, index: usize) -> usize {
        if self.rotation == Rotation::Quarter { area.y as usize + index } else { area.bottom() as usize - 1 - index }
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::{Config, RngSeed};

    use super::*;
    use dm_core::base::Size;

    proptest! {
        #![proptest_config(Config { cases: 512, rng_seed: RngSeed::Fixed(7), failure_persistence: None, ..Config::default() })]
        #[test]
        fn the_changed_pixels_and_no_others_land_where_a_clockwise_turn_puts_them(
            (width, height) in (1..50, 1..50),
            (x, y, across, down) in (-5..50, -5..50, 0..60, 0..60),
            quarters in 0..4_usize,
        ) {
            let mut frame = Canvas::new(Size::new(width, height));
            for (pixel, number) in frame.pixels_mut().iter_mut().zip(0..) {
                *pixel = number;
            }
            let changed = Rect::new(x, y, across, down);
            let mut expected = Vec::new();
            for number in 0..width * height {
                let mut x = number % width;
                let mut y = number / width;
                let mut size = frame.size();
                if changed.contains(Rect::new(x, y, 1, 1)) {
                    for _ in 0..quarters {
                        (x, y, size) = (size.height - 1 - y, x, Size::new(size.height, size.width));
                    }
                    expected.push((y, x, number as u32));
                }
            }
            expected.sort();

            let turned = RotatedFrame { frame: &frame, rotation: Rotation::ALL[quarters] };
            let area = turned.place(changed);
            let mut written = Vec::new();
            turned.each_run(area.into(), |x, y, run| written.extend(run.iter().zip(x as i32..).map(|(&pixel, x)| (y as i32, x, pixel))));
            written.sort();
            prop_assert_eq!(written, expected);
        }
    }
}
