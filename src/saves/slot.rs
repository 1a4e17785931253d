//! One JSON file that survives a kill or a power cut at any instant.
//!
//! A change is written to `NAME.new`, which is enough to outlive the process. Once that is synced, `NAME` becomes
//! `NAME.prev` and `NAME.new` becomes `NAME`. So there is always one whole, synced copy, and a reader takes the newest
//! copy that parses.

use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};

use serde::Deserialize;
use serde::de::{DeserializeOwned, IgnoredAny};

use super::VERSION;

pub const COPY_SUFFIXES: [&str; 2] = [".new", ".prev"];

pub struct Slot {
    current: PathBuf,
    pending: PathBuf,
    previous: PathBuf,
}

pub enum Contents<T> {
    Empty,
    Whole(T),
    /// The newest copy is damaged, and this is the one before it.
    Recovered(T),
    /// No copy can be used, for this reason.
    Unreadable(String),
}

#[derive(Deserialize)]
struct Versioned {
    version: u32,
}

impl Slot {
    pub fn new(path: PathBuf) -> Self {
        let [pending, previous] = COPY_SUFFIXES.map(|suffix| {
            let mut name = path.clone().into_os_string();
            name.push(suffix);
            PathBuf::from(name)
        });
        Self { current: path, pending, previous }
    }

    pub fn read<T: DeserializeOwned>(&self) -> Contents<T> {
        // A pending copy that does not parse is a write that was cut short, of something that was never shown.
        if let Ok(Some(value)) = parse(&self.pending) {
            return Contents::Whole(value);
        }
        let damage = match parse(&self.current) {
            Ok(Some(value)) => return Contents::Whole(value),
            Ok(None) => None,
            Err(error) => Some(format!("{}: {error}", self.current.display())),
        };
        if let Ok(Some(Versioned { version })) = parse(&self.current)
            && version > VERSION
        {
            return Contents::Unreadable(format!("{} is from a later release", self.current.display()));
        }
        match (parse(&self.previous), damage) {
            (Ok(Some(value)), damage) => {
                damage.inspect(|damage| tracing::warn!("{damage}; the copy before it is used"));
                Contents::Recovered(value)
            }
            (_, Some(damage)) => Contents::Unreadable(damage),
            (_, None) => Contents::Empty,
        }
    }

    /// After this the change outlives the process; after `commit`, the power too.
    pub fn write(&self, json: &[u8]) -> io::Result<()> {
        // A process that was killed may have left its last change uncommitted.
        if let Ok(Some(IgnoredAny)) = parse(&self.pending) {
            self.commit()?;
        }
        if let Some(folder) = self.current.parent().filter(|folder| !folder.exists()) {
            fs::create_dir_all(folder)?;
            sync_folder_of(folder)?;
        }
        fs::write(&self.pending, json)
    }

    pub fn commit(&self) -> io::Result<()> {
        File::options().write(true).open(&self.pending)?.sync_all()?;
        ignore_missing(fs::rename(&self.current, &self.previous))?;
        fs::rename(&self.pending, &self.current)?;
        sync_folder_of(&self.current)
    }

    /// Oldest first, so that an interruption brings no earlier state back.
    pub fn erase(&self) -> io::Result<()> {
        [&self.previous, &self.current, &self.pending]
            .into_iter()
            .try_for_each(|copy| ignore_missing(fs::remove_file(copy)))?;
        ignore_missing(sync_folder_of(&self.current))
    }
}

/// `None` if there is no such file.
fn parse<T: DeserializeOwned>(path: &Path) -> io::Result<Option<T>> {
    if !path.is_file() {
        return Ok(None);
    }
    Ok(Some(serde_json::from_slice(&fs::read(path)?)?))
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
