//! Lays out a story's passages, each in the style of its role.

use dm_story::scene::{Block, BlockRole, Span};

use super::builder::DisplayListBuilder;
use super::color::blend;
use super::text::{Align, Margin, Pen, Text};
use crate::wording::aloud;

/// The most text laid out for one page, which is over a hundred screens. More would delay the response to buttons.
const LONGEST_PAGE_BYTES: usize = 64_000;
/// An author's size is raised to this, in design units. It may still shrink a little to save a screen.
const SMALLEST_PROSE: f32 = 21.0;
/// The length of the separator that `Scene::text` puts between passages.
const BETWEEN_BLOCKS: usize = "\n\n".len();

impl DisplayListBuilder<'_> {
    pub fn prose_pen(&self) -> Pen {
        let size = self.look_setting(|look| look.text.size).unwrap_or(26.0).max(SMALLEST_PROSE);
        Pen { leading: 1.38, align: Align::Start, ..self.pen(size, self.theme.text) }
    }

    /// The pen for prose that has the whole screen, where a size chosen for a crowded panel would look too small.
    pub fn roomy_prose_pen(&self) -> Pen {
        let pen = self.prose_pen();
        Pen { size: pen.size.max(self.pen(30.0, pen.color).size), ..pen }
    }

    /// Lays out `prose` in legible colours, leaving out spans that only repeat the scene's outcome.
    pub fn layout_prose(&mut self, prose: &[Block], pen: Pen, width: i32) -> Text {
        let mut text = Text::default();
        let mut budget = LONGEST_PAGE_BYTES;
        let mut position = 0;
        let mut was_prose = true;
        for block in prose {
            let mut is_cut = false;
            let span = |span: &Span| {
                let mut style = span.style;
                let kept = span.text.floor_char_boundary(budget);
                let faint = style.dim.then(|| blend(style.color.unwrap_or(pen.color), self.theme.panel, 0.25));
                style.color = self.theme.legible_color(faint.or(style.color));
                budget -= kept;
                is_cut = is_cut || kept < span.text.len();
                Span { text: span.text[..kept].to_owned(), style }
            };
            let spans: Vec<_> = block.spans.iter().filter(|span| !span.style.repeats_outcome).map(span).collect();
            let mut passage = self.set_passage(block, &spans, pen, width);
            for row in passage.rows.iter_mut() {
                row.position += position;
            }
            let is_prose = block.role == BlockRole::Prose;
            text = text.above(pen.line_height() * if is_prose && was_prose { 2 } else { 3 } / 5, passage);
            position += block.spans.iter().map(|span| span.text.chars().count()).sum::<usize>() + BETWEEN_BLOCKS;
            was_prose = is_prose;
            if is_cut {
                self.list.is_clipped = true;
                let note = self.shaper.layout(self.skin.locale.text("page-too-long"), pen.italic(), width);
                return text.above(pen.line_height(), note.at(0));
            }
        }
        text
    }

    fn set_passage(&mut self, block: &Block, spans: &[Span], pen: Pen, width: i32) -> Text {
        let style = spans.first().map(|span| span.style).unwrap_or_default();
        let pen = match block.role {
            BlockRole::Prose => pen,
            BlockRole::Heading => pen.scaled(1.08).bold().centered().colored(self.theme.accent),
            _ => pen.scaled(0.94),
        };
        let rule = (block.role == BlockRole::Inset)
            .then(|| blend(self.theme.panel, style.color.unwrap_or(self.theme.accent), 0.6));
        let mark = block.mark.as_ref().map(|mark| [Span { text: mark.trim().to_owned(), style }]);
        let mut mark = mark.map(|mark| self.shaper.set_spans(&mark, pen, width));
        // A mark that would take much of each line goes above the passage, and not beside it.
        let above = mark.take_if(|mark| mark.rows.len() > 1 || mark.width() > width / 4).unwrap_or_default();
        let mark = mark.and_then(|mark| mark.rows.into_iter().next());
        let indent = rule.map_or(0, |_| self.rule_indent())
            + mark.as_ref().map_or(0, |mark| mark.line.width + pen.line_height() / 3);
        let mut text = self.shaper.set_spans(spans, pen, width - indent);
        let mut first = Some((mark.map(|mark| mark.line), block.label.map(|label| self.skin.locale.translate(label))));
        let hidden: Vec<_> = block.hidden().collect();
        for row in &mut text.rows {
            let (mark, label) = first.take().unwrap_or_default();
            row.margin = Margin { width: indent, rule, mark, label };
            row.veiled = (!hidden.is_empty()).then(|| aloud::veil(&row.line.text, row.position, &hidden));
        }
        above.at(0).above(0, text)
    }
}
