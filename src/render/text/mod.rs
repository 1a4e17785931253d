//! Text that has been set: lines with their heights, ready to be measured and placed.

mod faces;
mod shaper;

use std::rc::Rc;

use dm_story::Color;
use dm_story::scene::{Span, Style};
pub use shaper::{Glyph, Line, Shaper};

use crate::geometry::Size;

/// No text is set smaller, in pixels.
const SMALLEST: f32 = 9.0;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Align {
    Left,
    Center,
    Right,
}

#[derive(Clone, Copy)]
pub struct Pen {
    /// In pixels.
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

    /// Sizes are whole half-pixels, so that few glyph images are ever made.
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

    pub fn pitch(self) -> i32 {
        (self.size * self.leading).round() as i32
    }
}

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

impl Shaper {
    /// A line feed breaks the line, and a blank line leaves a gap.
    pub fn set_spans(&mut self, spans: &[Span], pen: Pen, width: i32) -> Text {
        let (mut text, mut gap, mut start) = (Text::default(), 0, 0);
        for paragraph in paragraphs(spans, pen.style) {
            let mut position = start;
            start += paragraph.iter().map(|span| span.text.chars().count()).sum::<usize>() + 1;
            let lines = if paragraph.is_empty() { Vec::new() } else { self.lines(paragraph, pen.size, width) };
            if lines.iter().all(|line| line.text.trim().is_empty()) {
                gap = pen.pitch() * 2 / 5;
                continue;
            }
            let last = lines.len();
            for (number, line) in (1..).zip(lines) {
                let (gap, length, margin) = (std::mem::take(&mut gap), line.text.chars().count(), Margin::default());
                text.rows.push(Row {
                    line,
                    pen,
                    gap,
                    ends_paragraph: number == last,
                    position,
                    is_typed: true,
                    margin,
                });
                position += length;
            }
        }
        text
    }

    pub fn set(&mut self, words: &str, pen: Pen, width: i32) -> Text {
        self.set_spans(&[Span { text: words.to_owned(), style: Style::default() }], pen, width)
    }

    /// In at most `lines` lines, with an ellipsis if that is too few.
    pub fn set_in_lines(&mut self, words: &str, pen: Pen, width: i32, lines: usize) -> Text {
        // No line holds more bytes than this, so a label of any length costs little.
        let most = lines.max(1) * width.max(1) as usize;
        let kept = &words[..words.floor_char_boundary(most)];
        let mut text = self.set(kept, pen, width);
        if text.rows.len() > lines.max(1) || kept.len() < words.len() {
            text.rows.truncate(lines.max(1));
            text.is_cut = true;
            if let Some(last) = text.rows.last_mut() {
                let mut rest = last.line.text.clone();
                while let Some(row) = self.set(&format!("{}…", rest.trim_end()), pen, i32::MAX).rows.pop() {
                    last.line = row.line;
                    if last.line.width <= width || rest.pop().is_none() {
                        break;
                    }
                }
            }
        }
        text
    }

    /// Shrinks by up to two fifths to fit `room`, and past that is cut.
    pub fn set_in(&mut self, words: &str, pen: Pen, room: Size) -> Text {
        let mut text = Text::default();
        for pen in [1.0, 0.9, 0.8, 0.7, 0.6].map(|scale| pen.scaled(scale)) {
            text = self.set_in_lines(words, pen, room.width, (room.height / pen.pitch()).max(1) as usize);
            if !text.is_cut && text.height() <= room.height {
                break;
            }
        }
        text
    }
}

/// Splits at every kind of line break. The shaper takes one paragraph at a time, and panics on a separator.
fn paragraphs(spans: &[Span], base: Style) -> Vec<Vec<Span>> {
    let mut paragraphs = vec![Vec::new()];
    for span in spans {
        let mut style = span.style;
        (style.bold, style.italic) = (style.bold || base.bold, style.italic || base.italic);
        for (at, part) in span.text.split(['\n', '\u{2028}', '\u{2029}']).enumerate() {
            paragraphs.extend((at > 0).then(Vec::new));
            let text: String = part.chars().filter(|c| !c.is_control()).collect();
            if let Some(paragraph) = paragraphs.last_mut().filter(|_| !text.is_empty()) {
                paragraph.push(Span { text, style });
            }
        }
    }
    paragraphs
}
