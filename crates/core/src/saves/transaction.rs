//! Tries changes out in memory, and then makes all of them or none.

use std::collections::BTreeMap;
use std::io;

use serde::de::IgnoredAny;
use serde::{Deserialize, Serialize};

use super::slot::{Contents, Document, Flaw};
use super::{Generation, Lock, Refusal, Storage, Store};

/// The file that says how to undo a transaction while that is being written.
const UNDO_FILE: &str = "undo.json";

/// Files and their contents, in the order in which they are to be written. One with no contents is erased.
type Writes = Vec<(String, Option<String>)>;

#[derive(Serialize, Deserialize)]
struct Undo {
    writes: Writes,
}

impl Document for Undo {
    const VERSION: u64 = 1;

    fn parse(json: &[u8], _: u64) -> Result<Self, Flaw> {
        Ok(serde_json::from_slice(json)?)
    }
}

/// A storage whose changes can be held back.
pub(super) struct Staging {
    real: Box<dyn Storage>,
    /// The changes that are held back. While this is `Some`, nothing reaches the real storage.
    held: Option<BTreeMap<String, Option<String>>>,
}

impl Staging {
    pub fn new(real: Box<dyn Storage>) -> Self {
        Self { real, held: None }
    }

    fn carry_out(&mut self, writes: &Writes) -> io::Result<()> {
        writes.iter().try_for_each(|(file, json)| match json {
            Some(json) => self.real.write(file, json.as_bytes()).and_then(|()| self.real.sync(file)),
            None => self.real.erase(file),
        })
    }

    /// The newest generation that is whole.
    fn contents(&self, file: &str) -> Option<String> {
        let read = |generation| String::from_utf8(self.real.read(file, generation, usize::MAX).ok()??).ok();
        let mut generations =
            [Generation::Pending, Generation::Current, Generation::Previous].into_iter().filter_map(read);
        generations.find(|text| serde_json::from_str::<IgnoredAny>(text.trim_start_matches('\u{feff}')).is_ok())
    }
}

impl Storage for Staging {
    fn lock(&self, is_urgent: bool) -> Lock {
        self.real.lock(is_urgent)
    }

    fn list(&self, folder: &str) -> Vec<String> {
        let mut files = self.real.list(folder);
        if let Some(held) = &self.held {
            files.retain(|file| !held.contains_key(file));
            let is_in_it = |file: &str| file.rsplit_once('/').is_some_and(|(own, _)| own == folder);
            files.extend(
                held.iter().filter(|(file, json)| json.is_some() && is_in_it(file)).map(|(file, _)| file.clone()),
            );
        }
        files
    }

    fn read(&self, file: &str, generation: Generation, limit: usize) -> io::Result<Option<Vec<u8>>> {
        let Some(json) = self.held.as_ref().and_then(|held| held.get(file)) else {
            return self.real.read(file, generation, limit);
        };
        let json = json.as_ref().filter(|_| generation == Generation::Current);
        Ok(json.map(|json| json.as_bytes()[..json.len().min(limit)].to_vec()))
    }

    fn write(&mut self, file: &str, json: &[u8]) -> io::Result<()> {
        let Some(held) = &mut self.held else { return self.real.write(file, json) };
        held.insert(file.to_owned(), Some(String::from_utf8_lossy(json).into_owned()));
        Ok(())
    }

    fn sync(&mut self, file: &str) -> io::Result<()> {
        if self.held.is_some() { Ok(()) } else { self.real.sync(file) }
    }

    fn erase(&mut self, file: &str) -> io::Result<()> {
        let Some(held) = &mut self.held else { return self.real.erase(file) };
        held.insert(file.to_owned(), None);
        Ok(())
    }
}

impl Store {
    /// Does `work` in memory, and leaves the store as it was.
    pub(super) fn rehearse<T>(&mut self, work: impl FnOnce(&mut Self) -> T) -> T {
        self.stage(work).0
    }

    /// Writes all that `work` changes, or else nothing. The storage must be locked.
    pub(super) fn transact<T>(&mut self, work: impl FnOnce(&mut Self) -> io::Result<T>) -> Result<T, Refusal> {
        let (outcome, mut writes) = self.stage(work);
        let outcome = outcome?;
        if writes.is_empty() {
            return Ok(outcome);
        }
        // New files come first and erasures last. Every run is then in some file at each instant, and as this is undone.
        writes.sort_by_cached_key(|(file, json)| (json.is_none(), self.storage.contents(file).is_some()));
        let undo =
            Undo { writes: writes.iter().rev().map(|(file, _)| (file.clone(), self.storage.contents(file))).collect() };
        let written = self.write(UNDO_FILE, &undo, &|| ()).and_then(|()| self.storage.carry_out(&writes));
        let written = written.map_err(|cause| Refusal { cause, is_partly_done: self.undo(undo).is_err() });
        let finished = self.storage.erase(UNDO_FILE);
        written?;
        finished?;
        Ok(outcome)
    }

    pub(super) fn has_an_unfinished_transaction(&self) -> bool {
        matches!(self.read::<Undo>(UNDO_FILE), Contents::Whole(_))
    }

    /// Undoes a transaction that a kill or a power cut has interrupted. The storage must be locked.
    pub(super) fn undo_unfinished_transaction(&mut self) {
        let Contents::Whole(mut undo) = self.read::<Undo>(UNDO_FILE) else { return };
        // The file is only text on a disk, so it may name nothing outside the data folder.
        let is_plain = |file: &str| file.chars().all(|c| c.is_ascii_alphanumeric() || "-./".contains(c));
        undo.writes.retain(|(file, _)| is_plain(file) && !file.starts_with('/') && !file.contains(".."));
        // The undo is tried only once, since undoing after more play would lose that play.
        if let Err(error) = self.undo(undo).and(self.storage.erase(UNDO_FILE)) {
            tracing::warn!("an interrupted change to the saves could not be undone: {error}");
        }
        self.scan();
    }

    fn undo(&mut self, Undo { mut writes }: Undo) -> io::Result<()> {
        // A write that failed may have left a part of a new file, which is erased. Any other file may be untouched.
        let has_a_trace = |file: &str| matches!(self.storage.read(file, Generation::Pending, 0), Ok(Some(_)));
        writes.retain(|(file, json)| self.storage.contents(file) != *json || (json.is_none() && has_a_trace(file)));
        self.storage.carry_out(&writes)
    }

    fn stage<T>(&mut self, work: impl FnOnce(&mut Self) -> T) -> (T, Writes) {
        let catalogue = self.catalogue.clone();
        self.storage.held = Some(BTreeMap::new());
        let outcome = work(self);
        self.catalogue = catalogue;
        (outcome, self.storage.held.take().into_iter().flatten().collect())
    }
}
