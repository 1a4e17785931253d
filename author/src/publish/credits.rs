//! The files of credits and licences that travel with a game.

use std::collections::HashSet;

use dm_core::cartridge::{Cartridge, split_path};
use dm_story::Source;
use dm_story::authoring::Format;
use dm_story::search::fold_name;

use super::Job;
use crate::FileSet;

const STEMS: [&str; 12] = [
    "attribution",
    "authors",
    "copying",
    "copyright",
    "credits",
    "licence",
    "licences",
    "license",
    "licenses",
    "notice",
    "ofl",
    "unlicense",
];
const LARGEST_BYTES: usize = 1 << 20;

/// Those at the top of the game, and those beside any media that is published.
pub fn of(cartridge: &Cartridge, source: &dyn Source, media: &[Job], story_files: &HashSet<String>) -> FileSet {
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
    let is_a_credit = |path: &&String| {
        let (folder, name) = split_path(path);
        folders.contains(folder) && has_a_credits_name(&fold_name(name))
    };
    let read = |path: &String| Some((path.clone(), source.read(path, LARGEST_BYTES).ok()?));
    names.iter().filter(is_a_credit).filter_map(read).collect()
}

/// As in `credits.txt`, `license-mit` or `alegreya-ofl.txt`.
fn has_a_credits_name(name: &str) -> bool {
    let stem = name.strip_suffix(".txt").or_else(|| name.strip_suffix(".md")).unwrap_or(name);
    let is_a_variant = ["license-mit", "license-apache"].contains(&stem) || stem.ends_with("-ofl");
    STEMS.contains(&stem) || is_a_variant
}
