//! Opens the game that a command names: a folder, a story file, or `builtin:<name>`.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use dm_story::Fault;

use super::folder::entries;
use super::search::{load_found, located, search};
use super::{Asset, Cartridge, Folder, GAME_FILE, Listing, Surroundings, bundled};

pub struct Opened {
    pub game: Result<Arc<Cartridge>, Fault>,
    /// The file on disk that the name stands for, as the user would write it, even if that will not load.
    pub main_file: Option<PathBuf>,
}

pub fn named(game: &Path, surroundings: &Arc<Surroundings>) -> Listing {
    Listing { file: game.to_string_lossy().into_owned(), game: open(game, surroundings).game }
}

pub fn open(game: &Path, surroundings: &Arc<Surroundings>) -> Opened {
    let shown = game.to_string_lossy();
    if let Some(name) = shown.strip_prefix(bundled::PREFIX) {
        return Opened { game: bundled::open(name, surroundings).map(Arc::new), main_file: None };
    }
    let refusal = |cause: String| Opened { game: Err(Fault::in_file(&shown, cause)), main_file: None };
    let path = match game.canonicalize() {
        Ok(path) if path.is_dir() => path,
        Ok(path) => return open_file(&path, game.to_owned(), surroundings),
        Err(error) => return refusal(format!("it cannot be opened: {error}")),
    };
    // A cartridge's own game comes before any that are kept in its folders.
    let mut files = entries(&path, &path).into_iter().filter(|entry| !entry.is_folder);
    if let Some(own) = files.find(|file| file.name.eq_ignore_ascii_case(GAME_FILE)) {
        return open_file(&path.join(&own.name), game.join(&own.name), surroundings);
    }
    match search(&path, surroundings).as_slice() {
        [] => refusal("there is no game.json in it, or one or two folders down".into()),
        [only] => Opened {
            game: only.game.clone().map_err(|fault| located(fault, &format!("{}/", shown.trim_end_matches('/')))),
            main_file: Some(game.join(&only.file)),
        },
        several => {
            let files: Vec<_> = several.iter().map(|listing| listing.file.as_str()).collect();
            refusal(format!("it holds several games, so name one: {}", files.join(", ")))
        }
    }
}

fn open_file(path: &Path, as_written: PathBuf, surroundings: &Arc<Surroundings>) -> Opened {
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    let mut folder = path.parent().map(Folder::scan).unwrap_or_default();
    // A scan passes over dot-files, but this one was asked for.
    if name.starts_with('.') {
        folder.add(Asset::on_disk(name.to_string(), path.to_owned()));
    }
    let game = load_found(&Arc::new(folder), &name, surroundings).map(Arc::new).map_err(|error| {
        let mut fault = error.into_fault();
        fault.file = as_written.to_string_lossy().into_owned();
        fault
    });
    Opened { game, main_file: Some(as_written) }
}
