//! Draws a page of a story.

mod challenge;
mod controls;
mod die;
mod layout;
mod options;
mod special;
mod status;
mod throw;

pub(super) use self::die::Die;

use dm_story::scene::{Block, Outcome, Verdict};

use self::controls::Controls;
use self::layout::PageLayout;
use self::status::StatusPanel;
use super::builder::DisplayListBuilder;
use super::display_item::{ByIdentity, Primitive};
use super::flow::Flow;
use super::text::{Pen, Text};
use crate::base::{Asset, Rect, Size};
use crate::media::{Fit, PictureRequest};
use crate::view::{PageView, RollView};

/// Draws the page, and returns the part of the screen where pop-ups would hide the least.
pub fn draw(builder: &mut DisplayListBuilder, page: &PageView, tumble: Option<f32>, room: Rect) -> Rect {
    if page.scene.full_screen.is_some() {
        return special::draw(builder, page, tumble, room);
    }
    let has_picture = page.picture.is_some() || page.video.is_some();
    let width = PageLayout::column_width(builder, has_picture, room);
    let status = StatusPanel::set(
        builder,
        match &page.roll {
            RollView::Revealed(throw) => &throw.status,
            _ => &page.scene.status,
        },
        width,
    );
    let controls = Controls::set(
        builder,
        page,
        Size::new(width, room.height * 2 / 5),
        PageLayout::is_placed(builder, has_picture),
    );
    let mut plan = PageLayout::new(builder, has_picture, room, controls.height(), status.height());

    backdrop(builder, page, &plan);
    let pen = if plan.crest.is_some() { builder.roomy_prose_pen() } else { builder.prose_pen() };
    let flow =
        Flow::new(builder, plan.prose, pen, |builder, pen| set_text(builder, page, &controls, pen, plan.prose.width));
    let is_thrown = page.roll != RollView::NotThrown;
    plan.share_out(builder, if is_thrown { 0 } else { plan.prose.height - flow.height(plan.prose) });
    if let Some(crest) = plan.crest {
        builder.crest(crest);
    }
    match &page.scene.challenge {
        Some(challenge) if is_thrown => throw::draw(builder, challenge, &page.roll, tumble, plan.table),
        _ => {
            flow.draw(builder, plan.prose, page.text_screen, page.moment.as_ref());
            if !page.is_typing {
                controls.draw(builder, page, plan.controls);
            }
        }
    }
    status.draw(builder, plan.status);
    plan.popups
}

/// Returns the request for a page's picture. Its size does not depend on the page's text or controls.
pub fn picture_request(screen: Size, asset: Asset, fills_screen: bool) -> PictureRequest {
    PictureRequest {
        asset,
        size: if fills_screen { screen } else { layout::picture_box(screen).size() },
        fit: Fit::Cover,
    }
}

/// Draws the page's video frame, or else its still picture, and returns whether either was ready.
fn picture(builder: &mut DisplayListBuilder, page: &PageView, area: Rect) -> bool {
    let screen = builder.size;
    let request =
        |asset: &Option<Asset>| Some(picture_request(screen, asset.clone()?, page.scene.full_screen.is_some()));
    builder.list.video = request(&page.video);
    let frame = builder.list.video.as_ref().and_then(|video| builder.pictures?.video_frame(video));
    match frame {
        Some(frame) => {
            builder.add(area, Primitive::Picture(ByIdentity(frame)));
            true
        }
        None => request(&page.picture).is_some_and(|request| builder.picture(request, area)),
    }
}

fn backdrop(builder: &mut DisplayListBuilder, page: &PageView, plan: &PageLayout) {
    let (theme, theme_assets) = (builder.theme, builder.theme_assets());
    let bezel = theme_assets.and_then(|theme_assets| theme_assets.bezel.as_ref());
    let roll_bezel = theme_assets
        .and_then(|theme_assets| theme_assets.roll_bezel.as_ref())
        .filter(|_| page.scene.challenge.is_some());
    if plan.prose.intersection(plan.upper) == plan.prose {
        builder.fill(plan.upper, theme.panel);
    } else if !plan.upper.is_empty() && !picture(builder, page, plan.upper) {
        builder.placeholder(plan.upper);
    }
    match bezel {
        Some(_) => builder.fill(plan.panel, theme.panel),
        None => builder.framed_panel(plan.panel.intersection(super::bar::above(builder))),
    }
    if bezel.is_none() && !plan.upper.is_empty() {
        let (Rect { x, y, .. }, thick) = (plan.panel, builder.px(2.0));
        let seam =
            if builder.is_landscape() { plan.panel.columns(x, x + thick) } else { plan.panel.rows(y, y + thick) };
        builder.fill(seam, theme.accent);
    }
    for bezel in bezel.into_iter().chain(roll_bezel) {
        for (area, overlay) in
            [plan.upper, plan.panel].into_iter().zip(bezel.overlays(plan.upper.size(), plan.panel.size()))
        {
            builder.add(area, Primitive::SparseOverlay(ByIdentity(overlay)));
        }
    }
}

/// Lays out the prose, with the name of any ending above it and whatever the controls could not hold below it.
fn set_text(builder: &mut DisplayListBuilder, page: &PageView, controls: &Controls, pen: Pen, width: i32) -> Text {
    let (scene, theme) = (&page.scene, builder.theme);
    let heading = match (&scene.outcome, scene.verdict) {
        (Some(Outcome::Ending { name } | Outcome::Chapter { name: Some(name) }), verdict) => {
            let color = theme.legible_color(verdict.map(Verdict::color)).unwrap_or(theme.accent);
            let end = if scene.closes_run() { "The End" } else { "End of the chapter" };
            // A name that is only the page's id, or its first words as an editor truncated them, is not a title.
            let title = Some(name.as_str()).filter(|name| *name != scene.id && !name.ends_with("..."));
            Some(verdict.map(Verdict::heading).or(title).map_or(("", end, color), |title| (end, title, color)))
        }
        (Some(Outcome::Death), _) => Some(("", "Your story ends here", theme.loss)),
        _ => None,
    };
    let mut text = Text::default();
    if let Some((over, name, color)) = heading {
        text = builder.shaper.layout(over, pen.scaled(0.8).italic().centered().colored(theme.muted), width);
        let pen = builder.label_pen(34.0, color).bold().centered();
        text = text.above(0, builder.layout_prose(&[Block::plain(name)], pen, width));
    }
    let prose = builder.layout_prose(&scene.prose, pen, width);
    let notes: Vec<_> = scene.dead_end.iter().chain(controls.overflow()).map(Block::plain).collect();
    let notes = builder.layout_prose(&notes, pen.italic().colored(theme.accent), width);
    let end = prose.rows.last().map_or(0, |row| row.position + row.line.text.trim_end().chars().count());
    text.at(0).above(pen.line_height() / 2, prose).above(pen.line_height() / 2, notes.at(end))
}
