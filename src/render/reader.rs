//! The firmware's screens of plain words: a title over a text, and a game's cover.

use super::figures::ARROW_UP;
use super::flow::Flow;
use super::ornament::placed;
use super::sheet::Sheet;
use crate::cartridge::{Fit, PictureRequest};
use crate::geometry::{Rect, Size};
use crate::view::{CoverView, ReaderView};

pub fn draw(sheet: &mut Sheet, view: &ReaderView, room: Rect) {
    let document = &view.document;
    sheet.framed_panel(room);
    let mut column = sheet.column(room).inset(0, sheet.px(34.0));
    let mut pen = sheet.roomy_prose_pen();
    let top = if document.points_up {
        let arrow = column.rows(column.y + column.height / 12, column.y + column.height * 2 / 5);
        sheet.figure(ARROW_UP, placed(arrow), sheet.theme.accent);
        pen = pen.centered();
        arrow.bottom() + sheet.px(20.0)
    } else {
        crest_if_room(sheet, column)
    };
    column = column.rows(top, column.bottom());
    column = column.rows(heading(sheet, &document.title, None, column), column.bottom());
    let flow = Flow::new(sheet, column, pen, |sheet, pen| sheet.set_prose(&document.prose, pen, column.width));
    flow.draw(sheet, column, view.text_screen, None);
}

/// Draws the crest at the top of `column` unless words need the room, and returns where they can start.
pub fn crest_if_room(sheet: &mut Sheet, column: Rect) -> i32 {
    if column.height < sheet.px(760.0 * sheet.skin.text_scale.max(1.0).sqrt()) {
        return column.y;
    }
    let crest = column.rows(column.y + sheet.px(14.0), column.y + sheet.px(90.0));
    sheet.crest(crest);
    crest.bottom() + sheet.px(22.0)
}

/// Draws a title and a note at the top of `column`, and returns where the rest can start.
pub fn heading(sheet: &mut Sheet, title: &str, note: Option<&str>, column: Rect) -> i32 {
    let pen = sheet.label_pen(40.0, sheet.theme.accent).bold().centered();
    let mut text = sheet.shaper.set_in(title, pen, Size::new(column.width, (column.height / 6).max(pen.pitch())));
    if let Some(note) = note {
        let pen = sheet.pen(22.0, sheet.theme.muted).centered();
        let note = sheet.shaper.set_in(note, pen, Size::new(column.width, column.height * 3 / 10));
        sheet.layout.is_clipped |= note.is_cut;
        text = text.above(sheet.px(4.0), note);
    }
    sheet.write(&text, column);
    column.y + text.height() + (column.height / 30).min(sheet.px(26.0))
}

pub fn cover(sheet: &mut Sheet, view: &CoverView, room: Rect) {
    sheet.fill(room, sheet.theme.backdrop);
    // The bar lies over the foot of a picture that was drawn for the whole screen.
    let request = |asset| PictureRequest { asset, size: sheet.size, fit: Fit::Contain };
    if view.picture.clone().map(request).is_some_and(|request| sheet.picture(request, sheet.size.rect())) {
        return;
    }
    sheet.framed_panel(room);
    let column = sheet.column(room);
    let pen = super::text::Pen::new(64.0 * sheet.unit(), sheet.theme.text).bold().centered();
    let title = sheet.shaper.set_in(&view.title, pen, Size::new(column.width, room.height / 2));
    let (crest, gap) = (sheet.px(150.0).min(room.height / 4), sheet.px(36.0));
    let all = column.centered(Size::new(column.width, crest + gap + title.height()));
    sheet.crest(all.rows(all.y, all.y + crest));
    sheet.write(&title, all.rows(all.y + crest + gap, all.bottom()));
}
