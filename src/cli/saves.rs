//! `dm-console saves`: every player's saves and the settings, to and from one zip.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};
use dm_core::saves::archive::Archive;
use dm_core::saves::{Answer, Refusal, Request, Store};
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
    let earlier = read(file).ok();
    ensure!(is_free || earlier.is_some(), "{} is not an export of saves, so it is left as it is", file.display());
    let mut store = Store::new(Box::new(Disk::new(folder.to_owned())));
    let (archive, left_out) = store.export();
    let is_incomplete = !left_out.is_empty() || store.has_cleared_saves();
    for name in &left_out {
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
    if let Some(title) = earlier.as_ref().and_then(|earlier| archive.lacks_from(earlier, is_incomplete)) {
        let file = file.display();
        let folder = folder.display();
        bail!(
            "{file} has a save of {title:?} that {folder} has lost, so it is left as it is; import it first, or name a new file"
        );
    }
    let (zip, runs_left_out) = archive.to_zip().with_context(|| format!("{} was not written", file.display()))?;
    if runs_left_out > 0 {
        tracing::warn!("the backup is at its limit, so it lacks {}", count(runs_left_out, "earlier run"));
    }
    files::replace(file, &zip)?;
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
    let mut store = Store::new(Box::new(Disk::new(folder.to_owned())));
    match store.serve(Request::Import(Box::new(archive)), &|| ()).answer {
        Answer::Imported(merged) => {
            Ok(format!("Imported into {}: {}", folder.display(), wording::merged(Default::default(), &merged)))
        }
        Answer::Refused(Refusal { cause, is_partly_done }) => {
            let outcome = if is_partly_done { "the import can safely be run again" } else { "nothing has changed" };
            Err(cause).with_context(|| format!("{} cannot be written, and {outcome}", folder.display()))
        }
        _ => unreachable!("an import is carried out or refused"),
    }
}

fn read(file: &Path) -> Result<Archive> {
    Archive::from_zip(&files::backups::read(file)?)
}
