//! Games as they are listed, whether or not they load.

use std::collections::HashMap;
use std::sync::{Arc, LazyLock};

use dm_story::Fault;

use super::{Cartridge, GameLoader, ListedGame, has_archive_name};

/// A game that was found, or a file that was meant to be one but fails to load.
#[derive(Clone)]
pub struct Listing {
    /// The path of the game's main file, relative to where the search began.
    pub file: String,
    pub game: Result<Arc<ListedGame>, Fault>,
}

impl Listing {
    pub fn loaded(file: String, game: Result<Arc<Cartridge>, Fault>) -> Self {
        Self::new(file, game, None)
    }

    pub(super) fn new(file: String, game: Result<Arc<Cartridge>, Fault>, loader: Option<GameLoader>) -> Self {
        Self { file, game: game.map(|cartridge| Arc::new(ListedGame::of(cartridge, loader))) }
    }

    /// The game itself, if it is loaded. One that a command named always is, unless it has a fault.
    pub fn cartridge(&self) -> Option<&Arc<Cartridge>> {
        self.game.as_ref().ok()?.cartridge().ok()
    }

    /// Whether both list the very same game, and not just one with the same name.
    pub fn is(&self, other: &Self) -> bool {
        matches!((&self.game, &other.game), (Ok(own), Ok(others)) if Arc::ptr_eq(own, others))
    }

    /// Whether both are one game under one title, however it has been edited.
    pub fn is_an_edition_of(&self, other: &Self) -> bool {
        let are_editions =
            matches!((&self.game, &other.game), (Ok(own), Ok(others)) if own.key.is_an_edition_of(&others.key));
        are_editions && self.title() == other.title()
    }

    /// Puts `folder` before the path of the game, and of its fault if it has one.
    pub fn under(mut self, folder: &str) -> Self {
        self.file.insert_str(0, folder);
        if let Err(fault) = &mut self.game {
            fault.file.insert_str(0, folder);
        }
        self
    }

    /// Whether this is an archive or a folder that could not be searched, and so may hold no game at all.
    pub fn is_unsearched(&self) -> bool {
        self.game.is_err() && (has_archive_name(&self.file) || self.file.ends_with('/'))
    }

    /// The top-level folder that the game is in.
    pub fn folder(&self) -> Option<&str> {
        Some(self.file.split_once('/')?.0)
    }

    pub fn title(&self) -> &str {
        self.game.as_ref().map_or(&self.file, |game| game.title())
    }
}

/// Pairs each game with its folder, if that folder groups several of the games but not all. A folder with one game is
/// just that game's cartridge.
pub fn by_folder(games: &[Listing]) -> impl Iterator<Item = (Option<&str>, &Listing)> {
    let mut counts = HashMap::<_, usize>::new();
    for game in games.iter() {
        *counts.entry(game.folder()).or_default() += 1;
    }
    games.iter().map(move |game| (game.folder().filter(|_| (2..games.len()).contains(&counts[&game.folder()])), game))
}

/// Games that are loaded only when they are first listed.
pub struct Listings(LazyLock<Vec<Listing>, Box<dyn FnOnce() -> Vec<Listing> + Send>>);

impl Listings {
    pub fn new(load: impl FnOnce() -> Vec<Listing> + Send + 'static) -> Self {
        Self(LazyLock::new(Box::new(load)))
    }

    /// Lists the game that a command `named`, and then these games as [`by_folder`] gives them, leaving out any with
    /// the same title.
    pub fn after<'a>(&'a self, named: Option<&'a Listing>) -> impl Iterator<Item = (Option<&'a str>, &'a Listing)> {
        let others =
            by_folder(&self.0).filter(move |(_, game)| named.is_none_or(|named| named.title() != game.title()));
        named.map(|named| (None, named)).into_iter().chain(others)
    }
}

impl Default for Listings {
    fn default() -> Self {
        Self::new(Vec::new)
    }
}
