//! The body of a console, drawn round its screen in the desktop window: the lamps and the four buttons.

use dm_story::Color;
use dm_story::scene::LightColor;

use super::builder::{DisplayListBuilder, SkinCache};
use super::color::{BLACK, WHITE, blend};
use super::compositor::Compositor;
use super::text::{Align, Pen};
use crate::base::{Button, Canvas, LightLevels, Rect, Region, Size};
use crate::view::Skin;

const CASE: Color = Color::hex(0x26232B);
/// The width of the case beside, above and below the screen, as fractions of the screen's shorter side.
const SIDE: f32 = 0.11;
const HEAD: f32 = 0.035;
const FOOT: f32 = 0.23;

/// Where the parts of the console are in a window.
#[derive(Clone, Copy, PartialEq)]
pub struct EnclosureLayout {
    pub window: Size,
    pub screen: Rect,
}

impl EnclosureLayout {
    /// Returns the size of the window that shows a screen of size `display` without scaling.
    pub fn natural_size(display: Size) -> Size {
        let short = display.width.min(display.height) as f32;
        Size::new(display.width + (short * SIDE * 2.0) as i32, display.height + (short * (HEAD + FOOT)) as i32)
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
            Some(slot) => (-0.38 + 0.21 * slot as f32, self.share(0.13)),
            None => (0.33, self.share(0.17)),
        };
        let x = self.screen.center().0 as i32 + self.share(across);
        let y = self.screen.bottom() + self.share(FOOT / 2.0);
        Rect::new(x - side / 2, y - side / 2, side, side)
    }

    fn share(self, share: f32) -> i32 {
        (self.screen.width.min(self.screen.height) as f32 * share) as i32
    }
}

pub struct Enclosure {
    skin_cache: SkinCache,
    compositor: Compositor,
}

impl Default for Enclosure {
    fn default() -> Self {
        let skin_cache = SkinCache::new(Skin { high_contrast: true, ..Skin::default() });
        Self { skin_cache, compositor: Compositor::new(Size::new(0, 0)) }
    }
}

impl Enclosure {
    /// The whole window, with its screen black.
    pub fn frame(&self) -> &Canvas {
        self.compositor.frame()
    }

    /// Brings `frame` up to date, and returns the part of it that changed.
    pub fn paint(&mut self, parts: EnclosureLayout, lights: LightLevels, is_down: impl Fn(Button) -> bool) -> Region {
        if self.frame().size() != parts.window {
            self.compositor = Compositor::new(parts.window);
        }
        let mut builder = DisplayListBuilder::new(parts.window, &mut self.skin_cache, None);
        let whole = parts.window.rect();
        let screen = parts.screen;
        let lamp = parts.share(0.032);
        builder.fill(whole, CASE);
        for (at, color) in (1..).zip(LightColor::ALL) {
            for x in [screen.x - parts.share(SIDE * 0.55), screen.right() + parts.share(SIDE * 0.55)] {
                let area = Rect::new(x - lamp / 2, screen.y + screen.height * at / 5 - lamp / 2, lamp, lamp);
                builder.glow(area, hue(color), lights.of(color), lamp * 4 / 3);
                let bulb = blend(blend(CASE, hue(color), 0.22), blend(hue(color), WHITE, 0.55), lights.of(color));
                builder.plate(area, lamp, Some(bulb), None);
            }
        }
        for button in Button::ALL {
            let area = parts.button(button);
            let red = hue(LightColor::Red);
            let (label, size, cap) = match button.slot() {
                Some(slot) => ((slot + 1).to_string(), 0.45, Color::hex(0x4A4654)),
                None => ("Action".into(), 0.24, blend(Color::hex(0x5A2428), red, lights.of(LightColor::Red))),
            };
            if button == Button::Action {
                builder.glow(area, red, lights.of(LightColor::Red), lamp * 8 / 9);
            }
            builder.plate(area, area.width, Some(blend(CASE, BLACK, 0.6)), None);
            let sunk = area.width / if is_down(button) { 9 } else { 16 };
            builder.plate(area.inset(sunk, sunk), area.width, Some(cap), Some(blend(cap, WHITE, 0.25)));
            builder.label(&label, Pen::new(area.height as f32 * size, WHITE).bold(), Align::Center, area);
        }
        let rim = -parts.share(0.01);
        builder.fill(screen.inset(rim, rim), BLACK);
        let items = builder.list.items;
        self.compositor.paint(Some(items), None, Some(&mut self.skin_cache.shaper))
    }
}

pub(super) fn hue(color: LightColor) -> Color {
    Color::hex(match color {
        LightColor::Red => 0xFF3030,
        LightColor::Orange => 0xFF9420,
        LightColor::Blue => 0x3A86FF,
        LightColor::Green => 0x2FE070,
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_pulse_repaints_only_the_rows_of_its_lamps_and_comes_out_as_a_fresh_picture_would() {
        let parts = EnclosureLayout::within(Size::new(500, 900), Size::STOCK);
        let mut kept = Enclosure::default();
        let mut fresh = Enclosure::default();
        let blue = |level| LightLevels::only(LightColor::Blue, level);
        kept.paint(parts, blue(0.9), |_| false);
        let changed = kept.paint(parts, blue(0.4), |_| false).bounds();
        fresh.paint(parts, blue(0.4), |_| false);
        assert!((1..60).contains(&changed.height) && kept.frame() == fresh.frame());
    }
}
