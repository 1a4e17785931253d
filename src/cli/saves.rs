//! `dm-console saves`: every player's saves and the settings, to and from one zip.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use dm_core::saves::Store;
use dm_core::saves::archive::Archive;
use dm_core::wording::{self, count};

use super::playing::data_dir_or_own;
use super::studying::print;
use crate::files::{self, Disk};
use crate::printable::inert;

#[derive(clap::Args)]
pub struct Args {
    #[command(subcommand)]
    transfer: Transfer,
    /// The folder for saves and settings
    #[arg(long, value_name = "DIR", global = true)]
    data_dir: Option<PathBuf>,
}

#[derive(clap::Subcommand)]
enum Transfer {
    /// Write every player's saves and the settings to a zip
    Export { file: PathBuf },
    /// Merge such a zip into the saves that are here; nothing is lost
    Import { file: PathBuf },
}

pub fn run(args: Args) -> Result<()> {
    let folder = data_dir_or_own(args.data_dir)?;
    let report = match &args.transfer {
        Transfer::Export { file } => export(&folder, file)?,
        Transfer::Import { file } => import(&folder, file)?,
    };
    print(&(inert(&report) + "\n"))
}

fn export(folder: &Path, file: &Path) -> Result<String> {
    ensure!(!folder.exists() || fs::read_dir(folder).is_ok(), "{} is not a folder that can be read", folder.display());
    let is_free = file.metadata().map_or(true, |about| about.is_file() && about.len() == 0);
    ensure!(is_free || read(file).is_ok(), "{} is not an export of saves, so it is left as it is", file.display());
    let (archive, left_out) = Store::new(Box::new(Disk::new(folder.to_owned()))).export();
    for name in left_out {
        tracing::warn!("{:?} is left out: it is damaged, or from a later release", folder.join(name));
    }
    if !folder.exists() {
        tracing::warn!("there is no folder {folder:?}, so there is nothing to export");
    }
    // An empty export must not take the place of the only backup, as a mistyped --data-dir would make it.
    ensure!(
        is_free || archive.saves() > 0,
        "{} has no saves, so {} is left as it is",
        folder.display(),
        file.display()
    );
    files::replace(file, &archive.to_zip()?)?;
    Ok(format!(
        "{} holds {} and the settings from {}.{}",
        file.display(),
        count(archive.saves(), "save"),
        folder.display(),
        if is_free { "" } else { " It has replaced the earlier export of that name." }
    ))
}

fn import(folder: &Path, file: &Path) -> Result<String> {
    let archive =
        read(file).with_context(|| format!("{} was not imported, and nothing has changed", file.display()))?;
    let merged = (Store::new(Box::new(Disk::new(folder.to_owned()))).import(archive))
        .with_context(|| format!("{} cannot be written; the import can safely be run again", folder.display()))?;
    Ok(format!("Imported into {}: {}", folder.display(), wording::merged(Default::default(), &merged)))
}

fn read(file: &Path) -> Result<Archive> {
    Archive::from_zip(&files::backups::read(file)?)
}
