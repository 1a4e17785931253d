//! Text that has been set: lines with their heights, ready to be measured and placed.

mod pen;
mod setting;
mod shaper;
mod typefaces;

use std::rc::Rc;

use dm_story::Color;
pub use pen::{Align, Pen};
pub use shaper::{Glyph, Line, Shaper};

#[derive(Clone)]
pub struct Row {
    pub line: Rc<Line>,
    pub pen: Pen,
    /// The space above it, unless it is the first.
    pub gap: i32,
    pub ends_paragraph: bool,
    /// Of its first character, in the text that it was set from.
    pub position: usize,
    /// Whether it appears a character at a time, and can be corrupted.
    pub is_typed: bool,
    pub margin: Margin,
}

/// What stands to the left of a row.
#[derive(Clone, Default)]
pub struct Margin {
    pub width: i32,
    pub rule: Option<Color>,
    pub mark: Option<Rc<Line>>,
    /// Said in place of the mark.
    pub label: Option<&'static str>,
}

#[derive(Clone, Default)]
pub struct Text {
    pub rows: Vec<Row>,
    /// Its end was replaced by an ellipsis.
    pub is_cut: bool,
}

impl Text {
    pub fn height(&self) -> i32 {
        let gaps: i32 = self.rows.iter().skip(1).map(|row| row.gap).sum();
        gaps + self.rows.iter().map(|row| row.pen.pitch()).sum::<i32>()
    }

    pub fn width(&self) -> i32 {
        self.rows.iter().map(|row| row.line.width).max().unwrap_or(0)
    }

    /// This, and then `other` with a gap between.
    pub fn above(mut self, gap: i32, mut other: Self) -> Self {
        other.rows.iter_mut().take(1).for_each(|row| row.gap = gap);
        self.rows.append(&mut other.rows);
        Self { is_cut: self.is_cut || other.is_cut, ..self }
    }

    /// As it is read aloud.
    pub fn words(&self) -> String {
        let row = |row: &Row| {
            let label = row.margin.label.map(|label| format!("{label}: ")).unwrap_or_default();
            format!("{label}{}{}", row.line.text, if row.ends_paragraph { "\n" } else { "" })
        };
        self.rows.iter().map(row).collect::<String>().trim_end().to_owned()
    }

    /// Places all of it at this position of a longer text, to appear at once.
    pub fn at(mut self, position: usize) -> Self {
        self.rows.iter_mut().for_each(|row| (row.position, row.is_typed) = (position, false));
        self
    }
}
