//! Installs a package that the owner has copied onto the card's first partition.
//!
//! Only the program is taken, to a partition of its own. It runs on trial first, and takes the old one's place with a
//! single rename once it has come up. Until then, any start of the machine runs the old one.

mod package;
mod systemd;
#[cfg(test)]
mod tests;

use std::fs::{self, File};
use std::os::unix::fs::symlink;
use std::path::PathBuf;

use anyhow::Result;
use dm_core::base::News;
use serde::{Deserialize, Serialize};

use self::package::PackageFile;
use crate::files;
use crate::hal::pi::about::{LAST_UPDATE, NEWS};
use crate::hal::update_news::{self, Outcome};

pub use self::systemd::update;

/// The service looks for a file of this name in `run`, then in `firmware`, and then in /usr/bin.
const PROGRAM: &str = "dm-console";
const PROGRAM_ON_TRIAL: &str = "dm-console.trial";
const RECORD: &str = "updates.json";
const SCRATCH: &str = "unpacked";

/// What an update needs of the machine.
trait Machine {
    /// Lets the folder of the firmware be written from now on.
    fn unlock(&mut self) -> Result<()>;

    fn show(&mut self, news: &News) -> Result<()>;

    /// Gives the display up, lets the console start, and says whether it came up and stayed up.
    fn try_the_console(&mut self) -> bool;

    fn restart_the_console(&mut self) -> Result<()>;
}

struct Folders {
    packages: PathBuf,
    firmware: PathBuf,
    /// A folder in memory, which is empty at each start.
    run: PathBuf,
}

/// What the updater stores so that it outlasts a power cut.
#[derive(Default, Serialize, Deserialize)]
struct Record {
    /// The files that have been tried, or passed over for a newer one. They are not tried again.
    seen: Vec<PackageFile>,
    underway: Option<(PackageFile, Stage)>,
    last: Option<Outcome>,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Stage {
    Unpacking,
    OnTrial { version: String },
}

struct Updater<'a, M> {
    folders: &'a Folders,
    machine: &'a mut M,
    record: Record,
}

fn run(folders: &Folders, machine: &mut impl Machine) -> Result<()> {
    let record = fs::read(folders.firmware.join(RECORD)).ok().and_then(|json| serde_json::from_slice(&json).ok());
    Updater { folders, machine, record: record.unwrap_or_default() }.run()
}

impl<M: Machine> Updater<'_, M> {
    fn run(&mut self) -> Result<()> {
        let new = package::list(&self.folders.packages).into_iter().rfind(|file| !self.record.seen.contains(file));
        if new.is_none() && self.record.underway.is_none() {
            return self.record.last.as_ref().map_or(Ok(()), |last| self.publish(&[LAST_UPDATE], last));
        }
        if let Err(error) = self.machine.unlock() {
            tracing::warn!("{error:#}");
            return self.publish(&[LAST_UPDATE, NEWS], &Outcome::CardIsDamaged);
        }
        match (self.record.underway.take(), new) {
            // The rename was done, and only the record of it was lost.
            (Some((file, Stage::OnTrial { version })), _) if !self.folders.firmware.join(PROGRAM_ON_TRIAL).exists() => {
                self.finish(&file, Outcome::Installed { version })
            }
            // It may have been the new firmware that stopped the machine, so this start goes to the old one.
            (Some((file, _)), new) if new.as_ref().is_none_or(|new| *new == file) => {
                self.finish(&file, Outcome::Interrupted)
            }
            (_, Some(file)) => self.install(&file),
            (_, None) => Ok(()),
        }
    }

    fn install(&mut self, file: &PackageFile) -> Result<()> {
        let Folders { packages, firmware, run } = self.folders;
        self.machine.show(&update_news::underway())?;
        self.enter(file, Stage::Unpacking)?;
        self.tidy();
        let on_trial = firmware.join(PROGRAM_ON_TRIAL);
        let version = match package::unpack(&packages.join(&file.name), &firmware.join(SCRATCH), &on_trial) {
            Ok(version) => version,
            Err(error) => {
                tracing::warn!("{:?} {error:#}", file.name);
                return self.finish(file, Outcome::Refused { file: file.name.clone(), cause: error.to_string() });
            }
        };
        self.enter(file, Stage::OnTrial { version: version.clone() })?;
        self.publish(&[NEWS], &Outcome::Installed { version: version.clone() })?;
        symlink(&on_trial, run.join(PROGRAM))?;
        if self.machine.try_the_console() {
            fs::rename(on_trial, firmware.join(PROGRAM))?;
            fs::remove_file(run.join(PROGRAM))?;
            return self.finish(file, Outcome::Installed { version });
        }
        fs::remove_file(run.join(PROGRAM))?;
        // The old firmware must come back even if the card can no longer be written.
        let recorded = self.finish(file, Outcome::DidNotStart { version });
        self.machine.restart_the_console().and(recorded)
    }

    fn enter(&mut self, file: &PackageFile, stage: Stage) -> Result<()> {
        self.record.underway = Some((file.clone(), stage));
        self.store()
    }

    fn finish(&mut self, file: &PackageFile, outcome: Outcome) -> Result<()> {
        tracing::info!("{}", outcome.news().text.escape_debug());
        self.publish(&[LAST_UPDATE, NEWS], &outcome)?;
        if outcome != Outcome::Interrupted {
            let present = package::list(&self.folders.packages).into_iter();
            self.record.seen = present.filter(|other| other <= file || self.record.seen.contains(other)).collect();
        }
        self.record.underway = None;
        self.record.last = Some(outcome);
        self.store()?;
        self.tidy();
        Ok(())
    }

    /// Removes whatever an update has left half done.
    fn tidy(&self) {
        let _ = fs::remove_file(self.folders.firmware.join(PROGRAM_ON_TRIAL));
        let _ = fs::remove_dir_all(self.folders.firmware.join(SCRATCH));
    }

    /// Writes the record. Syncing its folder also makes any earlier rename there safe from a power cut.
    fn store(&self) -> Result<()> {
        files::replace(&self.folders.firmware.join(RECORD), &serde_json::to_vec(&self.record)?)?;
        Ok(File::open(&self.folders.firmware)?.sync_all()?)
    }

    fn publish(&self, files: &[&str], outcome: &Outcome) -> Result<()> {
        let News { title, text } = outcome.news();
        Ok(files.iter().try_for_each(|file| fs::write(self.folders.run.join(file), format!("{title}\n{text}")))?)
    }
}
