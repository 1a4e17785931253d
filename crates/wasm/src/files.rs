//! Files in the page's table, which are read without waiting. An asset's path is its index there.

use std::collections::HashMap;
use std::io::{self, BufReader, Read, Seek, SeekFrom};
use std::path::Path;

use dm_core::base::{Asset, Location, ReadSeek};
use dm_core::cartridge::{FileReader, Folder};
use serde::Deserialize;

pub type FileId = u32;

#[derive(Clone, PartialEq, Eq, Hash, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct NamedFile {
    pub name: String,
    pub file: FileId,
}

// A function that gives bytes returns their length, or a number below 0.
#[link(wasm_import_module = "page")]
unsafe extern "C" {
    /// Copies the bytes that the last function gave, so there must be room for them at the address.
    fn take_result(address: *mut u8);
    safe fn file_length(file: FileId) -> i32;
    safe fn read_file(file: FileId, start: usize, length: usize) -> i32;
}

/// The bytes that one of the page's functions has just given.
pub fn given(length: i32) -> Option<Vec<u8>> {
    let mut bytes = vec![0; length.try_into().ok()?];
    // SAFETY: the page writes as many bytes as it has just said.
    unsafe { take_result(bytes.as_mut_ptr()) };
    Some(bytes)
}

pub fn file_at(path: &Path) -> FileId {
    path.to_str().and_then(|path| path.parse().ok()).unwrap_or_default()
}

impl NamedFile {
    pub fn asset(&self) -> Asset {
        Asset::on_disk(self.name.clone(), self.file.to_string().into())
    }
}

pub fn folder(files: &[NamedFile]) -> Folder {
    EditedFolder::default().update(files)
}

/// The files of a game that is being written. One that has not changed stays the same asset, and so stays in any cache.
#[derive(Default)]
pub struct EditedFolder(HashMap<NamedFile, Asset>);

impl EditedFolder {
    pub fn update(&mut self, files: &[NamedFile]) -> Folder {
        let mut folder = Folder::default();
        let mut earlier = std::mem::take(&mut self.0);
        for file in files {
            let asset = earlier.remove(file).unwrap_or_else(|| file.asset());
            folder.add(asset.clone());
            self.0.insert(file.clone(), asset);
        }
        folder
    }

    #[cfg(feature = "workbench")]
    pub fn asset(&self, file: &NamedFile) -> Option<&Asset> {
        self.0.get(file)
    }
}

#[derive(Clone, Copy, Default)]
pub struct PageReader;

impl PageReader {
    pub fn size(asset: &Asset) -> io::Result<u64> {
        match asset.location() {
            Location::Path(path) => Ok(PageFile::open(path)?.length),
            Location::Embedded(bytes) => Ok(bytes.len() as u64),
            Location::Memory(bytes) => Ok(bytes.len() as u64),
            Location::Zipped(entry) => Ok(entry.size()),
        }
    }
}

impl FileReader for PageReader {
    fn read(self, asset: &Asset, limit: usize) -> io::Result<Vec<u8>> {
        let length = Self::size(asset)?.min(limit as u64) as usize;
        match asset.location() {
            Location::Path(path) => Ok(given(read_file(file_at(path), 0, length)).ok_or(io::ErrorKind::NotFound)?),
            Location::Embedded(bytes) => Ok(bytes[..length].to_vec()),
            Location::Memory(bytes) => Ok(bytes[..length].to_vec()),
            Location::Zipped(entry) => {
                let mut bytes = Vec::new();
                entry.unpack(&mut self.open(&entry.zip)?, limit as u64, &mut bytes).map(|()| bytes)
            }
        }
    }

    fn open(self, path: &Path) -> io::Result<Box<dyn ReadSeek>> {
        Ok(Box::new(BufReader::new(PageFile::open(path)?)))
    }
}

struct PageFile {
    file: FileId,
    length: u64,
    position: u64,
}

impl PageFile {
    fn open(path: &Path) -> io::Result<Self> {
        let file = file_at(path);
        Ok(Self { file, length: file_length(file).try_into().or(Err(io::ErrorKind::NotFound))?, position: 0 })
    }
}

impl Read for PageFile {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let bytes = given(read_file(self.file, self.position.min(self.length) as usize, buffer.len()));
        let count = bytes.ok_or(io::ErrorKind::NotFound)?.as_slice().read(buffer)?;
        self.position += count as u64;
        Ok(count)
    }
}

impl Seek for PageFile {
    fn seek(&mut self, to: SeekFrom) -> io::Result<u64> {
        let position = match to {
            SeekFrom::Start(position) => Some(position),
            SeekFrom::End(offset) => self.length.checked_add_signed(offset),
            SeekFrom::Current(offset) => self.position.checked_add_signed(offset),
        };
        self.position = position.ok_or(io::ErrorKind::InvalidInput)?;
        Ok(self.position)
    }
}
