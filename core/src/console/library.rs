//! The games within reach: those on sticks, the one that a command named, and the bundled ones.

use std::path::{Path, PathBuf};
use std::sync::{Arc, Weak};

use crate::base::Asset;
use crate::cartridge::{Cartridge, Listing, Listings, by_folder};
use crate::messages::{Job, JobId, Outbox};
use crate::setup::Host;

pub(super) struct Library {
    /// The newest comes last.
    sticks: Vec<Stick>,
    /// The game that the command named.
    named: Option<Listing>,
    /// That game as it last loaded, even if an edit has broken it since.
    last_named: Option<Arc<Cartridge>>,
    bundled: Listings,
    /// The game that the cursor starts on.
    just_left: Weak<Cartridge>,
    /// The fonts that the titles of the games on sticks, and of the named one, may need.
    pub fonts: Arc<[Asset]>,
}

struct Stick {
    root: PathBuf,
    /// Set until its games are known. Another stick in the same place has another job.
    search: Option<JobId>,
    games: Vec<Listing>,
}

impl Library {
    pub fn new(named: Option<Listing>, bundled: Listings) -> Self {
        let last_named = named.as_ref().and_then(|named| named.game.clone().ok());
        let mut library =
            Self { sticks: Vec::new(), named, last_named, bundled, just_left: Weak::new(), fonts: Arc::default() };
        library.gather_fonts();
        library
    }

    pub fn last_named(&self) -> Option<&Arc<Cartridge>> {
        self.last_named.as_ref()
    }

    pub fn replace_named(&mut self, named: Listing) {
        self.last_named = named.game.clone().ok().or(self.last_named.take());
        self.named = Some(named);
        self.gather_fonts();
    }

    pub fn come_from(&mut self, game: Option<&Arc<Cartridge>>) {
        self.just_left = game.map(Arc::downgrade).unwrap_or_default();
    }

    pub fn has_just_left(&self, listing: &Listing) -> bool {
        listing.game.as_ref().is_ok_and(|game| self.just_left.ptr_eq(&Arc::downgrade(game)))
    }

    pub fn folder_just_left(&self) -> Option<String> {
        self.by_folder().find(|(_, listing)| self.has_just_left(listing))?.0.map(str::to_owned)
    }

    pub fn insert_stick(&mut self, root: PathBuf, outbox: &mut Outbox) {
        self.sticks.push(Stick { search: Some(outbox.start(Job::Search(root.clone()))), root, games: Vec::new() });
    }

    /// Gives the games that were on it; `None` if there was no such stick.
    pub fn remove_stick(&mut self, root: &Path) -> Option<Vec<Listing>> {
        let stick = self.sticks.remove(self.sticks.iter().position(|stick| stick.root == root)?);
        self.gather_fonts();
        Some(stick.games)
    }

    /// The newest comes last.
    pub fn stick_roots(&self) -> Vec<PathBuf> {
        self.sticks.iter().map(|stick| stick.root.clone()).collect()
    }

    pub fn awaits(&self, job: JobId) -> bool {
        self.sticks.iter().any(|stick| stick.search == Some(job))
    }

    pub fn is_searching(&self) -> bool {
        self.sticks.iter().any(|stick| stick.search.is_some())
    }

    pub fn finish_search(&mut self, job: JobId, games: Vec<Listing>) {
        if let Some(stick) = self.sticks.iter_mut().find(|stick| stick.search == Some(job)) {
            (stick.search, stick.games) = (None, games);
        }
        self.gather_fonts();
    }

    fn gather_fonts(&mut self) {
        let listings = self.sticks.iter().rev().flat_map(|stick| &stick.games).chain(&self.named);
        let is_past_latin = |c: char| c > '\u{24f}' && c.is_alphabetic();
        let needs_them = |game: &&Arc<Cartridge>| {
            game.story.tagline().into_iter().chain([game.story.title()]).any(|text| text.contains(is_past_latin))
        };
        self.fonts = listings
            .filter_map(|listing| listing.game.as_ref().ok())
            .filter(needs_them)
            .flat_map(|game| game.fonts())
            .collect();
    }

    /// Every game, with its folder if it shares one with some of its source's games but not all.
    pub fn by_folder(&self) -> impl Iterator<Item = (Option<&str>, &Listing)> {
        let on_sticks = self.sticks.iter().rev().flat_map(|stick| by_folder(&stick.games));
        on_sticks.chain(self.bundled.after(self.named.as_ref()))
    }

    pub fn has_cartridge(&self) -> bool {
        self.sticks.iter().any(|stick| !stick.games.is_empty())
    }

    /// The message about a stick that adds nothing to the list.
    pub fn remark(&self, host: Host) -> Option<&'static str> {
        Some(match self.sticks.iter().rfind(|stick| stick.games.is_empty())?.search {
            _ if host.is_browser() => "library-nothing-dropped",
            Some(_) => "library-reading",
            None => "library-empty-stick",
        })
    }
}
