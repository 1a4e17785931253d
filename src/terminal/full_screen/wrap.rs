//! Breaks styled text into lines, keeping each character's place so that typing never moves a word.

use ratatui::style::Style;
use ratatui::text::{Line, Span};
use textwrap::core::display_width;
use textwrap::{Options, WordSplitter};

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
    display_width(&row.iter().map(|glyph| glyph.character).collect::<String>())
}

/// Wraps text with a hanging indent: the first row begins with `lead`, and the rest are indented to match it.
pub fn hanging(lead: &[Glyph], text: &[Glyph], columns: usize) -> Vec<Row> {
    let indent = glyphs(&" ".repeat(width(lead)), Style::new(), lead.first().map_or(0, |glyph| glyph.position));
    let rows = wrap(text, columns.saturating_sub(indent.len())).into_iter().enumerate();
    rows.map(|(index, row)| [if index == 0 { lead } else { &indent }, &row].concat()).collect()
}

pub fn wrap(text: &[Glyph], columns: usize) -> Vec<Row> {
    let options = Options::new(columns).word_splitter(WordSplitter::NoHyphenation);
    let mut rows = Vec::new();
    for paragraph in text.split(|glyph| glyph.character == '\n') {
        let printable = paragraph.iter().copied().filter(|glyph| is_printable(glyph.character));
        let words: String = printable.clone().map(|glyph| glyph.character).collect();
        let mut rest = printable.peekable();
        for line in textwrap::wrap(&words, &options) {
            rows.push(rest.by_ref().take(line.chars().count()).collect());
            // The spaces at a break are in neither line.
            while rest.next_if(|glyph| glyph.character == ' ').is_some() {}
        }
    }
    rows
}

/// The part of a row that is visible when `typed` characters have been typed.
pub fn line(row: &[Glyph], typed: usize) -> Line<'static> {
    let shown = &row[..row.iter().position(|glyph| glyph.position >= typed).unwrap_or(row.len())];
    let span = |run: &[Glyph]| Span::styled(run.iter().map(|glyph| glyph.character).collect::<String>(), run[0].style);
    shown.chunk_by(|a, b| a.style == b.style).map(span).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_glyph_keeps_its_place_through_breaks_long_words_and_wide_letters() {
        let text = "  one  two\u{1b} three\n\nabcdefghij 古い扉の前に";
        let glyph = |(position, character)| Glyph { character, style: Style::new(), position };
        let rows = wrap(&Vec::from_iter(text.chars().enumerate().map(glyph)), 8);
        let at = |glyph: &Glyph| text.chars().nth(glyph.position).unwrap();
        let lines: Vec<String> = rows.iter().map(|row| row.iter().map(at).collect()).collect();
        assert_eq!(lines, ["  one", "two", "three", "", "abcdefgh", "ij 古い", "扉の前に"]);
    }
}
