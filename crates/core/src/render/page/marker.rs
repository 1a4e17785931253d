//! Draws a roll that must come out low as a bar with a marker, since nobody expects 23 to beat 60.

use dm_story::Color;
use dm_story::scene::{Against, Challenge};

use crate::base::{Locale, Rect, Size};
use crate::render::builder::DisplayListBuilder;
use crate::render::color::{WHITE, blend};
use crate::render::display_item::ease;
use crate::render::drawings::{CROSS, MARKER, TICK};
use crate::render::ornament::placed;

const GREEN: Color = Color::hex(0x2E9E5B);
const RUST: Color = Color::hex(0x7A3B2A);
/// A bar that keeps its odds secret shades from one colour to the other in this many steps.
const SHADES: i32 = 32;

#[derive(Clone, Copy)]
pub struct MarkerBar {
    sides: u32,
    /// The share of the bar that succeeds, unless that is a secret.
    green: Option<f32>,
}

impl MarkerBar {
    pub fn of(challenge: &Challenge) -> Option<Self> {
        let (Against::AtMost { face, is_secret }, sides) = (&challenge.against, challenge.player.sides) else {
            return None;
        };
        Some(Self { sides, green: (!is_secret).then(|| (*face as f32 / sides as f32).min(1.0)) })
    }

    pub fn goal(self, locale: Locale) -> &'static str {
        if self.green.is_some() { locale.text("roll-marker") } else { locale.text("roll-secret-marker") }
    }

    /// Where the marker is during a tumble. It sweeps to and fro, and ends in the middle whatever was thrown.
    pub fn sweep(tumble: f32) -> f32 {
        0.5 - 0.46 * (tumble * std::f32::consts::PI * 3.0).sin()
    }

    /// Where the marker is as it slides from the middle to the face that was thrown.
    pub fn slide(self, face: u32, progress: f32) -> f32 {
        0.5 + ((face as f32 - 0.5) / self.sides as f32 - 0.5) * ease(progress)
    }

    pub fn draw(self, builder: &mut DisplayListBuilder, area: Rect) {
        let at = |share: f32| area.x + (area.width as f32 * share) as i32;
        let parts = match self.green {
            Some(green) => [area.columns(area.x, at(green)), area.columns(at(green), area.right())],
            None => [area.columns(area.x, at(0.2)), area.columns(at(0.8), area.right())],
        };
        for shade in (0..SHADES).filter(|_| self.green.is_none()).map(|shade| shade as f32 / SHADES as f32) {
            builder.fill(area.columns(at(shade), area.right()), blend(GREEN, RUST, shade));
        }
        // The signs tell the two parts apart for those who cannot tell the colours apart.
        for (part, (color, sign)) in parts.into_iter().zip([(GREEN, TICK), (RUST, CROSS)]) {
            if self.green.is_some() {
                builder.fill(part, color);
            }
            if part.width >= area.height {
                builder.draw(sign, placed(part.inset(0, area.height / 6)), WHITE);
            }
        }
        builder.plate(area, 0, None, Some(builder.theme.text));
    }

    /// Draws the bar in the lower half of `area`, and the marker over it, this share of the way along.
    pub fn draw_with_marker(self, builder: &mut DisplayListBuilder, area: Rect, share: f32) {
        let side = area.height * 2 / 5;
        let ink = builder.theme.text;
        let bar = area.inset(side / 2, 0).rows(area.y + area.height / 2, area.bottom());
        self.draw(builder, bar);
        let line = Rect::new(
            bar.x + (bar.width as f32 * share) as i32,
            area.y + side / 2,
            0,
            bar.bottom() - area.y - side / 2,
        );
        builder.fill(line.inset(-builder.px(2.0), 0), WHITE);
        builder.draw(MARKER, placed(line.rows(area.y, area.y + side).centered(Size::new(side, side))), ink);
    }
}
