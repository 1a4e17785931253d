//! The place where saves are kept, as the store sees it: named files, each with up to three generations.

use std::any::Any;
use std::collections::BTreeMap;
use std::io;

/// One of the copies that are kept of a file, so that one is whole whenever the power goes.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Generation {
    /// Written, but not yet synced.
    Pending,
    Current,
    Previous,
}

/// Keeps other programs out of the storage until it is dropped.
pub type Lock = Box<dyn Any>;

/// File names are relative, with `/` between their parts. Tests put a full or a stalled disk behind this trait.
pub trait Storage: Send {
    /// Waits for any other program to finish. If `is_urgent` is set, it waits only briefly, and then goes on unlocked.
    fn lock(&self, is_urgent: bool) -> Lock;

    /// The files in a folder that have any generation.
    fn list(&self, folder: &str) -> Vec<String>;

    /// At most `limit` bytes from the start of a file; `None` if there is no such file.
    fn read(&self, file: &str, generation: Generation, limit: usize) -> io::Result<Option<Vec<u8>>>;

    /// Writes a file. The new contents then outlive the process, but not yet a power cut.
    fn write(&mut self, file: &str, json: &[u8]) -> io::Result<()>;

    /// Makes what was written to a file outlive a power cut.
    fn sync(&mut self, file: &str) -> io::Result<()>;

    /// Removes every generation.
    fn erase(&mut self, file: &str) -> io::Result<()>;
}

/// Storage that lasts only as long as the program, for play with no data folder.
#[derive(Default)]
pub struct Memory(BTreeMap<String, Vec<u8>>);

impl Storage for Memory {
    fn lock(&self, _: bool) -> Lock {
        Box::new(())
    }

    fn list(&self, folder: &str) -> Vec<String> {
        self.0.keys().filter(|file| file.rsplit_once('/').is_some_and(|(own, _)| own == folder)).cloned().collect()
    }

    fn read(&self, file: &str, generation: Generation, limit: usize) -> io::Result<Option<Vec<u8>>> {
        let json = self.0.get(file).filter(|_| generation == Generation::Current);
        Ok(json.map(|json| json[..json.len().min(limit)].to_vec()))
    }

    fn write(&mut self, file: &str, json: &[u8]) -> io::Result<()> {
        self.0.insert(file.to_owned(), json.to_vec());
        Ok(())
    }

    fn sync(&mut self, _: &str) -> io::Result<()> {
        Ok(())
    }

    fn erase(&mut self, file: &str) -> io::Result<()> {
        self.0.remove(file);
        Ok(())
    }
}
