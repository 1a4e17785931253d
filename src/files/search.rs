//! Searches a stick or a folder for games, listing each of its folders only when the search comes to it.

use std::cell::RefCell;
use std::collections::HashMap;
use std::io;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use dm_core::base::Asset;
use dm_core::cartridge::{self, Entries, Folder, FolderScan, HostAssets, Listing, Tree, Wanted};

use super::assets::DiskReader;
use super::scan::{entries, scan};
use super::zipped::ZipPath;

/// Calls `report` with every game under `root`, which is a folder, a zip or a folder in a zip.
pub fn search(root: &Path, host_assets: &Arc<HostAssets>, report: &mut dyn FnMut(Listing)) {
    let mut search = |tree: &dyn Tree| cartridge::search::<DiskReader>(tree, Wanted::EveryGame, host_assets, report);
    match ZipPath::of(root) {
        Some(path) => {
            if let Ok(files) = &path.list() {
                search(&files.files_under(&path.as_folder()));
            }
        }
        None => {
            if let Ok(tree) = &DiskTree::at(root) {
                search(tree);
            }
        }
    }
}

pub(super) struct DiskTree {
    root: PathBuf,
    /// Where each folder that has been seen is, since its name may not be Unicode.
    paths: RefCell<HashMap<String, PathBuf>>,
}

impl DiskTree {
    pub fn at(root: &Path) -> io::Result<Self> {
        let root = root.canonicalize()?;
        Ok(Self { paths: RefCell::new([(String::new(), root.clone())].into()), root })
    }
}

impl Tree for DiskTree {
    fn entries(&self, folder: &str) -> Entries {
        let mut paths = self.paths.borrow_mut();
        let mut found = Entries::new();
        for entry in paths.get(folder).map(|path| entries(&self.root, path)).unwrap_or_default() {
            if !entry.is_folder {
                found.insert(entry.name.clone(), Some(Asset::on_disk(entry.name, entry.path)));
                continue;
            }
            // A linked folder is searched under its own name. The link is listed, since it may be a game's `content`.
            if !entry.is_link {
                paths.insert(format!("{folder}{}/", entry.name), entry.path);
            }
            found.insert(entry.name + "/", None);
        }
        found
    }

    fn files_under(&self, folder: &str) -> Folder {
        self.paths.borrow().get(folder).map(|path| scan(path)).unwrap_or_default()
    }

    fn scan_later(&self, folder: &str, _: Arc<Folder>) -> FolderScan {
        let path = self.paths.borrow().get(folder).cloned();
        Box::new(move || Arc::new(path.as_deref().map(scan).unwrap_or_default()))
    }
}
