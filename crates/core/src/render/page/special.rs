//! Draws a page whose picture fills the screen, with the text over it.

use dm_story::look::{DESIGN_HEIGHT, DESIGN_WIDTH};
use dm_story::scene::FullScreen;

use super::controls::Controls;
use super::layout::Illustration;
use super::{picture, seam, set_text, throw};
use crate::base::{Rect, Size};
use crate::render::builder::DisplayListBuilder;
use crate::render::color::{WHITE, blend};
use crate::render::display_item::Primitive;
use crate::render::flow::{Flow, Sizing};
use crate::render::scenery;
use crate::render::text::Text;
use crate::view::{Motion, PageView, RollView, Target};

/// The opacity of the shade behind words that lie on a picture.
const SHADE: f32 = 0.8;
/// Margins that leave room for fewer lines than this are stretched downwards.
const FEWEST_LINES: i32 = 5;

/// Draws the page, and returns the part of the screen where pop-ups would hide the least.
pub fn draw(builder: &mut DisplayListBuilder, page: &PageView, motion: &Motion, room: Rect) -> Rect {
    let scene = &page.scene;
    let on_panel = builder.theme;
    let illustration = Illustration::of(builder, page);
    let has_picture = illustration == Illustration::Picture;
    // The author's margins and colours were meant for a picture.
    let wishes =
        scene.full_screen.clone().filter(|_| has_picture && builder.theme_assets().is_some()).unwrap_or_default();
    let room = if has_picture { room } else { panel_beside_scenery(builder, page, illustration, room) };
    if has_picture {
        if !picture::draw(builder, page, builder.size.rect()) {
            builder.fill(room, on_panel.backdrop);
        }
        // The text must be legible even where the picture under the shade is white.
        builder.theme = builder.dark_theme.on(blend(WHITE, on_panel.backdrop, SHADE));
        builder.theme.panel = on_panel.backdrop;
    }
    let shade = |builder: &mut DisplayListBuilder, words: Rect| {
        let feather = builder.px(44.0);
        let color = on_panel.backdrop;
        if has_picture && !words.is_empty() {
            builder.add(words.inset(-feather, -feather), Primitive::Shade { color, opacity: SHADE, feather });
        }
    };

    let gap = builder.px(24.0);
    let whole = builder.column(room).inset(0, builder.px(if has_picture { 34.0 } else { 38.0 }));
    let padded = padded(builder, &wishes, whole);
    let controls = Controls::set(builder, page, Size::new(padded.width, room.height * 2 / 5), false);
    let prompt = prompt(builder, page, &wishes, padded.width);
    let foot_height = prompt.as_ref().map_or(controls.height(), Text::height);
    let wished_top =
        wishes.prompt_y.filter(|_| prompt.is_some()).map(|y| (y / DESIGN_HEIGHT * builder.size.height as f32) as i32);
    let least = builder.prose_pen().line_height() * FEWEST_LINES;
    let foot_top = wished_top.unwrap_or(i32::MAX).max(padded.y + least + gap).min(whole.bottom() - foot_height);
    let foot = padded.rows(foot_top, foot_top + foot_height);
    let bottom = padded.bottom().max(padded.y + least).min(foot.y - gap);
    let last = padded.rows(padded.y.min(bottom - least).max(whole.y), bottom);
    let areas = [last.rows(last.y, last.bottom().max(padded.bottom())), last];
    let pen = if has_picture { builder.roomy_prose_pen().scaled(0.92) } else { illustration.pen(builder) };
    let sizing = if has_picture { Sizing::Shrinks } else { Sizing::Fixed };
    let flow =
        Flow::new(builder, areas, pen, sizing, |builder, pen| set_text(builder, page, &controls, pen, last.width));

    let taken = match &scene.challenge {
        Some(challenge) if page.roll != RollView::NotThrown => {
            let table =
                last.rows((foot.bottom() - builder.px(560.0 * builder.skin.text_scale)).max(last.y), foot.bottom());
            shade(builder, table);
            throw::draw(builder, challenge, &page.roll, motion, table);
            table
        }
        _ => {
            let is_last = flow.is_last(page.text_screen);
            let size = flow.size(builder, page.text_screen);
            let area = areas[usize::from(is_last)];
            let spare = (area.height - size.height).max(0);
            // On a picture the text sits low, so that the subject stays in view.
            let top = if has_picture && wishes.padding.is_none() { area.y + spare } else { area.y };
            let words = area.rows(top, (top + size.height).min(area.bottom()));
            let shows_foot = is_last && !page.is_typing;
            let foot_words =
                prompt.as_ref().map_or(foot, |prompt| foot.centered(Size::new(prompt.width(), foot.height)));
            let inked = Rect { width: if flow.whole().is_some() { size.width } else { words.width }, ..words };
            // Shades that overlap would show a darker band, so words that are close share one.
            match foot.y - words.bottom() {
                _ if !is_last => shade(builder, inked),
                apart if apart < builder.px(60.0) => shade(builder, inked.union(foot_words)),
                _ => {
                    for it in [inked, foot_words].into_iter().take(1 + usize::from(shows_foot)) {
                        shade(builder, it);
                    }
                }
            }
            flow.draw(builder, [words; 2], page.text_screen, page.moment.as_ref());
            match prompt {
                _ if !shows_foot => {}
                Some(prompt) => {
                    builder.write(&prompt, foot);
                    builder
                        .target(foot.inset(0, ((foot.height - builder.fingertip()) / 2 - 1).min(0)), Target::Option(0));
                }
                None => controls.draw(builder, page, foot),
            }
            words
        }
    };
    builder.theme = on_panel;
    let below = room.rows(taken.bottom(), foot.y);
    if below.height > taken.y { below } else { room.rows(0, taken.y.max(builder.px(170.0))) }
}

/// Draws the scenery of a page that has no picture, where any other page has it, and returns the panel for the text.
fn panel_beside_scenery(
    builder: &mut DisplayListBuilder,
    page: &PageView,
    illustration: Illustration,
    room: Rect,
) -> Rect {
    let area = illustration.area(builder);
    let beside = if builder.is_landscape() {
        room.columns(area.right(), room.right())
    } else {
        room.rows(area.bottom(), room.bottom())
    };
    let needed = illustration.pen(builder).line_height() * FEWEST_LINES * 2;
    let has_room = !area.is_empty() && beside.width.min(beside.height) >= needed;
    if !has_room {
        builder.framed_panel(room);
        return room;
    }
    scenery::of_a_page(builder, &page.scene, area);
    builder.framed_panel(beside);
    seam(builder, beside);
    beside
}

/// Returns the part of `whole` inside the author's margins. Those at the sides are dropped if lines would be too short.
fn padded(builder: &DisplayListBuilder, wishes: &FullScreen, whole: Rect) -> Rect {
    let Some(padding) = wishes.padding else { return whole };
    let Size { width, height } = builder.size;
    let across = |margin: f32| (margin / DESIGN_WIDTH * width as f32) as i32;
    let down = |margin: f32| (margin / DESIGN_HEIGHT * height as f32) as i32;
    let top = down(padding.top).clamp(whole.y, whole.bottom());
    let rows = whole.rows(top, (height - down(padding.bottom)).min(whole.bottom()));
    let narrow = rows.columns(across(padding.left).max(whole.x), (width - across(padding.right)).min(whole.right()));
    if narrow.width as f32 >= builder.prose_pen().size * 14.0 { narrow } else { rows }
}

/// Lays out the prompt that replaces a page's only option. Returns `None` unless there is exactly one option and the
/// prompt fits in two lines.
fn prompt(builder: &mut DisplayListBuilder, page: &PageView, wishes: &FullScreen, width: i32) -> Option<Text> {
    let [only] = page.scene.options.as_slice() else { return None };
    let color = builder.theme.legible_color(wishes.prompt_color).unwrap_or(builder.theme.accent);
    let pen = builder.label_pen(wishes.prompt_size.unwrap_or(26.0).min(48.0), color).italic().centered();
    let words = page.scene.full_screen.as_ref()?.prompt.as_ref().unwrap_or(&only.text);
    Some(builder.shaper.layout_to_fit(words, pen, Size::new(width, pen.line_height() * 2))).filter(|text| !text.is_cut)
}
