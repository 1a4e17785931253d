//! Draws menus and the library: rows split into screenfuls, with a cursor.

use super::builder::DisplayListBuilder;
use super::color::blend;
use super::cover;
use super::drawings::{NOTE, POINTER, WARNING};
use super::ornament::placed;
use super::reader::{crest_if_room, heading};
use super::text::{Align, Pen, Text};
use crate::base::{Rect, Size};
use crate::cartridge::Cover;
use crate::media::{Fit, PictureRequest};
use crate::view::{ListShape, ListView, Row, Target};

/// Thai is the first of the scripts whose lines may break where there is no space.
const FIRST_UNSPACED: char = '\u{e00}';
/// It would take too long to lay out every row of a long list, so they all get the height that its first few need.
const SAMPLED_ROWS: usize = 4;

pub fn draw(builder: &mut DisplayListBuilder, view: &ListView, room: Rect) {
    let list = &view.list;
    let panel = match &list.shape {
        ListShape::Question(cover) => return super::question::draw(builder, list, cover.as_ref(), room),
        ListShape::Showcase => showcase(builder, view, room),
        _ => room,
    };
    builder.framed_panel(panel);
    let mut column = builder.column(panel).inset(0, builder.px(30.0));
    if panel == room {
        column = column.rows(crest_if_room(builder, column), column.bottom());
    }
    let has_field = matches!(list.shape, ListShape::Keys | ListShape::Speller);
    let top = heading(builder, &list.title, list.note.as_deref().filter(|_| !has_field), column);
    let area = column.rows(top, column.bottom());
    match &view.speller {
        Some(speller) => super::speller::draw(builder, list, speller, area),
        None if has_field => super::keys::draw(builder, view, area),
        None => rows(builder, view, area),
    }
}

/// Draws the showcase's picture, as large as the text size allows, and returns the area left for the panel.
fn showcase(builder: &mut DisplayListBuilder, view: &ListView, room: Rect) -> Rect {
    let least =
        Size::new(builder.px(700.0 * builder.label_scale()), builder.px(600.0 * builder.skin.text_scale.max(1.0)));
    let (area, panel) = cover::split(builder, room, least);
    match view.idle_picture.clone() {
        _ if area.is_empty() => {}
        Some(picture) => cover::draw(builder, &Cover { picture: Some(picture), ..Cover::default() }, area),
        None => illustrate(builder, view.list.rows.get(view.cursor), area),
    }
    panel
}

fn illustrate(builder: &mut DisplayListBuilder, row: Option<&Row>, area: Rect) {
    let request = |asset| PictureRequest { asset, size: area.size(), fit: Fit::Cover };
    match row.and_then(|row| row.cover.as_ref()) {
        Some(view) => cover::draw(builder, view, area),
        None if row.and_then(|row| row.picture.clone()).is_some_and(|asset| builder.picture(request(asset), area)) => {}
        None => builder.placeholder(area),
    }
}

/// A row, laid out for the list's width.
struct RowLayout {
    words: Text,
    value: Text,
    /// The width of the thumbnail or the pointer to the left of the text.
    lead: i32,
    has_thumbnail: bool,
    /// The width of the value and the warning icon to the right of the text.
    trail: i32,
    /// The extra room above it, unless it is the first on the screen.
    gap_above: i32,
    height: i32,
}

/// The rows that show along with the cursor's.
struct ShownRows {
    first: usize,
    rows: Vec<RowLayout>,
    /// Which screenful this is, counted from 0, and of how many.
    number: usize,
    count: usize,
}

fn rows(builder: &mut DisplayListBuilder, view: &ListView, area: Rect) {
    let rows = &view.list.rows;
    let gap = builder.px(8.0);
    let body = area.rows(area.y, area.bottom() - builder.pager_height());
    // Where any row has a picture, the others get an emblem, so that the titles line up.
    let has_thumbnails = rows.iter().any(|row| row.picture.is_some() || row.cover.is_some());
    let mut lay_out = |rows: &[Row], height| -> Vec<_> {
        rows.iter().map(|row| set(builder, row, has_thumbnails, Size::new(body.width, height))).collect()
    };
    let shown = if view.list.is_long() {
        let tallest = lay_out(&rows[..SAMPLED_ROWS], body.height).iter().map(|row| row.height).fold(1, i32::max);
        let each = ((body.height + gap) / (tallest + gap)).max(1);
        let height = (body.height + gap) / each - gap;
        let each = each as usize;
        let first = view.cursor.min(rows.len() - 1) / each * each;
        let laid_out = lay_out(&rows[first..rows.len().min(first + each)], height);
        let evened = laid_out.into_iter().map(|row| RowLayout { height, gap_above: 0, ..row }).collect();
        ShownRows { first, rows: evened, number: first / each, count: rows.len().div_ceil(each) }
    } else {
        let laid_out = lay_out(rows, body.height);
        let fits_at_once =
            laid_out.iter().map(|row| row.gap_above + row.height + gap).sum::<i32>() - gap <= area.height;
        fill_screens(laid_out, view.cursor, if fits_at_once { area.height } else { body.height }, gap)
    };
    let mut top = body.y;
    for (at, entry) in (shown.first..).zip(&shown.rows) {
        if at > shown.first {
            top += entry.gap_above;
        }
        let place = area.rows(top, (top + entry.height).min(area.bottom()));
        builder.target(place, Target::Option(at));
        draw_row(builder, &rows[at], entry, place, at == view.cursor);
        top += entry.height + gap;
    }
    if shown.count > 1 {
        let pager = area.rows(body.bottom(), area.bottom());
        let first_of_next = (shown.first + shown.rows.len()) % rows.len();
        builder.pager(shown.number, shown.count, pager);
        builder.target(pager.rows(pager.y, pager.bottom() + builder.px(28.0)), Target::Cursor(first_of_next));
    }
}

/// Puts as many rows on each screen as fit in `height`.
fn fill_screens(mut rows: Vec<RowLayout>, cursor: usize, height: i32, gap: i32) -> ShownRows {
    let mut firsts = vec![0];
    let mut top = 0;
    for (at, row) in rows.iter().enumerate() {
        if top > 0 {
            top += row.gap_above;
        }
        if top > 0 && top + row.height > height {
            firsts.push(at);
            top = 0;
        }
        top += row.height + gap;
    }
    let number = firsts.partition_point(|&first| first <= cursor) - 1;
    rows.truncate(firsts.get(number + 1).copied().unwrap_or(usize::MAX));
    ShownRows { first: firsts[number], rows: rows.split_off(firsts[number]), number, count: firsts.len() }
}

fn set(builder: &mut DisplayListBuilder, row: &Row, has_thumbnail: bool, room: Size) -> RowLayout {
    let theme = builder.theme;
    let padding = builder.px(14.0);
    let lead = builder.px(if has_thumbnail { 100.0 } else { 46.0 });
    let pen = Pen { align: Align::Right, ..builder.label_pen(22.0, theme.accent) };
    let value = builder.shaper.layout_to_fit(
        row.value.as_deref().unwrap_or(""),
        pen,
        Size::new(room.width * 3 / 10, pen.line_height()),
    );
    let trail =
        value.width() + padding * 2 + if row.has_fault || row.has_content_warning { builder.px(40.0) } else { 0 };
    let (width, height) = (room.width - lead - trail, room.height - padding * 2);
    let label_pen =
        Pen { align: Align::Start, ..builder.pen(28.0, if row.is_inert { theme.muted } else { theme.text }) };
    // A word that breaks in the middle is harder to read than a smaller one.
    let longest = row
        .label
        .split(|c: char| c.is_whitespace() || (c >= FIRST_UNSPACED && c.is_alphabetic()))
        .max_by_key(|word| word.len())
        .unwrap_or("");
    let needed = builder.shaper.layout_max_lines(longest, label_pen, room.width * 2, 1).width() + 2;
    let label_pen = label_pen.scaled((width as f32 / needed as f32).clamp(0.5, 1.0) - f32::from(needed > width) * 0.02);
    let share = if row.detail.is_some() { height / 2 } else { height };
    let mut words =
        builder.shaper.layout_to_fit(&row.label, label_pen, Size::new(width, share.min(label_pen.line_height() * 3)));
    if let Some(detail) = &row.detail {
        let pen = Pen { align: Align::Start, ..builder.pen(20.0, theme.muted) };
        let room = Size::new(width, (height - words.height()).min(pen.line_height() * 4));
        words = words.above(0, builder.shaper.layout_to_fit(detail, pen, room));
    }
    let least = if has_thumbnail { builder.px(112.0).min(room.height) } else { 0 };
    RowLayout {
        height: (words.height().max(value.height()) + padding * 2).max(least),
        words,
        value,
        lead,
        has_thumbnail,
        trail,
        gap_above: if row.starts_a_group { builder.px(22.0) } else { 0 },
    }
}

fn draw_row(builder: &mut DisplayListBuilder, row: &Row, entry: &RowLayout, area: Rect, is_current: bool) {
    let theme = builder.theme;
    let padding = builder.px(14.0);
    cursor_plate(builder, area, is_current);
    let lead = area.columns(area.x, area.x + entry.lead);
    if entry.has_thumbnail {
        let thumbnail = lead.centered(Size::new(builder.px(64.0), builder.px(92.0).min(area.height - 4)));
        illustrate(builder, Some(row), thumbnail);
    } else if is_current {
        builder.draw(POINTER, placed(lead.inset(builder.px(12.0), 0)), theme.highlight);
    }
    builder.write_middle(&entry.words, area.columns(lead.right(), area.right() - entry.trail));
    let trail = area.columns(area.right() - entry.trail + padding, area.right() - padding);
    builder.write_middle(&entry.value, trail);
    let sign = placed(trail.columns(trail.x, trail.x + builder.px(28.0)));
    if row.has_fault {
        builder.draw(WARNING, sign, theme.loss);
    } else if row.has_content_warning {
        builder.draw(NOTE, sign, theme.muted);
    }
}

/// Draws the plate under a row or a key, with a double edge where the cursor is.
pub fn cursor_plate(builder: &mut DisplayListBuilder, area: Rect, is_current: bool) {
    let theme = builder.theme;
    let radius = builder.radius();
    let edge = if is_current { theme.highlight } else { blend(theme.panel, theme.accent, 0.14) };
    builder.plate(area, radius, is_current.then(|| theme.inset_color()), Some(edge));
    if is_current {
        let thick = builder.px(1.4);
        builder.plate(area.inset(thick, thick), (radius - thick).max(0), None, Some(edge));
    }
}
