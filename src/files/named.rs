//! Opens the game that a command names: a folder, a story file, or `builtin:<name>`.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use dm_core::base::Asset;
use dm_core::cartridge::{Cartridge, HostAssets, Listing};
use dm_story::Fault;
use dm_story::search::{find_games, load_file};

use super::search::Tree;
use super::{Files, bundled, scan};

pub struct NamedGame {
    pub game: Result<Arc<Cartridge>, Fault>,
    /// The file on disk that the name stands for, as the user would write it, even if that will not load.
    pub main_file: Option<PathBuf>,
}

pub fn named(game: &Path, host_assets: &Arc<HostAssets>) -> Listing {
    Listing { file: game.to_string_lossy().into_owned(), game: open(game, host_assets).game }
}

pub fn open(game: &Path, host_assets: &Arc<HostAssets>) -> NamedGame {
    let shown = game.to_string_lossy();
    if let Some(name) = shown.strip_prefix(bundled::PREFIX) {
        return NamedGame { game: bundled::open(name, host_assets).map(Arc::new), main_file: None };
    }
    let refusal = |cause: String| NamedGame { game: Err(Fault::in_file(&shown, cause)), main_file: None };
    let tree = match game.canonicalize().and_then(|path| Ok((Tree::at(&path)?, path))) {
        Ok((tree, path)) if path.is_dir() => tree,
        Ok((_, path)) => return open_file(&path, game.to_owned(), host_assets),
        Err(error) => return refusal(format!("it cannot be opened: {error}")),
    };
    let mut listings = Vec::new();
    for found in find_games(&tree, host_assets.rules) {
        // A folder's own game comes before any that are kept in its subfolders.
        let is_meant = found.owns_its_folder && found.folder.is_empty();
        listings.push(tree.listing(found, host_assets));
        if is_meant {
            break;
        }
    }
    match listings.as_slice() {
        [] => refusal("there is no game.json in it, or one or two folders down".into()),
        [only] => NamedGame {
            game: only.game.clone().map_err(|fault| located(fault, &format!("{}/", shown.trim_end_matches('/')))),
            main_file: Some(game.join(&only.file)),
        },
        several => {
            let files: Vec<_> = several.iter().map(|listing| listing.file.as_str()).collect();
            refusal(format!("it holds several games, so name one: {}", files.join(", ")))
        }
    }
}

fn open_file(path: &Path, as_written: PathBuf, host_assets: &Arc<HostAssets>) -> NamedGame {
    let name = path.file_name().unwrap_or_default().to_string_lossy().into_owned();
    let mut folder = path.parent().map(scan).unwrap_or_default();
    // A scan passes over dot-files, but this one was asked for.
    if name.starts_with('.') {
        folder.add(Asset::on_disk(name.clone(), path.to_owned()));
    }
    let files = Files(Arc::new(folder));
    let story = load_file(&files, &name, host_assets.rules).map_err(|error| {
        let mut fault = error.into_fault();
        fault.file = as_written.to_string_lossy().into_owned();
        fault
    });
    let game = story.map(|story| Arc::new(Cartridge::new(story, files.0, name, host_assets.clone())));
    NamedGame { game, main_file: Some(as_written) }
}

/// Names the fault's file from further up.
fn located(mut fault: Fault, prefix: &str) -> Fault {
    fault.file.insert_str(0, prefix);
    fault
}
