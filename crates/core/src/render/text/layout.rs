//! Lays out text in rows, and shrinks or truncates it to fit.

use dm_story::scene::{Span, Style};

use super::{Margin, Pen, Row, Shaper, Text};
use crate::base::Size;

impl Shaper {
    /// Lays out styled text within `width`. A line feed breaks the line, and a blank line leaves a gap.
    pub fn set_spans(&mut self, spans: &[Span], pen: Pen, width: i32) -> Text {
        let mut text = Text::default();
        let mut gap = 0;
        let mut start = 0;
        for paragraph in paragraphs(spans, pen.style) {
            let mut position = start;
            start += paragraph.iter().map(|span| span.text.chars().count()).sum::<usize>() + 1;
            let lines = if paragraph.is_empty() { Vec::new() } else { self.lines(&paragraph, pen.size, width) };
            if lines.iter().all(|line| line.text.trim().is_empty()) {
                gap = pen.line_height() * 2 / 5;
                continue;
            }
            let last = lines.len();
            for (number, line) in (1..).zip(lines) {
                let gap = std::mem::take(&mut gap);
                let length = line.text.chars().count();
                let margin = Margin::default();
                text.rows.push(Row {
                    line,
                    pen,
                    gap,
                    ends_paragraph: number == last,
                    position,
                    is_typed: true,
                    margin,
                    veiled: None,
                });
                position += length;
            }
        }
        text
    }

    pub fn layout(&mut self, words: &str, pen: Pen, width: i32) -> Text {
        self.set_spans(&[Span { text: words.to_owned(), style: Style::default() }], pen, width)
    }

    /// Lays out `words` in at most `lines` lines, ending with an ellipsis if they do not fit.
    pub fn layout_max_lines(&mut self, words: &str, pen: Pen, width: i32, lines: usize) -> Text {
        // The lines cannot hold more bytes than this, so even a very long label is cheap to shape.
        let most = lines.max(1) * width.max(1) as usize;
        let kept = &words[..words.floor_char_boundary(most)];
        let mut text = self.layout(kept, pen, width);
        if text.rows.len() > lines.max(1) || kept.len() < words.len() {
            text.rows.truncate(lines.max(1));
            text.is_cut = true;
            if let Some(last) = text.rows.last_mut() {
                let mut rest = last.line.text.clone();
                while let Some(row) = self.layout(&format!("{}…", rest.trim_end()), pen, i32::MAX).rows.pop() {
                    last.line = row.line;
                    if last.line.width <= width || rest.pop().is_none() {
                        break;
                    }
                }
            }
        }
        text
    }

    /// Lays out `words` to fit `room`, shrinking them by up to two fifths and then truncating them.
    pub fn layout_to_fit(&mut self, words: &str, pen: Pen, room: Size) -> Text {
        let mut text = Text::default();
        for pen in [1.0, 0.9, 0.8, 0.7, 0.6].map(|scale| pen.scaled(scale)) {
            text = self.layout_max_lines(words, pen, room.width, (room.height / pen.line_height()).max(1) as usize);
            if !text.is_cut && !text.breaks_a_word() && text.height() <= room.height {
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
        style.bold = style.bold || base.bold;
        style.italic = style.italic || base.italic;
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
