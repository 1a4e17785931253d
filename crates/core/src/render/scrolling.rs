//! Draws rows that a finger scrolls, and the signs that there are more.

use super::builder::DisplayListBuilder;
use super::color::blend;
use crate::base::Rect;
use crate::view::{ListPlace, ListView, Target};

/// Each row comes as the gap above it and its own height. `draw` draws the row with an index in its place.
pub fn rows(
    builder: &mut DisplayListBuilder,
    view: &ListView,
    spans: &[(i32, i32)],
    window: Rect,
    mut draw: impl FnMut(&mut DisplayListBuilder, usize, Rect),
) {
    let mut length = -spans.first().map_or(0, |(above, _)| *above);
    let mut stack = |&(above, height): &(i32, i32)| {
        length += above + height;
        Rect::new(window.x, length - height, window.width, height)
    };
    let places: Vec<_> = spans.iter().map(&mut stack).collect();
    let most_scroll = (length - window.height).max(0);
    let cursor = places.get(view.cursor).filter(|row| row.bottom() > window.height);
    let to_the_cursor = cursor.map_or(0, |row| row.y - (window.height - row.height) / 2);
    let scroll = view.scroll.unwrap_or(to_the_cursor).clamp(0, most_scroll);
    let first = places.partition_point(|row| row.bottom() <= scroll);
    let rows = first..places.partition_point(|row| row.y < scroll + window.height);
    for at in rows.clone() {
        let place = Rect { y: window.y + places[at].y - scroll, ..places[at] };
        let visible = place.intersection(window);
        if visible.height >= builder.fingertip() {
            builder.target(visible, Target::Option(at));
        }
        match visible == place {
            true => draw(builder, at, place),
            false => builder.cropped(window, |builder| draw(builder, at, place)),
        }
    }
    builder.list.place = ListPlace { rows, scroll, most_scroll };
    if most_scroll > 0 {
        signs_of_more(builder, window, scroll, most_scroll);
    }
}

/// The rows fade out towards each end that has more, beside a scroll bar.
fn signs_of_more(builder: &mut DisplayListBuilder, window: Rect, scroll: i32, most_scroll: i32) {
    let theme = builder.theme;
    let fade = builder.px(34.0);
    builder.gradient(window.rows(window.y, window.y + fade.min(scroll)), theme.panel, 1.0, 0.0);
    let below = fade.min(most_scroll - scroll);
    builder.gradient(window.rows(window.bottom() - below, window.bottom()), theme.panel, 0.0, 1.0);
    let width = builder.px(6.0);
    let track = Rect::new(window.right() + width, window.y, width, window.height);
    let share = |length: i32, part: i32, whole: i32| (i64::from(length) * i64::from(part) / i64::from(whole)) as i32;
    let height = share(track.height, track.height, track.height + most_scroll).max(width * 5);
    let top = track.y + share(track.height - height, scroll, most_scroll);
    builder.plate(track, width, Some(blend(theme.panel, theme.accent, 0.18)), None);
    builder.plate(track.rows(top, top + height), width, Some(theme.accent), None);
}
