//! Lists a zip's files where they lie, and says why any other archive cannot be played.

use std::io::{Read, Seek};
use std::path::Path;
use std::sync::Arc;

use dm_story::limits::SOURCE_BYTES;
use dm_story::search::is_litter;
use zip::ZipArchive;

use super::folder::{Folder, path_parts};
use crate::base::{Asset, Location, ReadSeek, ZipEntry};

/// The limit on the text in one zip, since a small zip can unpack to any amount of it.
const MOST_TEXT_MIB: u64 = 128;
const ZIP_SIGNATURE: &[u8] = b"PK";
const OTHER_SIGNATURES: [(&[u8], &str); 2] = [(b"7z\xBC\xAF", "7z"), (b"Rar!", "RAR")];

pub fn has_archive_name(name: &str) -> bool {
    has_extension(name, &["zip", "7z", "rar"])
}

/// Whether a file that starts with these bytes is an archive.
pub fn has_archive_signature(start: &[u8]) -> bool {
    start.starts_with(b"PK\x03\x04") || OTHER_SIGNATURES.iter().any(|(signature, _)| start.starts_with(signature))
}

/// The files in the zip at `path`, which is open as `zip`; or else the cause of its refusal.
pub fn list_zip(path: &Path, mut zip: &mut dyn ReadSeek) -> Result<Folder, String> {
    let mut start = Vec::new();
    (&mut zip).take(4).read_to_end(&mut start).map_err(|error| format!("it cannot be read: {error}"))?;
    if let Some((_, format)) = OTHER_SIGNATURES.iter().find(|(signature, _)| start.starts_with(signature)) {
        return Err(format!("it is a {format} archive; unpack it on a computer first, or make a zip of the game"));
    }
    let damaged = || match start.starts_with(ZIP_SIGNATURE) || start.is_empty() {
        true => "the zip is cut off or damaged; copy or download it again".to_owned(),
        false => "it is not a zip, though it has that name; copy or download it again".to_owned(),
    };
    let archive = (&mut zip).rewind().ok().and_then(|()| ZipArchive::new(zip).ok()).ok_or_else(damaged)?;
    if archive.len() > Folder::MOST_FILES {
        return Err("the zip has more than 120,000 files, which is the limit".to_owned());
    }
    let mut folder = Folder::default();
    let mut text_bytes = 0;
    for index in 0..archive.len() {
        let entry = archive.by_index_data(index).map_err(|_| damaged())?;
        let Some(name) = entry.name().ok().filter(|_| entry.is_file()).and_then(|name| path_inside(&name)) else {
            continue;
        };
        if entry.encrypted() {
            return Err("the zip is encrypted; unpack it with its password on a computer first".to_owned());
        }
        if has_extension(&name, &["json", "md", "markdown", "txt", "js"]) {
            text_bytes += entry.size().min(SOURCE_BYTES as u64);
        }
        let entry = ZipEntry { zip: path.to_owned(), entry: entry.into() };
        folder.add(Asset::new(name, Location::Zipped(Arc::new(entry))));
    }
    if text_bytes > MOST_TEXT_MIB << 20 {
        return Err(format!("the zip unpacks to more than {MOST_TEXT_MIB} MiB of text, which is the limit"));
    }
    Ok(folder)
}

/// Tidies the path of a file in a zip. Returns `None` for litter, which includes any path with a `..` in it.
fn path_inside(name: &str) -> Option<String> {
    let parts = path_parts(name);
    (!parts.is_empty() && !parts.iter().any(|part| is_litter(part))).then(|| parts.join("/"))
}

fn has_extension(name: &str, extensions: &[&str]) -> bool {
    name.rsplit_once('.').is_some_and(|(_, own)| extensions.iter().any(|other| own.eq_ignore_ascii_case(other)))
}
