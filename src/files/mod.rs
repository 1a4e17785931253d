//! Everything on disk or inside the program: games, their media, and the data folder.

mod assets;
pub mod backups;
pub mod bundled;
mod data_folder;
mod named;
mod scan;
mod search;
pub mod system_fonts;
#[cfg(feature = "window")]
mod watch;
mod zipped;

use std::fs::{self, File};
use std::io::Write;
use std::path::Path;

use anyhow::{Context, Result};
pub use assets::{Files, copy, read, read_up_to, size};
pub use data_folder::Disk;
use dm_core::base::Canvas;
use dm_core::cartridge::HostAssets;
use dm_core::media::to_image;
use dm_story::Rules;
pub use named::{NamedGame, files_under, games_on, named, open};
use scan::scan;
pub use search::search;
#[cfg(feature = "window")]
pub use watch::{LOOK_EVERY, fingerprint, watch};

use crate::printable::inert;

/// The folder that the shipped config names. It is made only when there is art to put in it, so it may be missing.
const SHIPPED_ASSETS_DIR: &str = "/var/lib/dm-console/assets";

/// Gathers what this program and its owner bring to every game.
pub fn host_assets(rules: Rules, assets_dir: Option<&Path>, data_dir: Option<&Path>) -> HostAssets {
    let missing = assets_dir.filter(|folder| !folder.is_dir() && *folder != Path::new(SHIPPED_ASSETS_DIR));
    if let Some(folder) = missing {
        tracing::warn!("`assets_dir` is {folder:?}, but there is no such folder");
    }
    HostAssets {
        rules,
        art: assets_dir.map(scan).unwrap_or_default(),
        missing_art_folder: missing.map(|folder| inert(&folder.to_string_lossy())),
        owners_sounds: data_dir.map(|data_dir| scan(&data_dir.join("sounds"))).unwrap_or_default(),
        own_sounds: bundled::SOUNDS.iter().map(|(stem, clip)| ((*stem).to_owned(), clip.clone())).collect(),
        bundled_titles: bundled::names().map(str::to_owned).collect(),
    }
}

pub fn save_png(canvas: &Canvas, path: &Path) -> Result<()> {
    to_image(canvas)
        .save_with_format(path, image::ImageFormat::Png)
        .with_context(|| format!("{} cannot be written", path.display()))
}

/// Writes a file so that an earlier one stays whole until the new one is.
pub fn replace(file: &Path, bytes: &[u8]) -> Result<()> {
    let partial = file.with_added_extension(format!("{}.part", std::process::id()));
    // A power cut may have left this very file, since a console's processes get much the same ids at each start.
    let _ = fs::remove_file(&partial);
    let write = || {
        let mut output = File::create_new(&partial)?;
        let written =
            output.write_all(bytes).and_then(|()| output.sync_all()).and_then(|()| fs::rename(&partial, file));
        written.inspect_err(|_| drop(fs::remove_file(&partial)))
    };
    write().with_context(|| format!("{} cannot be written", file.display()))
}
