//! Draws a page whose picture fills the screen, with the text over it.

use dm_story::look::{DESIGN_HEIGHT, DESIGN_WIDTH};
use dm_story::scene::FullScreen;

use super::controls::Controls;
use super::{picture, set_text, throw};
use crate::base::{Rect, Size};
use crate::render::builder::DisplayListBuilder;
use crate::render::color::{LEGIBLE, WHITE, blend};
use crate::render::flow::Flow;
use crate::render::text::Text;
use crate::view::{PageView, RollView, Target};

const SCRIM: f32 = 0.8;

/// Draws the page, and returns the part of the screen where pop-ups would hide the least.
pub fn draw(builder: &mut DisplayListBuilder, page: &PageView, tumble: Option<f32>, room: Rect) -> Rect {
    let (scene, on_panel) = (&page.scene, builder.theme);
    let wishes = scene.full_screen.clone().filter(|_| builder.theme_assets().is_some()).unwrap_or_default();
    let has_picture = page.picture.is_some() || page.video.is_some();
    if !has_picture {
        builder.framed_panel(room);
    } else {
        if !picture(builder, page, builder.size.rect()) {
            builder.fill(room, on_panel.backdrop);
        }
        // The text must be legible even where the picture under the scrim is white.
        builder.theme = builder.dark_theme.on(blend(WHITE, on_panel.backdrop, SCRIM), LEGIBLE);
        builder.theme.panel = on_panel.backdrop;
    }
    let (gap, whole) = (builder.px(20.0), builder.column(room).inset(0, builder.px(34.0)));
    let padded = padded(builder, &wishes, whole);
    let controls = Controls::set(builder, page, Size::new(padded.width, room.height * 2 / 5), false);
    let prompt = prompt(builder, page, &wishes, padded.width);
    let foot_height = prompt.as_ref().map_or(controls.height(), Text::height);
    let wished_top =
        wishes.prompt_y.filter(|_| prompt.is_some()).map(|y| (y / DESIGN_HEIGHT * builder.size.height as f32) as i32);
    let least = builder.prose_pen().line_height() * 5;
    let foot_top = wished_top.unwrap_or(i32::MAX).max(padded.y + least + gap).min(whole.bottom() - foot_height);
    let foot = padded.rows(foot_top, foot_top + foot_height);
    let bottom = padded.bottom().min(foot.y - gap);
    let area = padded.rows(padded.y.min(bottom - least).max(whole.y), bottom);

    let pen = if has_picture { builder.roomy_prose_pen().scaled(0.92) } else { builder.roomy_prose_pen() };
    let flow = Flow::new(builder, area, pen, |builder, pen| set_text(builder, page, &controls, pen, area.width));
    let is_thrown = page.roll != RollView::NotThrown;
    let spare = area.height - flow.height(area);
    let crest = if has_picture || is_thrown || spare < builder.px(190.0) { 0 } else { builder.px(170.0) };
    // Over a picture, the text sits low so that the picture's subject stays in view.
    let top = area.y + if has_picture { spare } else { (spare + crest) / 2 };
    let top = if is_thrown { foot.bottom() - builder.px(520.0 * builder.skin.text_scale) } else { top }.max(area.y);
    if has_picture {
        let (fade, shaded) = (builder.px(150.0), top - gap / 2);
        builder.gradient(room.rows(shaded - fade, shaded), on_panel.backdrop, 0.0, SCRIM);
        builder.gradient(room.rows(shaded, room.bottom()), on_panel.backdrop, SCRIM, 0.92);
    } else if crest > 0 {
        builder.crest(area.rows(top - crest, top - crest + builder.px(120.0)));
    }
    match &scene.challenge {
        Some(challenge) if is_thrown => {
            throw::draw(builder, challenge, &page.roll, tumble, area.rows(top, foot.bottom()))
        }
        _ => {
            flow.draw(builder, area.rows(top, area.bottom()), page.text_screen, page.moment.as_ref());
            match prompt {
                _ if page.is_typing => {}
                Some(_) if page.text_screen + 1 < builder.list.screens.len() => {}
                Some(prompt) => {
                    builder.write(&prompt, foot);
                    builder.target(foot, Target::Option(0));
                }
                None => controls.draw(builder, page, foot),
            }
        }
    }
    builder.theme = on_panel;
    room.rows(0, top.max(builder.px(170.0)))
}

/// Returns the part of `whole` inside the author's margins, or all of it if they leave too little room to read in.
fn padded(builder: &DisplayListBuilder, wishes: &FullScreen, whole: Rect) -> Rect {
    let Some(padding) = wishes.padding else { return whole };
    let Size { width, height } = builder.size;
    let across = |margin: f32| (margin / DESIGN_WIDTH * width as f32) as i32;
    let down = |margin: f32| (margin / DESIGN_HEIGHT * height as f32) as i32;
    let wished = Rect::between(
        across(padding.left),
        down(padding.top),
        width - across(padding.right),
        height - down(padding.bottom),
    );
    let (wished, pen) = (wished.intersection(whole), builder.prose_pen());
    if wished.width as f32 >= pen.size * 14.0 && wished.height >= pen.line_height() * 6 { wished } else { whole }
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
