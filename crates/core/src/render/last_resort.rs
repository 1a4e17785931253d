//! A plain screen for a view that cannot be laid out. It needs no typeface or theme, and the game can be played on it.

use std::sync::Arc;

use embedded_graphics::mono_font::MonoTextStyle;
use embedded_graphics::mono_font::iso_8859_1::FONT_8X13;
use embedded_graphics::pixelcolor::Rgb888;
use embedded_graphics::prelude::{Drawable, OriginDimensions, Point, RgbColor};
use embedded_graphics::text::{Baseline, Text};

use super::DisplayList;
use super::display_item::{ByIdentity, DisplayItem, Primitive};
use super::magnified::Magnified;
use crate::base::{Canvas, Size};
use crate::view::{Body, Key, ListView, RollView, SLOTS, View};
use crate::wording::rolls;

const MARGIN: u32 = 4;

pub(super) fn lay_out(view: &View, size: Size) -> DisplayList {
    let mut canvas = Canvas::new(size);
    let mut is_clipped = false;
    // The largest size at which everything fits is used.
    for factor in (1..=(size.width.min(size.height) as u32 / 320).max(1)).rev() {
        let mut magnified = Magnified { canvas: &mut canvas, factor };
        let cell = FONT_8X13.character_size;
        let room = magnified.size();
        let columns = (room.width - MARGIN * 2) / cell.width;
        let rows = (room.height - MARGIN * 2) / cell.height;
        let wrapped = |text: &str| wrap(text, columns as usize);
        let mut lines = wrapped(&format!("{}\n\n{}", view.skin.locale.text("page-undrawable"), view.body.text()));
        let foot = wrapped(&controls(view));
        is_clipped = lines.len() + foot.len() > rows as usize;
        if is_clipped && factor > 1 {
            continue;
        }
        lines.truncate((rows as usize).saturating_sub(foot.len()));
        let text = [lines, foot].concat().join("\n");
        let style = MonoTextStyle::new(&FONT_8X13, Rgb888::WHITE);
        let Ok(_) =
            Text::with_baseline(&text, Point::new_equal(MARGIN as i32), style, Baseline::Top).draw(&mut magnified);
        break;
    }
    let picture = DisplayItem { area: size.rect(), primitive: Primitive::Picture(ByIdentity(Arc::new(canvas))) };
    DisplayList { items: vec![picture], is_clipped, ..DisplayList::default() }
}

/// Returns a blank line and then a description of what the buttons do.
fn controls(view: &View) -> String {
    let locale = view.skin.locale;
    let options = view.body.options();
    let mut lines = vec![String::new()];
    match &view.body {
        Body::Page(page) => {
            let on_buttons = (1..).zip(options.iter().skip(page.option_page * SLOTS).take(SLOTS));
            for (button, option) in on_buttons {
                let lock =
                    if option.enabled { String::new() } else { format!(" ({})", locale.text("terminal-locked")) };
                lines.push(format!("{button}: {}{lock}", option.text));
            }
            if let (Some(challenge), RollView::Revealed(throw)) = (&page.scene.challenge, &page.roll) {
                lines.push(rolls::verdict(locale, challenge, throw.success).to_owned());
            }
        }
        Body::List(ListView { speller: Some(speller), .. }) => {
            let spelt = |keys: &Vec<Key>| keys.iter().map(|key| &*key.label).collect::<Vec<_>>().join(" ");
            lines.extend((1..).zip(&speller.groups).map(|(button, keys)| format!("{button}: {}", spelt(keys))));
        }
        Body::List(list) if !list.list.shape.has_cursor() => {
            lines.extend((1..).zip(options).map(|(button, option)| format!("{button}: {}", option.text)));
        }
        Body::List(list) => lines.extend(options.get(list.cursor).map(|option| format!("> {}", option.text))),
        Body::Cover(_) | Body::Reader(_) => {}
    }
    lines.push(view.bar.in_words(locale));
    lines.join("\n")
}

/// Wraps `text` to `columns`. The font has only Latin-1, so common punctuation outside it is replaced with ASCII.
fn wrap(text: &str, columns: usize) -> Vec<String> {
    let text =
        text.replace(['‘', '’'], "'").replace(['“', '”'], "\"").replace(['–', '—', '−'], "-").replace('…', "...");
    let mut lines = Vec::new();
    for paragraph in text.split('\n') {
        let mut rest = paragraph;
        while let Some((end, _)) = rest.char_indices().nth(columns) {
            let (line, after) = rest.split_at(rest[..end].rfind(' ').map_or(end, |space| space + 1));
            lines.push(line.to_owned());
            rest = after;
        }
        lines.push(rest.to_owned());
    }
    lines
}
