//! Draws a game's cover: its logo, or else one that is made from its title and its theme.

use dm_story::Color;
use dm_story::look::Preset;
use tiny_skia::Transform;

use super::builder::DisplayListBuilder;
use super::color::{BLACK, WHITE, blend, ensure_contrast};
use super::drawings::{SPARK, motif};
use super::ornament::{path, placed};
use super::palette::Palette;
use super::text::Pen;
use crate::base::{Rect, Size};
use crate::cartridge::Cover;
use crate::media::{Fit, PictureRequest};

/// Background colours, of which a game's title picks one. Most games have the default theme, and would look alike.
const GROUNDS: [u32; 6] = [0x1B2F6B, 0x0F4A4D, 0x4A1A5C, 0x5E1A2E, 0x1C4A2A, 0x33297A];
const SPARKS: u32 = 22;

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

fn made(builder: &mut DisplayListBuilder, view: &Cover, area: Rect) {
    let seed =
        view.title.bytes().fold(0x811c_9dc5_u32, |hash, byte| (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193));
    let palette = if builder.skin.high_contrast { Palette::HIGH_CONTRAST } else { Palette::of(view.preset) };
    let ground = match view.background {
        _ if builder.skin.high_contrast => BLACK,
        Some(own) => own,
        None if view.preset == Preset::default() => Color::hex(GROUNDS[(seed >> 8) as usize % GROUNDS.len()]),
        None => blend(palette.panel, palette.highlight, 0.2),
    };
    let ground = ensure_contrast(ground, WHITE, 9.0);
    let accent = ensure_contrast(view.accent.unwrap_or(palette.accent), ground, 4.5);
    builder.fill(area, ground);
    builder.gradient(area, BLACK, 0.0, 0.7);

    let short = area.width.min(area.height);
    let inner = area.inset(short / 9, short / 9);
    let pen = Pen { leading: 1.1, ..Pen::new(short as f32 / 8.5, palette.text).bold().centered() };
    let has_title = short >= builder.px(120.0);
    let words = if has_title { view.title.as_str() } else { "" };
    let title = builder.shaper.layout_to_fit(words, pen, Size::new(inner.width, inner.height * 2 / 5));
    let gap = if has_title { short / 16 } else { 0 };
    let side = (inner.height - title.height() - gap).min(inner.width * 4 / 5);
    let all = inner.centered(Size::new(inner.width, side + gap + title.height()));
    let medal = all.rows(all.y, all.y + side).centered(Size::new(side, side));
    if has_title {
        sparks(builder, seed, inner.rows(inner.y, medal.bottom()), accent);
        frame(builder, view.preset, area.inset(short / 28, short / 28), blend(ground, accent, 0.7));
    }
    let (x, y) = medal.center();
    let rays: String = (0..36).map(|ray| ray_at(ray as f32 * 10.0, if ray % 2 == 0 { 50.0 } else { 45.0 })).collect();
    builder.shape(
        path(&rays, Transform::from_scale(side as f32 / 100.0, side as f32 / 100.0).post_translate(x, y)),
        accent,
        0.55,
        None,
    );
    let disc = medal.inset(side / 8, side / 8);
    builder.plate(disc, side, Some(blend(ground, BLACK, 0.55)), Some(accent));
    builder.draw(motif(view.preset).emblem, placed(disc.inset(side / 11, side / 11)), accent);
    builder.write(&title, all.rows(medal.bottom() + gap, all.bottom()));
}

/// A thin wedge that points outwards, as SVG path data.
fn ray_at(degrees: f32, length: f32) -> String {
    let point = |turn: f32, radius: f32| {
        let (sine, cosine) = (degrees + turn).to_radians().sin_cos();
        format!("{} {}", cosine * radius, sine * radius)
    };
    format!("M{}L{}L{}Z", point(-2.2, 39.0), point(0.0, length), point(2.2, 39.0))
}

fn sparks(builder: &mut DisplayListBuilder, mut seed: u32, area: Rect, color: Color) {
    let mut below = |limit: i32| {
        seed = seed.wrapping_mul(1_664_525).wrapping_add(1_013_904_223);
        (seed >> 16) as i32 % limit.max(1)
    };
    for _ in 0..SPARKS {
        let side = area.width / 70 + below(area.width / 30);
        let place = Rect::new(area.x + below(area.width - side), area.y + below(area.height - side), side, side);
        builder.opacity = 0.25 + below(50) as f32 / 100.0;
        builder.draw(SPARK, placed(place), color);
    }
    builder.opacity = 1.0;
}

fn frame(builder: &mut DisplayListBuilder, preset: Preset, area: Rect, color: Color) {
    builder.plate(area, 0, None, Some(color));
    builder.corners(motif(preset).corner, area, area.width.min(area.height) / 9, color);
}
