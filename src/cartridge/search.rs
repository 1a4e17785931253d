//! Finds the games on a stick, or the one that a command names.

use std::collections::VecDeque;
use std::path::Path;
use std::sync::Arc;

use dm_story::{Fault, LoadError};

use super::folder::{Entry, entries};
use super::{Cartridge, Folder, GAME_FILE, Listing, SPINDLE_FILE, Surroundings, bundled};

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

/// The game that a command names: a folder, a story file, or `builtin:<name>`.
pub fn named(game: &Path, surroundings: &Arc<Surroundings>) -> Listing {
    Listing { file: game.to_string_lossy().into_owned(), game: open(game, surroundings) }
}

fn open(game: &Path, surroundings: &Arc<Surroundings>) -> Result<Arc<Cartridge>, Fault> {
    let shown = game.to_string_lossy();
    if let Some(name) = shown.strip_prefix(bundled::PREFIX) {
        return bundled::open(name, surroundings).map(Arc::new);
    }
    let path = game.canonicalize().map_err(|error| Fault::in_file(&shown, format!("it cannot be opened: {error}")))?;
    if let (false, Some(directory), Some(name)) = (path.is_dir(), path.parent(), path.file_name()) {
        let (name, mut folder) = (name.to_string_lossy().into_owned(), Folder::scan(directory));
        if name.starts_with('.') {
            folder.add(super::Asset::on_disk(name.clone(), path.clone()));
        }
        return load_found(&Arc::new(folder), &name, surroundings).map(Arc::new).map_err(|error| {
            let mut fault = error.into_fault();
            fault.file = shown.into_owned();
            fault
        });
    }
    let mut found = search(&path, surroundings);
    // A cartridge's own game comes before any that are kept in its folders.
    if found.first().is_some_and(|first| first.file.eq_ignore_ascii_case(GAME_FILE)) {
        found.truncate(1);
    }
    match found.as_slice() {
        [] => Err(Fault::in_file(&shown, "there is no game.json in it, or one or two folders down")),
        [only] => only.game.clone().map_err(|fault| located(fault, &format!("{}/", shown.trim_end_matches('/')))),
        several => {
            let files: Vec<_> = several.iter().map(|listing| listing.file.as_str()).collect();
            Err(Fault::in_file(&shown, format!("it holds several games, so name one: {}", files.join(", "))))
        }
    }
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

fn load_found(folder: &Arc<Folder>, name: &str, surroundings: &Arc<Surroundings>) -> Result<Cartridge, LoadError> {
    if is_misnamed(name) {
        let cause = "the file's name has the wrong ending; save it as plain text, and rename it to game.json";
        return Err(Fault::in_file(name, cause).into());
    }
    Cartridge::load(folder.clone(), name, surroundings)
}

fn located(mut fault: Fault, prefix: &str) -> Fault {
    fault.file.insert_str(0, prefix);
    fault
}
