//! Reads the files that the core only names.

use std::borrow::Cow;
use std::fs::File;
use std::io::{self, Read};
use std::sync::Arc;

use dm_core::base::{Asset, Location};
use dm_core::cartridge::Folder;
use dm_story::Source;

/// The whole file, unless it is larger than `limit_mib`.
pub fn read(asset: &Asset, limit_mib: usize) -> io::Result<Cow<'static, [u8]>> {
    let too_large = || io::Error::other(format!("it is larger than {limit_mib} MiB, which is the limit"));
    if asset.path().is_some_and(|path| path.metadata().is_ok_and(|file| file.len() > (limit_mib as u64) << 20)) {
        return Err(too_large());
    }
    Some(read_up_to(asset, (limit_mib << 20) + 1)?).filter(|bytes| bytes.len() <= limit_mib << 20).ok_or_else(too_large)
}

fn read_up_to(asset: &Asset, limit: usize) -> io::Result<Cow<'static, [u8]>> {
    match asset.location() {
        Location::Embedded(bytes) => Ok(Cow::Borrowed(&bytes[..bytes.len().min(limit)])),
        Location::Memory(bytes) => Ok(Cow::Owned(bytes[..bytes.len().min(limit)].to_vec())),
        Location::Path(path) => {
            let file = File::open(path)?;
            let mut bytes = Vec::with_capacity(file.metadata()?.len().min(limit as u64) as usize);
            file.take(limit as u64).read_to_end(&mut bytes)?;
            Ok(Cow::Owned(bytes))
        }
    }
}

/// A game's folder as the runtime reads it. It has no engine, so a story that is loaded from it runs no code.
#[derive(Clone, Default)]
pub struct Files(pub Arc<Folder>);

impl Source for Files {
    fn list(&self) -> Vec<String> {
        self.0.names()
    }

    fn read(&self, path: &str, limit: usize) -> io::Result<Vec<u8>> {
        Ok(read_up_to(self.0.exact(path).ok_or(io::ErrorKind::NotFound)?, limit)?.into_owned())
    }
}
