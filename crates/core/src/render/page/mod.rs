//! Draws a page of a story.

mod challenge;
mod closing;
mod controls;
mod die;
mod health;
mod layout;
mod marker;
mod options;
mod picture;
mod special;
mod status;
mod throw;

pub(super) use self::die::Die;
pub(super) use self::options::Options;
pub(super) use self::picture::draw_whole;
pub use self::picture::picture_request;

use dm_story::scene::Block;

use self::controls::Controls;
use self::layout::{Heights, Illustration, PageLayout};
use self::marker::MarkerBar;
use self::status::StatusPanel;
use super::builder::DisplayListBuilder;
use super::display_item::{ByIdentity, Primitive};
use super::flow::{Flow, Sizing};
use super::scenery;
use super::text::{Pen, Text};
use crate::base::{Rect, Size};
use crate::view::{Motion, PagePart, PageView, RollView};

/// Draws the page, and returns the part of the screen where pop-ups would hide the least.
pub fn draw(builder: &mut DisplayListBuilder, page: &PageView, motion: &Motion, room: Rect) -> Rect {
    match (page.part, &page.closing_card) {
        (PagePart::Card, Some(card)) => closing::draw(builder, page, card, room),
        (PagePart::Picture, _) if picture::draw(builder, page, builder.size.rect()) => {}
        (PagePart::Picture, _) => builder.placeholder(room),
        _ if page.scene.full_screen.is_some() => return special::draw(builder, page, motion, room),
        _ => return with_a_panel(builder, page, motion, room),
    }
    room.rows(0, builder.px(170.0))
}

fn with_a_panel(builder: &mut DisplayListBuilder, page: &PageView, motion: &Motion, room: Rect) -> Rect {
    let illustration = Illustration::of(builder, page);
    let is_thrown = page.roll != RollView::NotThrown;
    let width = PageLayout::column_width(builder, illustration, room);
    let status = if let RollView::Revealed(throw) = &page.roll { &throw.status } else { &page.scene.status };
    let status_panel = StatusPanel::set(builder, status, width);
    let is_placed = PageLayout::is_placed(builder, illustration);
    let controls = Controls::set(builder, page, Size::new(width, room.height * 2 / 5), is_placed);
    let told = page
        .told_throw
        .as_ref()
        .and_then(|(challenge, throw)| Some((MarkerBar::of(challenge)?, *throw.faces.first()?)));
    let strip = told.as_ref().map_or(0, |_| builder.px(76.0));
    let heights = Heights { prose: None, strip, controls: controls.height(), status: status_panel.height() };
    let mut plan = PageLayout::new(builder, illustration, room, heights);
    let pen = illustration.pen(builder);
    // The text may be short enough to leave the picture room after all, or too long for where the author has put it.
    let may_keep_its_picture = plan.upper.is_empty() && page.scene.challenge.is_none();
    if is_placed || (illustration == Illustration::Picture && may_keep_its_picture) {
        let prose = Some(set_text(builder, page, &controls, pen, width).height());
        let fitted = PageLayout::new(builder, illustration, room, Heights { prose, ..heights });
        if !fitted.upper.is_empty() && (may_keep_its_picture || fitted.upper == plan.upper) {
            plan = fitted;
        }
    }
    backdrop(builder, page, illustration, &plan);

    let strip = plan.take_strip(strip.min(plan.prose.height / 4));
    let set = |builder: &mut DisplayListBuilder, pen| set_text(builder, page, &controls, pen, plan.prose.width);
    let sizing = if illustration == Illustration::Picture { Sizing::Shrinks } else { Sizing::Fixed };
    let areas = [if page.keeps_its_options { plan.prose } else { plan.reading }, plan.prose];
    let flow = Flow::new(builder, areas, pen, sizing, set);
    if let Some((bar, face)) = told {
        let top = plan.prose.y - strip.height;
        bar.draw_with_marker(builder, strip.rows(top, top + strip.height * 4 / 5), bar.slide(face, 1.0));
    }
    match &page.scene.challenge {
        Some(challenge) if is_thrown => throw::draw(builder, challenge, &page.roll, motion, plan.table),
        _ => {
            flow.draw(builder, areas, page.text_screen, page.moment.as_ref());
            if !page.is_typing && (page.keeps_its_options || flow.is_last(page.text_screen)) {
                controls.draw(builder, page, plan.controls);
            }
        }
    }
    if let Some(health) = status.health {
        let threat = page.scene.challenge.as_ref().filter(|_| !matches!(page.roll, RollView::Revealed(_)));
        health::draw(builder, health, motion, threat, Rect { height: status_panel.gauge, ..plan.status });
    }
    status_panel.draw(builder, plan.status);
    plan.popups
}

fn backdrop(builder: &mut DisplayListBuilder, page: &PageView, illustration: Illustration, plan: &PageLayout) {
    let theme = builder.theme;
    let theme_assets = builder.theme_assets();
    let bezel = theme_assets.and_then(|theme_assets| theme_assets.bezel.as_ref());
    let roll_bezel = theme_assets
        .and_then(|theme_assets| theme_assets.roll_bezel.as_ref())
        .filter(|_| page.scene.challenge.is_some());
    if illustration != Illustration::Picture {
        scenery::of_a_page(builder, &page.scene, plan.upper);
    } else if !plan.upper.is_empty() && !picture::draw(builder, page, plan.upper) {
        builder.placeholder(plan.upper);
    }
    match bezel {
        Some(_) => builder.fill(plan.panel, theme.panel),
        None => builder.framed_panel(plan.panel.intersection(super::bar::above(builder))),
    }
    if bezel.is_none() && !plan.upper.is_empty() {
        seam(builder, plan.panel);
    }
    for bezel in bezel.into_iter().chain(roll_bezel) {
        for (area, overlay) in
            [plan.upper, plan.panel].into_iter().zip(bezel.overlays(plan.upper.size(), plan.panel.size()))
        {
            builder.add(area, Primitive::SparseOverlay(ByIdentity(overlay)));
        }
    }
}

/// Draws the line between a panel and the picture that it borders on.
fn seam(builder: &mut DisplayListBuilder, panel: Rect) {
    let Rect { x, y, .. } = panel;
    let thick = builder.px(2.0);
    let seam = if builder.is_landscape() { panel.columns(x, x + thick) } else { panel.rows(y, y + thick) };
    builder.fill(seam, builder.theme.accent);
}

/// Lays out the prose, with whatever the controls could not hold below it.
fn set_text(builder: &mut DisplayListBuilder, page: &PageView, controls: &Controls, pen: Pen, width: i32) -> Text {
    let scene = &page.scene;
    let theme = builder.theme;
    let prose = builder.layout_prose(&scene.prose, pen, width);
    let notes: Vec<_> = scene.dead_end.iter().chain(controls.overflow()).map(Block::plain).collect();
    let notes = builder.layout_prose(&notes, pen.italic().colored(theme.accent), width);
    let end = prose.rows.last().map_or(0, |row| row.position + row.line.text.trim_end().chars().count());
    prose.above(pen.line_height() / 2, notes.at(end))
}
