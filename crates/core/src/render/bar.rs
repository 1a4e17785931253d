//! The strip at the bottom that names the buttons.

use super::builder::DisplayListBuilder;
use super::color::{WHITE, blend};
use super::text::{Align, Pen, Text};
use super::touch_bar::{self, ROLL_RED};
use crate::base::{Button, Rect, Size};
use crate::view::{Bar, Target};

/// Returns the part of the screen above the bar.
pub fn above(builder: &DisplayListBuilder) -> Rect {
    let height = builder.px(60.0 * builder.label_scale()).max(builder.fingertip() * 9 / 8);
    builder.size.rect().rows(0, builder.size.height - height)
}

fn strip(builder: &DisplayListBuilder) -> Rect {
    builder.size.rect().rows(above(builder).bottom(), builder.size.height)
}

/// Whether the bar can show this label for Action in full.
pub fn holds(builder: &mut DisplayListBuilder, label: &str) -> bool {
    match builder.skin.fingertip {
        Some(_) => touch_bar::holds(builder, label, strip(builder)),
        None => !action_label(builder, label).is_cut,
    }
}

pub fn draw(builder: &mut DisplayListBuilder, bar: &Bar) {
    let area = strip(builder);
    let on_panel = builder.theme;
    builder.theme = builder.dark_theme;
    builder.fill(area, on_panel.backdrop);
    builder.fill(area.rows(area.y, area.y + builder.px(1.0)), blend(on_panel.backdrop, builder.theme.accent, 0.35));
    if builder.skin.fingertip.is_some() {
        touch_bar::draw(builder, bar, area);
    } else if bar.hints.iter().any(Option::is_some) {
        with_hints(builder, bar, inner(builder));
    } else {
        action_alone(builder, bar, inner(builder));
        builder.target(area, Target::Button(Button::Action));
    }
    builder.theme = on_panel;
}

fn inner(builder: &DisplayListBuilder) -> Rect {
    let area = strip(builder);
    area.inset(builder.px(20.0).max((area.width - builder.px(900.0)) / 2), builder.px(4.0))
}

fn label_pen(builder: &DisplayListBuilder) -> Pen {
    Pen { leading: 1.12, ..builder.label_pen(23.0, builder.theme.text) }
}

fn action_label(builder: &mut DisplayListBuilder, label: &str) -> Text {
    let pen = label_pen(builder);
    let area = inner(builder);
    let room = Size::new(area.width - pill_size(builder, pen).width - builder.px(14.0), area.height);
    builder.shaper.layout_to_fit(label, pen.bold(), room)
}

fn action_alone(builder: &mut DisplayListBuilder, bar: &Bar, area: Rect) {
    let pen = label_pen(builder);
    let start = pill(builder, bar, pen, area) + builder.px(14.0);
    let label = action_label(builder, &bar.action);
    builder.write_middle(&label, area.columns(start, area.right()));
    let rest = area.columns(start + label.width() + builder.px(20.0), area.right());
    let pen = Pen { align: Align::Right, ..builder.label_pen(17.0, builder.theme.muted) };
    let aside = builder.shaper.layout_max_lines(bar.aside.unwrap_or(""), pen, rest.width, 1);
    if !aside.is_cut && aside.width() <= rest.width {
        builder.write_middle(&aside, rest);
        // Whoever taps these words wants the menu, and must not roll the dice by it.
        if bar.aside_opens_the_menu {
            let left = rest.right() - aside.width() - builder.px(20.0);
            builder.target(
                Rect::between(left, above(builder).bottom(), builder.size.width, builder.size.height),
                Target::Menu,
            );
        }
    }
}

/// Spreads the buttons along the bar, as large as they can be.
fn with_hints(builder: &mut DisplayListBuilder, bar: &Bar, area: Rect) {
    let hints = Button::CHOICES.into_iter().zip(bar.hints).filter_map(|(button, hint)| Some((button, hint?)));
    let cells: Vec<_> = hints.chain([(Button::Action, bar.action.as_str())]).collect();
    let gap = builder.px(9.0);
    for (scale, is_last) in [(0.92, false), (0.8, false), (0.7, false), (0.6, false), (0.5, true)] {
        let pen = label_pen(builder).scaled(scale);
        let pill_size = pill_size(builder, pen);
        let labels: Vec<_> = cells.iter().map(|(_, label)| builder.shaper.layout(label, pen, area.width)).collect();
        let badges = cells.len() as i32 - 1;
        let items = pill_size.width + gap + (pill_size.height + gap) * badges;
        let spare = (area.width - items - labels.iter().map(Text::width).sum::<i32>()) / cells.len() as i32;
        if spare < gap && !is_last {
            continue;
        }
        let mut left = area.x + spare / 2;
        for ((button, _), label) in cells.iter().zip(labels) {
            let start = left - spare / 2;
            match button.slot() {
                Some(slot) => {
                    let side = pill_size.height;
                    let badge = area.columns(left, left + side).centered(Size::new(side, side));
                    let color = if bar.pressed == Some(*button) { WHITE } else { builder.theme.highlight };
                    builder.badge(slot + 1, badge, color);
                    left = badge.right() + gap;
                }
                None => left = pill(builder, bar, pen, area.columns(left, area.right())) + gap,
            }
            builder.write_middle(&label, area.columns(left, area.right()));
            left += label.width() + spare;
            builder.target(area.columns(start, left - spare / 2), Target::Button(*button));
        }
        return;
    }
}

fn pill_size(builder: &mut DisplayListBuilder, pen: Pen) -> Size {
    let height = (pen.size * 1.4 / builder.shaper.optical_scale()) as i32;
    Size::new(
        builder.shaper.layout(builder.skin.locale.text("action"), pen.scaled(0.8).bold(), i32::MAX).width()
            + height * 4 / 5,
        height,
    )
}

/// Draws the Action button at the left of `area`, and returns its right edge.
fn pill(builder: &mut DisplayListBuilder, bar: &Bar, pen: Pen, area: Rect) -> i32 {
    let size = pill_size(builder, pen);
    let pill = area.columns(area.x, area.x + size.width).centered(size);
    let (fill, ink) = match (bar.pressed == Some(Button::Action), bar.asks_for_roll) {
        (true, _) => (WHITE, builder.theme.panel),
        (false, true) => (ROLL_RED, WHITE),
        (false, false) => (builder.theme.accent, builder.theme.panel),
    };
    builder.plate(pill, size.height, Some(fill), None);
    builder.label(builder.skin.locale.text("action"), pen.scaled(0.8).bold().colored(ink), Align::Center, pill);
    pill.right()
}
