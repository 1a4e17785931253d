//! Menus and the library: rows in screenfuls, with a cursor.

use super::color::blend;
use super::figures::{POINTER, WARNING};
use super::ornament::placed;
use super::reader::{crest_if_room, heading};
use super::sheet::Sheet;
use super::text::{Align, Pen, Text};
use crate::cartridge::{Asset, Fit, PictureRequest};
use crate::geometry::{Rect, Size};
use crate::view::{ListShape, ListView, Row};

pub fn draw(sheet: &mut Sheet, view: &ListView, room: Rect) {
    let list = &view.list;
    let panel = match &list.shape {
        ListShape::Shelf(picture) => {
            let at_cursor = || list.rows.get(view.cursor)?.picture.clone();
            showcase(sheet, picture.clone().or_else(at_cursor), room)
        }
        _ => room,
    };
    sheet.framed_panel(panel);
    let mut column = sheet.column(panel).inset(0, sheet.px(30.0));
    if panel == room {
        column = column.rows(crest_if_room(sheet, column), column.bottom());
    }
    if list.shape == ListShape::Keys {
        let top = heading(sheet, &list.title, None, column);
        return super::keys::draw(sheet, view, column.rows(top, column.bottom()));
    }
    let top = heading(sheet, &list.title, list.note.as_deref(), column);
    rows(sheet, view, column.rows(top, column.bottom()));
}

/// Draws the picture over a shelf, as large as the text size allows, and returns the panel that is left.
fn showcase(sheet: &mut Sheet, picture: Option<Asset>, room: Rect) -> Rect {
    let (area, panel) = if sheet.is_landscape() {
        let edge = (room.width - sheet.px(700.0 * sheet.label_scale())).clamp(0, room.width * 2 / 5);
        (room.columns(0, edge), room.columns(edge, room.right()))
    } else {
        let edge = (room.height - sheet.px(600.0 * sheet.skin.text_scale.max(1.0))).clamp(0, room.height / 2);
        (room.rows(0, edge), room.rows(edge, room.bottom()))
    };
    if area.width.min(area.height) < sheet.px(120.0) {
        return room;
    }
    let request = picture.map(|asset| PictureRequest { asset, size: area.size(), fit: Fit::CoverFromTop });
    if !request.is_some_and(|request| sheet.picture(request, area)) {
        sheet.understudy(area);
    }
    panel
}

/// A row, set for its width.
struct Entry {
    words: Text,
    value: Text,
    /// The width of the picture or the pointer before the words.
    lead: i32,
    has_thumbnail: bool,
    /// The width of the value and the warning after them.
    trail: i32,
    height: i32,
}

fn rows(sheet: &mut Sheet, view: &ListView, area: Rect) {
    let (rows, gap) = (&view.list.rows, sheet.px(8.0));
    let body = area.rows(area.y, area.bottom() - sheet.pager_height());
    // Where any row has a picture, the others get an emblem, so that the titles line up.
    let has_thumbnails = rows.iter().any(|row| row.picture.is_some());
    let entries: Vec<_> = rows.iter().map(|row| set(sheet, row, has_thumbnails, body.size())).collect();
    let fits_at_once = entries.iter().map(|entry| entry.height + gap).sum::<i32>() - gap <= area.height;
    // For each row, its screenful and its top.
    let mut places = Vec::new();
    let (mut screen, mut top) = (0, body.y);
    for entry in &entries {
        if !fits_at_once && top > body.y && top + entry.height > body.bottom() {
            (screen, top) = (screen + 1, body.y);
        }
        places.push((screen, top));
        top += entry.height + gap;
    }
    let current = places.get(view.cursor).map_or(0, |(screen, _)| *screen);
    for (at, (_, top)) in places.into_iter().enumerate().filter(|(_, (screen, _))| *screen == current) {
        let place = area.rows(top, (top + entries[at].height).min(area.bottom()));
        draw_row(sheet, &rows[at], &entries[at], place, at == view.cursor);
    }
    if screen > 0 {
        sheet.pager(current, screen + 1, area.rows(body.bottom(), area.bottom()));
    }
}

fn set(sheet: &mut Sheet, row: &Row, has_thumbnail: bool, room: Size) -> Entry {
    let (theme, padding) = (sheet.theme, sheet.px(14.0));
    let lead = sheet.px(if has_thumbnail { 100.0 } else { 46.0 });
    let pen = Pen { align: Align::Right, ..sheet.label_pen(22.0, theme.accent) };
    let value =
        sheet.shaper.set_in(row.value.as_deref().unwrap_or(""), pen, Size::new(room.width * 3 / 10, pen.pitch()));
    let trail = value.width() + padding * 2 + if row.has_warning { sheet.px(40.0) } else { 0 };
    let (width, height) = (room.width - lead - trail, room.height - padding * 2);
    let label_pen = sheet.pen(28.0, if row.is_inert { theme.muted } else { theme.text });
    // A word that breaks in the middle is harder to read than a smaller one.
    let longest = row.label.split_whitespace().max_by_key(|word| word.len()).unwrap_or("");
    let needed = sheet.shaper.set_in_lines(longest, label_pen, room.width * 2, 1).width() + 2;
    let label_pen = label_pen.scaled((width as f32 / needed as f32).clamp(0.5, 1.0) - f32::from(needed > width) * 0.02);
    let share = if row.detail.is_some() { height / 2 } else { height };
    let mut words = sheet.shaper.set_in(&row.label, label_pen, Size::new(width, share.min(label_pen.pitch() * 3)));
    if let Some(detail) = &row.detail {
        let pen = sheet.pen(20.0, theme.muted);
        let room = Size::new(width, (height - words.height()).min(pen.pitch() * 4));
        words = words.above(0, sheet.shaper.set_in(detail, pen, room));
    }
    let least = if has_thumbnail { sheet.px(112.0).min(room.height) } else { 0 };
    Entry {
        height: (words.height().max(value.height()) + padding * 2).max(least),
        words,
        value,
        lead,
        has_thumbnail,
        trail,
    }
}

fn draw_row(sheet: &mut Sheet, row: &Row, entry: &Entry, area: Rect, is_current: bool) {
    let (theme, padding) = (sheet.theme, sheet.px(14.0));
    cursor_plate(sheet, area, is_current);
    let lead = area.columns(area.x, area.x + entry.lead);
    if entry.has_thumbnail {
        let thumbnail = lead.centered(Size::new(sheet.px(64.0), sheet.px(92.0).min(area.height - 4)));
        let request = |asset| PictureRequest { asset, size: thumbnail.size(), fit: Fit::CoverFromTop };
        if !row.picture.clone().is_some_and(|asset| sheet.picture(request(asset), thumbnail)) {
            sheet.understudy(thumbnail);
        }
    } else if is_current {
        sheet.figure(POINTER, placed(lead.inset(sheet.px(12.0), 0)), theme.highlight);
    }
    sheet.write_middle(&entry.words, area.columns(lead.right(), area.right() - entry.trail));
    let trail = area.columns(area.right() - entry.trail + padding, area.right() - padding);
    sheet.write_middle(&entry.value, trail);
    if row.has_warning {
        sheet.figure(WARNING, placed(trail.columns(trail.x, trail.x + sheet.px(28.0))), theme.loss);
    }
}

/// The plate under a row or a key, with a double edge where the cursor is.
pub fn cursor_plate(sheet: &mut Sheet, area: Rect, is_current: bool) {
    let (theme, radius) = (sheet.theme, sheet.radius());
    let edge = if is_current { theme.highlight } else { blend(theme.panel, theme.accent, 0.14) };
    sheet.plate(area, radius, is_current.then(|| theme.well()), Some(edge));
    if is_current {
        let thick = sheet.px(1.4);
        sheet.plate(area.inset(thick, thick), (radius - thick).max(0), None, Some(edge));
    }
}
