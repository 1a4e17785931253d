//! Draws a game's cover: its logo, or else one that is made from its title and its theme, for a child to know it by.

use super::builder::DisplayListBuilder;
use super::color::{BLACK, WHITE};
use super::scenery;
use super::text::Pen;
use crate::base::{Rect, Size};
use crate::cartridge::Cover;
use crate::media::{Fit, PictureRequest};

pub fn fill_screen(builder: &mut DisplayListBuilder, view: &Cover, room: Rect) {
    builder.fill(room, builder.theme.backdrop);
    // The picture was made for the whole screen, so it is fitted to that and the bar covers its bottom edge.
    let request = |asset| PictureRequest { asset, size: builder.size, fit: Fit::Contain };
    match view.picture.clone().map(request) {
        Some(request) => _ = builder.picture(request, builder.size.rect()),
        None => made(builder, view, room),
    }
}

/// Draws a game's cover over all of `area`, which may be as small as a thumbnail.
pub fn draw(builder: &mut DisplayListBuilder, view: &Cover, area: Rect) {
    let Some(asset) = view.picture.clone() else { return made(builder, view, area) };
    if !builder.picture(PictureRequest { asset, size: area.size(), fit: Fit::CoverFromTop }, area) {
        builder.placeholder(area);
    }
}

/// Splits the room into a picture's box and a panel of about this many pixels. The box is empty if it would be tiny.
pub fn split(builder: &DisplayListBuilder, room: Rect, panel: Size) -> (Rect, Rect) {
    let (area, rest) = if builder.is_landscape() {
        let edge = (room.width - panel.width).clamp(0, room.width * 2 / 5);
        (room.columns(0, edge), room.columns(edge, room.right()))
    } else {
        let edge = (room.height - panel.height).clamp(0, room.height / 2);
        (room.rows(0, edge), room.rows(edge, room.bottom()))
    };
    if area.width.min(area.height) < builder.px(120.0) { (Rect::default(), room) } else { (area, rest) }
}

/// Draws the picture of a cover alone, where its title is written beside it.
pub fn draw_untitled(builder: &mut DisplayListBuilder, view: &Cover, area: Rect) {
    match view.picture {
        Some(_) => draw(builder, view, area),
        None => _ = scenery::of_a_cover(builder, view, area, area.y + area.height / 8),
    }
}

fn made(builder: &mut DisplayListBuilder, view: &Cover, area: Rect) {
    let short = area.width.min(area.height);
    let margin = short / 14;
    let pen = Pen { leading: 1.1, ..Pen::new(short as f32 / 9.0, WHITE).bold().centered() };
    let room = Size::new(area.width - margin * 2, area.height * 3 / 10);
    let title = builder.shaper.layout_to_fit(&view.title, pen, room);
    if title.is_cut || short < builder.px(120.0) {
        return draw_untitled(builder, view, area);
    }
    let top = area.y + margin + (area.height - area.width).max(0) / 3;
    let words = area.inset(margin, 0).rows(top, top + title.height());
    let sky = scenery::of_a_cover(builder, view, area, words.bottom() + margin / 2);
    let shade = if builder.skin.high_contrast { BLACK } else { sky };
    builder.gradient(area.rows(area.y, words.bottom() + margin), shade, 0.9, 0.0);
    builder.write(&title, words);
}
