//! Draws menus and the library: rows split into screenfuls, with a cursor.

use std::ops::Range;

use super::builder::DisplayListBuilder;
use super::color::blend;
use super::drawings::{NOTE, POINTER, WARNING};
use super::ornament::placed;
use super::reader::{crest_if_room, heading};
use super::text::{Align, Pen, Text};
use super::{cover, scrolling, shelf};
use crate::base::{Rect, Size};
use crate::cartridge::Cover;
use crate::view::{ListPlace, ListShape, ListView, Row, Target};

/// Thai is the first of the scripts whose lines may break where there is no space.
const FIRST_UNSPACED: char = '\u{e00}';
/// It would take too long to lay out every row of a long list, so their heights are guessed from its first few.
const SAMPLED_ROWS: usize = 4;
/// A shelf with more games than this lists only their titles, and gives the details of one under its cover.
const MOST_WITH_DETAILS: usize = 5;
const MOST_LABEL_LINES: i32 = 6;

pub fn draw(builder: &mut DisplayListBuilder, view: &ListView, room: Rect) {
    let list = &view.list;
    // A finger moves no cursor, so each row must have its own details.
    let is_full = builder.skin.fingertip.is_none()
        && list.rows.iter().filter(|row| row.cover.is_some() || row.folder.is_some()).count() > MOST_WITH_DETAILS;
    let panel = match &list.shape {
        ListShape::Question(cover) => return super::question::draw(builder, view, cover.as_ref(), room),
        ListShape::Covers => return shelf::three_covers(builder, view, room),
        ListShape::Showcase => showcase(builder, view, is_full, room),
        _ => room,
    };
    builder.framed_panel(panel);
    let mut column = builder.column(panel).inset(0, builder.px(30.0));
    let is_a_form = matches!(list.shape, ListShape::Form(_));
    // A phone's keyboard covers the lower half of the screen.
    if panel == room && !is_a_form {
        column = column.rows(crest_if_room(builder, column), column.bottom());
    }
    let has_field = matches!(list.shape, ListShape::Keys | ListShape::Speller);
    let note = list.note.as_deref().filter(|_| !has_field && !is_a_form);
    let top = heading(builder, &list.title, note, column);
    let area = column.rows(top, column.bottom());
    match &view.speller {
        Some(speller) => super::speller::draw(builder, list, speller, area),
        None if has_field => super::keys::draw(builder, view, area),
        None if is_a_form => {
            let below = field(builder, list.note.as_deref().unwrap_or(""), area);
            rows(builder, view, false, below);
        }
        None => rows(builder, view, is_full && panel != room, area),
    }
}

/// Writes a question, leaves a place for the host's own box beside it, and returns the rest of `area`.
fn field(builder: &mut DisplayListBuilder, question: &str, area: Rect) -> Rect {
    let line = area.rows(area.y, area.y + builder.fingertip() * 5 / 4);
    let pen = builder.label_pen(40.0, builder.theme.text);
    let text = builder.shaper.layout_to_fit(question, pen, Size::new(line.width / 2, line.height));
    builder.write_middle(&text, line);
    let gap = if question.is_empty() { 0 } else { builder.px(16.0) };
    let place = line.columns(line.x + text.width() + gap, line.right());
    builder.target(place, Target::Field);
    area.rows(place.bottom() + builder.px(20.0), area.bottom())
}

/// Draws the showcase's picture, as large as the text size allows, and returns the area left for the panel.
fn showcase(builder: &mut DisplayListBuilder, view: &ListView, has_a_caption: bool, room: Rect) -> Rect {
    let height = if has_a_caption { 720.0 } else { 600.0 } * builder.skin.text_scale.max(1.0);
    let (area, panel) =
        cover::split(builder, room, Size::new(builder.px(700.0 * builder.label_scale()), builder.px(height)));
    let row = view.list.rows.get(view.cursor);
    match view.idle_picture.clone() {
        _ if area.is_empty() => {}
        Some(picture) => cover::draw(builder, &Cover { picture: Some(picture), ..Cover::default() }, area),
        None if has_a_caption => {
            let above = shelf::caption(builder, row.and_then(|row| row.detail.as_deref()).unwrap_or(""), area);
            illustrate(builder, row, above);
        }
        None => illustrate(builder, row, area),
    }
    if !area.is_empty() && row.is_some_and(|row| row.cover.is_some()) {
        builder.target(area, Target::Option(view.cursor));
    }
    panel
}

fn illustrate(builder: &mut DisplayListBuilder, row: Option<&Row>, area: Rect) {
    match row {
        Some(Row { cover: Some(view), .. }) => cover::draw(builder, view, area),
        Some(Row { folder: Some(covers), .. }) => shelf::folder(builder, covers, area),
        Some(Row { picture: Some(picture), .. }) if super::page::draw_whole(builder, picture, area.size(), area) => {}
        _ => builder.placeholder(area),
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum RowStyle {
    Plain,
    Illustrated,
    /// A small thumbnail, and no details.
    Compact,
}

/// A row, laid out for the list's width.
struct RowLayout {
    words: Text,
    value: Text,
    /// The width of the thumbnail or the pointer to the left of the text.
    lead: i32,
    style: RowStyle,
    /// The width of the value and the warning icon to the right of the text.
    trail: i32,
    height: i32,
}

/// The rows that show along with the cursor's.
struct ShownRows {
    rows: Range<usize>,
    /// Which screenful this is, counted from 0, and of how many.
    number: usize,
    count: usize,
}

fn rows(builder: &mut DisplayListBuilder, view: &ListView, is_compact: bool, area: Rect) {
    let rows = &view.list.rows[..view.list.rows.partition_point(|row| !row.is_pinned)];
    let gap = builder.px(if is_compact { 4.0 } else { 8.0 });
    let body = area.rows(area.y, area.bottom() - builder.pager_height());
    // Where any row has a picture, the others get an emblem, so that the titles line up.
    let style = match rows.iter().any(|row| row.picture.is_some() || row.cover.is_some() || row.folder.is_some()) {
        _ if is_compact => RowStyle::Compact,
        true => RowStyle::Illustrated,
        false => RowStyle::Plain,
    };
    let heights: Vec<_> = if view.list.is_long() {
        guess_heights(builder, rows, style, body.size())
    } else {
        rows.iter().map(|row| set(builder, row, style, body.size()).height).collect()
    };
    let group_gap = builder.px(if is_compact { 14.0 } else { 22.0 });
    let gap_above = |row: &Row| if row.starts_a_group { group_gap } else { 0 };
    let draw = |builder: &mut DisplayListBuilder, at: usize, place: Rect| {
        let room = if view.list.is_long() { Size::new(body.width, heights[at]) } else { body.size() };
        let entry = set(builder, &rows[at], style, room);
        draw_row(builder, &rows[at], &entry, place, at == view.cursor);
    };
    if builder.skin.fingertip.is_some() {
        let spans: Vec<_> = rows.iter().map(|row| gap + gap_above(row)).zip(heights.iter().copied()).collect();
        return scrolling::rows(builder, view, &spans, area, draw);
    }
    let spans: Vec<_> = rows.iter().map(gap_above).zip(heights.iter().copied()).collect();
    let fits_at_once = spans.iter().map(|(above, height)| above + height + gap).sum::<i32>() - gap <= area.height;
    let shown = fill_screens(&spans, view.cursor, if fits_at_once { area.height } else { body.height }, gap);
    let mut top = body.y;
    for at in shown.rows.clone() {
        if at > shown.rows.start {
            top += gap_above(&rows[at]);
        }
        let place = area.rows(top, (top + heights[at]).min(area.bottom()));
        builder.target(place, Target::Option(at));
        draw(builder, at, place);
        top += heights[at] + gap;
    }
    if shown.count > 1 {
        let pager = area.rows(body.bottom(), area.bottom());
        let first_of_next = shown.rows.end % rows.len();
        builder.pager(shown.number, shown.count, pager);
        builder.target(pager.rows(pager.y, pager.bottom() + builder.px(28.0)), Target::Cursor(first_of_next));
    }
    builder.list.place = ListPlace { rows: shown.rows, ..ListPlace::default() };
}

/// Gives each row the height of a row with a short label, and a line more for each that its own label is likely to add.
fn guess_heights(builder: &mut DisplayListBuilder, rows: &[Row], style: RowStyle, room: Size) -> Vec<i32> {
    let samples: Vec<_> = rows[..SAMPLED_ROWS]
        .iter()
        .map(|row| set(builder, &Row { label: "A".into(), ..row.clone() }, style, room))
        .collect();
    let least = samples.iter().map(|sample| sample.height).fold(1, i32::max);
    let width = samples.iter().map(|sample| room.width - sample.lead - sample.trail).fold(room.width, i32::min);
    let pen = builder.pen(28.0, builder.theme.text);
    // A byte is about half as wide as the type is high, in Latin letters and in Chinese characters alike.
    let bytes_a_line = ((width as f32 / (pen.size * 0.5)) as i32).max(1);
    let more_lines = |row: &Row| (row.label.len() as i32 / bytes_a_line).min(MOST_LABEL_LINES - 1);
    rows.iter().map(|row| (least + more_lines(row) * pen.line_height()).min(room.height)).collect()
}

/// Puts as many rows on each screen as fit in `height`. Each row comes as the gap above it and its own height.
fn fill_screens(rows: &[(i32, i32)], cursor: usize, height: i32, gap: i32) -> ShownRows {
    let mut firsts = vec![0];
    let mut top = 0;
    for (at, (gap_above, own_height)) in rows.iter().enumerate() {
        if top > 0 {
            top += gap_above;
        }
        if top > 0 && top + own_height > height {
            firsts.push(at);
            top = 0;
        }
        top += own_height + gap;
    }
    let number = firsts.partition_point(|&first| first <= cursor) - 1;
    ShownRows {
        rows: firsts[number]..firsts.get(number + 1).copied().unwrap_or(rows.len()),
        number,
        count: firsts.len(),
    }
}

fn set(builder: &mut DisplayListBuilder, row: &Row, style: RowStyle, room: Size) -> RowLayout {
    let theme = builder.theme;
    let padding = builder.px(14.0);
    let lead = builder.px(match style {
        RowStyle::Plain => 46.0,
        RowStyle::Illustrated => 100.0,
        RowStyle::Compact => 78.0,
    });
    let detail = row.detail.as_ref().filter(|_| style != RowStyle::Compact);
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
    let mut label_in = |height: i32| {
        builder.shaper.layout_to_fit(
            &row.label,
            label_pen,
            Size::new(width, height.min(label_pen.line_height() * MOST_LABEL_LINES)),
        )
    };
    let mut words = label_in(if detail.is_some() { height / 2 } else { height });
    // A whole title matters more than its details.
    if words.is_cut && detail.is_some() {
        words = label_in(height * 3 / 4);
    }
    if let Some(detail) = detail {
        let pen = Pen { align: Align::Start, ..builder.pen(20.0, theme.muted) };
        let room = Size::new(width, (height - words.height()).min(pen.line_height() * 4));
        words = words.above(0, builder.shaper.layout_to_fit(detail, pen, room));
    }
    let least = if style == RowStyle::Illustrated { builder.px(112.0).min(room.height) } else { 0 };
    RowLayout {
        height: (words.height().max(value.height()) + padding * 2).max(least).max(builder.fingertip()),
        words,
        value,
        lead,
        style,
        trail,
    }
}

fn draw_row(builder: &mut DisplayListBuilder, row: &Row, entry: &RowLayout, area: Rect, is_current: bool) {
    let theme = builder.theme;
    let padding = builder.px(14.0);
    cursor_plate(builder, area, is_current);
    let lead = area.columns(area.x, area.x + entry.lead);
    if entry.style != RowStyle::Plain {
        let [width, height] = if entry.style == RowStyle::Compact { [54.0, 54.0] } else { [64.0, 92.0] };
        let thumbnail = lead.centered(Size::new(builder.px(width), builder.px(height).min(area.height - 4)));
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
