//! The players, with their settings and their saves.

mod changes;
mod household;
mod replies;
mod save_client;

use std::sync::Arc;

use self::household::Household;
pub use self::save_client::SaveClient;
use crate::base::{GameKey, Language, Locale, Personal, Settings};
use crate::cartridge::{Cartridge, Listing};
use crate::saves::{Catalogue, Summary};
use crate::setup::Setup;

pub struct Profiles {
    pub saves: SaveClient,
    /// Whether a step or a setting could not be written, and still is not.
    pub is_saving_broken: bool,
    household: Household,
    /// For as long as the settings name no language.
    default_locale: Locale,
}

impl Profiles {
    pub fn new(settings: Settings, catalogue: Catalogue, setup: &Setup) -> Self {
        let saves = SaveClient::new(catalogue, setup.nonce);
        let household = Household::new(settings, setup.prefers_reduced_motion, &saves);
        Self { saves, is_saving_broken: false, household, default_locale: setup.locale }
    }

    pub fn settings(&self) -> &Settings {
        self.household.settings()
    }

    pub fn change_settings(&mut self, edit: impl FnOnce(&mut Settings)) {
        self.household.change(&mut self.saves, edit);
    }

    /// Whose saves are in use. `None` is the guest.
    pub fn player(&self) -> Option<&str> {
        self.household.player()
    }

    /// The current player's own settings.
    pub fn personal(&self) -> &Personal {
        self.settings().of(self.player())
    }

    /// Everyone who plays here. The guest counts only if they have a save, or were the last to play.
    pub fn everyone(&self) -> Vec<Option<String>> {
        let has_guest = self.player().is_none() || self.saves.catalogue().players().any(|player| player.is_none());
        let named = self.settings().players.iter().cloned().map(Some);
        has_guest.then_some(None).into_iter().chain(named).collect()
    }

    /// Whether that player, who may be new, is shown any game that is hidden from the one who is playing.
    pub fn may_see_more(&self, player: Option<&str>) -> bool {
        self.household.may_see_more(player)
    }

    /// Uses this player's saves, until the next start.
    pub fn visit_as(&mut self, player: Option<String>) {
        self.household.visit_as(player, &mut self.saves);
    }

    pub fn locale(&self) -> Locale {
        self.settings().locale().unwrap_or(self.default_locale)
    }

    /// The console's language, which may be one that it has no words in.
    pub fn language(&self) -> Language {
        self.settings().language().unwrap_or_else(|| self.default_locale.language().clone())
    }

    pub fn language_of(&self, cartridge: &Cartridge) -> Language {
        cartridge.likely_language().cloned().unwrap_or_else(|| self.language())
    }

    /// The current player's record of a game.
    pub fn record(&self, game: &GameKey) -> Option<Arc<Summary>> {
        self.saves.summary(self.player(), game)
    }

    /// Whether a grown-up has hidden this game from the current player.
    pub fn hides(&self, game: &Cartridge) -> bool {
        self.settings().hides(self.player(), &game.key, !game.story.content_warnings().is_empty())
    }

    pub fn hides_listing(&self, listing: &Listing) -> bool {
        let game = listing.game.as_ref();
        game.is_ok_and(|game| self.settings().hides(self.player(), &game.key, !game.content_warnings.is_empty()))
    }
}
