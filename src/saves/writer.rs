//! Writes changes off the loop, one after another, and reports how safe each is.

use std::io;
use std::path::PathBuf;
use std::sync::mpsc::{self, Sender};
use std::thread;

use super::slot::Slot;
use super::{Record, SAVES_FOLDER, SETTINGS_FILE};
use crate::settings::Settings;

pub enum Change {
    Record { file: String, record: Box<Record> },
    EraseRecord { file: String },
    Settings(Settings),
}

impl Change {
    fn file(&self) -> Option<&str> {
        match self {
            Self::Record { file, .. } | Self::EraseRecord { file } => Some(file),
            Self::Settings(_) => None,
        }
    }
}

/// How far the writer has got, as a count of the changes that it was given.
pub enum Progress {
    /// So many would outlive the process.
    Written(u64),
    /// So many would outlive a power cut, or have failed.
    Synced(u64),
    Failed(io::Error),
}

/// Where changes go. Tests put a full or a stalled disk here.
pub trait Storage: Send + 'static {
    fn write(&mut self, change: &Change) -> io::Result<()>;
    fn sync(&mut self, change: &Change) -> io::Result<()>;
}

/// The data directory.
pub struct Disk(pub PathBuf);

impl Disk {
    fn slot(&self, change: &Change) -> Slot {
        Slot::new(change.file().map_or_else(|| self.0.join(SETTINGS_FILE), |file| self.0.join(SAVES_FOLDER).join(file)))
    }
}

impl Storage for Disk {
    fn write(&mut self, change: &Change) -> io::Result<()> {
        let slot = self.slot(change);
        match change {
            Change::Record { record, .. } => slot.write(&serde_json::to_vec(record)?),
            Change::Settings(settings) => slot.write(&serde_json::to_vec_pretty(settings)?),
            Change::EraseRecord { .. } => slot.erase(),
        }
    }

    fn sync(&mut self, change: &Change) -> io::Result<()> {
        if matches!(change, Change::EraseRecord { .. }) { Ok(()) } else { self.slot(change).commit() }
    }
}

pub struct Writer {
    changes: Sender<Change>,
}

impl Writer {
    pub fn start(mut storage: Box<dyn Storage>, report: impl Fn(Progress) + Send + 'static) -> io::Result<Self> {
        let (changes, queue) = mpsc::channel::<Change>();
        thread::Builder::new().name("saves".into()).spawn(move || {
            let mut count = 0;
            while let Ok(first) = queue.recv() {
                let mut batch = vec![first];
                count += 1;
                // A slow card catches up by writing only the last state of each file.
                for change in queue.try_iter() {
                    batch.retain(|earlier| earlier.file() != change.file());
                    batch.push(change);
                    count += 1;
                }
                let succeeded =
                    |result: io::Result<()>| result.map_err(|error| report(Progress::Failed(error))).is_ok();
                batch.retain(|change| succeeded(storage.write(change)));
                report(Progress::Written(count));
                batch.retain(|change| succeeded(storage.sync(change)));
                report(Progress::Synced(count));
            }
        })?;
        Ok(Self { changes })
    }

    pub fn send(&self, change: Change) {
        // If the thread is gone, the loop sees no progress and treats the disk as stalled.
        let _ = self.changes.send(change);
    }
}
