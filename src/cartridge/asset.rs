//! One file of a game, on disk or inside the program.

use std::borrow::Cow;
use std::fs::File;
use std::hash::{Hash, Hasher};
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::sync::Arc;

/// Cheap to clone and to compare.
#[derive(Clone)]
pub struct Asset(Arc<Named>);

struct Named {
    name: String,
    contents: Contents,
}

enum Contents {
    Disk(PathBuf),
    Embedded(&'static [u8]),
}

impl Asset {
    pub fn on_disk(name: String, path: PathBuf) -> Self {
        Self(Arc::new(Named { name, contents: Contents::Disk(path) }))
    }

    pub fn embedded(name: String, bytes: &'static [u8]) -> Self {
        Self(Arc::new(Named { name, contents: Contents::Embedded(bytes) }))
    }

    /// Its path within the cartridge, or `builtin:<file>` for one of the firmware's sounds.
    pub fn name(&self) -> &str {
        &self.0.name
    }

    pub fn path(&self) -> Option<&Path> {
        match &self.0.contents {
            Contents::Disk(path) => Some(path),
            Contents::Embedded(_) => None,
        }
    }

    /// At most `limit` bytes from the start.
    pub fn read_up_to(&self, limit: usize) -> io::Result<Cow<'static, [u8]>> {
        match &self.0.contents {
            Contents::Embedded(bytes) => Ok(Cow::Borrowed(&bytes[..bytes.len().min(limit)])),
            Contents::Disk(path) => {
                let file = File::open(path)?;
                let mut bytes = Vec::with_capacity(file.metadata()?.len().min(limit as u64) as usize);
                file.take(limit as u64).read_to_end(&mut bytes)?;
                Ok(Cow::Owned(bytes))
            }
        }
    }

    /// The whole file, unless it is larger than `limit_mib`.
    pub fn read(&self, limit_mib: usize) -> io::Result<Cow<'static, [u8]>> {
        let too_large = || io::Error::other(format!("it is larger than {limit_mib} MiB, which is the limit"));
        if self.path().is_some_and(|path| path.metadata().is_ok_and(|file| file.len() > (limit_mib as u64) << 20)) {
            return Err(too_large());
        }
        Some(self.read_up_to((limit_mib << 20) + 1)?)
            .filter(|bytes| bytes.len() <= limit_mib << 20)
            .ok_or_else(too_large)
    }
}

/// By identity, so that a new stick mounted in an old one's place never shows the old one's pictures.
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

/// Quoted and escaped, so that it is safe in a log.
impl std::fmt::Debug for Asset {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        self.name().fmt(f)
    }
}
