//! Writes the small game that `new` starts an author off with.

use std::fs;
use std::path::Path;

use anyhow::{Context, Result, ensure};
use dm_story::Starter;
use dm_story::authoring::Format;

use super::output::Output;

pub fn formats() -> impl Iterator<Item = &'static str> {
    Starter::all().map(Starter::format_name)
}

/// Writes the starter into a folder that is new or empty.
pub fn write(format: &str, folder: &Path, random: u64) -> Result<()> {
    let starter = Starter::all()
        .find(|starter| starter.format_name() == format)
        .with_context(|| format!("there is no starter for {format}"))?;
    let output = Output::reserve(folder)?;
    let is_hidden = |entry: fs::DirEntry| entry.file_name().to_string_lossy().starts_with('.');
    let is_empty = !folder.exists() || fs::read_dir(folder).is_ok_and(|entries| entries.flatten().all(is_hidden));
    ensure!(is_empty, "{} is not empty, so nothing was written; name a new folder", folder.display());

    let title = title_of(&folder.canonicalize().unwrap_or_else(|_| folder.to_owned()));
    let files = starter.files(title.as_deref(), &format!("game-{random:016x}"));
    let main_file = Format::all().find(|own| own.name() == format).map_or("", Format::main_file);
    output.write_game(&files.into_iter().map(|(path, text)| (path.to_owned(), text.into())).collect(), main_file)
}

/// Makes a title of the folder's name, such as `Salt Marsh` of `salt-marsh`. It keeps only letters and digits, which
/// need no quoting in any format.
fn title_of(folder: &Path) -> Option<String> {
    let name = folder.file_name().unwrap_or_default().to_string_lossy();
    let capitalise = |word: &str| {
        let mut letters = word.chars();
        Some(letters.next()?.to_uppercase().chain(letters).collect::<String>())
    };
    let words: Vec<_> = name.split(|c: char| !c.is_alphanumeric()).filter_map(capitalise).collect();
    (!words.is_empty()).then(|| words.join(" "))
}
