//! Lets the runtime search a stick, a folder or a zip for games, and then searches the zips that it passed.

use std::cell::RefCell;
use std::collections::{BTreeMap, HashSet};
use std::hash::{DefaultHasher, Hash, Hasher};
use std::io;
use std::rc::Rc;
use std::sync::Arc;

use dm_story::search::{Found, find_games};
use dm_story::{Fault, Source, Story};

use super::archive::{has_archive_name, list_zip};
use super::{Cartridge, FileReader, Files, Folder, GameLoader, HostAssets, Listing, split_path};
use crate::base::Asset;

/// Lists every file under one folder, at any later time.
pub type FolderScan = Box<dyn Fn() -> Arc<Folder> + Send + Sync>;

/// What is directly in a folder, by name. A subfolder's name ends in `/`, and it has no asset.
pub type Entries = BTreeMap<String, Option<Asset>>;

/// A place to search. The path of a folder in it is empty, or ends in `/`.
pub trait Tree {
    fn entries(&self, folder: &str) -> Entries;

    /// Every file under a folder, named from there.
    fn files_under(&self, folder: &str) -> Folder;

    /// A way to have the folder's `files` again. A tree that can list them anew need not keep them.
    fn scan_later(&self, _folder: &str, files: Arc<Folder>) -> FolderScan {
        Box::new(move || files.clone())
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Wanted {
    EveryGame,
    /// Only the game at the top, if the tree is that game's own folder. Otherwise every game.
    ItsOwnGame,
}

/// Calls `report` with each game as it is found: those in the tree, shallowest first, and then those in its zips.
pub fn search<R: FileReader>(
    tree: &dyn Tree,
    wanted: Wanted,
    host_assets: &Arc<HostAssets>,
    report: &mut dyn FnMut(Listing),
) {
    Search { host_assets, report, has_a_game: false, loose: HashSet::new() }.look_in::<R>(tree, "", wanted);
}

struct Search<'a> {
    host_assets: &'a Arc<HostAssets>,
    report: &'a mut dyn FnMut(Listing),
    /// The first game stays loaded, since it may be the only one. The others are loaded again when they are picked.
    has_a_game: bool,
    /// A hash of each game outside the zips. A zip is often left beside the folder that it was unpacked to, and the two
    /// are one game.
    loose: HashSet<u64>,
}

impl Search<'_> {
    /// Searches one tree. If the tree is a zip, `zip` is its path followed by a slash. Otherwise `zip` is empty.
    fn look_in<R: FileReader>(&mut self, tree: &dyn Tree, zip: &str, wanted: Wanted) {
        let source = TreeSource::<R> {
            tree,
            listed: Default::default(),
            scanned: Default::default(),
            archives: Default::default(),
        };
        for found in find_games(&source, self.host_assets.rules) {
            if wanted == Wanted::ItsOwnGame && found.owns_its_folder && found.folder.is_empty() {
                return self.list(found, &source, zip);
            }
            match found.story.as_ref().map(hash_of) {
                Ok(hash) if zip.is_empty() => _ = self.loose.insert(hash),
                Ok(hash) if self.loose.contains(&hash) => continue,
                _ => {}
            }
            self.list(found, &source, zip);
        }
        for (path, archive) in source.archives.take() {
            match files_in::<R>(&archive) {
                Ok(files) => self.look_in::<R>(&files, &format!("{zip}{path}/"), Wanted::EveryGame),
                Err(cause) => {
                    (self.report)(Listing::loaded(path.clone(), Err(Fault::in_file(&path, cause))).under(zip))
                }
            }
        }
    }

    fn list<R: FileReader>(&mut self, found: Found, source: &TreeSource<R>, zip: &str) {
        let Found { folder, main_file, story, .. } = found;
        let files = || source.files_under(&folder).folder;
        let path = format!("{zip}{folder}");
        let loader = (story.is_ok() && std::mem::replace(&mut self.has_a_game, true)).then(|| {
            loader::<R>(
                source.tree.scan_later(&folder, files()),
                path.clone(),
                main_file.clone(),
                self.host_assets.clone(),
            )
        });
        let game =
            story.map(|story| Arc::new(Cartridge::new(story, files(), main_file.clone(), self.host_assets.clone())));
        (self.report)(Listing::new(main_file, game, loader).under(&path));
    }
}

fn loader<R: FileReader>(scan: FolderScan, folder: String, main_file: String, assets: Arc<HostAssets>) -> GameLoader {
    Arc::new(move || {
        Cartridge::load(Files::<R>::of(scan()), &main_file, &assets).map_err(|mut fault| {
            fault.file.insert_str(0, &folder);
            fault
        })
    })
}

fn files_in<R: FileReader>(archive: &Asset) -> Result<Folder, String> {
    let place = archive.path().ok_or("it is an archive inside a zip; unpack the outer one on a computer first")?;
    list_zip(place, &mut R::default().open(place).map_err(|error| format!("it cannot be read: {error}"))?)
}

fn hash_of(story: &Story) -> u64 {
    let mut hasher = DefaultHasher::new();
    story.title().hash(&mut hasher);
    for text in story.prose() {
        text.hash(&mut hasher);
    }
    hasher.finish()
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

/// A tree as the runtime reads it. The runtime finishes one folder before the next, so only the last lookup is cached.
struct TreeSource<'a, R> {
    tree: &'a dyn Tree,
    listed: RefCell<Option<(String, Rc<Entries>)>>,
    scanned: RefCell<Option<(String, Files<R>)>>,
    /// The archives in the folders that have been listed, by path.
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
