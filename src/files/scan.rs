//! Lists the files under a folder, never following a link out of it.

use std::collections::VecDeque;
use std::fs;
use std::path::{Path, PathBuf};

use dm_core::base::Asset;
use dm_core::cartridge::Folder;
use dm_story::search::is_litter;

/// Bounds the walk when a game is saved at the top of a large disk. Shallow files come first.
const MOST_ENTRIES: usize = 120_000;
const DEEPEST: usize = 8;

/// What cannot be read is left out.
pub fn scan(root: &Path) -> Folder {
    let mut folder = Folder::default();
    let Ok(root) = root.canonicalize() else { return folder };
    let mut pending = VecDeque::from([(root.clone(), String::new(), 0)]);
    let mut budget = MOST_ENTRIES;
    while let Some((directory, prefix, depth)) = pending.pop_front().filter(|_| budget > 0) {
        for entry in entries(&root, &directory) {
            budget = budget.saturating_sub(1);
            let name = format!("{prefix}{}", entry.name);
            if !entry.is_folder {
                folder.add(Asset::on_disk(name, entry.path));
            } else if depth < DEEPEST {
                pending.push_back((entry.path, name + "/", depth + 1));
            }
        }
    }
    folder
}

pub(super) struct DirEntry {
    pub name: String,
    pub path: PathBuf,
    pub is_folder: bool,
}

/// The plain files and folders in `directory`, by name, less system litter and links that lead out of `root`.
pub(super) fn entries(root: &Path, directory: &Path) -> Vec<DirEntry> {
    let entry = |entry: fs::DirEntry| {
        let name = Some(entry.file_name().to_string_lossy().into_owned()).filter(|name| !is_litter(name))?;
        let (mut path, mut kind) = (entry.path(), entry.file_type().ok()?);
        if kind.is_symlink() {
            path = path.canonicalize().ok().filter(|target| target.starts_with(root))?;
            kind = path.metadata().ok()?.file_type();
        }
        (kind.is_file() || kind.is_dir()).then_some(DirEntry { name, path, is_folder: kind.is_dir() })
    };
    let mut entries: Vec<_> = fs::read_dir(directory).into_iter().flatten().flatten().filter_map(entry).collect();
    entries.sort_by(|a, b| a.name.cmp(&b.name));
    entries
}
