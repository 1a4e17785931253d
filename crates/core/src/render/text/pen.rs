use dm_story::Color;
use dm_story::scene::Style;

/// The smallest font size, in pixels.
const SMALLEST: f32 = 9.0;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Align {
    Left,
    Center,
    Right,
    /// The side on which each paragraph's script starts.
    Start,
}

#[derive(Clone, Copy)]
pub struct Pen {
    /// The font size, in pixels.
    pub size: f32,
    /// The height of a line, as a multiple of the size.
    pub leading: f32,
    pub color: Color,
    pub align: Align,
    pub style: Style,
}

impl Pen {
    pub fn new(size: f32, color: Color) -> Self {
        Self { size, leading: 1.25, color, align: Align::Left, style: Style::default() }.scaled(1.0)
    }

    /// Scales the font size, rounding it to a half pixel so that few distinct glyph images are rasterised.
    pub fn scaled(self, scale: f32) -> Self {
        Self { size: ((self.size * scale).max(SMALLEST) * 2.0).round() / 2.0, ..self }
    }

    pub fn bold(self) -> Self {
        Self { style: self.style.bold(), ..self }
    }

    pub fn italic(self) -> Self {
        Self { style: self.style.italic(), ..self }
    }

    pub fn centered(self) -> Self {
        Self { align: Align::Center, ..self }
    }

    pub fn colored(self, color: Color) -> Self {
        Self { color, ..self }
    }

    pub fn line_height(self) -> i32 {
        (self.size * self.leading).round() as i32
    }
}
