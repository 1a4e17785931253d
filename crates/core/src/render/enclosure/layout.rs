//! Where each part of the box is. Lengths are shares of the screen's shorter side.

use crate::base::{Button, Rect, Size};

/// The width of the case beside, above and below the screen, and of the room left round the case.
const SIDE: f32 = 0.11;
const HEAD: f32 = 0.2;
const FOOT: f32 = 0.23;
const MARGIN: f32 = 0.018;

/// A part of the box that is worked by hand, other than a button.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fitting {
    Slot,
    SoundPlug,
    DisplayPlug,
    PowerSwitch,
}

impl Fitting {
    /// From left to right, which is also the order of their keys, from F1.
    pub const ALL: [Self; 4] = [Self::Slot, Self::SoundPlug, Self::DisplayPlug, Self::PowerSwitch];
}

#[derive(Clone, Copy, PartialEq)]
pub struct EnclosureLayout {
    pub window: Size,
    pub screen: Rect,
}

impl EnclosureLayout {
    /// Returns the size of the window that shows a screen of size `display` without scaling.
    pub fn natural_size(display: Size) -> Size {
        let short = display.width.min(display.height) as f32;
        let beside = short * (SIDE + MARGIN) * 2.0;
        let above_and_below = short * (HEAD + FOOT + MARGIN * 2.0);
        Size::new(display.width + beside as i32, display.height + above_and_below as i32)
    }

    pub fn within(window: Size, display: Size) -> Self {
        let natural = Self::natural_size(display);
        let scale = (window.width as f32 / natural.width as f32).min(window.height as f32 / natural.height as f32);
        let scaled = |length: i32| ((length as f32 * scale).round() as i32).max(1);
        let screen = window.rect().centered(Size::new(scaled(display.width), scaled(display.height)));
        let lift = screen.width.min(screen.height) as f32 * (FOOT - HEAD) / 2.0;
        Self { window, screen: Rect { y: screen.y - lift as i32, ..screen } }
    }

    pub fn button(self, button: Button) -> Rect {
        let (across, side) = match button.slot() {
            Some(slot) => (-0.38 + 0.21 * slot as f32, self.share(0.135)),
            None => (0.33, self.share(0.175)),
        };
        let x = self.screen.center().0 as i32 + self.share(across);
        let y = self.screen.bottom() + self.share(FOOT / 2.0 + 0.004);
        Rect::new(x - side / 2, y - side / 2, side, side)
    }

    pub fn fitting(self, fitting: Fitting) -> Rect {
        let right = self.screen.right();
        let (x, width, height) = match fitting {
            Fitting::Slot => (self.screen.x - self.share(0.014), 0.58, 0.1),
            Fitting::SoundPlug => (right - self.share(0.375), 0.076, 0.076),
            Fitting::DisplayPlug => (right - self.share(0.255), 0.076, 0.076),
            Fitting::PowerSwitch => (right - self.share(0.131), 0.145, 0.076),
        };
        Rect::new(x, self.screen.y - self.share(0.118 + height / 2.0), self.share(width), self.share(height))
    }

    /// Where a fitting's name is written.
    pub(super) fn caption(self, fitting: Fitting) -> Rect {
        let area = self.fitting(fitting).inset(-self.share(0.03), 0);
        area.rows(self.screen.y - self.share(0.066), self.screen.y - self.share(0.018))
    }

    /// The two lamps of one colour. `row` counts from 0, at the top.
    pub(super) fn lamps(self, row: i32) -> [Rect; 2] {
        let side = self.share(0.034);
        let reach = self.share(SIDE * 0.55);
        let y = self.screen.y + self.screen.height * (row + 1) / 5;
        [self.screen.x - reach, self.screen.right() + reach].map(|x| Rect::new(x - side / 2, y - side / 2, side, side))
    }

    pub(super) fn case(self) -> Rect {
        let top = self.screen.y - self.share(HEAD);
        self.screen.inset(-self.share(SIDE), 0).rows(top, self.screen.bottom() + self.share(FOOT))
    }

    pub(super) fn share(self, share: f32) -> i32 {
        (self.screen.width.min(self.screen.height) as f32 * share) as i32
    }
}
