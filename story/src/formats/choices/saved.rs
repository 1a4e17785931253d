//! A state as it is saved: by name, so that it survives the author's edits.

use std::collections::BTreeMap;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::book::Book;
use super::flags::Flags;
use super::state::{FIRST_CHAPTER, State};
use crate::scene::FlagValue;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct SavedState {
    chapter: String,
    /// Whether other chapters come before it.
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

    /// Flags that the story no longer names are dropped.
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
