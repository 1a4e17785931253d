//! Finds the games in a [`Source`], such as a USB stick.
//!
//! ```
//! use std::collections::BTreeMap;
//! use dm_story::{Rules, search};
//!
//! let game = br#"{"title": "The Door", "pages": {"start": {"text": "A door."}}}"#;
//! let stick = BTreeMap::from([("door/game.json".to_owned(), game.into()), ("notes.json".to_owned(), b"[]".into())]);
//! let found: Vec<_> = search::find_games(&stick, Rules::default()).collect();
//! assert_eq!((found.len(), found[0].folder.as_str(), found[0].main_file.as_str()), (1, "door/", "game.json"));
//! ```

mod neighbours;

use std::collections::VecDeque;

use unicode_normalization::UnicodeNormalization;

use self::neighbours::Neighbours;
use crate::format::Packaging;
use crate::formats::{FORMATS, json_formats};
use crate::{Fault, LoadError, Rules, Source, Story};

/// How many folders down a game may be. A damaged disk can have folders without end.
const DEEPEST: usize = 32;

/// A game that was found, or what was meant to be one.
#[derive(Debug)]
#[non_exhaustive]
pub struct Found {
    /// The path of the game's folder, which is empty or ends in `/`. The game's own paths are relative to it.
    pub folder: String,
    /// The game's main file, within `folder`.
    pub main_file: String,
    /// Whether the folder holds only this game, so that naming the folder selects it.
    pub owns_its_folder: bool,
    /// The story, or why it will not load.
    pub story: Result<Story, Fault>,
}

/// Every game in the source, shallowest first. Each folder is read only when the iterator comes to it. The first folder
/// that lies too deep to be searched comes with a fault that says so, and no main file.
pub fn find_games(source: &dyn Source, rules: Rules) -> impl Iterator<Item = Found> {
    let mut search = Search { source, rules, pending: VecDeque::from([String::new()]) };
    std::iter::from_fn(move || search.pending.pop_front().map(|folder| search.look_in(&folder))).flatten()
}

/// Loads a file that was found or that a user named. Unlike [`Story::load`], it refuses a name such as `game.json.txt`,
/// which other players would never find.
pub fn load_file(source: &dyn Source, file: &str, rules: Rules) -> Result<Story, LoadError> {
    match intended_name(file) {
        Some(name) => {
            let cause = format!("the file's name has the wrong ending; save it as plain text, and rename it to {name}");
            Err(Fault::in_file(file, cause).into())
        }
        None => Story::load(source, file, rules),
    }
}

/// Whether a file or folder of this name is something that operating systems and tools leave on a disk.
pub fn is_litter(name: &str) -> bool {
    let litter = ["__MACOSX", "$RECYCLE.BIN", "System Volume Information", "node_modules"];
    name.starts_with('.') || litter.iter().any(|litter| litter.eq_ignore_ascii_case(name))
}

/// The form in which the names of files are compared. It ignores case, invisible characters, and whether an accent is part of its letter.
pub fn fold_name(name: &str) -> String {
    if name.is_ascii() {
        return name.to_ascii_lowercase();
    }
    // Going by way of capitals makes ß equal to ss, and ς to σ.
    let visible = name.chars().filter(|&letter| !crate::text::is_invisible(letter));
    visible.nfc().flat_map(char::to_uppercase).flat_map(char::to_lowercase).nfc().collect()
}

struct Search<'a> {
    source: &'a dyn Source,
    rules: Rules,
    pending: VecDeque<String>,
}

impl Search<'_> {
    fn look_in(&mut self, folder: &str) -> Vec<Found> {
        if folder.matches('/').count() > DEEPEST {
            self.pending.clear();
            let cause = format!("it is more than {DEEPEST} folders down, so it was not searched for games");
            return vec![found(folder, String::new(), false, Err(Fault::in_file("", cause).into()))];
        }
        let mut names = self.source.list_folder(folder);
        names.retain(|name| !is_litter(name.trim_end_matches('/')));
        names.sort_by(|a, b| a.trim_end_matches('/').cmp(b.trim_end_matches('/')));
        let (subfolders, mut files): (Vec<_>, Vec<_>) = names.into_iter().partition(|name| name.ends_with('/'));
        files.retain(|file| may_be_a_story(file));
        let is_usual = |file: &&String| usual_names().any(|usual| usual.eq_ignore_ascii_case(file));
        let has_usual_file = files.iter().any(|file| is_usual(&file));
        if !has_usual_file && let Some(game) = self.whole_folder(folder, &subfolders) {
            return vec![game];
        }
        self.pending.extend(subfolders.iter().map(|name| format!("{folder}{name}")));
        let neighbours = Neighbours::new(self.source, folder, &files);
        let load = |file: &String| match load_file(&neighbours.around(file), file, self.rules) {
            Err(LoadError::NotAStory(_)) if !has_usual_file => None,
            // Skip a later chapter, since its first chapter is listed and leads to it.
            Ok(story) if story.is_later_chapter() && !has_usual_file => None,
            story => Some(found(folder, file.clone(), has_usual_file, story)),
        };
        // The other JSON files beside a `game.json` are drafts and manifests.
        files.iter().filter(|file| !has_usual_file || is_usual(file)).filter_map(load).collect()
    }

    /// Loads the folder as one game, if it is one. Its files and subfolders are then not searched.
    fn whole_folder(&self, folder: &str, subfolders: &[String]) -> Option<Found> {
        FORMATS.iter().find_map(|definition| {
            let Packaging::Folder(format) = &definition.packaging else { return None };
            subfolders.iter().find(|subfolder| (format.is_telltale)(self.source, folder, subfolder))?;
            match (format.load)(self.source.folder(folder).as_ref(), format.main_file) {
                Err(LoadError::NotAStory(_)) => None,
                story => Some(found(folder, format.main_file.to_owned(), true, story)),
            }
        })
    }
}

fn found(folder: &str, main_file: String, owns_its_folder: bool, story: Result<Story, LoadError>) -> Found {
    Found { folder: folder.to_owned(), main_file, owns_its_folder, story: story.map_err(LoadError::into_fault) }
}

fn usual_names() -> impl Iterator<Item = &'static str> {
    json_formats().filter_map(|(_, file)| file.usual_name)
}

/// Whether a file is worth reading. `game.txt` is: it may be a note, but Notepad saves `game.json` under that name.
fn may_be_a_story(file: &str) -> bool {
    let file = file.to_lowercase();
    let is_usual_as_text = usual_names().any(|usual| file.strip_suffix("txt") == usual.strip_suffix("json"));
    file.ends_with(".json") || is_usual_as_text || intended_name(&file).is_some()
}

/// Returns the name that a misnamed game file should have. Editors that hide extensions save `game.json` as
/// `game.json.txt`, `game.rtf` and the like.
fn intended_name(file: &str) -> Option<&'static str> {
    let file = file.to_ascii_lowercase();
    usual_names().find(|usual| {
        let is_rich_text = file.strip_suffix("rtf") == usual.strip_suffix("json");
        is_rich_text || file.strip_prefix(usual).is_some_and(|ending| [".txt", ".rtf", ".docx"].contains(&ending))
    })
}
