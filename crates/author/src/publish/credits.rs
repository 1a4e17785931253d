//! The files of credits and licences that travel with a game.

use std::collections::HashSet;

use dm_core::cartridge::{Cartridge, split_path};
use dm_story::Source;
use dm_story::authoring::Format;
use dm_story::search::fold_name;

use super::Job;
use crate::FileSet;

/// A file whose name starts or ends with one of these words is a credit.
const WORDS: &str = "attribution attributions authors copying copyright credits licence licences license licenses notice \
    notices ofl unlicense";
/// The formats that are not published as credits, since a document may hold its author's name or earlier drafts.
const DOCUMENTS: [&str; 7] = ["doc", "docx", "htm", "html", "odt", "pdf", "rtf"];
const LARGEST_BYTES: usize = 1 << 20;

/// Collects the credits at the top of the game and beside published media, and warns of each that is left out.
pub fn of(
    cartridge: &Cartridge,
    source: &dyn Source,
    media: &[Job],
    story_files: &HashSet<String>,
) -> (FileSet, Vec<String>) {
    let names = cartridge.files.names();
    let mut folders: HashSet<_> = media.iter().map(|job| split_path(job.file.name()).0).collect();
    // A story may lie among other things, as in a folder of downloads, and the licence there is then not its own.
    let is_a_stranger = |name: &String| !name.contains('/') && name.ends_with(".json") && !story_files.contains(name);
    if fold_name(&cartridge.story_file) == Format::of(&cartridge.story).main_file() || !names.iter().any(is_a_stranger)
    {
        folders.insert("");
    } else {
        folders.remove("");
    }
    let mut files = FileSet::new();
    let mut warnings = Vec::new();
    for path in names.iter().filter(|path| folders.contains(split_path(path).0) && is_named_like_a_credit(path)) {
        let is_a_document = DOCUMENTS.iter().any(|extension| fold_name(path).ends_with(&format!(".{extension}")));
        match source.read(path, LARGEST_BYTES + 1) {
            Ok(bytes) if bytes.len() <= LARGEST_BYTES && !is_a_document => drop(files.insert(path.clone(), bytes)),
            _ => warnings
                .push(format!("{path} is left out: a credit or a licence must be plain text, of at most 1 MiB.")),
        }
    }
    (files, warnings)
}

/// Whether a file is named like `CREDITS.txt`, `LICENSE-CC-BY-4.0`, `Music credits.md` or `shore.jpg.license`.
pub fn is_named_like_a_credit(path: &str) -> bool {
    let name = fold_name(split_path(path).1);
    let (stem, extension) = name.rsplit_once('.').unwrap_or((&name, ""));
    let is_text = ["", "md", "txt"].contains(&extension) || extension.starts_with(|c: char| c.is_ascii_digit());
    let mut words = stem.split(|c: char| !c.is_alphabetic());
    let is_its_word = |word: &str| WORDS.split(' ').any(|own| own == word);
    let has_its_word = words.next().into_iter().chain(words.next_back()).any(is_its_word);
    extension == "license" || (has_its_word && (is_text || DOCUMENTS.contains(&extension)))
}
