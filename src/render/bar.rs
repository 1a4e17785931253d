//! The strip at the bottom that names the buttons.

use dm_story::Color;

use super::color::{WHITE, blend};
use super::sheet::Sheet;
use super::text::{Align, Pen, Text};
use crate::event::Button;
use crate::geometry::{Rect, Size};
use crate::view::Bar;

/// The colour of the Action button when it is lit.
const ROLL_RED: Color = Color::hex(0xC92A2A);
const ACTION: &str = "Action";

/// The screen, less the bar.
pub fn above(sheet: &Sheet) -> Rect {
    sheet.size.rect().rows(0, sheet.size.height - sheet.px(60.0 * sheet.label_scale()))
}

/// Whether the bar can show this label for Action in full.
pub fn holds(sheet: &mut Sheet, label: &str) -> bool {
    !action_label(sheet, label).is_cut
}

pub fn draw(sheet: &mut Sheet, bar: &Bar) {
    let area = sheet.size.rect().rows(above(sheet).bottom(), sheet.size.height);
    let on_panel = sheet.theme;
    sheet.theme = sheet.dark_theme;
    sheet.fill(area, on_panel.backdrop);
    sheet.fill(area.rows(area.y, area.y + sheet.px(1.0)), blend(on_panel.backdrop, sheet.theme.accent, 0.35));
    if bar.hints.iter().any(Option::is_some) {
        with_hints(sheet, bar, inner(sheet));
    } else {
        action_alone(sheet, bar, inner(sheet));
    }
    sheet.theme = on_panel;
}

fn inner(sheet: &Sheet) -> Rect {
    let area = sheet.size.rect().rows(above(sheet).bottom(), sheet.size.height);
    area.inset(sheet.px(20.0).max((area.width - sheet.px(900.0)) / 2), sheet.px(4.0))
}

fn label_pen(sheet: &Sheet) -> Pen {
    Pen { leading: 1.12, ..sheet.label_pen(23.0, sheet.theme.text) }
}

fn action_label(sheet: &mut Sheet, label: &str) -> Text {
    let (pen, area) = (label_pen(sheet), inner(sheet));
    let room = Size::new(area.width - pill_size(sheet, pen).width - sheet.px(14.0), area.height);
    sheet.shaper.set_in(label, pen.bold(), room)
}

fn action_alone(sheet: &mut Sheet, bar: &Bar, area: Rect) {
    let pen = label_pen(sheet);
    let start = pill(sheet, bar, pen, area) + sheet.px(14.0);
    let label = action_label(sheet, &bar.action);
    sheet.write_middle(&label, area.columns(start, area.right()));
    let rest = area.columns(start + label.width() + sheet.px(20.0), area.right());
    let pen = Pen { align: Align::Right, ..sheet.label_pen(17.0, sheet.theme.muted) };
    let aside = sheet.shaper.set_in_lines(bar.aside.unwrap_or(""), pen, rest.width, 1);
    if !aside.is_cut && aside.width() <= rest.width {
        sheet.write_middle(&aside, rest);
    }
}

/// Spreads the buttons along the bar, as large as they can be.
fn with_hints(sheet: &mut Sheet, bar: &Bar, area: Rect) {
    let hints = Button::CHOICES.into_iter().zip(bar.hints).filter_map(|(button, hint)| Some((button, hint?)));
    let cells: Vec<_> = hints.chain([(Button::Action, bar.action.as_str())]).collect();
    let gap = sheet.px(9.0);
    for (scale, is_last) in [(0.92, false), (0.8, false), (0.7, false), (0.6, false), (0.5, true)] {
        let pen = label_pen(sheet).scaled(scale);
        let pill_size = pill_size(sheet, pen);
        let labels: Vec<_> = cells.iter().map(|(_, label)| sheet.shaper.set(label, pen, area.width)).collect();
        let marks = pill_size.width + gap + (pill_size.height + gap) * (cells.len() as i32 - 1);
        let spare = (area.width - marks - labels.iter().map(Text::width).sum::<i32>()) / cells.len() as i32;
        if spare < gap && !is_last {
            continue;
        }
        let mut left = area.x + spare / 2;
        for ((button, _), label) in cells.iter().zip(labels) {
            left = gap
                + match button.slot() {
                    Some(slot) => {
                        let badge = area
                            .columns(left, left + pill_size.height)
                            .centered(Size::new(pill_size.height, pill_size.height));
                        sheet.badge(
                            slot + 1,
                            badge,
                            if bar.pressed == Some(*button) { WHITE } else { sheet.theme.highlight },
                        );
                        badge.right()
                    }
                    None => pill(sheet, bar, pen, area.columns(left, area.right())),
                };
            sheet.write_middle(&label, area.columns(left, area.right()));
            left += label.width() + spare;
        }
        return;
    }
}

fn pill_size(sheet: &mut Sheet, pen: Pen) -> Size {
    let height = (pen.size * 1.4 / sheet.shaper.optical_scale()) as i32;
    Size::new(sheet.shaper.set(ACTION, pen.scaled(0.8).bold(), i32::MAX).width() + height * 4 / 5, height)
}

/// Draws the Action button at the left of `area`, and returns its right edge.
fn pill(sheet: &mut Sheet, bar: &Bar, pen: Pen, area: Rect) -> i32 {
    let size = pill_size(sheet, pen);
    let pill = area.columns(area.x, area.x + size.width).centered(size);
    let (fill, ink) = match (bar.pressed == Some(Button::Action), bar.asks_for_roll) {
        (true, _) => (WHITE, sheet.theme.panel),
        (false, true) => (ROLL_RED, WHITE),
        (false, false) => (sheet.theme.accent, sheet.theme.panel),
    };
    sheet.plate(pill, size.height, Some(fill), None);
    sheet.label(ACTION, pen.scaled(0.8).bold().colored(ink), Align::Center, pill);
    pill.right()
}
