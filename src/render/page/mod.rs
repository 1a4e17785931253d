//! A page of a story.

mod challenge;
mod controls;
mod die;
mod options;
mod plan;
mod special;
mod status;
mod table;

use dm_story::scene::{Block, Outcome, Verdict};

use self::controls::Controls;
use self::plan::Plan;
use self::status::StatusPanel;
use super::flow::Flow;
use super::mark::{Ink, Same};
use super::sheet::Sheet;
use super::text::{Pen, Text};
use crate::cartridge::{Asset, Fit, PictureRequest};
use crate::geometry::{Rect, Size};
use crate::view::{PageView, RollView};

/// Returns the part of the screen where pop-ups hide least.
pub fn draw(sheet: &mut Sheet, page: &PageView, tumble: Option<f32>, room: Rect) -> Rect {
    if page.scene.full_screen.is_some() {
        return special::draw(sheet, page, tumble, room);
    }
    let has_picture = page.picture.is_some() || page.video.is_some();
    let width = Plan::column_width(sheet, has_picture, room);
    let status = StatusPanel::set(
        sheet,
        match &page.roll {
            RollView::Revealed(throw) => &throw.status,
            _ => &page.scene.status,
        },
        width,
    );
    let controls =
        Controls::set(sheet, page, Size::new(width, room.height * 2 / 5), Plan::is_placed(sheet, has_picture));
    let mut plan = Plan::new(sheet, has_picture, room, controls.height(), status.height());

    backdrop(sheet, page, &plan);
    let pen = if plan.crest.is_some() { sheet.roomy_prose_pen() } else { sheet.prose_pen() };
    let flow = Flow::new(sheet, plan.prose, pen, |sheet, pen| set_text(sheet, page, &controls, pen, plan.prose.width));
    let is_thrown = page.roll != RollView::NotThrown;
    plan.share_out(sheet, if is_thrown { 0 } else { plan.prose.height - flow.height(plan.prose) });
    if let Some(crest) = plan.crest {
        sheet.crest(crest);
    }
    match &page.scene.challenge {
        Some(challenge) if is_thrown => table::draw(sheet, challenge, &page.roll, tumble, plan.table),
        _ => {
            flow.draw(sheet, plan.prose, page.text_screen, page.moment.as_ref());
            if !page.is_typing {
                controls.draw(sheet, page, plan.controls);
            }
        }
    }
    status.draw(sheet, plan.status);
    plan.popups
}

/// The size at which a page's picture is decoded, whatever else is on the page.
pub fn picture_request(screen: Size, asset: Asset, fills_screen: bool) -> PictureRequest {
    PictureRequest {
        asset,
        size: if fills_screen { screen } else { plan::picture_box(screen).size() },
        fit: Fit::Cover,
    }
}

/// Draws the page's video, else its still, and says whether either was ready.
fn picture(sheet: &mut Sheet, page: &PageView, area: Rect) -> bool {
    let screen = sheet.size;
    let request =
        |asset: &Option<Asset>| Some(picture_request(screen, asset.clone()?, page.scene.full_screen.is_some()));
    sheet.layout.video = request(&page.video);
    let frame = sheet.layout.video.as_ref().and_then(|video| sheet.gallery?.video_frame(video));
    match frame {
        Some(frame) => {
            sheet.add(area, Ink::Picture(Same(frame)));
            true
        }
        None => request(&page.picture).is_some_and(|request| sheet.picture(request, area)),
    }
}

fn backdrop(sheet: &mut Sheet, page: &PageView, plan: &Plan) {
    let (theme, dress) = (sheet.theme, sheet.dress());
    let bezel = dress.and_then(|dress| dress.bezel.as_ref());
    let roll_bezel = dress.and_then(|dress| dress.roll_bezel.as_ref()).filter(|_| page.scene.challenge.is_some());
    if plan.prose.intersection(plan.upper) == plan.prose {
        sheet.fill(plan.upper, theme.panel);
    } else if !plan.upper.is_empty() && !picture(sheet, page, plan.upper) {
        sheet.understudy(plan.upper);
    }
    match bezel {
        Some(_) => sheet.fill(plan.panel, theme.panel),
        None => sheet.framed_panel(plan.panel.intersection(super::bar::above(sheet))),
    }
    if bezel.is_none() && !plan.upper.is_empty() {
        let (Rect { x, y, .. }, thick) = (plan.panel, sheet.px(2.0));
        let seam = if sheet.is_landscape() { plan.panel.columns(x, x + thick) } else { plan.panel.rows(y, y + thick) };
        sheet.fill(seam, theme.accent);
    }
    for bezel in bezel.into_iter().chain(roll_bezel) {
        for (area, film) in [plan.upper, plan.panel].into_iter().zip(bezel.films(plan.upper.size(), plan.panel.size()))
        {
            sheet.add(area, Ink::Film(Same(film)));
        }
    }
}

/// The prose, under the name of any ending, and followed by whatever the controls could not hold.
fn set_text(sheet: &mut Sheet, page: &PageView, controls: &Controls, pen: Pen, width: i32) -> Text {
    let (scene, theme) = (&page.scene, sheet.theme);
    let heading = match (&scene.outcome, scene.verdict) {
        (Some(Outcome::Ending { name } | Outcome::Chapter { name: Some(name) }), verdict) => {
            let color = theme.ink(verdict.map(Verdict::color)).unwrap_or(theme.accent);
            let end = if scene.closes_run() { "The End" } else { "End of the chapter" };
            // An id, or the first words of the page as an editor cuts them, will do in a list but is no title.
            let title = Some(name.as_str()).filter(|name| *name != scene.id && !name.ends_with("..."));
            Some(verdict.map(Verdict::heading).or(title).map_or(("", end, color), |title| (end, title, color)))
        }
        (Some(Outcome::Death), _) => Some(("", "Your story ends here", theme.loss)),
        _ => None,
    };
    let mut text = Text::default();
    if let Some((over, name, color)) = heading {
        text = sheet.shaper.set(over, pen.scaled(0.8).italic().centered().colored(theme.muted), width);
        let pen = sheet.label_pen(34.0, color).bold().centered();
        text = text.above(0, sheet.set_prose(&[Block::plain(name)], pen, width));
    }
    let prose = sheet.set_prose(&scene.prose, pen, width);
    let notes: Vec<_> = scene.dead_end.iter().chain(controls.overflow()).map(Block::plain).collect();
    let notes = sheet.set_prose(&notes, pen.italic().colored(theme.accent), width);
    let end = prose.rows.last().map_or(0, |row| row.position + row.line.text.trim_end().chars().count());
    text.at(0).above(pen.pitch() / 2, prose).above(pen.pitch() / 2, notes.at(end))
}
