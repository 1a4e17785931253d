//! Reads the files that the core only names.

use std::borrow::Cow;
use std::fs::File;
use std::io::{self, BufReader, Read, Write};
use std::path::Path;

use dm_core::base::{Asset, Location, ReadSeek};
use dm_core::cartridge::{self, FileReader};

use crate::memory;

/// A game's folder as the runtime reads it.
pub type Files = cartridge::Files<DiskReader>;

#[derive(Clone, Copy, Default)]
pub struct DiskReader;

impl FileReader for DiskReader {
    fn read(self, asset: &Asset, limit: usize) -> io::Result<Vec<u8>> {
        read_up_to(asset, limit).map(Cow::into_owned)
    }

    fn open(self, path: &Path) -> io::Result<Box<dyn ReadSeek>> {
        Ok(Box::new(BufReader::new(File::open(path)?)))
    }
}

/// The number of bytes in the file, unpacked.
pub fn size(asset: &Asset) -> io::Result<u64> {
    Ok(match asset.location() {
        Location::Embedded(bytes) => bytes.len() as u64,
        Location::Memory(bytes) => bytes.len() as u64,
        Location::Path(path) => path.metadata()?.len(),
        Location::Zipped(entry) => entry.size(),
    })
}

/// The whole file, unless it is larger than `limit_mib`.
pub fn read(asset: &Asset, limit_mib: usize) -> io::Result<Cow<'static, [u8]>> {
    let too_large = || io::Error::other(format!("it is larger than {limit_mib} MiB, which is the limit"));
    let size = size(asset)?;
    if size > (limit_mib as u64) << 20 {
        return Err(too_large());
    }
    memory::ensure_room_for(size)?;
    Some(read_up_to(asset, (limit_mib << 20) + 1)?).filter(|bytes| bytes.len() <= limit_mib << 20).ok_or_else(too_large)
}

pub fn read_up_to(asset: &Asset, limit: usize) -> io::Result<Cow<'static, [u8]>> {
    if let Location::Embedded(bytes) = asset.location() {
        return Ok(Cow::Borrowed(&bytes[..bytes.len().min(limit)]));
    }
    let mut bytes = Vec::with_capacity(size(asset)?.min(limit as u64) as usize);
    match asset.path() {
        Some(path) => drop(File::open(path)?.take(limit as u64).read_to_end(&mut bytes)?),
        None => copy(asset, limit as u64, &mut bytes)?,
    }
    Ok(Cow::Owned(bytes))
}

/// Writes at most `limit` bytes of the file, without holding them all in memory.
pub fn copy(asset: &Asset, limit: u64, output: &mut dyn Write) -> io::Result<()> {
    match asset.location() {
        Location::Embedded(bytes) => io::copy(&mut bytes.take(limit), output).map(drop),
        Location::Memory(bytes) => io::copy(&mut bytes.as_slice().take(limit), output).map(drop),
        Location::Path(path) => io::copy(&mut File::open(path)?.take(limit), output).map(drop),
        Location::Zipped(entry) => entry.unpack(&mut DiskReader.open(&entry.zip)?, limit, output),
    }
}
