//! What lies over any screen for a while: pop-ups, a notice, and dimming.

use super::color::BLACK;
use super::sheet::Sheet;
use crate::geometry::{Rect, Size};
use crate::view::Motion;

/// Pop-ups are centred on `stage`, which is where they hide least.
pub fn draw(sheet: &mut Sheet, motion: &Motion, stage: Rect) {
    sheet.theme = sheet.dark_theme;
    popups(sheet, motion, stage);
    if let Some(words) = &motion.notice {
        notice(sheet, words);
    }
    if motion.is_dimmed {
        sheet.wash(sheet.size.rect(), BLACK, 0.7, 0.7);
    }
}

fn popups(sheet: &mut Sheet, motion: &Motion, stage: Rect) {
    let theme = sheet.theme;
    let pen = sheet.label_pen(sheet.wish(|look| look.popup.size).unwrap_or(28.0), theme.text).bold().centered();
    let (height, gap) = (pen.pitch() + sheet.px(16.0), sheet.px(8.0));
    let travel = sheet.wish(|look| look.popup.travel).unwrap_or(26.0) * sheet.unit();
    let progress = motion.popup_progress.unwrap_or(0.5);
    // Together they move as the first does, so that they never cross.
    let rise = if motion.popups.first().is_some_and(|first| first.is_gain) { -travel } else { travel };
    let all = stage.centered(Size::new(stage.width, (height + gap) * motion.popups.len() as i32));
    let mut top = all.y.max(travel as i32 / 2 + gap) + (rise * (progress - 0.5)) as i32;
    sheet.start_layer();
    sheet.opacity = (progress / 0.1).min((1.0 - progress) / 0.2).clamp(0.0, 1.0);
    for popup in &motion.popups {
        let color = if popup.is_gain { theme.gain } else { theme.loss };
        let text = sheet.shaper.set_in(&popup.text, pen.colored(color), Size::new(stage.width - height * 2, height));
        let plate = stage.rows(top, top + height).centered(Size::new(text.width() + height, height));
        sheet.plate(plate, height, Some(theme.panel), Some(color));
        sheet.write_middle(&text, plate);
        top += height + gap;
    }
    sheet.opacity = 1.0;
}

fn notice(sheet: &mut Sheet, words: &str) {
    let (theme, padding) = (sheet.theme, sheet.px(16.0));
    let column = sheet.column(sheet.size.rect());
    let room = Size::new(column.width - padding * 2, sheet.size.height / 3);
    let text = sheet.shaper.set_in(words, sheet.label_pen(22.0, theme.text).centered(), room);
    let plate = column.rows(padding, padding * 3 + text.height());
    sheet.start_layer();
    sheet.plate(plate, sheet.radius(), Some(theme.panel), Some(theme.loss));
    sheet.write_middle(&text, plate);
}
