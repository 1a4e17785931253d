//! Changes to files that a power cut cannot leave half made.

use std::fs::{self, DirBuilder, File, Permissions};
use std::io::{self, Read};
use std::os::unix::fs::{DirBuilderExt, MetadataExt, PermissionsExt, fchown, symlink};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};

const LARGEST_SCRIPT: u64 = 256 * 1024;

/// Lists a folder's entries in the order of their names. The list is empty if the path is not a folder.
pub fn list(folder: &Path) -> Vec<PathBuf> {
    let mut paths: Vec<_> = fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path()).collect();
    paths.sort();
    paths
}

/// Returns `None` if the path is missing, is not a regular file, or is too large for a script or a crontab.
pub fn read_script(path: &Path) -> Option<Vec<u8>> {
    fs::metadata(path).ok().filter(|about| about.is_file() && about.len() <= LARGEST_SCRIPT)?;
    fs::read(path).ok()
}

/// Writes a file atomically. An existing file keeps its owner and mode, as cron requires. Anyone may read a new one.
pub fn write(path: &Path, mut contents: impl Read) -> Result<()> {
    let before = fs::metadata(path).ok();
    replace(&path.canonicalize().unwrap_or_else(|_| path.to_owned()), |draft| {
        let mut file = File::create_new(draft)?;
        if let Some(before) = &before {
            fchown(&file, Some(before.uid()), Some(before.gid()))?;
        }
        file.set_permissions(before.map_or(Permissions::from_mode(0o644), |before| before.permissions()))?;
        io::copy(&mut contents, &mut file)?;
        file.sync_all()
    })
}

pub fn link(path: &Path, target: &Path) -> Result<()> {
    replace(path, |draft| symlink(target, draft))
}

fn replace(path: &Path, make: impl FnOnce(&Path) -> io::Result<()>) -> Result<()> {
    let folder = path.with_file_name("");
    let draft = folder.join(".dm-console-draft");
    let attempt = || {
        DirBuilder::new().recursive(true).mode(0o755).create(&folder)?;
        let _ = fs::remove_file(&draft);
        make(&draft)?;
        fs::rename(&draft, path)?;
        File::open(&folder)?.sync_all()
    };
    attempt()
        .inspect_err(|_| drop(fs::remove_file(&draft)))
        .with_context(|| format!("{} cannot be written", path.display()))
}

/// Removes a file, and returns whether it existed.
pub fn remove(path: &Path) -> Result<bool> {
    match fs::remove_file(path) {
        Ok(()) => Ok(true),
        Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(false),
        Err(error) => Err(error).with_context(|| format!("{} cannot be removed", path.display())),
    }
}
