//! What is likely to be shown next, so that it can be made ready while the player reads.

use dm_story::Scene;

use super::session::Page;
use super::{Console, Stage};
use crate::cartridge::{Asset, Cartridge, Kind};
use crate::view::{Body, SLOTS, View};

/// Setting a longer page ahead of time could hold up a press on this one.
const LONGEST_FORESEEN_BYTES: usize = 4000;

impl Console {
    /// The pictures of the pages that can come next, and whether each fills the screen.
    pub fn upcoming_pictures(&self) -> Vec<(Asset, bool)> {
        let session = match &self.stage {
            Stage::Idle => return Vec::new(),
            Stage::Opening(opening) => return opening.first_picture.iter().cloned().collect(),
            Stage::Playing(session) => session,
        };
        if session.page.throwing.is_some() {
            return picture_of(&session.play.glimpse(), &session.cartridge).into_iter().collect();
        }
        let upcoming = session.page.scene.upcoming.iter();
        upcoming
            .filter_map(|next| Some((session.cartridge.find(&next.picture, Kind::Picture)?, next.full_screen)))
            .collect()
    }

    /// The page that the button in this slot would turn to. It must never be shown: it may give a throw away.
    pub fn foreseen(&self, slot: usize) -> Option<View> {
        let session = self.visible_session()?;
        let scene = match session.page.throwing {
            Some(_) => (slot == 0).then(|| session.play.glimpse()),
            None => session.play.foresee(session.page.option_page * SLOTS + slot),
        };
        let page = Page::new(scene.filter(|scene| scene.text().len() <= LONGEST_FORESEEN_BYTES)?, &session.cartridge);
        Some(View { body: Body::Page(page.view(self.now, &self.settings)), ..self.view() })
    }
}

/// And whether it fills the screen.
pub(super) fn picture_of(scene: &Scene, cartridge: &Cartridge) -> Option<(Asset, bool)> {
    Some((cartridge.find(&scene.media.picture, Kind::Picture)?, scene.full_screen.is_some()))
}
