//! One file in a zip, which is unpacked only as it is read.

use std::io::{self, Read, Seek, Write};
use std::path::PathBuf;

use zip::read::OwnedZipFileEntry;
use zip::{SUPPORTED_COMPRESSION_METHODS, ZipReadOptions};

pub trait ReadSeek: Read + Seek {}

impl<T: Read + Seek> ReadSeek for T {}

pub struct ZipEntry {
    /// The zip's path. It is opened anew for each read, so that a stick of a thousand zips keeps none of them open.
    pub zip: PathBuf,
    pub(crate) entry: OwnedZipFileEntry,
}

impl ZipEntry {
    /// The number of bytes when unpacked. No more are ever written, so limits can be held against it.
    pub fn size(&self) -> u64 {
        self.entry.size()
    }

    /// Writes the file to `output`, stopping after `limit` bytes. `zip` is the opened zip.
    pub fn unpack(&self, mut zip: &mut dyn ReadSeek, limit: u64, output: &mut dyn Write) -> io::Result<()> {
        let damaged = || io::Error::other("the zip is damaged there; copy or download it again");
        if !SUPPORTED_COMPRESSION_METHODS.contains(&self.entry.compression()) {
            return Err(io::Error::other("the zip has an unusual kind of compression; unpack it on a computer first"));
        }
        let mut file = self.entry.as_ref().with_reader(&mut zip, ZipReadOptions::new()).map_err(|_| damaged())?;
        let written = io::copy(&mut file.by_ref().take(limit.min(self.size())), output).map_err(|_| damaged())?;
        // The checksum is compared on reading past the end.
        let is_whole = written == limit || (written == self.size() && matches!(file.read(&mut [0]), Ok(0)));
        if is_whole { Ok(()) } else { Err(damaged()) }
    }
}
