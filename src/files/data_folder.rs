//! The data folder, written so that it survives a kill or a power cut at any instant.
//!
//! A change is written to `NAME.new`, which is enough to outlive the process. Once that is synced, `NAME` becomes
//! `NAME.prev` and `NAME.new` becomes `NAME`. So there is always one whole, synced copy.

use std::collections::BTreeSet;
use std::fs::{self, File, TryLockError};
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::time::Duration;

use dm_core::saves::{Generation, Lock, Storage};
use serde::de::IgnoredAny;

/// The generations of a file, oldest first.
const GENERATIONS: [Generation; 3] = [Generation::Previous, Generation::Current, Generation::Pending];
const LOCK_FILE: &str = "lock";
/// An urgent lock is tried for half a second, so that a stopped program cannot keep another from starting.
const URGENT_TRIES: usize = 500;

pub struct Disk {
    folder: PathBuf,
}

impl Disk {
    pub fn new(folder: PathBuf) -> Self {
        Self { folder }
    }

    fn path(&self, file: &str, generation: Generation) -> PathBuf {
        self.folder.join(format!("{file}{}", suffix(generation)))
    }

    fn open_lock(&self, creates: bool) -> io::Result<File> {
        let path = self.folder.join(LOCK_FILE);
        refuse_other_than_a_file(&path)?;
        // A file that is only read can be locked too, whoever owns it.
        File::open(&path).or_else(|error| {
            if !creates {
                return Err(error);
            }
            make_folder_of(&path)?;
            File::options().append(true).create(true).open(&path)
        })
    }
}

impl Storage for Disk {
    /// A disk that cannot be locked is used unlocked. If it cannot be written either, the write says why.
    fn lock(&self, is_urgent: bool) -> Lock {
        let file = self.open_lock(!is_urgent).ok();
        match &file {
            Some(file) if is_urgent => {
                for _ in (0..URGENT_TRIES).take_while(|_| matches!(file.try_lock(), Err(TryLockError::WouldBlock))) {
                    std::thread::sleep(Duration::from_millis(1));
                }
            }
            Some(file) => drop(file.lock()),
            None => {}
        }
        Box::new(file)
    }

    fn list(&self, folder: &str) -> Vec<String> {
        let file = |entry: fs::DirEntry| {
            let name = entry.file_name().into_string().ok()?;
            let mut stems = GENERATIONS.iter().filter_map(|&generation| name.strip_suffix(suffix(generation)));
            Some(format!("{folder}/{}", stems.find(|stem| stem.ends_with(".json"))?))
        };
        let entries = fs::read_dir(self.folder.join(folder)).into_iter().flatten().flatten();
        entries.filter_map(file).collect::<BTreeSet<_>>().into_iter().collect()
    }

    fn read(&self, file: &str, generation: Generation, limit: usize) -> io::Result<Option<Vec<u8>>> {
        let path = self.path(file, generation);
        let mut bytes = Vec::new();
        if !path.is_file() {
            return Ok(None);
        }
        File::open(path)?.take(limit as u64).read_to_end(&mut bytes)?;
        Ok(Some(bytes))
    }

    fn write(&mut self, file: &str, json: &[u8]) -> io::Result<()> {
        GENERATIONS.into_iter().try_for_each(|generation| refuse_other_than_a_file(&self.path(file, generation)))?;
        // A process that was killed may have left its last change unsynced.
        let unsynced = self.read(file, Generation::Pending, usize::MAX)?;
        if unsynced.is_some_and(|json| serde_json::from_slice::<IgnoredAny>(&json).is_ok()) {
            self.sync(file)?;
        }
        let pending = self.path(file, Generation::Pending);
        make_folder_of(&pending)?;
        fs::write(pending, json)
    }

    fn sync(&mut self, file: &str) -> io::Result<()> {
        let [previous, current, pending] = GENERATIONS.map(|generation| self.path(file, generation));
        File::options().write(true).open(&pending)?.sync_all()?;
        ignore_missing(fs::rename(&current, previous))?;
        fs::rename(pending, &current)?;
        sync_folder_of(&current)
    }

    /// Removes the oldest generation first, so that an interruption brings no earlier state back.
    fn erase(&mut self, file: &str) -> io::Result<()> {
        let copies = GENERATIONS.map(|generation| self.path(file, generation));
        copies.iter().try_for_each(|copy| ignore_missing(fs::remove_file(copy)))?;
        ignore_missing(sync_folder_of(&copies[0]))
    }
}

fn suffix(generation: Generation) -> &'static str {
    match generation {
        Generation::Pending => ".new",
        Generation::Current => "",
        Generation::Previous => ".prev",
    }
}

/// Fails if the path exists and is not a plain file, since opening a named pipe would wait for ever.
fn refuse_other_than_a_file(path: &Path) -> io::Result<()> {
    if path.metadata().is_ok_and(|about| !about.is_file()) {
        let name = path.file_name().unwrap_or_default();
        return Err(io::Error::other(format!("{} is not a file", name.display())));
    }
    Ok(())
}

fn make_folder_of(path: &Path) -> io::Result<()> {
    match path.parent().filter(|folder| !folder.exists()) {
        Some(folder) => fs::create_dir_all(folder).and_then(|()| sync_folder_of(folder)),
        None => Ok(()),
    }
}

fn ignore_missing(result: io::Result<()>) -> io::Result<()> {
    result.or_else(|error| if error.kind() == io::ErrorKind::NotFound { Ok(()) } else { Err(error) })
}

/// A rename is only safe from a power cut once its folder is synced. Windows cannot open a folder to do that.
fn sync_folder_of(path: &Path) -> io::Result<()> {
    match path.parent().filter(|folder| cfg!(unix) && !folder.as_os_str().is_empty()) {
        Some(folder) => File::open(folder)?.sync_all(),
        None => Ok(()),
    }
}
