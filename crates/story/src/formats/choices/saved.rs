//! A state as it is saved: by name, so that it survives the author's edits.

use std::collections::BTreeMap;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::book::Book;
use super::flags::{Flags, VISITED_PREFIX};
use super::state::{FIRST_CHAPTER, State};
use crate::formats::entries_not_in;
use crate::scene::FlagValue;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct SavedState {
    chapter: String,
    /// Whether other chapters come before the saved one.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    is_sequel: bool,
    node: String,
    /// The node whose scene line shows.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    setting: Option<String>,
    flags: BTreeMap<String, FlagValue>,
    seed: BTreeMap<String, FlagValue>,
}

impl SavedState {
    pub(super) fn of(book: &Book, state: &State) -> Self {
        let node = book.node(state.node);
        Self {
            chapter: book.chapter(node.chapter).id.clone(),
            is_sequel: node.chapter != FIRST_CHAPTER,
            node: node.name.clone(),
            setting: state.setting.map(|id| book.node(id).name.clone()),
            flags: by_name(book, &state.flags),
            seed: by_name(book, &state.seed),
        }
    }

    /// Returns the flags that `other` lacks, if any. Visited flags do not count, since a node that has gone is no loss.
    pub(crate) fn difference(&self, other: &Self) -> Option<Self> {
        let mut flags = entries_not_in(&self.flags, &other.flags);
        flags.retain(|name, _| !name.starts_with(VISITED_PREFIX));
        (!flags.is_empty()).then(|| Self { flags, seed: BTreeMap::new(), ..self.clone() })
    }

    /// Adds the flags of a difference, but only in the same chapter, since flags belong to one chapter.
    pub(crate) fn extend(&mut self, difference: &Self) {
        if self.chapter == difference.chapter {
            self.flags.extend(difference.flags.clone());
        }
    }

    /// Rebuilds the state in `book`, and drops the flags that the story no longer names.
    pub(super) fn restore(&self, book: &Book) -> Option<State> {
        // A story with no id is identified by its title, so changing the title or adding an id
        // renames its first chapter.
        let renamed = book.chapters.first().filter(|_| !self.is_sequel);
        let nodes = &book.chapters.iter().find(|chapter| chapter.id == self.chapter).or(renamed)?.nodes;
        let by_id = |flags: &BTreeMap<String, FlagValue>| {
            flags.iter().filter_map(|(name, value)| Some((book.flags.find(name)?, value.clone()))).collect()
        };
        Some(State {
            node: *nodes.get(&self.node)?,
            setting: self.setting.as_ref().and_then(|name| nodes.get(name).copied()),
            flags: by_id(&self.flags),
            seed: Arc::new(by_id(&self.seed)),
        })
    }
}

pub(super) fn by_name(book: &Book, flags: &Flags) -> BTreeMap<String, FlagValue> {
    flags.iter().map(|(flag, value)| (book.flags.get(*flag).clone(), value.clone())).collect()
}
