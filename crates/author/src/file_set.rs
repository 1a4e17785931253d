//! Files in memory, as the tools give them.

use std::collections::BTreeMap;
use std::io::{Cursor, Write};

use anyhow::Result;
use zip::write::SimpleFileOptions;
use zip::{CompressionMethod, ZipWriter};

/// The bytes of files, by their paths.
pub type FileSet = BTreeMap<String, Vec<u8>>;

/// Zips the files. By the `comment`, a later run knows that it may replace the zip.
pub fn zip(files: &FileSet, comment: &str) -> Result<Vec<u8>> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    zip.set_comment(comment)?;
    for (path, bytes) in files {
        let is_compressed = [".jpg", ".png", ".mp3", ".mp4"].iter().any(|ending| path.ends_with(ending));
        let method = if is_compressed { CompressionMethod::Stored } else { CompressionMethod::Deflated };
        zip.start_file(path, SimpleFileOptions::default().compression_method(method))?;
        zip.write_all(bytes)?;
    }
    Ok(zip.finish()?.into_inner())
}
