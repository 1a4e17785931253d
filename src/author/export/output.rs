//! Writes an export, over nothing but an earlier one.

use std::collections::BTreeSet;
use std::fs::{self, File};
use std::io::Read;
use std::path::Path;

use anyhow::{Context, Result, ensure};
use dm_author::export::{Export, INDEX, SIGNATURE};
use dm_author::{FileSet, zip};
use zip::ZipArchive;

use crate::files;

/// Lists the files of an export, one to a line, so that the next one knows which it may replace or remove.
const FILE_LIST: &str = "dm-console-export.txt";
/// itch.io refuses a zip with more.
const MOST_FILES_ON_ITCH: usize = 1000;

/// What was written.
pub struct Written {
    pub files: usize,
    pub bytes: usize,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Packaging {
    OneFile,
    Zip,
    Folder,
}

impl Packaging {
    pub fn of(path: &Path) -> Self {
        match path.extension().map(|extension| extension.to_ascii_lowercase()) {
            Some(extension) if extension == "html" => Self::OneFile,
            Some(extension) if extension == "zip" => Self::Zip,
            _ => Self::Folder,
        }
    }

    pub fn write(self, path: &Path, export: &Export) -> Result<Written> {
        let mut files = export.files(self == Self::OneFile)?;
        let bytes = match self {
            Self::OneFile => files.remove(INDEX).unwrap_or_default(),
            Self::Zip => {
                files.insert(FILE_LIST.to_owned(), list(files.keys()));
                if files.len() > MOST_FILES_ON_ITCH {
                    tracing::warn!("the zip has {} files, and itch.io takes {MOST_FILES_ON_ITCH}", files.len());
                }
                zip(&files, "")?
            }
            Self::Folder => return write_folder(path, &files),
        };
        let is_own = || if self == Self::Zip { is_an_exported_zip(path) } else { is_an_exported_page(path) };
        refuse_if_foreign(path, is_own)?;
        make_folder(path.parent().unwrap_or(path))?;
        files::replace(path, &bytes)?;
        Ok(Written { files: 1, bytes: bytes.len() })
    }
}

fn write_folder(folder: &Path, files: &FileSet) -> Result<Written> {
    let file_list = folder.join(FILE_LIST);
    let earlier = fs::read_to_string(&file_list).unwrap_or_default();
    // The list is only text on a disk, so a line counts only if it is a name that an export could have given.
    let is_plain = |name: &str| name.chars().all(|c| c.is_ascii_alphanumeric() || c == '.') && !name.contains("..");
    let earlier: BTreeSet<_> =
        earlier.lines().filter(|path| is_plain(path.trim_start_matches("files/"))).map(str::to_owned).collect();
    refuse_if_foreign(&file_list, || earlier.contains(INDEX))?;
    ensure!(
        !folder.join("files").is_symlink(),
        "{} is a link; give --out another place",
        folder.join("files").display()
    );
    for name in files.keys() {
        let path = folder.join(name);
        refuse_if_foreign(&path, || earlier.contains(name) && (name != INDEX || is_an_exported_page(&path)))?;
    }
    make_folder(&folder.join("files"))?;
    // An export that is interrupted can then be run again.
    files::replace(&file_list, &list(earlier.iter().chain(files.keys())))?;
    files.iter().try_for_each(|(name, bytes)| files::replace(&folder.join(name), bytes))?;
    for stale in earlier.iter().filter(|name| name.starts_with("files/") && !files.contains_key(*name)) {
        // One that is left only takes room.
        let _ = fs::remove_file(folder.join(stale));
    }
    files::replace(&file_list, &list(files.keys()))?;
    Ok(Written { files: files.len() + 1, bytes: files.values().map(Vec::len).sum() })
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

fn make_folder(path: &Path) -> Result<()> {
    fs::create_dir_all(path).with_context(|| format!("{} cannot be made", path.display()))
}

fn list<'a>(names: impl Iterator<Item = &'a String>) -> Vec<u8> {
    names.flat_map(|name| [name.as_str(), "\n"]).collect::<String>().into()
}
