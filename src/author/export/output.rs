//! Writes an export, over nothing but an earlier one.

use std::collections::BTreeSet;
use std::fs::{self, File};
use std::io::Read;
use std::path::Path;

use anyhow::{Result, ensure};
use dm_author::FileSet;
use dm_author::export::{FILE_LIST, INDEX, Packaging, SIGNATURE};
use zip::ZipArchive;

use crate::author::output::Output;

pub fn packaging_of(path: &Path) -> Packaging {
    match path.extension().unwrap_or_default().to_ascii_lowercase().to_str() {
        Some("html" | "htm") => Packaging::OneFile,
        Some("zip") => Packaging::Zip,
        _ => Packaging::Folder,
    }
}

pub fn write(path: &Path, files: FileSet) -> Result<()> {
    let is_own = match packaging_of(path) {
        Packaging::OneFile => is_an_exported_page,
        Packaging::Zip => is_an_exported_zip,
        Packaging::Folder => return write_folder(path, files),
    };
    refuse_if_foreign(path, || is_own(path))?;
    Output::reserve(path)?.write_file(&files[INDEX])
}

fn write_folder(folder: &Path, mut files: FileSet) -> Result<()> {
    ensure!(
        folder.is_dir() || !folder.exists(),
        "{} is not a folder, and would be lost; give --out another place",
        folder.display()
    );
    let output = Output::reserve(folder)?;
    let file_list = folder.join(FILE_LIST);
    let earlier = fs::read_to_string(&file_list).unwrap_or_default();
    // The list is only text on a disk, so a line counts only if it is a name that an export could have given.
    let is_plain = |name: &str| name.chars().all(|c| c.is_ascii_alphanumeric() || c == '.') && !name.contains("..");
    let earlier: BTreeSet<_> = earlier.lines().filter(|path| is_plain(path.trim_start_matches("files/"))).collect();
    refuse_if_foreign(&file_list, || earlier.contains(INDEX))?;
    ensure!(
        !folder.join("files").is_symlink(),
        "{} is a link; give --out another place",
        folder.join("files").display()
    );
    let is_own = |name: &str| {
        if name.ends_with(".html") { is_an_exported_page(&folder.join(name)) } else { earlier.contains(name) }
    };
    for name in files.keys().filter(|name| *name != FILE_LIST) {
        refuse_if_foreign(&folder.join(name), || is_own(name))?;
    }
    let is_an_exports = |name: &str| name.starts_with("files/") || name.ends_with(".html");
    let stale: Vec<_> =
        earlier.iter().filter(|name| !files.contains_key(**name) && is_an_exports(name) && is_own(name)).collect();
    // Stale files stay on the list until they are gone, so that the next export removes any that this one does not.
    let list = files.entry(FILE_LIST.to_owned()).or_default();
    let final_list = list.clone();
    list.extend(stale.iter().flat_map(|name| format!("{name}\n").into_bytes()));
    output.write_folder(&files, INDEX)?;
    if stale.is_empty() {
        return Ok(());
    }
    for name in stale {
        // A stale file that cannot be removed only takes room.
        let _ = fs::remove_file(folder.join(name));
    }
    Output::reserve(&file_list)?.write_file(&final_list)
}

fn refuse_if_foreign(path: &Path, is_own: impl FnOnce() -> bool) -> Result<()> {
    let is_free = path.symlink_metadata().map_or(true, |about| about.is_file() && is_own());
    ensure!(is_free, "{} is not from an export, and would be lost; give --out another place", path.display());
    Ok(())
}

fn is_an_exported_page(path: &Path) -> bool {
    let mut start = [0; SIGNATURE.len()];
    File::open(path).and_then(|mut file| file.read_exact(&mut start)).is_ok() && start == SIGNATURE.as_bytes()
}

fn is_an_exported_zip(path: &Path) -> bool {
    let zip = File::open(path).ok().and_then(|file| ZipArchive::new(file).ok());
    zip.is_some_and(|zip| zip.index_for_name(FILE_LIST).is_some())
}
