//! `dm-console saves`: every player's saves and the settings, to and from one zip.

use std::fs::{self, File};
use std::io::{Read, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use dm_core::saves::Store;
use dm_core::saves::archive::{Archive, LARGEST_MIB, Merged};
use dm_core::wording::count;

use super::playing::data_dir_or_own;
use super::studying::print;
use crate::files::Disk;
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
    let (archive, left_out) = Store::new(Box::new(Disk(folder.to_owned()))).export();
    // An empty export must not take the place of the only backup, as a mistyped --data-dir would make it.
    ensure!(
        is_free || archive.saves() > 0,
        "{} has no saves, so {} is left as it is",
        folder.display(),
        file.display()
    );
    for name in left_out {
        tracing::warn!("{:?} is left out: it is damaged, or from a later release", folder.join(name));
    }
    replace(file, &archive.to_zip()?).with_context(|| format!("{} cannot be written", file.display()))?;
    Ok(format!(
        "{} holds {} and the settings from {}.",
        file.display(),
        count(archive.saves(), "save"),
        folder.display()
    ))
}

fn import(folder: &Path, file: &Path) -> Result<String> {
    let archive =
        read(file).with_context(|| format!("{} was not imported, and nothing has changed", file.display()))?;
    let Merged { added, changed, unchanged } = (Store::new(Box::new(Disk(folder.to_owned()))).import(archive))
        .with_context(|| format!("{} cannot be written; the import can safely be run again", folder.display()))?;
    Ok(format!(
        "Imported into {}: {} added, {changed} merged, {unchanged} already there.",
        folder.display(),
        count(added, "save")
    ))
}

fn read(file: &Path) -> Result<Archive> {
    ensure!(file.metadata()?.is_file(), "it is not a file");
    let mut bytes = Vec::new();
    File::open(file)?.take((LARGEST_MIB << 20) + 1).read_to_end(&mut bytes)?;
    ensure!(bytes.len() as u64 <= LARGEST_MIB << 20, "it is larger than {LARGEST_MIB} MiB, which is the limit");
    Archive::from_zip(&bytes)
}

/// An earlier export stays whole until the new one is.
fn replace(file: &Path, bytes: &[u8]) -> std::io::Result<()> {
    let partial = file.with_added_extension(format!("{}.part", std::process::id()));
    let mut output = File::create_new(&partial)?;
    let written = output.write_all(bytes).and_then(|()| output.sync_all()).and_then(|()| fs::rename(&partial, file));
    written.inspect_err(|_| drop(fs::remove_file(&partial)))
}
