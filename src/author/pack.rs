//! Writes a packed game, over nothing but an earlier zip of its own.

use std::fs::{self, File};
use std::path::Path;

use anyhow::{Context, Result, ensure};
use dm_author::pack::SIGNATURE;
use dm_author::{FileSet, zip};
use dm_story::search::is_litter;
use zip::ZipArchive;

use crate::files;

pub fn is_zip(out: &Path) -> bool {
    out.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("zip"))
}

/// A stick counts as empty with what systems leave on it.
pub fn ensure_free(out: &Path, game: &Path) -> Result<()> {
    let Ok(real) = out.canonicalize() else { return Ok(()) };
    let holds_the_game = game.ancestors().filter_map(|path| path.canonicalize().ok()).any(|path| path == real);
    ensure!(!holds_the_game, "{} holds the game itself; give --out another place", out.display());
    let is_free = if is_zip(out) {
        let zip = File::open(out).ok().filter(|_| real.is_file()).and_then(|file| ZipArchive::new(file).ok());
        zip.is_some_and(|zip| zip.comment() == SIGNATURE.as_bytes())
    } else {
        let is_spare = |entry: fs::DirEntry| is_litter(&entry.file_name().to_string_lossy());
        fs::read_dir(out).is_ok_and(|entries| entries.flatten().all(is_spare))
    };
    ensure!(is_free, "{} is already in use, so nothing was written; give --out a new place", out.display());
    Ok(())
}

pub fn write(out: &Path, files: &FileSet) -> Result<()> {
    let save = |path: &Path, bytes: &[u8]| {
        path.parent()
            .map_or(Ok(()), fs::create_dir_all)
            .with_context(|| format!("{} cannot be made", path.display()))?;
        files::replace(path, bytes)
    };
    match is_zip(out) {
        true => save(out, &zip(files, SIGNATURE)?),
        false => files.iter().try_for_each(|(name, bytes)| save(&out.join(name), bytes)),
    }
}
