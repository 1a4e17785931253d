//! Follows each change to the disk, so that nothing is shown before it is safe, and a dead disk stops nothing.

use std::sync::mpsc::Sender;
use std::time::Duration;

use super::Finished;
use crate::console::Input;
use crate::event::Event;
use crate::saves::{Change, Progress, Storage, Writer};
use crate::wording::disk_fault;

/// A worn SD card can take a second or two over one sync.
const STALLED_AFTER: Duration = Duration::from_secs(3);

#[derive(Default)]
pub struct Keeper {
    writer: Option<Writer>,
    /// Counts of changes.
    sent: u64,
    written: u64,
    synced: u64,
    /// When the writer was last heard from, or last given work while it had none.
    last_progress: Duration,
    /// Nothing waits for the writer until it has caught up.
    is_stalled: bool,
    /// The console has not been told that its last change is stored.
    owes_word: bool,
    failure: Option<String>,
}

impl Keeper {
    pub fn new(storage: Option<Box<dyn Storage>>, events: Sender<Event>) -> Self {
        let report = move |progress| drop(events.send(Event::Finished(Finished::Storing(progress))));
        match storage.map(|storage| Writer::start(storage, report)).transpose() {
            Ok(writer) => Self { writer, ..Self::default() },
            Err(error) => Self { failure: Some(disk_fault(&error)), ..Self::default() },
        }
    }

    pub fn store(&mut self, change: Change, now: Duration) {
        self.owes_word = true;
        if let Some(writer) = &self.writer {
            if self.synced == self.sent {
                self.last_progress = now;
            }
            self.sent += 1;
            writer.send(change);
        }
    }

    pub fn note(&mut self, progress: Progress, now: Duration) {
        self.last_progress = now;
        match progress {
            Progress::Written(count) => self.written = count,
            Progress::Synced(count) => self.synced = count,
            Progress::Failed(error) => self.failure = Some(disk_fault(&error)),
        }
        self.is_stalled &= self.synced < self.sent;
    }

    /// Something that the console has yet to be told.
    pub fn news(&mut self, now: Duration) -> Option<Input> {
        if self.deadline().is_some_and(|deadline| now >= deadline) {
            (self.is_stalled, self.failure) = (true, Some("the disk does not answer".into()));
        }
        let failure = self.failure.take().map(Input::StorageFailed);
        failure.or_else(|| (self.deadline().is_none() && std::mem::take(&mut self.owes_word)).then_some(Input::Stored))
    }

    pub fn holds_the_screen(&self) -> bool {
        self.written < self.sent && !self.is_stalled
    }

    /// When the writer will be given up on, while it is being waited for.
    pub fn deadline(&self) -> Option<Duration> {
        (self.synced < self.sent && !self.is_stalled).then(|| self.last_progress + STALLED_AFTER)
    }
}
