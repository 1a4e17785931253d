//! What is likely to be shown next, so that it can be made ready while the player reads.

use dm_story::Scene;
use dm_story::scene::Upcoming;

use super::activity::Activity;
use super::illustration::picture_of;
use super::page::Page;
use super::session::Session;
use crate::base::{Asset, Language};
use crate::cartridge::MediaKind;
use crate::view::{Framing, PagePart, SLOTS};

/// Shaping a longer page ahead of time could hold up a press on this one.
const LONGEST_PREWARMED_BYTES: usize = 4000;

/// The pictures that can come next.
pub(super) fn upcoming_pictures(activity: &Activity) -> Vec<(Asset, Framing)> {
    let session = match activity {
        Activity::Idle => return Vec::new(),
        Activity::Opening(opening) => return Vec::from_iter(opening.first_picture.clone()),
        Activity::Playing(session) => session,
    };
    let cartridge = &session.game.cartridge;
    let page = &session.page;
    if page.throwing.is_some() {
        return picture_of(&session.play.bare_scene(), cartridge).into_iter().collect();
    }
    if page.finale.is_some() && page.part != PagePart::Card {
        let framings = [Framing::of(page.scene.full_screen.is_some(), false), Framing::Whole];
        return page.picture.iter().flat_map(|picture| framings.map(|framing| (picture.clone(), framing))).collect();
    }
    let framed = |next: &Upcoming| {
        let is_ending = cartridge.story.endings().iter().any(|ending| ending.picture == next.picture);
        Some((cartridge.find(&next.picture, MediaKind::Picture)?, Framing::of(next.full_screen, is_ending)))
    };
    page.scene.upcoming.iter().filter_map(framed).collect()
}

/// The recordings of the options on the buttons.
pub(super) fn option_recordings(session: &Session) -> impl Iterator<Item = Asset> {
    let options = session.page.scene.options.iter().skip(session.page.option_page * SLOTS).take(SLOTS);
    options.filter_map(|option| session.game.cartridge.option_recording(&option.text))
}

/// The sounds of the pages that the buttons can turn to.
pub(super) fn upcoming_sounds(session: &Session, language: &Language) -> Vec<Asset> {
    let cartridge = &session.game.cartridge;
    let sounds_of = |scene: Scene| {
        let once = [&scene.media.narration, &scene.media.effect].map(|paths| cartridge.find(paths, MediaKind::Sound));
        once.into_iter().chain([cartridge.background(&scene, language).map(|sound| sound.clip)]).flatten()
    };
    (0..SLOTS).filter_map(|slot| scene_after(session, slot)).flat_map(sounds_of).collect()
}

pub(super) fn scene_after(session: &Session, slot: usize) -> Option<Scene> {
    match session.page.throwing {
        Some(_) => (slot == 0).then(|| session.play.bare_scene()),
        None => session.play.scene_after(session.page.option_page * SLOTS + slot),
    }
}

/// The page that the button in this slot would turn to.
pub(super) fn page_after(session: &Session, slot: usize) -> Option<Page> {
    let scene = scene_after(session, slot);
    let scene = scene.filter(|scene| scene.text().len() <= LONGEST_PREWARMED_BYTES)?;
    Some(Page::new(scene, None, &session.game.cartridge, 0))
}
