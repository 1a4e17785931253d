//! A disk that can be made to fail, and mended again.

use std::io::{self, ErrorKind};
use std::sync::{Arc, Condvar, Mutex, PoisonError};

use dm_core::saves::{Generation, Lock, Storage};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum DiskFault {
    Full,
    ReadOnly,
    /// The disk accepts a write, and then fails to sync it.
    Forgetful,
    Hanging,
}

impl DiskFault {
    pub const ALL: [Self; 4] = [Self::Full, Self::ReadOnly, Self::Forgetful, Self::Hanging];
}

#[derive(Clone, Default)]
pub struct DiskFaults(Arc<(Mutex<Option<DiskFault>>, Condvar)>);

impl DiskFaults {
    pub fn wrap(&self, disk: Box<dyn Storage>) -> Box<dyn Storage> {
        Box::new(FaultyDisk { disk, faults: self.clone() })
    }

    pub fn set(&self, fault: Option<DiskFault>) {
        *self.0.0.lock().unwrap_or_else(PoisonError::into_inner) = fault;
        self.0.1.notify_all();
    }

    fn once_it_answers(&self) -> Option<DiskFault> {
        let fault = self.0.0.lock().unwrap_or_else(PoisonError::into_inner);
        let answered = self.0.1.wait_while(fault, |fault| *fault == Some(DiskFault::Hanging));
        *answered.unwrap_or_else(PoisonError::into_inner)
    }
}

struct FaultyDisk {
    disk: Box<dyn Storage>,
    faults: DiskFaults,
}

impl Storage for FaultyDisk {
    fn lock(&self, is_urgent: bool) -> Lock {
        self.disk.lock(is_urgent)
    }

    fn list(&self, folder: &str) -> Vec<String> {
        self.disk.list(folder)
    }

    fn read(&self, file: &str, generation: Generation, limit: usize) -> io::Result<Option<Vec<u8>>> {
        self.faults.once_it_answers();
        self.disk.read(file, generation, limit)
    }

    fn erase(&mut self, file: &str) -> io::Result<()> {
        self.disk.erase(file)
    }

    fn write(&mut self, file: &str, json: &[u8]) -> io::Result<()> {
        match self.faults.once_it_answers() {
            Some(DiskFault::Full) => Err(ErrorKind::StorageFull.into()),
            Some(DiskFault::ReadOnly) => Err(ErrorKind::ReadOnlyFilesystem.into()),
            _ => self.disk.write(file, json),
        }
    }

    fn sync(&mut self, file: &str) -> io::Result<()> {
        match self.faults.once_it_answers() {
            Some(_) => Err(ErrorKind::Other.into()),
            None => self.disk.sync(file),
        }
    }
}
