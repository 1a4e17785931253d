//! Breaks styled text into lines, keeping each character's place so that typing never moves a word.

use ratatui::style::Style;
use ratatui::text::{Line, Span};
use unicode_width::UnicodeWidthChar;

use dm_core::base::is_printable;

#[derive(Clone, Copy)]
pub struct Glyph {
    pub character: char,
    pub style: Style,
    /// The glyph is shown once more than this many characters have been typed.
    pub position: usize,
}

pub type Row = Vec<Glyph>;

/// Makes glyphs that all appear at once, when the character at `position` is typed.
pub fn glyphs(text: &str, style: Style, position: usize) -> Row {
    text.chars().map(|character| Glyph { character, style, position }).collect()
}

pub fn width(row: &[Glyph]) -> usize {
    row.iter().map(|glyph| glyph.character.width().unwrap_or(0)).sum()
}

/// Wraps text with a hanging indent: the first row begins with `lead`, and the rest are indented to match it.
pub fn hanging(lead: &[Glyph], text: &[Glyph], columns: usize) -> Vec<Row> {
    let indent = glyphs(&" ".repeat(width(lead)), Style::new(), lead.first().map_or(0, |glyph| glyph.position));
    let rows = wrap(text, columns.saturating_sub(indent.len())).into_iter().enumerate();
    rows.map(|(index, row)| [if index == 0 { lead } else { &indent }, &row].concat()).collect()
}

/// Breaks at spaces and line feeds, and within a word only if it is longer than a line.
pub fn wrap(text: &[Glyph], columns: usize) -> Vec<Row> {
    let mut rows = Vec::new();
    for paragraph in text.split(|glyph| glyph.character == '\n') {
        let mut row = Row::new();
        let mut used = 0;
        for word in paragraph.split_inclusive(|glyph| glyph.character == ' ') {
            let letters = &word[..word.len() - usize::from(word[word.len() - 1].character == ' ')];
            let needs =
                |index: usize| if index == 0 && width(letters) <= columns { letters } else { &letters[index..=index] };
            for (index, glyph) in word.iter().enumerate().filter(|(_, glyph)| is_printable(glyph.character)) {
                if index < letters.len() && used > 0 && used + width(needs(index)) > columns {
                    rows.push(std::mem::take(&mut row));
                    used = 0;
                }
                row.push(*glyph);
                used += width(&[*glyph]);
            }
        }
        rows.push(row);
    }
    rows
}

/// The part of a row that is visible when `typed` characters have been typed.
pub fn line(row: &[Glyph], typed: usize) -> Line<'static> {
    let shown = &row[..row.iter().position(|glyph| glyph.position >= typed).unwrap_or(row.len())];
    let span = |run: &[Glyph]| Span::styled(run.iter().map(|glyph| glyph.character).collect::<String>(), run[0].style);
    shown.chunk_by(|a, b| a.style == b.style).map(span).collect()
}
