//! Games as they are listed, whether or not they load.

use std::collections::HashMap;
use std::sync::{Arc, LazyLock};

use dm_story::Fault;
use dm_story::search::Found;

use super::{Cartridge, Folder, HostAssets, has_archive_name};

/// A game that was found, or a file that was meant to be one but fails to load.
#[derive(Clone)]
pub struct Listing {
    /// The path of the game's main file, relative to where the search began.
    pub file: String,
    pub game: Result<Arc<Cartridge>, Fault>,
}

impl Listing {
    /// `files_in` lists a folder, whose path is relative to where the search began.
    pub(super) fn of(found: Found, files_in: impl FnOnce(&str) -> Arc<Folder>, host_assets: &Arc<HostAssets>) -> Self {
        let Found { folder, main_file, story, .. } = found;
        let cartridge =
            |story| Arc::new(Cartridge::new(story, files_in(&folder), main_file.clone(), host_assets.clone()));
        Self { game: story.map(cartridge), file: main_file }.under(&folder)
    }

    /// Names the game, and any fault, from further up.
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
        self.game.as_ref().map_or(&self.file, |cartridge| cartridge.story.title())
    }
}

/// Pairs each game with its folder, if that folder groups several of the games but not all. A folder with one game is
/// just that game's cartridge.
pub fn by_folder(games: &[Listing]) -> impl Iterator<Item = (Option<&str>, &Listing)> {
    let mut counts = HashMap::<_, usize>::new();
    games.iter().for_each(|game| *counts.entry(game.folder()).or_default() += 1);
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
