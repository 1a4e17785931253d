//! Lists the files under a folder, never following a link out of it.

use std::collections::VecDeque;
use std::fs;
use std::path::{Path, PathBuf};

use dm_core::base::Asset;
use dm_core::cartridge::Folder;
use dm_story::search::is_litter;

/// Lists the files under `root`, leaving out what cannot be read. Shallow files come first, in case there are too many.
pub fn scan(root: &Path) -> Folder {
    let mut folder = Folder::default();
    let Ok(root) = root.canonicalize() else { return folder };
    let mut pending = VecDeque::from([(root.clone(), String::new(), false)]);
    let mut budget = Folder::MOST_FILES;
    while let Some((directory, prefix, is_behind_link)) = pending.pop_front() {
        if budget == 0 {
            folder.is_cut_short = true;
            break;
        }
        for entry in entries(&root, &directory) {
            budget = budget.saturating_sub(1);
            let name = format!("{prefix}{}", entry.name);
            // A loop is a link to a folder above, or links that lead to one another.
            let may_loop = entry.is_link && (is_behind_link || directory.starts_with(&entry.path));
            if !entry.is_folder {
                folder.add(Asset::on_disk(name, entry.path));
            } else if !may_loop {
                pending.push_back((entry.path, name + "/", is_behind_link || entry.is_link));
            }
        }
    }
    folder
}

pub(super) struct DirEntry {
    pub name: String,
    pub path: PathBuf,
    pub is_folder: bool,
    pub is_link: bool,
}

/// The plain files and folders in `directory`, by name, less system litter and links that lead out of `root`.
pub(super) fn entries(root: &Path, directory: &Path) -> Vec<DirEntry> {
    let entry = |entry: fs::DirEntry| {
        let name = Some(entry.file_name().to_string_lossy().into_owned()).filter(|name| !is_litter(name))?;
        let mut path = entry.path();
        let mut kind = entry.file_type().ok()?;
        let is_link = kind.is_symlink();
        if is_link {
            path = path.canonicalize().ok().filter(|target| target.starts_with(root))?;
            kind = path.metadata().ok()?.file_type();
        }
        (kind.is_file() || kind.is_dir()).then_some(DirEntry { name, path, is_folder: kind.is_dir(), is_link })
    };
    let mut entries: Vec<_> = fs::read_dir(directory).into_iter().flatten().flatten().filter_map(entry).collect();
    entries.sort_by(|a, b| a.name.cmp(&b.name));
    entries
}
