//! Lets the runtime search a stick, a folder or a zip for games, and then searches the zips that it passed.

use std::cell::RefCell;
use std::collections::{BTreeMap, HashMap};
use std::io;
use std::rc::Rc;
use std::sync::Arc;

use dm_story::search::find_games;
use dm_story::{Fault, Source, Story};

use super::archive::{has_archive_name, list_zip};
use super::{FileReader, Files, Folder, HostAssets, Listing, split_path};
use crate::base::Asset;

/// What is directly in a folder, by name. A subfolder's name ends in `/`, and it has no asset.
pub type Entries = BTreeMap<String, Option<Asset>>;

/// A place to search. The path of a folder in it is empty, or ends in `/`.
pub trait Tree {
    fn entries(&self, folder: &str) -> Entries;

    /// Every file under a folder, named from there.
    fn files_under(&self, folder: &str) -> Folder;
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Wanted {
    EveryGame,
    /// Only the game at the top, if the tree is that game's own folder. Otherwise every game.
    ItsOwnGame,
}

/// The games in the tree, shallowest first, and then those in its zips.
pub fn search<R: FileReader>(tree: &dyn Tree, wanted: Wanted, host_assets: &Arc<HostAssets>) -> Vec<Listing> {
    let source =
        TreeSource::<R> { tree, listed: RefCell::default(), scanned: RefCell::default(), archives: RefCell::default() };
    let mut listings = Vec::new();
    for found in find_games(&source, host_assets.rules) {
        let is_enough = wanted == Wanted::ItsOwnGame && found.owns_its_folder && found.folder.is_empty();
        listings.push(Listing::of(found, |folder| source.files_under(folder).folder, host_assets));
        if is_enough {
            return listings;
        }
    }
    let mut zipped: Vec<_> = source
        .archives
        .take()
        .into_iter()
        .flat_map(|(path, archive)| search_zip::<R>(&path, &archive, host_assets))
        .collect();
    drop_unpacked(&mut zipped, &listings);
    listings.extend(zipped);
    listings
}

fn search_zip<R: FileReader>(path: &str, archive: &Asset, host_assets: &Arc<HostAssets>) -> Vec<Listing> {
    let list = || {
        let place = archive.path().ok_or("it is an archive inside a zip; unpack the outer one on a computer first")?;
        list_zip(place, &mut R::default().open(place).map_err(|error| format!("it cannot be read: {error}"))?)
    };
    match list() {
        Ok(files) => {
            let listings = search::<R>(&files, Wanted::EveryGame, host_assets);
            listings.into_iter().map(|listing| listing.under(&format!("{path}/"))).collect()
        }
        Err(cause) => vec![Listing { file: path.to_owned(), game: Err(Fault::in_file(path, cause)) }],
    }
}

/// A zip is often left beside the folder that it was unpacked to, and the two are one game.
fn drop_unpacked(zipped: &mut Vec<Listing>, loose: &[Listing]) {
    let mut by_title = HashMap::<_, Vec<&Story>>::new();
    for cartridge in loose.iter().filter_map(|listing| listing.game.as_ref().ok()) {
        by_title.entry(cartridge.story.title()).or_default().push(&cartridge.story);
    }
    let is_loose =
        |story: &Story| by_title.get(story.title()).into_iter().flatten().any(|other| other.prose().eq(story.prose()));
    zipped.retain(|listing| !listing.game.as_ref().is_ok_and(|cartridge| is_loose(&cartridge.story)));
}

impl Tree for Folder {
    fn entries(&self, folder: &str) -> Entries {
        let entry = |(path, asset): (&str, &Asset)| match path.split_once('/') {
            Some((subfolder, _)) => (format!("{subfolder}/"), None),
            None => (path.to_owned(), Some(asset.clone())),
        };
        self.within(folder).into_iter().map(entry).collect()
    }

    fn files_under(&self, folder: &str) -> Folder {
        let mut files = Folder::default();
        for (path, asset) in self.within(folder) {
            files.add(Asset::new(path.to_owned(), asset.location().clone()));
        }
        files
    }
}

/// The runtime finishes with one folder before it goes on to the next, so only the last of each lookup is kept.
struct TreeSource<'a, R> {
    tree: &'a dyn Tree,
    listed: RefCell<Option<(String, Rc<Entries>)>>,
    scanned: RefCell<Option<(String, Files<R>)>>,
    /// Those in the folders that have been listed, by path.
    archives: RefCell<BTreeMap<String, Asset>>,
}

impl<R: FileReader> TreeSource<'_, R> {
    fn entries(&self, folder: &str) -> Rc<Entries> {
        remembered(&self.listed, folder, || Rc::new(self.tree.entries(folder)))
    }

    fn files_under(&self, folder: &str) -> Files<R> {
        remembered(&self.scanned, folder, || Files::of(self.tree.files_under(folder)))
    }
}

fn remembered<T: Clone>(last: &RefCell<Option<(String, T)>>, folder: &str, make: impl FnOnce() -> T) -> T {
    let mut last = last.borrow_mut();
    last.take_if(|(own, _)| own != folder);
    last.get_or_insert_with(|| (folder.to_owned(), make())).1.clone()
}

impl<R: FileReader> Source for TreeSource<'_, R> {
    fn list(&self) -> Vec<String> {
        self.files_under("").list()
    }

    fn read(&self, path: &str, limit: usize) -> io::Result<Vec<u8>> {
        let (folder, name) = split_path(path);
        let asset = self.entries(folder).get(name).cloned().flatten();
        R::default().read(&asset.ok_or(io::ErrorKind::NotFound)?, limit)
    }

    fn list_folder(&self, folder: &str) -> Vec<String> {
        let entries = self.entries(folder);
        for (name, asset) in entries.iter().filter(|(name, _)| has_archive_name(name)) {
            self.archives.borrow_mut().extend(asset.clone().map(|asset| (format!("{folder}{name}"), asset)));
        }
        entries.keys().cloned().collect()
    }

    fn folder<'a>(&'a self, folder: &str) -> Box<dyn Source + 'a> {
        Box::new(self.files_under(folder))
    }
}
