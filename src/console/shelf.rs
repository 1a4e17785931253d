//! The games within reach, and what happens as sticks come and go.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::menu::MenuKind;
use super::{Console, Stage};
use crate::cartridge::{Asset, Cartridge, Listing, Listings, by_folder};

pub(super) struct Shelf {
    /// The newest last.
    sticks: Vec<Stick>,
    /// The game that the command named.
    named: Option<Listing>,
    bundled: Listings,
    /// The named game, as it last loaded.
    last_named: Option<Arc<Cartridge>>,
    pub idle_picture: Option<Asset>,
}

struct Stick {
    root: PathBuf,
    /// `None` while it is being searched.
    games: Option<Vec<Listing>>,
}

impl Shelf {
    pub fn new(named: Option<Listing>, bundled: Listings, idle_picture: Option<Asset>) -> Self {
        let last_named = named.as_ref().and_then(|named| named.game.clone().ok());
        Self { sticks: Vec::new(), named, bundled, last_named, idle_picture }
    }

    pub fn last_named(&self) -> Option<&Arc<Cartridge>> {
        self.last_named.as_ref()
    }

    pub fn replace_named(&mut self, named: Listing) {
        self.last_named = named.game.clone().ok().or(self.last_named.take());
        self.named = Some(named);
    }

    pub fn listings(&self) -> impl Iterator<Item = &Listing> {
        self.sticks
            .iter()
            .rev()
            .flat_map(|stick| stick.games.iter().flatten())
            .chain(self.bundled.after(self.named.as_ref()))
    }

    /// Every game, with its folder if it shares one with some of its stick's games but not all.
    pub fn by_folder(&self) -> impl Iterator<Item = (Option<&str>, &Listing)> {
        let sticks = self.sticks.iter().rev().filter_map(|stick| stick.games.as_ref());
        let on_sticks = sticks.flat_map(|games| by_folder(games));
        on_sticks.chain(self.bundled.after(self.named.as_ref()).map(|game| (None, game)))
    }

    pub fn has_cartridge(&self) -> bool {
        self.sticks.iter().any(|stick| stick.games.as_ref().is_some_and(|games| !games.is_empty()))
    }

    /// What there is to say of a stick that adds nothing to the list.
    pub fn remark(&self) -> Option<&'static str> {
        self.sticks.iter().rev().find_map(|stick| match stick.games.as_deref() {
            None => Some("Reading the USB stick…"),
            Some([]) => Some("A USB stick is in, but it has no game.json at its top or up to two folders down."),
            Some(_) => None,
        })
    }
}

impl Console {
    pub(super) fn stick_inserted(&mut self, root: PathBuf) {
        self.stick_removed(&root);
        self.shelf.sticks.push(Stick { root, games: None });
        self.shelf_changed();
    }

    pub(super) fn stick_searched(&mut self, root: &Path, games: Vec<Listing>) {
        let is_awaited = |stick: &&mut Stick| stick.root == root && stick.games.is_none();
        let Some(stick) = self.shelf.sticks.iter_mut().find(is_awaited) else { return };
        stick.games = Some(games.clone());
        self.shelf_changed();
        for fault in games.iter().filter_map(|listing| listing.game.as_ref().err()) {
            tracing::warn!("{fault}");
        }
        let is_playable = games.iter().any(|listing| listing.game.is_ok());
        match games.as_slice() {
            [] => {}
            // Nothing that can be played is no reason to stop what is being played.
            _ if !is_playable && matches!(self.stage, Stage::Playing(_)) => {
                self.notices.post("The game on that stick will not load. The library says why.");
            }
            [only] => {
                self.show_library();
                self.launch(only);
            }
            _ => {
                self.put_game_away();
                self.show_library();
            }
        }
    }

    pub(super) fn stick_removed(&mut self, root: &Path) {
        let Some(at) = self.shelf.sticks.iter().position(|stick| stick.root == root) else { return };
        let games = self.shelf.sticks.remove(at).games.unwrap_or_default();
        let mut cartridges = games.iter().filter_map(|listing| listing.game.as_ref().ok());
        let loses_its_game = match self.cartridge() {
            Some(current) => cartridges.any(|cartridge| Arc::ptr_eq(cartridge, current)),
            None => !games.is_empty(),
        };
        if loses_its_game { self.show_library() } else { self.shelf_changed() }
    }

    /// Leaves any game for the library, with the cursor on that game.
    pub(super) fn show_library(&mut self) {
        let library = self.menu_panel(MenuKind::Library, None);
        self.put_game_away();
        self.close_panels();
        self.panels.insert(0, library);
    }

    fn shelf_changed(&mut self) {
        if matches!(self.stage, Stage::Idle) {
            self.last_activity = self.now;
        }
        self.rebuild_menus();
    }
}
