//! JSON as people and chat models save it.

mod chat_answer;
mod cut_off;
mod node;
mod plain;
mod quotes;
mod slip;
mod splice;
mod syntax;
mod trail;
mod tree;

use std::cell::{OnceCell, RefCell};

pub(crate) use chat_answer::story_block;
pub(crate) use node::Node;
pub(crate) use plain::{Fields, Plain};
pub(crate) use syntax::slips;

use self::tree::{ItemIndex, Tree};
use crate::limits::WARNINGS;
use crate::place::Places;
use crate::{Fault, Place};

/// A parsed file, which collects warnings about the values that are read from it.
pub(crate) struct Document<'a> {
    file: &'a str,
    text: &'a str,
    /// Where the JSON starts in `text`, which may be a whole chat answer.
    start: usize,
    tree: Tree<'a>,
    /// The warnings so far, each with the value that it is about.
    warnings: RefCell<Vec<(ItemIndex, String)>>,
    most_warnings: usize,
    places: OnceCell<Places>,
}

impl<'a> Document<'a> {
    /// Parses `text`, or else the fenced block in it that has an object under one of `story_keys`.
    pub fn parse(file: &'a str, text: &'a str, story_keys: &[&str]) -> Result<Self, Fault> {
        let (tree, start) = syntax::parse(text, story_keys)
            .map_err(|slip| Fault::at(file, Place::of(text, slip.offset), slip.cause))?;
        Ok(Self {
            file,
            text,
            start,
            tree,
            warnings: RefCell::default(),
            most_warnings: WARNINGS,
            places: OnceCell::new(),
        })
    }

    /// Keeps every warning, and not just the first few.
    pub fn for_a_check(self) -> Self {
        Self { most_warnings: usize::MAX, ..self }
    }

    pub fn root(&self) -> Node<'_> {
        Node { document: self, key: "the file", id: Tree::ROOT }
    }

    pub fn take_warnings(&self) -> Vec<Fault> {
        self.warnings.take().into_iter().map(|(id, cause)| self.fault(id, cause)).collect()
    }

    /// The text that the values' offsets count from.
    fn json(&self) -> &'a str {
        &self.text[self.start..]
    }

    fn fault(&self, id: ItemIndex, cause: String) -> Fault {
        Fault::at(self.file, self.place(self.tree.span(id).start), cause)
    }

    fn warn(&self, id: ItemIndex, cause: String) {
        let mut warnings = self.warnings.borrow_mut();
        if warnings.len() < self.most_warnings {
            warnings.push((id, cause));
        }
    }
}

/// Whether text that does not parse was meant to be a story.
pub(crate) fn mentions_story(text: &str, story_keys: &[&str]) -> bool {
    story_keys.iter().any(|key| chat_answer::opens_object(text, key))
}
