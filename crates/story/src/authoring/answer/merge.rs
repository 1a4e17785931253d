//! A draft while an answer is merged into it, with an account of what happens to each part.

use indexmap::{IndexMap, IndexSet};

use super::Skipped;
use crate::authoring::{Draft, Format};
use crate::check::quoted;

pub(super) const REMARK: &str = "It is a remark, and no part of the game.";
/// The most pages that one request names. A chat model skips some of a longer list, and the next check names the rest.
const MOST_REQUESTED: usize = 60;

/// A page in a file of JSON, or a whole file.
#[derive(Clone, PartialEq, Eq, Hash)]
pub(super) struct Entry {
    pub file: String,
    pub key: Option<String>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Fate {
    Added,
    Changed,
    Unchanged,
    /// The answer asks for the removal, but it happens only if the author agrees.
    ToBeRemoved,
}

#[derive(Default)]
pub(super) struct Merge {
    pub draft: Draft,
    /// What happens to each page or file that the answer mentions.
    pub fates: IndexMap<Entry, Fate>,
    /// The changed fields that are about the whole game.
    pub settings: IndexSet<String>,
    pub skipped: Vec<Skipped>,
    /// The pages or files that the chat model has still to write.
    pub owed: IndexSet<String>,
    pub is_cut_off: bool,
    /// Whether slips in the draft had to be mended first.
    pub has_mended_the_draft: bool,
}

impl Entry {
    pub fn name(&self) -> &str {
        self.key.as_ref().unwrap_or(&self.file)
    }
}

impl Merge {
    /// Records an entry's fate. An entry that one block adds still counts as added when a later block changes it.
    pub fn note(&mut self, entry: Entry, fate: Fate) {
        if fate == Fate::Changed && matches!(self.fates.get(&entry), Some(Fate::Changed | Fate::Added)) {
            self.skip(entry.name(), "The answer has it more than once. Where they differ, only the last is taken.");
        }
        let noted = self.fates.entry(entry).or_insert(fate);
        if fate == Fate::ToBeRemoved || matches!(noted, Fate::Unchanged | Fate::ToBeRemoved) {
            *noted = fate;
        }
    }

    pub fn put_file(&mut self, path: String, text: String) {
        let fate = match self.draft.files.get(&path) {
            None => Fate::Added,
            Some(old) if old.trim_end() == text.trim_end() => Fate::Unchanged,
            Some(_) => Fate::Changed,
        };
        if fate != Fate::Unchanged {
            self.draft.files.insert(path.clone(), text);
        }
        self.note(Entry { file: path, key: None }, fate);
    }

    pub fn skip(&mut self, name: &str, reason: &str) {
        self.skipped.push(Skipped { name: name.to_owned(), reason: reason.to_owned() });
    }

    pub fn ask_again(&mut self, name: &str, reason: &str) {
        self.skip(name, reason);
        self.owed.insert(name.to_owned());
    }

    pub fn names(&self, fate: Fate) -> Vec<String> {
        self.fates.iter().filter(|(_, own)| **own == fate).map(|(entry, _)| entry.name().to_owned()).collect()
    }

    /// Asks the chat model for what it still owes.
    pub fn request(&self, format: Format) -> Option<String> {
        let owed: Vec<_> = self.owed.iter().take(MOST_REQUESTED).map(|name| quoted(name)).collect();
        let owed = owed.join(", ");
        let request = match (self.is_cut_off, owed.is_empty()) {
            (false, true) => return None,
            (false, false) => {
                format!("Some of your answer could not be used. Write these in full, with nothing left out: {owed}.")
            }
            (true, true) => "Your answer was cut off. Write all that you had still to write.".to_owned(),
            (true, false) => {
                format!(
                    "Your answer was cut off. Write these from their start, and all else that you had still to write: {owed}."
                )
            }
        };
        Some(format!("{request}\n\n{}\n", format.how_to_answer()))
    }
}
