//! Takes up the author's edits to a game without losing the player's place.

use super::panel::{Panel, Purpose};
use super::session::Page;
use super::{Command, Console, Stage};
use crate::cartridge::Listing;

impl Console {
    pub(super) fn reloaded(&mut self, listing: Listing) {
        let is_in_play = self.shelf.last_named().is_some_and(|named| self.is_current(named));
        self.shelf.replace_named(listing.clone());
        self.panels.retain(|panel| !matches!(panel, Panel::Reader(reader) if reader.purpose == Purpose::Fault));
        self.last_activity = self.now;
        match (&listing.game, &mut self.stage) {
            (Ok(cartridge), Stage::Playing(session)) if is_in_play => {
                let (play, resumed) = dm_story::Playthrough::resume(&cartridge.story, &session.play.save());
                session.page = Page::new(play.scene(), cartridge);
                (session.play, session.cartridge) = (play, cartridge.clone());
                session.target.follow_edits(cartridge.key.clone());
                self.commands.push(Command::LoadDress(cartridge.clone()));
                self.tell_where(resumed);
                self.close_panels();
                self.turn_page(None);
            }
            // A fault opens over the game, which goes on as it was last loaded.
            _ => self.launch(&listing),
        }
    }
}
