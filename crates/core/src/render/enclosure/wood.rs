//! The walnut of the case, on a dark ground. It is made once for each size of the window.

use dm_story::Color;

use super::EnclosureLayout;
use crate::base::{Canvas, pack};
use crate::render::color::{BLACK, blend};

const GROUND: Color = Color::hex(0x121114);
const DARK_GRAIN: Color = Color::hex(0x33200F);
const LIGHT_GRAIN: Color = Color::hex(0x6A452A);
const SHEEN: Color = Color::hex(0xB98A5E);

pub(super) fn draw(layout: EnclosureLayout) -> Canvas {
    let mut canvas = Canvas::new(layout.window);
    let case = layout.case();
    let unit = layout.share(1.0).max(1) as f32;
    let radius = unit * 0.06;
    let bevel = unit * 0.016;
    let (middle_x, middle_y) = case.center();
    canvas.fill(layout.window.rect(), GROUND);
    canvas.each_row(case, |row, at| {
        let y = at.y as f32 + 0.5 - middle_y;
        let down = y / case.height as f32;
        for (column, pixel) in (at.x..).zip(row) {
            let x = column as f32 + 0.5 - middle_x;
            // The distance inwards from the edge of a box with rounded corners.
            let past_x = x.abs() - case.width as f32 / 2.0 + radius;
            let past_y = y.abs() - case.height as f32 / 2.0 + radius;
            let depth = radius - past_x.max(0.0).hypot(past_y.max(0.0));
            let wood = blend(DARK_GRAIN, LIGHT_GRAIN, (grain(x / unit, y / unit) - down * 0.25).clamp(0.0, 1.0));
            // The light comes from above, so the rounded edge shines at the top and is shaded at the bottom.
            let edge = (1.0 - depth / bevel).clamp(0.0, 1.0);
            let lit = blend(wood, blend(SHEEN, BLACK, (down * 1.1 + 0.55).clamp(0.0, 1.0)), edge * 0.55);
            *pixel = pack(blend(GROUND, lit, (depth + 0.5).clamp(0.0, 1.0)));
        }
    });
    canvas
}

/// How light the wood is at a point, from about 0 to 1. Waves that never fall into step stand in for its rings.
fn grain(x: f32, y: f32) -> f32 {
    let ring = x + 0.03 * (y * 2.3 + x * 4.0).sin() + 0.008 * (y * 7.1 - x * 13.0).sin();
    0.5 + 0.13 * (ring * 23.0).sin()
        + 0.09 * (ring * 97.0 + y).sin()
        + 0.07 * (ring * 331.0).sin() * (ring * 47.0).sin()
}
