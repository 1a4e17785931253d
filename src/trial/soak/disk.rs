//! A disk that can be made to fail, and mended again.

use std::io::{self, ErrorKind};
use std::sync::{Arc, Condvar, Mutex, PoisonError};

use crate::saves::{Generation, Lock, Storage};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Ailment {
    Full,
    ReadOnly,
    /// It takes a write, and then fails to keep it.
    Forgetful,
    Hanging,
}

impl Ailment {
    pub const ALL: [Self; 4] = [Self::Full, Self::ReadOnly, Self::Forgetful, Self::Hanging];
}

#[derive(Clone, Default)]
pub struct Ailments(Arc<(Mutex<Option<Ailment>>, Condvar)>);

impl Ailments {
    pub fn afflict(&self, disk: Box<dyn Storage>) -> Box<dyn Storage> {
        Box::new(Afflicted { disk, ailments: self.clone() })
    }

    pub fn set(&self, ailment: Option<Ailment>) {
        *self.0.0.lock().unwrap_or_else(PoisonError::into_inner) = ailment;
        self.0.1.notify_all();
    }

    fn once_it_answers(&self) -> Option<Ailment> {
        let ailment = self.0.0.lock().unwrap_or_else(PoisonError::into_inner);
        let answered = self.0.1.wait_while(ailment, |ailment| *ailment == Some(Ailment::Hanging));
        *answered.unwrap_or_else(PoisonError::into_inner)
    }
}

struct Afflicted {
    disk: Box<dyn Storage>,
    ailments: Ailments,
}

impl Storage for Afflicted {
    fn lock(&self, is_urgent: bool) -> Lock {
        self.disk.lock(is_urgent)
    }

    fn list(&self, folder: &str) -> Vec<String> {
        self.disk.list(folder)
    }

    fn read(&self, file: &str, generation: Generation, limit: usize) -> io::Result<Option<Vec<u8>>> {
        self.ailments.once_it_answers();
        self.disk.read(file, generation, limit)
    }

    fn erase(&mut self, file: &str) -> io::Result<()> {
        self.disk.erase(file)
    }

    fn write(&mut self, file: &str, json: &[u8]) -> io::Result<()> {
        match self.ailments.once_it_answers() {
            Some(Ailment::Full) => Err(ErrorKind::StorageFull.into()),
            Some(Ailment::ReadOnly) => Err(ErrorKind::ReadOnlyFilesystem.into()),
            _ => self.disk.write(file, json),
        }
    }

    fn sync(&mut self, file: &str) -> io::Result<()> {
        match self.ailments.once_it_answers() {
            Some(_) => Err(ErrorKind::Other.into()),
            None => self.disk.sync(file),
        }
    }
}
