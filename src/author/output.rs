//! Writes a command's output so that it is whole or absent, whenever the command is stopped or the disk fills.
//!
//! Everything is first written to a hidden folder on the same disk, and is then renamed into place. That folder's name
//! depends only on the output's, so the next run finds and clears what a killed one has left.

use std::collections::BTreeSet;
use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Component, Path, PathBuf};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use anyhow::{Context, Result, bail, ensure};
use dm_author::FileSet;

const STAGING_SUFFIX: &str = ".dm-console-staging";
/// The most of an output's name that its staging folder takes, so that the suffix fits in the 255 bytes of a name.
const LONGEST_NAME: usize = 200;
const STAGED: &str = "new";
const LOCK: &str = "lock";
/// While files move into a folder that is already there, this lists the names that are new to it.
const JOURNAL: &str = "journal";

/// The right to write one output. Dropping it undoes whatever was not finished.
pub struct Output {
    path: PathBuf,
    staging: PathBuf,
    /// Whether the output is a folder that is already there, such as a stick, which no rename can replace.
    is_existing_folder: bool,
    _lock: File,
}

impl Output {
    /// Claims `path`, and clears what an earlier run has left unfinished. Call it before looking at what is there.
    pub fn reserve(path: &Path) -> Result<Self> {
        let is_existing_folder = path.is_dir();
        let name = path.file_name().unwrap_or_default().to_string_lossy();
        let beside =
            path.with_file_name(format!(".{}{STAGING_SUFFIX}", &name[..name.floor_char_boundary(LONGEST_NAME)]));
        let staging = if is_existing_folder { path.join(STAGING_SUFFIX) } else { beside };
        ensure!(!staging.is_symlink(), "{} is a link; remove it, and try again", staging.display());
        let open_lock = || {
            fs::create_dir_all(&staging)?;
            File::options().create(true).append(true).open(staging.join(LOCK))
        };
        let lock = open_lock().with_context(|| format!("{} cannot be written", path.display()))?;
        if let Err(fs::TryLockError::WouldBlock) = lock.try_lock() {
            bail!("another command is writing {}; try again when it has finished", path.display());
        }
        let output = Self { path: path.to_owned(), staging, is_existing_folder, _lock: lock };
        output.roll_back();
        Ok(output)
    }

    pub fn write_file(self, bytes: &[u8]) -> Result<()> {
        let staged = self.staging.join(STAGED);
        let stop = StopSignal::catch();
        let written = create(&staged, bytes).and_then(|()| stop.check()).and_then(|()| fs::rename(&staged, &self.path));
        written.with_context(|| format!("{} cannot be written", self.path.display()))
    }

    pub fn write_game(self, files: &FileSet, main_file: &str) -> Result<()> {
        // A Spindle game plays without its main file, so there its pages come last.
        let has_content = files.keys().any(|name| name.starts_with("content/"));
        self.write_folder(files, if has_content { "content" } else { main_file })
    }

    /// Writes the files as a folder. `entry` is the name at the top that makes the output usable, so it arrives last.
    pub fn write_folder(self, files: &FileSet, entry: &str) -> Result<()> {
        let staged = self.staging.join(STAGED);
        let stop = StopSignal::catch();
        for (name, bytes) in files {
            let written = inside(&staged, name).and_then(|path| create(&path, bytes)).and_then(|()| stop.check());
            written.with_context(|| format!("{} cannot be written", self.path.join(name).display()))?;
        }
        let moved = if self.is_existing_folder { self.merge(files, entry) } else { fs::rename(&staged, &self.path) };
        moved.with_context(|| format!("{} cannot be written", self.path.display()))
    }

    fn merge(&self, files: &FileSet, entry: &str) -> io::Result<()> {
        // A subfolder that is new moves as one, and the files of any other move one by one.
        let unit = |name: &'_ String| match name.split_once('/') {
            Some((top, _)) if !self.path.join(top).exists() => top.to_owned(),
            _ => name.clone(),
        };
        let mut units: Vec<_> = files.keys().map(unit).collect::<BTreeSet<_>>().into_iter().collect();
        units.sort_by_key(|unit| unit == entry);
        let new = units.iter().filter(|unit| !self.path.join(unit).exists());
        create(&self.staging.join(JOURNAL), new.flat_map(|unit| [unit, "\0"]).collect::<String>().as_bytes())?;
        for unit in &units {
            fs::rename(self.staging.join(STAGED).join(unit), self.path.join(unit))?;
        }
        fs::remove_file(self.staging.join(JOURNAL))
    }

    /// Removes what an unfinished run has written. Errors are ignored, since what is left only takes room.
    fn roll_back(&self) {
        let staged = self.staging.join(STAGED);
        let journal = fs::read_to_string(self.staging.join(JOURNAL)).unwrap_or_default();
        // If nothing is left to move, the output is whole.
        if has_files(&staged) {
            let names = journal.split_terminator('\0').filter(|name| !staged.join(name).exists());
            for path in names.filter_map(|name| inside(&self.path, name).ok()) {
                remove(&path);
            }
        }
        remove(&self.staging.join(JOURNAL));
        remove(&staged);
    }
}

impl Drop for Output {
    fn drop(&mut self) {
        self.roll_back();
        remove(&self.staging);
    }
}

/// Turns Ctrl-C and its kin into an error, so that the staging folder is removed before the command ends.
struct StopSignal(Arc<AtomicBool>);

impl StopSignal {
    fn catch() -> Self {
        let is_raised = Arc::<AtomicBool>::default();
        #[cfg(unix)]
        for &signal in signal_hook::consts::TERM_SIGNALS {
            // If the handler cannot be set, the next run clears the folder instead.
            let _ = signal_hook::flag::register(signal, is_raised.clone());
        }
        Self(is_raised)
    }

    fn check(&self) -> io::Result<()> {
        if self.0.load(Ordering::Relaxed) { Err(io::Error::other("the command was stopped")) } else { Ok(()) }
    }
}

fn inside(folder: &Path, name: &str) -> io::Result<PathBuf> {
    let is_plain = !name.is_empty() && Path::new(name).components().all(|part| matches!(part, Component::Normal(_)));
    is_plain.then(|| folder.join(name)).ok_or_else(|| io::Error::other("its name leads out of the folder"))
}

fn create(path: &Path, bytes: &[u8]) -> io::Result<()> {
    path.parent().map_or(Ok(()), fs::create_dir_all)?;
    let mut file = File::create_new(path)?;
    file.write_all(bytes)?;
    file.sync_all()
}

fn has_files(folder: &Path) -> bool {
    fs::read_dir(folder).into_iter().flatten().flatten().any(|entry| !entry.path().is_dir() || has_files(&entry.path()))
}

fn remove(path: &Path) {
    let _ = fs::remove_file(path).or_else(|_| fs::remove_dir_all(path));
}
