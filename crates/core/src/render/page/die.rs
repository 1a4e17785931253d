//! Draws a die, at rest or in the air.

use dm_story::Color;

use crate::base::{Rect, Size};
use crate::render::builder::DisplayListBuilder;
use crate::render::color::{BLACK, LEGIBLE, WHITE, blend, ensure_contrast};
use crate::render::display_item::ShapeStyle;
use crate::render::ornament::{path, placed};
use crate::render::text::{Align, Pen};

/// A die's facets, each as SVG path data with how much it is shaded. The first facet faces the player.
type Solid = &'static [(&'static str, f32)];

const ICOSAHEDRON: Solid = &[
    ("M0-34 32 21H-32Z", 0.0),
    ("M0-34-43.3-25 0-50Z", 0.1),
    ("M0-34 43.3-25 0-50Z", 0.18),
    ("M0-34-32 21-43.3-25Z", 0.07),
    ("M0-34 32 21 43.3-25Z", 0.2),
    ("M-32 21-43.3 25V-25Z", 0.22),
    ("M32 21 43.3 25V-25Z", 0.36),
    ("M-32 21H32L0 50Z", 0.26),
    ("M-32 21 0 50-43.3 25Z", 0.34),
    ("M32 21 0 50 43.3 25Z", 0.44),
];
const CUBE: Solid = &[
    ("M-31-31H31V31H-31Z", 0.0),
    ("M-31-31-39-39H39L31-31Z", 0.08),
    ("M-31-31-39-39V39L-31 31Z", 0.16),
    ("M31-31 39-39V39L31 31Z", 0.3),
    ("M-31 31-39 39H39L31 31Z", 0.38),
];

pub struct Die {
    solid: Solid,
    body: Color,
    ink: Color,
}

impl Die {
    pub fn of_player(builder: &DisplayListBuilder, sides: u32) -> Self {
        let body = builder.look_setting(|look| look.roll.die).unwrap_or(Color::hex(0xF6EEDC));
        Self::new(sides, body, builder.look_setting(|look| look.roll.die_text).unwrap_or(Color::hex(0x1C1A22)))
    }

    pub fn of_opponent(sides: u32) -> Self {
        Self::new(sides, Color::hex(0x7A3550), WHITE)
    }

    fn new(sides: u32, body: Color, ink: Color) -> Self {
        Self { solid: if sides == 6 { CUBE } else { ICOSAHEDRON }, body, ink: ensure_contrast(ink, body, LEGIBLE) }
    }

    pub fn draw(&self, builder: &mut DisplayListBuilder, area: Rect, degrees: f32, face: &str) {
        let place = placed(area).pre_rotate(degrees);
        let style = if degrees == 0.0 { ShapeStyle::Fill } else { ShapeStyle::AliasedFill };
        for (facet, shade) in self.solid {
            builder.styled_shape(path(facet, place), blend(self.body, BLACK, *shade), 1.0, style);
        }
        let edges: String = self.solid.iter().map(|(facet, _)| *facet).collect();
        builder.shape(
            path(&edges, place),
            blend(self.body, BLACK, 0.5),
            1.0,
            Some((place.sx.hypot(place.ky) * 0.9).max(1.0)),
        );
        let scale = [0.32, 0.32, 0.29, 0.2].get(face.len()).unwrap_or(&0.12) * builder.shaper.optical_scale();
        let pen = Pen::new(area.height as f32 * scale, self.ink).bold();
        // A number too wide for the die, as on one with millions of faces, is shown only in the line below it.
        if builder.shaper.layout(face, pen, i32::MAX).width() <= area.width {
            let middle = area.centered(Size::new(area.width, pen.line_height()));
            builder.label(face, pen, Align::Center, Rect { y: middle.y + area.height / 50, ..middle });
        }
    }
}
