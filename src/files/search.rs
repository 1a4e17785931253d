//! Lets the runtime search a stick or a folder for games, reading no more of it than it must.

use std::cell::RefCell;
use std::collections::HashMap;
use std::io;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use dm_core::cartridge::{HostAssets, Listing};
use dm_story::Source;
use dm_story::search::{Found, find_games};

use super::Files;
use super::scan::{entries, scan};

/// Every game in `root` or up to two folders down, shallowest first.
pub fn search(root: &Path, host_assets: &Arc<HostAssets>) -> Vec<Listing> {
    let Ok(tree) = Tree::at(root) else { return Vec::new() };
    find_games(&tree, host_assets.rules).map(|found| tree.listing(found, host_assets)).collect()
}

pub(super) struct Tree {
    root: PathBuf,
    /// Where each folder that has been listed is. Its name may not be Unicode, or it may be a link.
    paths: RefCell<HashMap<String, PathBuf>>,
    /// The runtime scans a game's folder to load it, and its cartridge then needs the same list.
    last_scan: RefCell<Option<(String, Files)>>,
}

impl Tree {
    pub fn at(root: &Path) -> io::Result<Self> {
        let root = root.canonicalize()?;
        Ok(Self { paths: RefCell::new([(String::new(), root.clone())].into()), root, last_scan: RefCell::default() })
    }

    pub fn listing(&self, found: Found, host_assets: &Arc<HostAssets>) -> Listing {
        Listing::of(found, |folder| self.files_in(folder).0, host_assets)
    }

    fn files_in(&self, folder: &str) -> Files {
        let mut last_scan = self.last_scan.borrow_mut();
        last_scan.take_if(|(scanned, _)| scanned != folder);
        let scan_it = || Files(Arc::new(self.paths.borrow().get(folder).map(|path| scan(path)).unwrap_or_default()));
        last_scan.get_or_insert_with(|| (folder.to_owned(), scan_it())).1.clone()
    }
}

impl Source for Tree {
    fn list(&self) -> Vec<String> {
        self.files_in("").list()
    }

    fn read(&self, path: &str, limit: usize) -> io::Result<Vec<u8>> {
        self.files_in("").read(path, limit)
    }

    fn list_folder(&self, folder: &str) -> Vec<String> {
        let mut paths = self.paths.borrow_mut();
        let entries = paths.get(folder).map(|path| entries(&self.root, path)).unwrap_or_default();
        let mut names = Vec::new();
        for mut entry in entries {
            if entry.is_folder {
                entry.name.push('/');
                paths.insert(format!("{folder}{}", entry.name), entry.path);
            }
            names.push(entry.name);
        }
        names
    }

    fn folder<'a>(&'a self, folder: &str) -> Box<dyn Source + 'a> {
        Box::new(self.files_in(folder))
    }
}
