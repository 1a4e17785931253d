//! Draws the firmware's simple screens: a title over a text, and a game's cover.

use super::builder::DisplayListBuilder;
use super::figures::ARROW_UP;
use super::flow::Flow;
use super::ornament::placed;
use crate::base::{Rect, Size};
use crate::media::{Fit, PictureRequest};
use crate::view::{CoverView, ReaderView};

pub fn draw(builder: &mut DisplayListBuilder, view: &ReaderView, room: Rect) {
    let document = &view.document;
    builder.framed_panel(room);
    let mut column = builder.column(room).inset(0, builder.px(34.0));
    let mut pen = builder.roomy_prose_pen();
    let top = if document.points_up {
        let arrow = column.rows(column.y + column.height / 12, column.y + column.height * 2 / 5);
        builder.figure(ARROW_UP, placed(arrow), builder.theme.accent);
        pen = pen.centered();
        arrow.bottom() + builder.px(20.0)
    } else {
        crest_if_room(builder, column)
    };
    column = column.rows(top, column.bottom());
    column = column.rows(heading(builder, &document.title, None, column), column.bottom());
    let flow = Flow::new(builder, column, pen, |builder, pen| builder.layout_prose(&document.prose, pen, column.width));
    flow.draw(builder, column, view.text_screen, None);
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

pub fn cover(builder: &mut DisplayListBuilder, view: &CoverView, room: Rect) {
    builder.fill(room, builder.theme.backdrop);
    // The picture was made for the whole screen, so it is fitted to that and the bar covers its bottom edge.
    let request = |asset| PictureRequest { asset, size: builder.size, fit: Fit::Contain };
    if view.picture.clone().map(request).is_some_and(|request| builder.picture(request, builder.size.rect())) {
        return;
    }
    builder.framed_panel(room);
    let column = builder.column(room);
    let pen = super::text::Pen::new(64.0 * builder.unit(), builder.theme.text).bold().centered();
    let title = builder.shaper.layout_to_fit(&view.title, pen, Size::new(column.width, room.height / 2));
    let (crest, gap) = (builder.px(150.0).min(room.height / 4), builder.px(36.0));
    let all = column.centered(Size::new(column.width, crest + gap + title.height()));
    builder.crest(all.rows(all.y, all.y + crest));
    builder.write(&title, all.rows(all.y + crest + gap, all.bottom()));
}
