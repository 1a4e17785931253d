//! Draws the firmware's simplest screen: a title over a text.

use super::builder::DisplayListBuilder;
use super::drawings::ARROW_UP;
use super::flow::{Flow, Sizing};
use super::ornament::placed;
use super::text::Pen;
use crate::base::{Rect, Size};
use crate::view::ReaderView;

/// A paragraph must have fewer bytes than this to count as a notice.
const LONGEST_NOTICE: usize = 160;

pub fn draw(builder: &mut DisplayListBuilder, view: &ReaderView, room: Rect) {
    let document = &view.document;
    builder.framed_panel(room);
    let mut column = builder.column(room).inset(0, builder.px(34.0));
    let mut pen = builder.roomy_prose_pen();
    let top = if document.points_up {
        let arrow = column.rows(column.y + column.height / 12, column.y + column.height * 2 / 5);
        builder.draw(ARROW_UP, placed(arrow), builder.theme.accent);
        pen = pen.centered();
        arrow.bottom() + builder.px(20.0)
    } else if is_a_notice(builder, view, pen, column) {
        let crest = column.rows(column.y + column.height / 8, column.y + column.height * 3 / 10);
        builder.crest(crest);
        pen = pen.centered();
        crest.bottom() + builder.px(30.0)
    } else {
        crest_if_room(builder, column)
    };
    column = column.rows(top, column.bottom());
    column = column.rows(heading(builder, &document.title, None, column), column.bottom());
    let flow = Flow::new(builder, [column; 2], pen, Sizing::Shrinks, |builder, pen| {
        builder.layout_prose(&document.prose, pen, column.width)
    });
    flow.draw(builder, [column; 2], view.text_screen, None);
}

/// Whether the text is one short paragraph, which would look lost at the top of the screen.
fn is_a_notice(builder: &mut DisplayListBuilder, view: &ReaderView, pen: Pen, column: Rect) -> bool {
    let prose = &view.document.prose;
    matches!(&prose[..], [only] if only.text().len() < LONGEST_NOTICE)
        && builder.layout_prose(prose, pen, column.width).height() <= column.height * 2 / 5
}

/// Draws the crest at the top of `column` unless the text needs the room, and returns the y where text can start.
pub fn crest_if_room(builder: &mut DisplayListBuilder, column: Rect) -> i32 {
    if column.height < builder.px(760.0 * builder.skin.text_scale.max(1.0).sqrt()) {
        return column.y;
    }
    let crest = column.rows(column.y + builder.px(14.0), column.y + builder.px(90.0));
    builder.crest(crest);
    crest.bottom() + builder.px(22.0)
}

/// Draws a title and a note at the top of `column`, and returns the y where the rest can start.
pub fn heading(builder: &mut DisplayListBuilder, title: &str, note: Option<&str>, column: Rect) -> i32 {
    let pen = builder.label_pen(40.0, builder.theme.accent).bold().centered();
    let mut text =
        builder.shaper.layout_to_fit(title, pen, Size::new(column.width, (column.height / 6).max(pen.line_height())));
    if let Some(note) = note {
        let pen = builder.pen(22.0, builder.theme.muted).centered();
        let note = builder.shaper.layout_to_fit(note, pen, Size::new(column.width, column.height * 3 / 10));
        builder.list.is_clipped |= note.is_cut;
        text = text.above(builder.px(4.0), note);
    }
    builder.write(&text, column);
    column.y + text.height() + (column.height / 30).min(builder.px(26.0))
}
