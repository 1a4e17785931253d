//! Draws what is particular to the library: a listener's three covers, a folder, and a game's details under its cover.

use super::builder::DisplayListBuilder;
use super::color::{BLACK, WHITE, blend};
use super::cover;
use super::list::cursor_plate;
use super::reader::heading;
use super::text::Pen;
use crate::base::{Rect, Size};
use crate::cartridge::Cover;
use crate::view::{ListView, Row, SLOTS, Target};

pub fn three_covers(builder: &mut DisplayListBuilder, view: &ListView, room: Rect) {
    let list = &view.list;
    builder.framed_panel(room);
    let inner = room.inset(builder.px(30.0), builder.px(24.0));
    let top = heading(builder, &list.title, list.note.as_deref(), inner);
    let area = inner.rows(top, inner.bottom() - builder.pager_height());
    let gap = builder.px(12.0);
    let group = view.cursor / SLOTS;
    for (at, row) in list.rows.iter().enumerate().skip(group * SLOTS).take(SLOTS) {
        let share = |start: i32, length: i32| {
            let pitch = (length + gap) / SLOTS as i32;
            let from = start + pitch * (at % SLOTS) as i32;
            (from, from + pitch - gap)
        };
        let (left, right) = share(area.x, area.width);
        let (top, bottom) = share(area.y, area.height);
        let place = if builder.is_landscape() { area.columns(left, right) } else { area.rows(top, bottom) };
        builder.target(place, Target::Option(at));
        one_of_three(builder, row, at % SLOTS + 1, view.spoken_option == Some(at), place);
    }
    builder.list.place.rows = group * SLOTS..(group + 1) * SLOTS;
    if list.rows.len() > SLOTS {
        builder.pager(group, list.rows.len().div_ceil(SLOTS), inner.rows(area.bottom(), inner.bottom()));
    }
}

fn one_of_three(builder: &mut DisplayListBuilder, row: &Row, number: usize, is_spoken: bool, place: Rect) {
    let theme = builder.theme;
    if is_spoken {
        builder.lit_plate(place);
    } else {
        cursor_plate(builder, place, false);
    }
    let padding = builder.px(12.0);
    let inner = place.inset(padding, padding);
    let (picture, rest) = if builder.is_landscape() {
        let edge = inner.y + inner.width.min(inner.height * 11 / 20);
        (inner.rows(inner.y, edge), inner.rows(edge + padding, inner.bottom()))
    } else {
        let edge = inner.x + inner.height.min(inner.width * 11 / 20);
        (inner.columns(inner.x, edge), inner.columns(edge + padding, inner.right()))
    };
    if let Some(view) = &row.cover {
        cover::draw_untitled(builder, view, picture);
    }
    let side = builder.px(84.0).min(rest.height / 4);
    let pen = Pen { leading: 1.12, ..builder.label_pen(34.0, theme.text).centered() };
    let title = builder.shaper.layout_to_fit(&row.label, pen, Size::new(rest.width, rest.height - side - padding));
    let all = rest.centered(Size::new(rest.width, side + padding + title.height()));
    builder.badge(number, all.rows(all.y, all.y + side).centered(Size::new(side, side)), theme.highlight);
    builder.write(&title, all.rows(all.y + side + padding, all.bottom()));
}

/// Draws a folder, with some of its games' covers standing in it if there is room for them.
pub fn folder(builder: &mut DisplayListBuilder, covers: &[Cover], area: Rect) {
    let theme = builder.dark_theme;
    let is_large = area.width.min(area.height) >= builder.px(120.0);
    let width = if is_large { (area.width * 3 / 4).min(area.height) } else { area.width };
    let all = area.centered(Size::new(width, width * 3 / 4));
    let radius = width / 24;
    let back = blend(theme.accent, BLACK, 0.4);
    if is_large {
        builder.fill(area, theme.backdrop);
    }
    builder.plate(Rect { width: width * 2 / 5, ..all }, radius, Some(back), None);
    builder.plate(all.rows(all.y + width / 12, all.bottom()), radius, Some(back), None);
    let pitch = width * 3 / 10;
    for (at, view) in (0..).zip(covers).filter(|_| is_large) {
        let place = Rect::new(all.x + width / 16 + pitch * at, all.y + width / 8, pitch * 11 / 12, pitch * 4 / 3);
        cover::draw_untitled(builder, view, place);
    }
    let front = all.y + if is_large { width / 2 } else { width / 5 };
    builder.plate(all.rows(front, all.bottom()), radius, Some(theme.accent), None);
}

/// Writes a row's details at the foot of the showcase's picture, and returns the area that is left above them.
pub fn caption(builder: &mut DisplayListBuilder, detail: &str, area: Rect) -> Rect {
    let theme = builder.dark_theme;
    let padding = builder.px(10.0);
    let pen = builder.label_pen(21.0, blend(theme.muted, WHITE, 0.4)).centered();
    // It has one height for every row, so that the picture above it keeps its size.
    let strip = area.rows(area.bottom() - (pen.line_height() * 3 + padding * 2).min(area.height / 3), area.bottom());
    let room = strip.inset(padding * 2, padding);
    let text = builder.shaper.layout_to_fit(detail, pen, room.size());
    builder.fill(strip, theme.backdrop);
    builder.write_middle(&text, room);
    area.rows(area.y, strip.y)
}
