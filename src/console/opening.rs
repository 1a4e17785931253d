//! From picking a game to its first page: the logo, then Continue or Start over.

use std::sync::Arc;
use std::time::Duration;

use dm_story::{Dice, Playthrough, Resumed};

use super::menu::MenuKind;
use super::panel::Panel;
use super::session::{Page, Session};
use super::{Command, Console, Stage};
use crate::cartridge::{Cartridge, Dress, Listing};
use crate::saves::{Damage, GameKey};

const LOGO: Duration = Duration::from_secs(2);
/// A slow stick delays the game's own typeface and bezel, but not the game.
const PATIENCE_FOR_DRESS: Duration = Duration::from_secs(4);

pub(super) struct Opening {
    pub cartridge: Arc<Cartridge>,
    pub dress: Arc<Dress>,
    logo_until: Duration,
    /// `None` once the dress has come.
    waits_until: Option<Duration>,
}

impl Opening {
    pub fn skip_logo(&mut self, now: Duration) {
        // A second press means that the player is done with waiting for the stick, too.
        if now >= self.logo_until {
            self.waits_until = None;
        }
        self.logo_until = now;
    }

    pub fn deadline(&self) -> Duration {
        self.waits_until.unwrap_or_default().max(self.logo_until)
    }
}

impl Console {
    /// Opens a game, or says why it will not open.
    pub(super) fn launch(&mut self, listing: &Listing) {
        let cartridge = match &listing.game {
            Ok(cartridge) => cartridge.clone(),
            Err(fault) => return self.open_panel(Panel::fault(fault)),
        };
        for warning in cartridge.story.warnings() {
            tracing::warn!("{warning}");
        }
        self.commands.push(Command::LoadDress(cartridge.clone()));
        let logo_until = self.now + if self.skips_opening { Duration::ZERO } else { LOGO };
        let (dress, waits_until) = (Arc::new(Dress::bare(&cartridge)), Some(self.now + PATIENCE_FOR_DRESS));
        self.open(Opening { cartridge, dress, logo_until, waits_until });
    }

    /// Opens the same game again with no logo, for another player or after saves are cleared.
    pub(super) fn reopen(&mut self) {
        match self.cartridge().cloned() {
            Some(cartridge) => {
                self.open(Opening { cartridge, dress: self.dress().clone(), logo_until: self.now, waits_until: None });
            }
            None => self.show_library(),
        }
    }

    fn open(&mut self, opening: Opening) {
        self.put_game_away();
        self.close_panels();
        self.last_activity = self.now;
        self.stage = Stage::Opening(opening);
    }

    pub(super) fn put_on(&mut self, cartridge: &Arc<Cartridge>, dress: Dress) {
        if !self.cartridge().is_some_and(|current| Arc::ptr_eq(current, cartridge)) {
            return;
        }
        match &mut self.stage {
            Stage::Opening(opening) => (opening.dress, opening.waits_until) = (Arc::new(dress), None),
            Stage::Playing(session) => session.dress = Arc::new(dress),
            Stage::Idle => {}
        }
        self.forget_measurements();
    }

    pub(super) fn finish_opening_when_ready(&mut self) {
        let Stage::Opening(opening) = &self.stage else { return };
        if self.now < opening.deadline() || !self.panels.is_empty() {
            return;
        }
        let story = &opening.cartridge.story;
        match self.records.damage(self.settings.player.as_deref(), story) {
            Some(Damage::PreviousCopyUsed) => {
                self.notices.post("The newest save was damaged, so the one before it is used.")
            }
            Some(Damage::Unreadable) => self.notices.post("The save could not be read, so this is a new game."),
            None => {}
        }
        if self.is_underway(story) && !self.skips_opening {
            self.open_menu(MenuKind::ContinueOrStartOver);
        } else {
            self.begin();
        }
    }

    /// Goes to the saved page, or to the first.
    pub(super) fn begin(&mut self) {
        self.start_session();
        self.close_panels();
        self.turn_page(None);
    }

    /// Picks up the save, if the game is still opening. Nothing shows or sounds until the page is turned.
    pub(super) fn start_session(&mut self) {
        let Stage::Opening(Opening { cartridge, dress, .. }) = &self.stage else { return };
        let (cartridge, dress, story) = (cartridge.clone(), dress.clone(), &cartridge.story.clone());
        let asked_for =
            self.first_page.take().and_then(|page| Playthrough::on_page(story, &page, Dice::seeded(self.seed)));
        let (mut play, resumed) = match (asked_for, self.record(story).and_then(|record| record.run.as_ref())) {
            (Some(play), _) => (play, Resumed::Exactly),
            (None, Some(save)) => Playthrough::resume(story, save),
            (None, None) => (Playthrough::new(story, Dice::seeded(self.seed)), Resumed::Exactly),
        };
        self.seed = self.seed.wrapping_add(1);
        play.dice_mut().load(self.loaded_faces.drain(..));
        self.tell_where(resumed);
        self.stage = Stage::Playing(Box::new(Session {
            page: Page::new(play.scene(), &cartridge),
            key: Arc::new(GameKey::of(story)),
            save_file: self.records.file_for(self.settings.player.as_deref(), story),
            cartridge,
            dress,
            play,
            turns: 0,
        }));
    }

    pub(super) fn tell_where(&mut self, resumed: Resumed) {
        match resumed {
            Resumed::Exactly => {}
            Resumed::Earlier => {
                self.notices.post("The game has changed and your page is gone, so you are back on an earlier one.")
            }
            _ => self.notices.post("The game has changed and your pages are gone, so it starts again."),
        }
    }

    /// On a real console, the bundled game that was being played when the power went.
    pub(super) fn interrupted_game(&self) -> Option<Listing> {
        let was_last = |listing: &&Listing| {
            let record = listing.game.as_ref().ok().and_then(|cartridge| self.record(&cartridge.story));
            record.is_some_and(|record| record.underway && record.sequence == self.records.latest_sequence())
        };
        self.shelf.listings().find(was_last).filter(|_| self.rotation.is_some()).cloned()
    }
}
