//! The rows of a prompt's text, its dice and its choices.

use dm_core::base::Locale;
use dm_story::scene::{Block, BlockRole};
use ratatui::style::Style;

use super::colors::{self, ACCENT, FAINT, NOTICE, RULE};
use super::wrap::{Glyph, Row, glyphs, hanging, width, wrap};
use crate::terminal::prompt::Choice;

/// Lays out each block as rows. Glyph positions count characters as `Typing` does, with a blank line between blocks.
pub fn passages(prose: &[Block], columns: usize) -> Vec<(BlockRole, Vec<Row>)> {
    let mut start = 0;
    let lay_out = |block: &Block| {
        let styled = block.spans.iter().flat_map(|span| span.text.chars().map(|c| (c, colors::of_span(span.style))));
        let text: Row =
            styled.zip(start..).map(|((character, style), position)| Glyph { character, style, position }).collect();
        start += text.len() + "\n\n".len();
        let first = text.iter().position(|glyph| !glyph.character.is_whitespace())?;
        let last = text.iter().rposition(|glyph| !glyph.character.is_whitespace())?;
        Some((block.role, passage(block, &text[first..=last], columns)))
    };
    prose.iter().filter_map(lay_out).collect()
}

fn passage(block: &Block, text: &[Glyph], columns: usize) -> Vec<Row> {
    let Glyph { style, position, .. } = text[0];
    let mark = glyphs(block.mark.as_deref().unwrap_or_default(), Style { fg: style.fg, ..Style::new() }, position);
    match block.role {
        BlockRole::Heading => {
            let text: Row = text.iter().map(|&glyph| Glyph { style: FAINT, ..glyph }).collect();
            let mut rows = hanging(&glyphs("── ", RULE, position), &text, columns);
            if let Some(row) = rows.last_mut() {
                row.extend(glyphs(&format!(" {}", "─".repeat(columns.saturating_sub(width(row) + 1))), RULE, position));
            }
            rows
        }
        BlockRole::Inset => {
            let rows = hanging(&mark, text, columns.saturating_sub(2));
            rows.into_iter().map(|row| [glyphs("│ ", RULE, position), row].concat()).collect()
        }
        _ => hanging(&mark, text, columns),
    }
}

pub fn notices(notices: &[String], columns: usize) -> Vec<Row> {
    notices.iter().flat_map(|notice| wrap(&glyphs(notice, NOTICE, 0), columns)).collect()
}

/// Draws each die's face in a box.
pub fn dice(faces: &[u32]) -> Vec<Row> {
    let row = |draw: &dyn Fn(&u32) -> String| glyphs(&faces.iter().map(draw).collect::<Vec<_>>().join("  "), ACCENT, 0);
    let rows = [row(&|_| "╭──────╮".into()), row(&|face| format!("│{face:^6}│")), row(&|_| "╰──────╯".into())];
    rows.into_iter().filter(|_| !faces.is_empty()).collect()
}

pub fn choice(locale: Locale, choice: &Choice, number: usize, is_at_cursor: bool, columns: usize) -> Vec<Row> {
    let (number_style, style) = match choice.is_locked {
        true => (FAINT, FAINT),
        false => (
            choice.color.map_or(ACCENT, colors::colored).bold(),
            if is_at_cursor { Style::new().bold() } else { Style::new() },
        ),
    };
    // Only one digit can be typed, so later rows are taken with the arrows.
    let number = char::from_digit(number as u32, 10).unwrap_or('·');
    let lead = glyphs(&format!("{} {number}  ", if is_at_cursor { '›' } else { ' ' }), number_style, 0);
    let detail = choice.detail.as_deref().or(choice.is_locked.then_some(locale.text("option-locked")));
    let detail = detail.map(|detail| glyphs(&format!("\n{detail}"), FAINT, 0)).unwrap_or_default();
    hanging(&lead, &[glyphs(&choice.label, style, 0), detail].concat(), columns)
}
