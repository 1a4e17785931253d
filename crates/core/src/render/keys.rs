//! The keypad on which a number is typed with three buttons.

use super::builder::DisplayListBuilder;
use super::list::cursor_plate;
use super::text::Align;
use crate::base::Rect;
use crate::view::{List, ListView, Target};

const COLUMNS: i32 = 7;
/// A key with a word on it is as wide as this many letters.
const WORD_KEY: i32 = 2;

pub fn draw(builder: &mut DisplayListBuilder, view: &ListView, area: Rect) {
    let theme = builder.theme;
    let list = &view.list;
    // `places` holds each key's row, first column and width.
    let mut places = Vec::new();
    let mut row = 0;
    let mut column = 0;
    for key in &list.rows {
        let width = if key.label.chars().count() > 1 { WORD_KEY } else { 1 };
        if column + width > COLUMNS {
            row += 1;
            column = 0;
        }
        places.push((row, column, width));
        column += width;
    }
    let gap = builder.px(6.0);
    let step = area.width / COLUMNS;
    let pitch = (area.height * 2 / (row * 2 + 5)).min(step * 6 / 5);

    let typed = area.rows(area.y, area.y + pitch);
    field(builder, list, typed);

    let left = area.x + (area.width - step * COLUMNS + gap) / 2;
    let top = typed.bottom() + pitch / 2;
    for (at, (key, (row, column, width))) in list.rows.iter().zip(places).enumerate() {
        let place = Rect::new(left + column * step, top + row * pitch, width * step - gap, pitch - gap);
        builder.target(place, Target::Option(at));
        cursor_plate(builder, place, at == view.cursor);
        let color = if at == view.cursor {
            theme.highlight
        } else if key.is_inert {
            theme.muted
        } else {
            theme.text
        };
        let pen = builder.label_pen(if width > 1 { 24.0 } else { 34.0 }, color);
        builder.label(
            &key.label,
            pen.scaled((place.height as f32 / pen.line_height() as f32).min(1.0)),
            Align::Center,
            place,
        );
    }
}

/// Draws what has been typed so far, which is the list's note.
pub fn field(builder: &mut DisplayListBuilder, list: &List, area: Rect) {
    let theme = builder.theme;
    builder.plate(area, builder.radius(), Some(theme.inset_color()), Some(theme.rule));
    let pen = builder.label_pen(40.0, theme.text);
    let room = area.inset(builder.px(6.0), 0);
    builder.label(list.note.as_deref().unwrap_or(""), pen, Align::Center, room);
}
