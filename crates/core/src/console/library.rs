//! The games within reach: those on sticks, the one that a command named, and the bundled ones.

use std::path::{Path, PathBuf};
use std::sync::{Arc, Weak};

use crate::base::{Asset, JobId};
use crate::cartridge::{Cartridge, GameLoader, Listing, Listings, by_folder};
use crate::messages::{Job, Outbox};

pub(super) struct Library {
    /// The newest comes last.
    sticks: Vec<Stick>,
    /// The game that the command named.
    named: Option<Listing>,
    /// That game as it last loaded, even if an edit has broken it since.
    last_named: Option<Arc<Cartridge>>,
    bundled: Listings,
    /// The game that was picked, while it is being loaded.
    loading: Option<(JobId, Listing)>,
    /// The game that the cursor starts on.
    just_left: Weak<Cartridge>,
    /// The library has opened for a stick that was just plugged in, so the cursor starts among its games.
    pub has_a_new_stick: bool,
    /// The fonts that the titles of the games on sticks, and of the named one, may need.
    pub fonts: Arc<[Asset]>,
    /// It differs after any change of the games or the sticks.
    pub revision: u64,
}

struct Stick {
    root: PathBuf,
    /// Set until all its games are known. Another stick in the same place has another job.
    search: Option<JobId>,
    games: Vec<Listing>,
}

impl Stick {
    /// Whether it is known to hold no game, one game or several.
    fn is_known(&self) -> bool {
        self.search.is_none() || playable(&self.games) >= 2
    }
}

/// How many of these games load.
pub(super) fn playable(games: &[Listing]) -> usize {
    games.iter().filter(|listing| listing.game.is_ok()).count()
}

impl Library {
    pub fn new(named: Option<Listing>, bundled: Listings) -> Self {
        let last_named = named.as_ref().and_then(|named| named.cartridge().cloned());

        let mut library = Self {
            sticks: Default::default(),
            named,
            last_named,
            bundled,
            loading: Default::default(),
            just_left: Default::default(),
            has_a_new_stick: false,
            fonts: Default::default(),
            revision: 0,
        };
        library.note_a_change();
        library
    }

    pub fn last_named(&self) -> Option<&Arc<Cartridge>> {
        self.last_named.as_ref()
    }

    pub fn replace_named(&mut self, named: Listing) {
        self.last_named = named.cartridge().cloned().or(self.last_named.take());
        self.named = Some(named);
        self.note_a_change();
    }

    pub fn come_from(&mut self, game: Option<&Arc<Cartridge>>) {
        self.just_left = game.map(Arc::downgrade).unwrap_or_default();
        self.has_a_new_stick = false;
    }

    pub fn is_of_the_new_stick(&self, listing: &Listing) -> bool {
        let newest = self.sticks.last().filter(|_| self.has_a_new_stick);
        newest.is_some_and(|stick| stick.games.iter().any(|game| game.is(listing)))
    }

    /// Whether the game that was left last is one other than `game`.
    pub fn has_just_left_another_than(&self, game: &Arc<Cartridge>) -> bool {
        self.just_left.upgrade().is_some_and(|left| !Arc::ptr_eq(&left, game))
    }

    pub fn has_just_left(&self, listing: &Listing) -> bool {
        listing.cartridge().is_some_and(|game| self.just_left.ptr_eq(&Arc::downgrade(game)))
    }

    pub fn insert_stick(&mut self, root: PathBuf, outbox: &mut Outbox) {
        self.sticks.push(Stick { search: Some(outbox.start(Job::Search(root.clone()))), root, games: Vec::new() });
        self.note_a_change();
    }

    /// Files that the player has opened take the part of a stick that has been searched.
    pub fn add_files(&mut self, root: PathBuf, games: Vec<Listing>) {
        self.sticks.push(Stick { search: None, root, games });
        self.note_a_change();
    }

    /// Each stick with its games, the newest first.
    pub fn sticks(&self) -> impl Iterator<Item = (&PathBuf, &[Listing])> {
        self.sticks.iter().rev().map(|stick| (&stick.root, &stick.games[..]))
    }

    /// Gives the games that were on it; `None` if there was no such stick.
    pub fn remove_stick(&mut self, root: &Path) -> Option<Vec<Listing>> {
        let stick = self.sticks.remove(self.sticks.iter().position(|stick| stick.root == root)?);
        self.loading.take_if(|(_, loading)| stick.games.iter().any(|listing| listing.is(loading)));
        self.note_a_change();
        Some(stick.games)
    }

    /// The newest comes last.
    pub fn stick_roots(&self) -> Vec<PathBuf> {
        self.sticks.iter().map(|stick| stick.root.clone()).collect()
    }

    pub fn is_searching(&self, job: JobId) -> bool {
        self.sticks.iter().any(|stick| stick.search == Some(job))
    }

    pub fn awaits_a_job(&self) -> bool {
        self.loading.is_some() || self.sticks.iter().any(|stick| stick.search.is_some())
    }

    pub fn knows_what_to_offer(&self) -> bool {
        self.sticks.iter().all(Stick::is_known)
    }

    /// The games of the newest stick that has one that loads, or else of the newest that has a broken one.
    pub fn best_offer(&self) -> Vec<Listing> {
        let known = self.sticks.iter().filter(|stick| stick.is_known()).map(|stick| &stick.games);
        known.max_by_key(|games| (playable(games) > 0, !games.is_empty())).cloned().unwrap_or_default()
    }

    /// Adds what a search has found, and gives all that it has found so far.
    pub fn add_found(&mut self, job: JobId, games: Vec<Listing>, is_the_last: bool) -> Vec<Listing> {
        let Some(stick) = self.sticks.iter_mut().find(|stick| stick.search == Some(job)) else { return Vec::new() };
        stick.search.take_if(|_| is_the_last);
        stick.games.extend(games);
        let found = stick.games.clone();
        self.note_a_change();
        found
    }

    /// Any game that was picked before this one is no longer awaited.
    pub fn load(&mut self, listing: &Listing, loader: &GameLoader, outbox: &mut Outbox) {
        self.loading = Some((outbox.start(Job::LoadGame(loader.clone())), listing.clone()));
    }

    pub fn is_loading(&self, job: JobId) -> bool {
        self.loading.as_ref().is_some_and(|(own, _)| *own == job)
    }

    /// Gives the game that was being loaded.
    pub fn stop_loading(&mut self) -> Option<Listing> {
        Some(self.loading.take()?.1)
    }

    fn note_a_change(&mut self) {
        self.revision += 1;
        let listings = self.sticks.iter().rev().flat_map(|stick| &stick.games).chain(&self.named);
        let games = listings.filter_map(|listing| listing.game.as_ref().ok());
        self.fonts = games.flat_map(|game| game.title_fonts.clone()).collect();
    }

    /// Every game, with its folder if it shares one with some of its source's games but not all.
    pub fn by_folder(&self) -> impl Iterator<Item = (Option<&str>, &Listing)> {
        let on_sticks = self.sticks.iter().rev().flat_map(|stick| by_folder(&stick.games));
        on_sticks.chain(self.bundled.after(self.named.as_ref()))
    }

    pub fn has_cartridge(&self) -> bool {
        self.sticks.iter().any(|stick| !stick.games.is_empty())
    }

    /// The message about a stick that is still being read, or that adds nothing to the list.
    pub fn remark(&self) -> Option<&'static str> {
        Some(match self.sticks.iter().rfind(|stick| stick.games.is_empty() || stick.search.is_some())?.search {
            Some(_) => "library-reading",
            None => "library-empty-stick",
        })
    }
}
