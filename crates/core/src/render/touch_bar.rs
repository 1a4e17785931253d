//! The strip at the bottom of a screen that is touched: buttons that say what they do.

use dm_story::Color;

use super::builder::DisplayListBuilder;
use super::color::{WHITE, blend};
use super::drawings::MENU;
use super::ornament::placed;
use super::text::{Pen, Text};
use crate::base::{Button, Rect};
use crate::view::{Bar, Target};

/// The colour of the Action button when it is lit.
pub const ROLL_RED: Color = Color::hex(0xC92A2A);

pub fn draw(builder: &mut DisplayListBuilder, bar: &Bar, area: Rect) {
    let area = area.inset(builder.px(8.0).max((area.width - builder.px(900.0)) / 2), 0);
    let mut rest = area;
    if bar.has_a_menu_button {
        rest = without_the_menu(builder, area);
        let place = area.columns(rest.right(), area.right());
        let face = face(builder, place);
        builder.plate(face, face.height / 4, None, Some(builder.theme.rule));
        builder.draw(MENU, placed(face.inset(0, face.height / 4)), builder.theme.text);
        builder.target(place, Target::Menu);
    }
    let action = Target::Button(Button::Action);
    let pinned = bar.pinned.iter().map(|(row, label)| (Target::Option(*row), label.as_str()));
    let hints = Button::CHOICES.into_iter().zip(bar.hints).filter_map(|(it, hint)| Some((Target::Button(it), hint?)));
    let cells: Vec<_> = pinned.chain(hints).chain((!bar.opens_the_menu).then_some((action, &*bar.action))).collect();
    let edge = |at: usize| rest.x + rest.width * at as i32 / cells.len() as i32;
    for (at, &(target, label)) in cells.iter().enumerate() {
        let place = rest.columns(edge(at), edge(at + 1));
        let theme = builder.theme;
        let (fill, ink) = match bar.pressed {
            Some(pressed) if target == Target::Button(pressed) => (WHITE, theme.panel),
            _ if target == action && bar.asks_for_roll => (ROLL_RED, WHITE),
            _ => (blend(theme.backdrop, theme.accent, 0.2), theme.text),
        };
        let face = face(builder, place);
        builder.plate(face, face.height / 4, Some(fill), Some(blend(fill, theme.accent, 0.5)));
        let text = label_in(builder, label, ink, place);
        builder.write_middle(&text, face.inset(builder.px(8.0), 0));
        builder.target(place, target);
    }
}

/// Whether a page's bar can show this label for Action in full.
pub fn holds(builder: &mut DisplayListBuilder, label: &str, area: Rect) -> bool {
    let place = without_the_menu(builder, area.inset(builder.px(8.0), 0));
    !label_in(builder, label, WHITE, place).is_cut
}

fn without_the_menu(builder: &DisplayListBuilder, area: Rect) -> Rect {
    area.columns(area.x, area.right() - builder.fingertip() * 5 / 4)
}

/// A button is drawn a little smaller than its target.
fn face(builder: &DisplayListBuilder, place: Rect) -> Rect {
    place.inset(builder.px(5.0), builder.px(8.0))
}

fn label_in(builder: &mut DisplayListBuilder, label: &str, ink: Color, place: Rect) -> Text {
    let pen = Pen { leading: 1.05, ..builder.label_pen(25.0, ink).bold().centered() };
    let room = face(builder, place).inset(builder.px(8.0), 0).size();
    builder.shaper.layout_to_fit(label, pen, room)
}
