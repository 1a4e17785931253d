//! Copies the owner's art out of their home, which the service may not read.

use std::fs::{self, File};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};

use super::{Report, System, files};

const ASSETS: &str = "/var/lib/dm-console/assets";
const STOCK_FOLDER: &str = "console_assets";

/// Copies the art from the stock player's usual folder and from beside its script, since the player reads both.
pub fn keep<'a>(system: &System, scripts: impl Iterator<Item = &'a PathBuf>, report: Report<'_>) -> Result<()> {
    let beside = scripts.filter(|script| script.is_absolute()).map(|script| system.path(script).with_file_name(""));
    let homes = [system.path("/home/dm")].into_iter().chain(system.homes());
    let mut folders: Vec<_> = homes.map(|home| home.join("dungeon_mastron")).chain(beside).collect();
    let mut seen = std::collections::BTreeSet::new();
    folders.retain(|folder| seen.insert(folder.clone()));
    for folder in folders.iter().map(|folder| folder.join(STOCK_FOLDER)).filter(|folder| folder.is_dir()) {
        // A user can point a link in their home anywhere, and this runs as root, so links are not followed.
        if folder.ancestors().take(2).any(Path::is_symlink) {
            report(format!("{folder:?} is behind a link; if it is art, copy it to {ASSETS} yourself."));
            continue;
        }
        match copy_missing(&folder, &system.path(ASSETS), report)? {
            0 => {}
            1 => report(format!("1 file of art is copied from {} to {ASSETS}.", folder.display())),
            count => report(format!("{count} files of art are copied from {} to {ASSETS}.", folder.display())),
        }
    }
    Ok(())
}

/// Copies the files that `to` lacks, and returns how many. Existing files are kept, since they are the owner's newer
/// work or came from an earlier folder.
fn copy_missing(from: &Path, to: &Path, report: Report<'_>) -> Result<usize> {
    let unreadable = |path: &Path| format!("{} cannot be read", path.display());
    let mut count = 0;
    for entry in fs::read_dir(from).with_context(|| unreadable(from))? {
        let entry = entry.with_context(|| unreadable(from))?;
        let source = entry.path();
        let copy = to.join(entry.file_name());
        let kind = entry.file_type().with_context(|| unreadable(&source))?;
        if kind.is_dir() {
            count += copy_missing(&source, &copy, report)?;
        } else if copy.symlink_metadata().is_ok() {
            continue;
        } else if kind.is_file() {
            files::write(&copy, File::open(&source).with_context(|| unreadable(&source))?)?;
            count += 1;
        } else {
            // Links are not followed: root could reach a private file through one, and anyone may read the copy.
            report(format!("{source:?} is not a plain file; if it is art, copy it to {ASSETS} yourself."));
        }
    }
    Ok(count)
}
