//! Backups and reports on a stick.

use std::fs::{self, File};
use std::io::{BufReader, Read};
use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};
use dm_core::base::BackupFile;
use dm_core::saves::archive::{Archive, LARGEST_MIB};
use serde::{Deserialize, Serialize};

/// The only files that a console ever adds to a stick.
#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Addition {
    Backup,
    Report,
}

impl Addition {
    fn stem_and_extension(self) -> (&'static str, &'static str) {
        match self {
            Self::Backup => ("dm-console-backup-", ".zip"),
            Self::Report => ("dm-console-report-", ".txt"),
        }
    }

    /// The number in a file's name. The files are numbered because a Pi does not know the date.
    fn number_in(self, name: &str) -> Option<u32> {
        let (stem, extension) = self.stem_and_extension();
        name.to_lowercase().strip_prefix(stem)?.strip_suffix(extension)?.parse().ok()
    }

    /// Writes a file with a higher number than any that is there, and returns its name.
    pub fn write(self, stick: &Path, bytes: &[u8]) -> Result<String> {
        let (stem, extension) = self.stem_and_extension();
        let highest = names_in(stick).filter_map(|name| self.number_in(&name)).max().unwrap_or(0);
        let name = format!("{stem}{}{extension}", u64::from(highest) + 1);
        ensure!(!stick.join(&name).exists(), "{name} is there already");
        super::replace(&stick.join(&name), bytes)?;
        Ok(name)
    }
}

/// The backups at the top of these sticks, whatever they are called. The console's own come first, the newest on top.
pub fn find(sticks: &[PathBuf]) -> Vec<BackupFile> {
    let on_stick = |stick: &PathBuf| {
        let (stick, mut names) = top_of(stick);
        names.retain(|name| is_a_backup(stick, name));
        names.sort_by_key(|name| (std::cmp::Reverse(Addition::Backup.number_in(name)), name.clone()));
        let describe = |name: String| {
            let path = stick.join(&name);
            let name = crate::printable::inert(&name);
            let archive = read(&path).and_then(|zip| Archive::from_zip(&zip));
            BackupFile { saves: archive.map(|archive| archive.saves()).map_err(|cause| cause.to_string()), path, name }
        };
        names.into_iter().map(describe).collect::<Vec<_>>()
    };
    sticks.iter().rev().flat_map(on_stick).collect()
}

/// Reads a backup up to one byte past the size limit, so that `Archive::from_zip` can say that it is too large.
pub fn read(file: &Path) -> Result<Vec<u8>> {
    ensure!(file.metadata()?.is_file(), "it is not a file");
    let mut bytes = Vec::new();
    File::open(file)?.take((LARGEST_MIB << 20) + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}

/// Whether a file on a stick is a backup. One that is cut off cannot be opened, so it is known by its name.
fn is_a_backup(stick: &Path, name: &str) -> bool {
    let path = stick.join(name);
    let is_a_zip = !name.starts_with('.') && name.to_lowercase().ends_with(".zip") && path.is_file();
    let has_a_manifest = || File::open(&path).is_ok_and(|zip| Archive::recognises(BufReader::new(zip)));
    is_a_zip && (Addition::Backup.number_in(name).is_some() || has_a_manifest())
}

/// A stick's top folder, and the names in it. On the mock a file can be a stick, which holds only itself.
fn top_of(stick: &Path) -> (&Path, Vec<String>) {
    match stick.parent().zip(stick.file_name()).filter(|_| stick.is_file()) {
        Some((folder, name)) => (folder, vec![name.to_string_lossy().into_owned()]),
        None => (stick, names_in(stick).collect()),
    }
}

fn names_in(folder: &Path) -> impl Iterator<Item = String> {
    fs::read_dir(folder).into_iter().flatten().flatten().filter_map(|entry| entry.file_name().into_string().ok())
}
