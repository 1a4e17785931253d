//! A path that leads to an archive, or on into one, such as `games.zip/cave/game.json`.

use std::fs::File;
use std::io::Read;
use std::path::Path;

use dm_core::cartridge::{FileReader, Folder, has_archive_name, has_archive_signature, list_zip};
use dm_story::Fault;

use super::assets::DiskReader;

pub(super) struct ZipPath<'a> {
    zip: &'a Path,
    /// The rest of the path, which may be empty.
    pub inside: String,
}

impl<'a> ZipPath<'a> {
    pub fn of(path: &'a Path) -> Option<Self> {
        let zip = path.ancestors().find(|ancestor| ancestor.exists()).filter(|file| file.is_file())?;
        let mut start = [0; 4];
        let is_signed =
            File::open(zip).and_then(|mut file| file.read_exact(&mut start)).is_ok() && has_archive_signature(&start);
        let name = zip.to_string_lossy();
        // A Word document is a zip too, and has its own advice.
        let is_archive = has_archive_name(&name) || (is_signed && !name.to_lowercase().ends_with(".docx"));
        let parts: Vec<_> = path.strip_prefix(zip).ok()?.iter().map(|part| part.to_string_lossy()).collect();
        is_archive.then(|| Self { zip, inside: parts.join("/") })
    }

    /// Every file in the zip.
    pub fn list(&self) -> Result<Folder, Fault> {
        let opened = self.zip.canonicalize().and_then(|path| Ok((DiskReader.open(&path)?, path)));
        let listed = opened.map_err(|error| format!("it cannot be opened: {error}"));
        listed
            .and_then(|(mut zip, path)| list_zip(&path, &mut zip))
            .map_err(|cause| Fault::in_file(&self.zip.to_string_lossy(), cause))
    }

    pub fn as_folder(&self) -> String {
        if self.inside.is_empty() { String::new() } else { format!("{}/", self.inside) }
    }
}
