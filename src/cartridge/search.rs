//! Finds the games on a stick.

use std::collections::VecDeque;
use std::path::Path;
use std::sync::Arc;

use dm_story::{Fault, LoadError};

use super::folder::{Entry, entries};
use super::{Cartridge, Folder, GAME_FILE, Listing, SPINDLE_FILE, Surroundings};

/// How many folders down a game may be.
const DEEPEST: usize = 2;
/// Bounds the search of a stick that is full of other things.
const MOST_FILES_TRIED: usize = 500;

/// Every game in `root` or up to two folders down, shallowest first.
pub fn search(root: &Path, surroundings: &Arc<Surroundings>) -> Vec<Listing> {
    let Ok(root) = root.canonicalize() else { return Vec::new() };
    let mut listings = Vec::new();
    let mut pending = VecDeque::from([(root.clone(), String::new(), 0)]);
    let mut tried = 0;
    while let Some((directory, prefix, depth)) = pending.pop_front() {
        let (folders, files): (Vec<_>, Vec<_>) = entries(&root, &directory).into_iter().partition(|e| e.is_folder);
        let has_game_file = files.iter().any(|file| file.name.eq_ignore_ascii_case(GAME_FILE));
        if let Some(listing) = spindle_game(&directory, &folders, &prefix, surroundings).filter(|_| !has_game_file) {
            // The JSON files and the folders in it are its own.
            listings.push(listing);
            continue;
        }
        let mut folder = None;
        for file in files.iter().filter(|file| is_candidate(file, has_game_file)) {
            tried += 1;
            if tried > MOST_FILES_TRIED && !has_game_file {
                break;
            }
            let folder = folder.get_or_insert_with(|| Arc::new(Folder::scan(&directory)));
            let game = match load_found(folder, &file.name, surroundings) {
                Err(LoadError::NotAStory(_)) if !has_game_file => continue,
                // The story that it belongs to is listed, and leads to it.
                Ok(game) if game.story.is_later_chapter() => continue,
                game => game.map(Arc::new).map_err(|error| located(error.into_fault(), &prefix)),
            };
            listings.push(Listing { file: format!("{prefix}{}", file.name), game });
        }
        if depth < DEEPEST {
            pending
                .extend(folders.into_iter().map(|entry| (entry.path, format!("{prefix}{}/", entry.name), depth + 1)));
        }
    }
    listings
}

/// A folder with `content/` in it, or only what Spindle builds from that.
fn spindle_game(
    directory: &Path,
    folders: &[Entry],
    prefix: &str,
    surroundings: &Arc<Surroundings>,
) -> Option<Listing> {
    let is_telltale = |entry: &Entry| {
        entry.name.eq_ignore_ascii_case("content") || (entry.name == "build" && entry.path.join("game.db").exists())
    };
    folders.iter().find(|entry| is_telltale(entry))?;
    let game = match Cartridge::load(Arc::new(Folder::scan(directory)), SPINDLE_FILE, surroundings) {
        Err(LoadError::NotAStory(_)) => return None,
        game => game.map(Arc::new).map_err(|error| located(error.into_fault(), prefix)),
    };
    Some(Listing { file: format!("{prefix}{SPINDLE_FILE}"), game })
}

/// Beside a `game.json`, other JSON files are drafts and manifests.
fn is_candidate(file: &Entry, has_game_file: bool) -> bool {
    let name = file.name.to_lowercase();
    if has_game_file { name == GAME_FILE } else { name.ends_with(".json") || is_misnamed(&name) }
}

/// Editors that hide extensions save `game.json` under names like these.
fn is_misnamed(name: &str) -> bool {
    ["game.json.txt", "game.json.rtf", "game.json.docx", "game.rtf"].iter().any(|bad| bad.eq_ignore_ascii_case(name))
}

pub(super) fn load_found(
    folder: &Arc<Folder>,
    name: &str,
    surroundings: &Arc<Surroundings>,
) -> Result<Cartridge, LoadError> {
    if is_misnamed(name) {
        let cause = "the file's name has the wrong ending; save it as plain text, and rename it to game.json";
        return Err(Fault::in_file(name, cause).into());
    }
    Cartridge::load(folder.clone(), name, surroundings)
}

pub(super) fn located(mut fault: Fault, prefix: &str) -> Fault {
    fault.file.insert_str(0, prefix);
    fault
}
