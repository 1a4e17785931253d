//! Writes a packed game, over nothing but an earlier zip of its own.

use std::fs::{self, File};
use std::path::Path;

use anyhow::{Result, ensure};
use dm_author::publish::{Publication, SIGNATURE};
use dm_story::search::is_litter;
use zip::ZipArchive;

use super::output::Output;

pub fn ensure_free(out: &Path) -> Result<()> {
    reserve(out).map(drop)
}

pub fn write(out: &Path, publication: &Publication) -> Result<()> {
    let output = reserve(out)?;
    if is_zip(out) {
        return output.write_file(&publication.to_zip()?);
    }
    output.write_game(&publication.files, &publication.cartridge.story_file)
}

/// Claims `out` if it is new, an earlier packed zip or an empty folder. What systems leave on a stick does not count.
fn reserve(out: &Path) -> Result<Output> {
    let output = Output::reserve(out)?;
    let is_free = if is_zip(out) {
        let zip = out.is_file().then(|| ZipArchive::new(File::open(out).ok()?).ok()).flatten();
        zip.is_some_and(|zip| zip.comment() == SIGNATURE.as_bytes())
    } else {
        let is_spare = |entry: fs::DirEntry| is_litter(&entry.file_name().to_string_lossy());
        fs::read_dir(out).is_ok_and(|entries| entries.flatten().all(is_spare))
    };
    ensure!(
        is_free || !out.exists(),
        "{} is already in use, so nothing was written; give --out a new place",
        out.display()
    );
    Ok(output)
}

fn is_zip(out: &Path) -> bool {
    out.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("zip"))
}
