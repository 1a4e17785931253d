//! A list of files as the runtime reads it, through whatever the host reads with.

use std::io;
use std::path::Path;
use std::sync::Arc;

use dm_story::Source;

use super::{Folder, STAMP_HEAD};
use crate::base::{Asset, ReadSeek};

/// How a host reads the files that the core only names.
pub trait FileReader: Copy + Default + 'static {
    /// Reads a file, and stops after `limit` bytes.
    fn read(self, asset: &Asset, limit: usize) -> io::Result<Vec<u8>>;

    fn open(self, path: &Path) -> io::Result<Box<dyn ReadSeek>>;
}

/// A game's folder. It has no engine, so a story that is loaded from it runs no code.
#[derive(Clone, Default)]
pub struct Files<R> {
    pub folder: Arc<Folder>,
    reader: R,
}

impl<R: FileReader> Files<R> {
    pub fn of(folder: impl Into<Arc<Folder>>) -> Self {
        let folder: Arc<Folder> = folder.into();
        let reader = R::default();
        let is_synthetic = |file: &Asset| reader.read(file, STAMP_HEAD.len()).is_ok_and(|start| start == STAMP_HEAD);
        folder.outrank_synthetic_recordings(is_synthetic);
        Self { folder, reader }
    }
}

impl<R: FileReader> Source for Files<R> {
    fn list(&self) -> Vec<String> {
        self.folder.names()
    }

    fn read(&self, path: &str, limit: usize) -> io::Result<Vec<u8>> {
        self.reader.read(self.folder.exact(path).ok_or(io::ErrorKind::NotFound)?, limit)
    }
}
