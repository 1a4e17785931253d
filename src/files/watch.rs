//! Loads a game again whenever its author saves it.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::thread;
use std::time::Duration;

use dm_core::cartridge::{HostAssets, Listing};

use super::{named, scan};

/// How often the files are polled. Polling works on every kind of disk, and with editors that replace the file.
pub const LOOK_EVERY: Duration = Duration::from_millis(300);

/// Calls `report` with each new state of the game, until the program ends.
pub fn watch(game: PathBuf, host_assets: Arc<HostAssets>, mut report: impl FnMut(Listing) + Send + 'static) {
    let mut loaded = fingerprint(&game);
    thread::spawn(move || {
        let mut last_seen = loaded;
        loop {
            thread::sleep(LOOK_EVERY);
            let seen = fingerprint(&game);
            // A file that is still being written is left until it has been the same twice.
            let has_settled = std::mem::replace(&mut last_seen, seen) == seen;
            if has_settled && std::mem::replace(&mut loaded, seen) != seen {
                report(named(&game, &host_assets));
            }
        }
    });
}

/// Hashes the names, sizes and times of the story and the media beside it. Logs and editors' backups are left out.
pub fn fingerprint(game: &Path) -> u64 {
    // The path may lead into a zip.
    let game = game.ancestors().find(|path| path.exists()).unwrap_or(game);
    let folder = if game.is_dir() { game.to_owned() } else { game.with_file_name(".") };
    let mut hasher = DefaultHasher::new();
    for (name, asset) in scan(&folder).under("") {
        let is_ignored = [".log", "~", ".new", ".prev"].iter().any(|ending| name.ends_with(ending))
            || name.strip_suffix(".txt").is_some_and(|stem| stem != "game" && !stem.contains('.'));
        if let Some(about) = asset.path().filter(|_| !is_ignored).and_then(|path| path.metadata().ok()) {
            (name, about.len(), about.modified().ok()).hash(&mut hasher);
        }
    }
    hasher.finish()
}
