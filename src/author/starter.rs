//! Writes the small game that `new` starts an author off with.

use std::fs;
use std::io::Write;
use std::path::Path;

use anyhow::{Context, Result, ensure};
use dm_story::Starter;

pub fn formats() -> impl Iterator<Item = &'static str> {
    Starter::all().map(Starter::format_name)
}

/// Writes the starter into a folder that is new or empty.
pub fn write(format: &str, folder: &Path, random: u64) -> Result<()> {
    let starter = Starter::all()
        .find(|starter| starter.format_name() == format)
        .with_context(|| format!("there is no starter for {format}"))?;
    fs::create_dir_all(folder).with_context(|| format!("{} cannot be made", folder.display()))?;
    let mut entries = fs::read_dir(folder).with_context(|| format!("{} cannot be read", folder.display()))?.flatten();
    let is_empty = entries.all(|entry| entry.file_name().to_string_lossy().starts_with('.'));
    ensure!(is_empty, "{} is not empty, so nothing was written; name a new folder", folder.display());

    let files = starter.files(title_of(&folder.canonicalize()?).as_deref(), &format!("game-{random:016x}"));
    files.into_iter().try_for_each(|(path, text)| create(&folder.join(path), text.as_bytes()))
}

fn create(path: &Path, contents: &[u8]) -> Result<()> {
    let write = || {
        path.parent().map_or(Ok(()), fs::create_dir_all)?;
        fs::File::create_new(path)?.write_all(contents)
    };
    write().with_context(|| format!("{} cannot be written", path.display()))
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
