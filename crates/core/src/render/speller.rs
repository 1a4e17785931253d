//! Draws the keys on which a name is spelt, in one row for each button.

use super::builder::DisplayListBuilder;
use super::keys::field;
use super::list::cursor_plate;
use super::text::Align;
use crate::base::{Button, Rect, Size};
use crate::view::{Key, List, Speller, Target};

pub fn draw(builder: &mut DisplayListBuilder, list: &List, speller: &Speller, area: Rect) {
    let pen = builder.label_pen(20.0, builder.theme.muted).centered();
    // Without a field, the keys are the first letters of a library's titles.
    let hint = builder.shaper.layout_to_fit(
        builder.skin.locale.text(if list.note.is_some() { "name-hint" } else { "library-letters-hint" }),
        pen,
        Size::new(area.width, area.height / 5),
    );
    let pitch = ((area.height - hint.height()) * 2 / 9).min(builder.px(130.0));
    if list.note.is_some() {
        field(builder, list, area.rows(area.y, area.y + pitch));
    }
    let gap = pitch / 8;
    let mut top = area.y + pitch * 5 / 4;
    for ((number, button), keys) in (1..).zip(Button::CHOICES).zip(&speller.groups) {
        let row = area.rows(top, top + pitch - gap);
        let side = builder.px(48.0).min(row.height * 2 / 3);
        cursor_plate(builder, row, false);
        let lead = row.columns(row.x, row.x + side * 3 / 2);
        builder.badge(number, lead.centered(Size::new(side, side)), builder.theme.highlight);
        draw_keys(builder, keys, row.columns(lead.right(), row.right() - side / 4));
        builder.target(row, Target::Button(button));
        top += pitch;
    }
    builder.write(&hint, area.rows(area.y + pitch * 17 / 4 + gap, area.bottom()));
}

fn draw_keys(builder: &mut DisplayListBuilder, keys: &[Key], area: Rect) {
    let is_word = |key: &Key| key.label.chars().count() > 1;
    let cells: i32 = keys.iter().map(|key| 1 + i32::from(is_word(key))).sum();
    let cell = area.width / cells.max(3);
    let mut left = area.x;
    for key in keys {
        let place = area.columns(left, left + cell * (1 + i32::from(is_word(key))));
        let pen = builder.label_pen(if is_word(key) { 28.0 } else { 46.0 }, builder.theme.text);
        let widest = if is_word(key) { place.width as f32 / 3.6 } else { place.width as f32 * 0.85 };
        builder.label(
            &key.label,
            pen.scaled((widest.min(place.height as f32 * 0.7) / pen.size).min(1.0)),
            Align::Center,
            place,
        );
        if let [row] = key.rows[..] {
            builder.target(place, Target::Option(row));
        }
        left = place.right();
    }
}
