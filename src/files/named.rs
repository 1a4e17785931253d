//! Opens the game that a command names: a folder, a zip, a story file, or `builtin:<name>`.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use dm_core::base::Asset;
use dm_core::cartridge::{Cartridge, Folder, HostAssets, Listing, Tree, Wanted, search, split_path};
use dm_story::Fault;

use super::assets::DiskReader;
use super::search::DiskTree;
use super::zipped::ZipPath;
use super::{Files, bundled, scan};

pub struct NamedGame {
    pub game: Result<Arc<Cartridge>, Fault>,
    /// The file that the name stands for, as the user would write it, even if that will not load.
    pub main_file: Option<PathBuf>,
}

pub fn named(game: &Path, host_assets: &Arc<HostAssets>) -> Listing {
    Listing::loaded(game.to_string_lossy().into_owned(), open(game, host_assets).game)
}

pub fn open(game: &Path, host_assets: &Arc<HostAssets>) -> NamedGame {
    let shown = game.to_string_lossy();
    if let Some(name) = shown.strip_prefix(bundled::PREFIX) {
        return NamedGame { game: bundled::open(name, host_assets).map(Arc::new), main_file: None };
    }
    if let Some(path) = ZipPath::of(game) {
        return match path.list() {
            Err(fault) => NamedGame { game: Err(fault), main_file: None },
            Ok(files) if files.exact(&path.inside).is_some() => {
                let (folder, name) = split_path(&path.inside);
                open_file(files.files_under(folder), name, game, host_assets)
            }
            Ok(files) => open_tree(&files.files_under(&path.as_folder()), game, host_assets),
        };
    }
    match game.canonicalize().and_then(|path| Ok((DiskTree::at(&path)?, path))) {
        Ok((tree, path)) if path.is_dir() => open_tree(&tree, game, host_assets),
        Ok((_, path)) if !path.is_file() => refusal(game, "it is neither a folder nor an ordinary file".into()),
        Ok((_, path)) => {
            let name = path.file_name().unwrap_or_default().to_string_lossy().into_owned();
            let mut folder = path.parent().map(scan).unwrap_or_default();
            // A scan passes over dot-files, but this one was asked for.
            if name.starts_with('.') {
                folder.add(Asset::on_disk(name.clone(), path));
            }
            open_file(folder, &name, game, host_assets)
        }
        Err(error) => refusal(game, format!("it cannot be opened: {error}")),
    }
}

/// Calls `report` with every game on a stick. On the mock a story's file can be a stick, which holds only that story.
pub fn games_on(stick: &Path, host_assets: &Arc<HostAssets>, report: &mut dyn FnMut(Listing)) {
    let extension = stick.extension().unwrap_or_default();
    let is_text = ["json", "md", "txt"].iter().any(|text| extension.eq_ignore_ascii_case(text));
    // A search would pass over a damaged zip in silence.
    let is_a_damaged_zip = || ZipPath::of(stick).is_some_and(|zip| zip.list().is_err());
    if stick.is_file() && (is_text || is_a_damaged_zip()) {
        report(named(stick, host_assets));
    } else {
        super::search(stick, host_assets, report);
    }
}

/// The files under a folder, which may be in a zip.
pub fn files_under(folder: &Path) -> Folder {
    match ZipPath::of(folder) {
        Some(path) => path.list().map(|files| files.files_under(&path.as_folder())).unwrap_or_default(),
        None => scan(&folder.join(".")),
    }
}

fn refusal(game: &Path, cause: String) -> NamedGame {
    NamedGame { game: Err(Fault::in_file(&game.to_string_lossy(), cause)), main_file: None }
}

fn open_tree(tree: &dyn Tree, as_written: &Path, host_assets: &Arc<HostAssets>) -> NamedGame {
    let mut listings = Vec::new();
    search::<DiskReader>(tree, Wanted::ItsOwnGame, host_assets, &mut |listing| listings.push(listing));
    if !listings.iter().all(Listing::is_unsearched) {
        listings.retain(|listing| !listing.is_unsearched());
    }
    let folder = format!("{}/", as_written.to_string_lossy().trim_end_matches('/'));
    match listings.as_slice() {
        [] => refusal(as_written, "there is no game.json or other story in it".into()),
        [only] => {
            let main_file = (!only.is_unsearched()).then(|| as_written.join(&only.file));
            let listed = only.clone().under(&folder).game;
            NamedGame { game: listed.and_then(|game| game.cartridge().cloned().or_else(|load| load())), main_file }
        }
        several => {
            let files: Vec<_> = several.iter().map(|listing| format!("{folder}{}", listing.file)).collect();
            refusal(as_written, format!("it holds several games, so name one: {}", files.join(", ")))
        }
    }
}

fn open_file(folder: Folder, name: &str, as_written: &Path, host_assets: &Arc<HostAssets>) -> NamedGame {
    let game = Cartridge::load(Files::of(folder), name, host_assets).map_err(|mut fault| {
        fault.file = as_written.to_string_lossy().into_owned();
        fault
    });
    NamedGame { game, main_file: Some(as_written.to_owned()) }
}
