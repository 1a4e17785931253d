//! Text that has been laid out: lines with their heights, ready to be measured and placed.

mod breaks;
mod layout;
mod pen;
mod shaper;
#[cfg(test)]
mod tests;
mod typefaces;

use std::rc::Rc;

use dm_story::Color;
pub use pen::{Align, Pen};
pub use shaper::{Glyph, Line, Shaper};

#[derive(Clone)]
pub struct Row {
    pub line: Rc<Line>,
    pub pen: Pen,
    /// The space above the row, which is ignored for the first row.
    pub gap: i32,
    pub ends_paragraph: bool,
    /// The index of the row's first character in the source text.
    pub position: usize,
    /// Whether the row is typed out a character at a time, and can show the corruption effect.
    pub is_typed: bool,
    pub margin: Margin,
    /// The words that are read aloud in place of the line's, where the story hides some.
    pub veiled: Option<String>,
}

/// What is drawn to the left of a row: a vertical rule, a marker such as a bullet, or both.
#[derive(Clone, Default)]
pub struct Margin {
    pub width: i32,
    pub rule: Option<Color>,
    pub mark: Option<Rc<Line>>,
    /// The words that are read aloud in place of the marker.
    pub label: Option<&'static str>,
}

#[derive(Clone, Default)]
pub struct Text {
    pub rows: Vec<Row>,
    /// Whether the end of the text was replaced by an ellipsis.
    pub is_cut: bool,
}

impl Text {
    pub fn height(&self) -> i32 {
        let gaps: i32 = self.rows.iter().skip(1).map(|row| row.gap).sum();
        gaps + self.rows.iter().map(|row| row.pen.line_height()).sum::<i32>()
    }

    pub fn width(&self) -> i32 {
        self.rows.iter().map(|row| row.line.width).max().unwrap_or(0)
    }

    /// Whether a word in Latin letters was too long for a line.
    pub fn breaks_a_word(&self) -> bool {
        let is_latin = |c: char| c.is_alphabetic() && c < '\u{250}';
        let splits = |pair: &[Row]| pair[0].line.text.ends_with(is_latin) && pair[1].line.text.starts_with(is_latin);
        self.rows.windows(2).any(|pair| !pair[0].ends_paragraph && splits(pair))
    }

    /// Appends `other` below this text, with `gap` pixels between them.
    pub fn above(mut self, gap: i32, mut other: Self) -> Self {
        for row in other.rows.iter_mut().take(1) {
            row.gap = gap;
        }
        self.rows.append(&mut other.rows);
        Self { is_cut: self.is_cut || other.is_cut, ..self }
    }

    /// Returns the plain text, as it is read aloud.
    pub fn words(&self) -> String {
        let row = |row: &Row| {
            let label = row.margin.label.map(|label| format!("{label}: ")).unwrap_or_default();
            format!(
                "{label}{}{}",
                row.veiled.as_ref().unwrap_or(&row.line.text),
                if row.ends_paragraph { "\n" } else { "" }
            )
        };
        self.rows.iter().map(row).collect::<String>().trim_end().to_owned()
    }

    /// Makes all the rows appear at once, when the typing of a longer text reaches `position`.
    pub fn at(mut self, position: usize) -> Self {
        for row in self.rows.iter_mut() {
            row.position = position;
            row.is_typed = false;
        }
        self
    }
}
