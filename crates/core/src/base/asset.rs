//! A handle on one file of a game. The host reads it; the core only names it.

use std::hash::{Hash, Hasher};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::ZipEntry;

/// A named file. The handle is cheap to clone and to compare.
#[derive(Clone)]
pub struct Asset(Arc<(String, Location)>);

/// Where the host finds a file's bytes.
#[derive(Clone)]
pub enum Location {
    Path(PathBuf),
    /// The bytes are built into the program.
    Embedded(&'static [u8]),
    /// The bytes were generated during play, as speech is.
    Memory(Vec<u8>),
    Zipped(Arc<ZipEntry>),
}

impl Asset {
    pub fn new(name: String, location: Location) -> Self {
        Self(Arc::new((name, location)))
    }

    pub fn on_disk(name: String, path: PathBuf) -> Self {
        Self::new(name, Location::Path(path))
    }

    pub fn embedded(name: String, bytes: &'static [u8]) -> Self {
        Self::new(name, Location::Embedded(bytes))
    }

    /// The file's path within the cartridge, or `builtin:<file>` for one of the firmware's sounds.
    pub fn name(&self) -> &str {
        &self.0.0
    }

    pub fn location(&self) -> &Location {
        &self.0.1
    }

    /// Whether reading the file may have to wait for a disk.
    pub fn is_on_disk(&self) -> bool {
        matches!(self.location(), Location::Path(_) | Location::Zipped(_))
    }

    pub fn path(&self) -> Option<&Path> {
        if let Location::Path(path) = self.location() { Some(path) } else { None }
    }
}

/// Assets are compared by identity, so that a USB stick mounted in another's place never shows the old one's pictures.
impl PartialEq for Asset {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.0, &other.0)
    }
}

impl Eq for Asset {}

impl Hash for Asset {
    fn hash<H: Hasher>(&self, state: &mut H) {
        Arc::as_ptr(&self.0).hash(state);
    }
}

/// The name is quoted and escaped, so that it is safe in a log.
impl std::fmt::Debug for Asset {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        self.name().fmt(f)
    }
}
