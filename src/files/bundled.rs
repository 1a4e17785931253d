//! The games and sounds inside the program.

use std::sync::{Arc, LazyLock};

use dm_core::base::Asset;
use dm_core::cartridge::{Cartridge, Folder, HostAssets, Listings};
use dm_story::Fault;
use dm_story::search::find_games;
use include_dir::{Dir, DirEntry, include_dir};

use super::Files;

/// How a bundled game or sound is named outside the program.
pub const PREFIX: &str = "builtin:";

/// The bundled game that the idle screen opens on, since it has pictures.
const FIRST_GAME: &str = "the-thaw-bell";

static GAMES: Dir = include_dir!("$CARGO_MANIFEST_DIR/games");

macro_rules! sounds {
    ($($stem:literal),*) => {
        [$(($stem, include_bytes!(concat!("../../sounds/", $stem, ".mp3")).as_slice())),*]
    };
}

/// The firmware's own sounds, by stem.
pub static SOUNDS: LazyLock<[(&str, Asset); 8]> = LazyLock::new(|| {
    sounds!("action_button", "action_hit", "action_miss", "combat", "danger", "dragon", "sanctuary", "victory")
        .map(|(stem, bytes)| (stem, Asset::embedded(format!("{PREFIX}{stem}.mp3"), bytes)))
});

pub fn sound(stem: &str) -> Option<Asset> {
    SOUNDS.iter().find(|(name, _)| *name == stem).map(|(_, asset)| asset.clone())
}

pub fn listings(host_assets: &Arc<HostAssets>) -> Listings {
    let host_assets = host_assets.clone();
    Listings::new(move || names().map(|name| super::named(format!("{PREFIX}{name}").as_ref(), &host_assets)).collect())
}

pub fn names() -> impl Iterator<Item = &'static str> {
    let others = GAMES.dirs().filter_map(|game| game.path().to_str()).filter(|name| *name != FIRST_GAME);
    [FIRST_GAME].into_iter().chain(others)
}

pub fn open(name: &str, host_assets: &Arc<HostAssets>) -> Result<Cartridge, Fault> {
    let Some(game) = GAMES.dirs().find(|game| game.path().to_str() == Some(name)) else {
        let known = names().collect::<Vec<_>>().join(", ");
        return Err(Fault::in_file(&format!("{PREFIX}{name}"), format!("the bundled games are: {known}")));
    };
    let mut folder = Folder::default();
    add_files(&mut folder, game, "");
    let files = Files::of(folder);
    let found = find_games(&files, host_assets.rules).next().ok_or_else(|| Fault::in_file(name, "it holds no game"))?;
    Ok(Cartridge::new(found.story?, files.folder, found.main_file, host_assets.clone()))
}

fn add_files(folder: &mut Folder, directory: &'static Dir, prefix: &str) {
    for entry in directory.entries() {
        let name = format!("{prefix}{}", entry.path().file_name().unwrap_or_default().to_string_lossy());
        match entry {
            DirEntry::File(file) => folder.add(Asset::embedded(name, file.contents())),
            DirEntry::Dir(inner) => add_files(folder, inner, &format!("{name}/")),
        }
    }
}
