//! Puts the box and the console's picture into the window.

use std::num::NonZeroU32;
use std::rc::Rc;

use anyhow::{Result, anyhow};
use dm_core::base::{Canvas, Rect, Region, Rotation, Size};
use dm_core::media::scale_into;
use dm_core::render::enclosure::{Enclosure, EnclosureLayout, EnclosureState};
use softbuffer::{Context, SoftBufferError, Surface};
use winit::dpi::PhysicalSize;
use winit::window::Window;

use super::mock_box::Picture;

#[derive(PartialEq, Eq)]
pub enum Extent {
    Whole,
    Changes,
}

pub struct Painter {
    surface: Surface<Rc<Window>, Rc<Window>>,
    /// The size of the screen as it stands in the box.
    upright: Size,
    enclosure: Enclosure,
    pub layout: EnclosureLayout,
    /// The console's picture as it appears in the window; `None` while the screen is dark.
    shown: Option<Canvas>,
    is_shown_new: bool,
}

impl Painter {
    pub fn new(window: Window, upright: Size) -> Result<Self> {
        let window = Rc::new(window);
        let surface = Context::new(window.clone()).and_then(|context| Surface::new(&context, window));
        Ok(Self {
            surface: surface.map_err(|error| anyhow!("{error}"))?,
            upright,
            enclosure: Enclosure::default(),
            layout: EnclosureLayout::within(upright, upright),
            shown: None,
            is_shown_new: true,
        })
    }

    pub fn window(&self) -> &Window {
        self.surface.window()
    }

    /// Takes the console's picture, at the size that the window has now.
    pub fn take(&mut self, picture: Option<&mut Picture>) -> Result<()> {
        let PhysicalSize { width, height } = self.window().inner_size();
        self.layout = EnclosureLayout::within(Size::new(width as i32, height as i32), self.upright);
        let size = self.layout.screen.size();
        let Some(picture) = picture else {
            self.is_shown_new |= self.shown.take().is_some();
            return Ok(());
        };
        if std::mem::take(&mut picture.is_new) || self.shown.as_ref().is_none_or(|shown| shown.size() != size) {
            // The last frame's memory is used again, since a fade brings sixty frames a second.
            let unturned = picture.turn.upright(size);
            let reusable = self.shown.take().filter(|shown| shown.size() == unturned);
            let mut scaled = reusable.unwrap_or_else(|| Canvas::new(unturned));
            scale_into(&picture.frame, &mut scaled)?;
            self.shown = Some(turned(scaled, picture.turn));
            self.is_shown_new = true;
        }
        Ok(())
    }

    pub fn paint(&mut self, state: &EnclosureState, extent: Extent) -> Result<()> {
        let whole = self.layout.window.rect();
        let Some(size) = damage(whole) else { return Ok(()) };
        let changed = self.enclosure.paint(self.layout, state);
        let is_whole = std::mem::take(&mut self.is_shown_new) || extent == Extent::Whole;
        self.present(size, if is_whole { whole.into() } else { changed }).map_err(|error| anyhow!("{error}"))
    }

    fn present(&mut self, size: softbuffer::Rect, changed: Region) -> Result<(), SoftBufferError> {
        let whole = self.layout.window.rect();
        let screen = self.layout.screen;
        self.surface.resize(size.width, size.height)?;
        let mut buffer = self.surface.buffer_mut()?;
        let stale = if buffer.age() == 1 { changed } else { whole.into() };
        for y in stale.rects().flat_map(|area| area.y..area.bottom()) {
            let row = &mut buffer[(y * whole.width) as usize..][..whole.width as usize];
            copy(row, self.enclosure.frame().row(whole, y));
            if let Some(shown) = self.shown.as_ref().filter(|_| (screen.y..screen.bottom()).contains(&y)) {
                copy(&mut row[screen.x.max(0) as usize..], shown.row(screen.size().rect(), y - screen.y));
            }
        }
        buffer.present_with_damage(&Vec::from_iter(changed.rects().filter_map(damage)))
    }
}

/// The point of a frame of this size that a clockwise `turn` brings to (`x`, `y`).
pub fn before_the_turn(turn: Rotation, frame: Size, (x, y): (i32, i32)) -> (i32, i32) {
    match turn {
        Rotation::None => (x, y),
        Rotation::Quarter => (y, frame.height - 1 - x),
        Rotation::Half => (frame.width - 1 - x, frame.height - 1 - y),
        Rotation::ThreeQuarters => (frame.width - 1 - y, x),
    }
}

/// It need not be quick, since nobody plays for long with the picture on its side.
fn turned(frame: Canvas, turn: Rotation) -> Canvas {
    if turn == Rotation::None {
        return frame;
    }
    let mut turned = Canvas::new(turn.upright(frame.size()));
    turned.each_row(turned.size().rect(), |row, at| {
        for (column, pixel) in (0..).zip(row) {
            let (x, y) = before_the_turn(turn, frame.size(), (column, at.y));
            *pixel = frame.row(frame.size().rect(), y)[x as usize];
        }
    });
    turned
}

/// Copies a row of pixels with their top bytes cleared, as softbuffer requires.
fn copy(row: &mut [u32], pixels: &[u32]) {
    for (out, pixel) in row.iter_mut().zip(pixels) {
        *out = pixel & 0x00FF_FFFF;
    }
}

fn damage(area: Rect) -> Option<softbuffer::Rect> {
    let (width, height) = NonZeroU32::new(area.width as u32).zip(NonZeroU32::new(area.height as u32))?;
    Some(softbuffer::Rect { x: area.x as u32, y: area.y as u32, width, height })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_picture_turns_clockwise() {
        let mut frame = Canvas::new(Size::new(3, 2));
        frame.pixels_mut().copy_from_slice(&[1, 2, 3, 4, 5, 6]);
        let turns = Rotation::ALL.map(|turn| turned(frame.clone(), turn).pixels().to_vec());
        assert_eq!(turns, [[1, 2, 3, 4, 5, 6], [4, 1, 5, 2, 6, 3], [6, 5, 4, 3, 2, 1], [3, 6, 2, 5, 1, 4]]);
    }
}
