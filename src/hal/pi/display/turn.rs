//! Rotation, done in the last copy of a frame, because the Pi's display hardware cannot turn by a quarter.

use crate::geometry::{Rect, Rotation};
use crate::render::Canvas;

/// Columns gathered in one pass: a cache line of pixels, so that each line of the frame is fetched once.
const BAND: usize = 16;

/// A frame as the panel sees it.
#[derive(Clone, Copy)]
pub struct Turned<'a> {
    pub frame: &'a Canvas,
    pub rotation: Rotation,
}

impl Turned<'_> {
    /// Where a part of the frame lands on the panel.
    pub fn place(self, area: Rect) -> Rect {
        let size = self.frame.size();
        let area = area.intersection(size.rect());
        let (from_right, from_bottom) = (size.width - area.right(), size.height - area.bottom());
        match self.rotation {
            _ if area.is_empty() => Rect::default(),
            Rotation::None => area,
            Rotation::Quarter => Rect::new(from_bottom, area.x, area.height, area.width),
            Rotation::Half => Rect::new(from_right, from_bottom, area.width, area.height),
            Rotation::ThreeQuarters => Rect::new(area.y, from_right, area.height, area.width),
        }
    }

    /// Calls `write` with the number and pixels of each panel row in `area`, from the top. Whole rows suit video
    /// memory, which is slow unless it is written in order.
    pub fn each_row(self, area: Rect, mut write: impl FnMut(usize, &[u32])) {
        let size = self.frame.size();
        if area.is_empty() {
            return;
        }
        match self.rotation {
            Rotation::None => (area.y..area.bottom()).for_each(|y| write(y as usize, self.frame.row(area, y))),
            Rotation::Half => {
                let columns = Rect { x: size.width - area.right(), ..area };
                let mut row = Vec::with_capacity(area.width as usize);
                for y in area.y..area.bottom() {
                    row.clear();
                    row.extend(self.frame.row(columns, size.height - 1 - y).iter().rev());
                    write(y as usize, &row);
                }
            }
            Rotation::Quarter | Rotation::ThreeQuarters => self.each_column(area, write),
        }
    }

    fn each_column(self, area: Rect, mut write: impl FnMut(usize, &[u32])) {
        let (size, width) = (self.frame.size(), area.width as usize);
        let is_clockwise = self.rotation == Rotation::Quarter;
        let mut band = vec![0; BAND * width];
        for top in (area.y..area.bottom()).step_by(BAND) {
            let rows = (area.bottom() - top).min(BAND as i32);
            let columns = Rect::new(if is_clockwise { top } else { size.width - top - rows }, 0, rows, size.height);
            for (offset, x) in (area.x..area.right()).enumerate() {
                let pixels = self.frame.row(columns, if is_clockwise { size.height - 1 - x } else { x });
                band[offset..].iter_mut().step_by(width).zip(pixels).for_each(|(to, &from)| *to = from);
            }
            for row in 0..rows as usize {
                let gathered = if is_clockwise { row } else { rows as usize - 1 - row };
                write(top as usize + row, &band[gathered * width..][..width]);
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::geometry::Size;

    proptest! {
        #[test]
        fn the_changed_pixels_and_no_others_land_where_a_clockwise_turn_puts_them(
            (width, height) in (1..50, 1..50),
            (x, y, across, down) in (-5..50, -5..50, 0..60, 0..60),
            quarters in 0..4_usize,
        ) {
            let mut frame = Canvas::new(Size::new(width, height));
            frame.pixels_mut().iter_mut().zip(0..).for_each(|(pixel, number)| *pixel = number);
            let changed = Rect::new(x, y, across, down);
            let mut expected = Vec::new();
            for number in 0..width * height {
                let (mut x, mut y, mut size) = (number % width, number / width, frame.size());
                if changed.contains(Rect::new(x, y, 1, 1)) {
                    for _ in 0..quarters {
                        (x, y, size) = (size.height - 1 - y, x, Size::new(size.height, size.width));
                    }
                    expected.push((y, x, number as u32));
                }
            }
            expected.sort();

            let turned = Turned { frame: &frame, rotation: Rotation::ALL[quarters] };
            let (area, mut written) = (turned.place(changed), Vec::new());
            turned.each_row(area, |y, row| written.extend(row.iter().zip(area.x..).map(|(&pixel, x)| (y as i32, x, pixel))));
            prop_assert_eq!(written, expected);
        }
    }
}
