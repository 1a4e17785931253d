//! What a changed page or file says before an answer, and after it.

use std::collections::HashMap;

use super::merge::{Entry, Fate, Merge};
use super::outline::head_field;
use crate::authoring::Draft;
use crate::formats::story_keys;
use crate::json::{Document, Node};

/// The keys whose values a player reads.
const WORDED_KEYS: [&str; 4] = ["text", "label", "prompt", "scene"];

/// The words that a player reads on a changed page, or the text of a changed file.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Difference {
    /// The page or the file.
    pub name: String,
    /// The words as the draft has them.
    pub before: String,
    /// The words as the answer has them.
    pub after: String,
}

/// Lists the differences that a merge makes. The pages of a draft that does not parse are left out.
pub(super) fn between(before: &Draft, merge: &Merge) -> Vec<Difference> {
    let mut old = Contents::new(before);
    let mut new = Contents::new(&merge.draft);
    let changed = merge.fates.iter().filter(|(_, fate)| **fate == Fate::Changed);
    let difference = |(entry, _): (&Entry, _)| {
        Some(Difference { name: entry.name().to_owned(), before: old.of(entry)?, after: new.of(entry)? })
    };
    changed.filter_map(difference).collect()
}

struct Contents<'a> {
    draft: &'a Draft,
    /// The words of each page, for each file that has been asked about.
    pages: HashMap<String, HashMap<String, String>>,
}

impl<'a> Contents<'a> {
    fn new(draft: &'a Draft) -> Self {
        Self { draft, pages: HashMap::new() }
    }

    fn of(&mut self, entry: &Entry) -> Option<String> {
        let text = self.draft.files.get(&entry.file)?;
        let Some(id) = &entry.key else { return Some(text.clone()) };
        self.pages.entry(entry.file.clone()).or_insert_with(|| pages_in(text)).get(id).cloned()
    }
}

fn pages_in(text: &str) -> HashMap<String, String> {
    let Ok(document) = Document::parse("", text, &story_keys()) else { return HashMap::new() };
    let pages = head_field(document.root(), &story_keys()).map(Node::entries).unwrap_or_default();
    pages.into_iter().map(|(id, page)| (id, words(page).join(" · "))).collect()
}

fn words(node: Node) -> Vec<String> {
    if node.is_list() {
        return node.elements().flat_map(words).collect();
    }
    let of_field = |(key, value): (String, Node)| match value.is_string() && WORDED_KEYS.contains(&key.as_str()) {
        true => Vec::from_iter(value.text()),
        false => words(value),
    };
    if node.is_object() { node.entries().into_iter().flat_map(of_field).collect() } else { Vec::new() }
}
