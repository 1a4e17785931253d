//! Draws the temporary overlays that any screen can have: pop-ups, a notice, the mark that saving fails, and dimming.

use super::builder::DisplayListBuilder;
use super::color::BLACK;
use crate::base::{Rect, Size};
use crate::view::Motion;

/// Draws the overlays. Pop-ups are centred on `stage`, the part of the screen where they hide the least.
pub fn draw(builder: &mut DisplayListBuilder, motion: &Motion, stage: Rect) {
    builder.theme = builder.dark_theme;
    popups(builder, motion, stage);
    if let Some(words) = &motion.notice {
        notice(builder, words);
    } else if let Some(words) = motion.unsaved_mark {
        mark(builder, words);
    }
    if motion.darkness >= 1.0 {
        builder.fill(builder.size.rect(), BLACK);
    } else if motion.darkness > 0.0 {
        builder.gradient(builder.size.rect(), BLACK, motion.darkness, motion.darkness);
    }
}

fn popups(builder: &mut DisplayListBuilder, motion: &Motion, stage: Rect) {
    let theme = builder.theme;
    let pen =
        builder.label_pen(builder.look_setting(|look| look.popup.size).unwrap_or(28.0), theme.text).bold().centered();
    let height = pen.line_height() + builder.px(16.0);
    let gap = builder.px(8.0);
    let travel = builder.look_setting(|look| look.popup.travel).unwrap_or(26.0) * builder.unit();
    let progress = motion.popup_progress.unwrap_or(0.5);
    // All the pop-ups move in the first one's direction, so that they never cross.
    let rise = if motion.popups.first().is_some_and(|first| first.is_gain) { -travel } else { travel };
    let all = stage.centered(Size::new(stage.width, (height + gap) * motion.popups.len() as i32));
    let mut top = all.y.max(travel as i32 / 2 + gap) + (rise * (progress - 0.5)) as i32;
    builder.start_layer();
    builder.opacity = (progress / 0.1).min((1.0 - progress) / 0.2).clamp(0.0, 1.0);
    for popup in &motion.popups {
        let color = if popup.is_gain { theme.gain } else { theme.loss };
        let text =
            builder.shaper.layout_to_fit(&popup.text, pen.colored(color), Size::new(stage.width - height * 2, height));
        let plate = stage.rows(top, top + height).centered(Size::new(text.width() + height, height));
        builder.plate(plate, height, Some(theme.panel), Some(color));
        builder.write_middle(&text, plate);
        top += height + gap;
    }
    builder.opacity = 1.0;
}

fn notice(builder: &mut DisplayListBuilder, words: &str) {
    let theme = builder.theme;
    let padding = builder.px(16.0);
    let column = builder.column(builder.size.rect());
    let room = Size::new(column.width - padding * 2, builder.size.height / 3);
    let text = builder.shaper.layout_to_fit(words, builder.label_pen(22.0, theme.text).centered(), room);
    let plate = column.rows(padding, padding * 3 + text.height());
    builder.start_layer();
    builder.plate(plate, builder.radius(), Some(theme.panel), Some(theme.loss));
    builder.write_middle(&text, plate);
}

fn mark(builder: &mut DisplayListBuilder, words: &str) {
    let theme = builder.theme;
    let pen = builder.label_pen(18.0, theme.loss).bold().centered();
    let height = pen.line_height() + builder.px(6.0);
    let margin = builder.px(6.0);
    let text = builder.shaper.layout_to_fit(words, pen, Size::new(builder.size.width / 2, height));
    let plate = builder.size.rect().rows(margin, margin + height).centered(Size::new(text.width() + height, height));
    builder.start_layer();
    builder.plate(plate, height, Some(theme.panel), Some(theme.loss));
    builder.write_middle(&text, plate);
}
