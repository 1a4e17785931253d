//! The small games that `new` writes: a folder of files for each format.

use std::fs;
use std::io::Write;
use std::path::Path;

use anyhow::{Context, Result, ensure};
use include_dir::{Dir, File, include_dir};

static STARTERS: Dir = include_dir!("$CARGO_MANIFEST_DIR/src/author/starters");

/// Stands in a starter's files for the title, which is taken from the folder's name.
const TITLE: &str = "Untitled Story";
/// Stands in them for an id that no other game has.
const ID: &str = "untitled-story-id";
/// It is written beside any starter that names it.
const SCHEMA_FILE: &str = "game.schema.json";
const SCHEMA: &str = include_str!("../../schema/game.schema.json");

pub fn formats() -> impl Iterator<Item = &'static str> {
    STARTERS.dirs().filter_map(|format| format.path().to_str())
}

/// Writes the starter into a folder that is new or empty.
pub fn write(format: &str, folder: &Path, random: u64) -> Result<()> {
    let starter = STARTERS.get_dir(format).with_context(|| format!("there is no starter for {format}"))?;
    fs::create_dir_all(folder).with_context(|| format!("{} cannot be made", folder.display()))?;
    let mut entries = fs::read_dir(folder).with_context(|| format!("{} cannot be read", folder.display()))?.flatten();
    let is_empty = entries.all(|entry| entry.file_name().to_string_lossy().starts_with('.'));
    ensure!(is_empty, "{} is not empty, so nothing was written; name a new folder", folder.display());

    let title = title_of(&folder.canonicalize()?);
    let id = format!("game-{random:016x}");
    for file in files(starter) {
        let text = file.contents_utf8().map(|text| text.replace(ID, &id).replace(TITLE, &title));
        create(
            &folder.join(file.path().strip_prefix(format)?),
            text.as_ref().map_or(file.contents(), String::as_bytes),
        )?;
        if text.is_some_and(|text| text.contains(SCHEMA_FILE)) {
            create(&folder.join(SCHEMA_FILE), SCHEMA.as_bytes())?;
        }
    }
    Ok(())
}

fn files(folder: &'static Dir) -> Vec<&'static File<'static>> {
    folder.files().chain(folder.dirs().flat_map(files)).collect()
}

fn create(path: &Path, contents: &[u8]) -> Result<()> {
    let write = || {
        path.parent().map_or(Ok(()), fs::create_dir_all)?;
        fs::File::create_new(path)?.write_all(contents)
    };
    write().with_context(|| format!("{} cannot be written", path.display()))
}

/// `salt-marsh` as `Salt Marsh`. Letters and digits alone need no quoting in any format.
fn title_of(folder: &Path) -> String {
    let name = folder.file_name().unwrap_or_default().to_string_lossy();
    let capitalise = |word: &str| {
        let mut letters = word.chars();
        Some(letters.next()?.to_uppercase().chain(letters).collect::<String>())
    };
    let words: Vec<_> = name.split(|c: char| !c.is_alphanumeric()).filter_map(capitalise).collect();
    if words.is_empty() { TITLE.to_owned() } else { words.join(" ") }
}
