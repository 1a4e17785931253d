//! JSON as people and chat models save it.

mod chat_answer;
mod cut_off;
mod elisions;
mod joining;
mod node;
mod plain;
mod quotes;
mod slip;
mod splice;
mod syntax;
mod tokens;
mod trail;
mod tree;

use std::cell::{OnceCell, RefCell};

pub(crate) use chat_answer::blocks;
pub(crate) use cut_off::Cut;
pub(crate) use elisions::dots_as_comments;
pub(crate) use joining::{Fate, PAGE_KEYS};
pub(crate) use node::{Node, TEXT_AS_WRITTEN};
pub(crate) use plain::{Fields, Plain};
pub(crate) use splice::{Splice, indented};
pub(crate) use syntax::slips;

use self::joining::Part;
use self::tree::{ItemIndex, Tree};
use crate::limits::WARNINGS;
use crate::place::Places;
use crate::{Fault, Place};

/// The keys that hold a game's title and its other particulars.
pub(crate) const HEAD_KEYS: [&str; 2] = ["meta", "game_info"];

/// A parsed file, which collects warnings about the values that are read from it.
pub(crate) struct Document<'a> {
    file: &'a str,
    text: &'a str,
    /// The blocks of `text`, if it is a chat answer that has the game in several.
    parts: Vec<Part>,
    tree: Tree<'a>,
    /// The warnings so far, each with the value that it is about.
    warnings: RefCell<Vec<(ItemIndex, String)>>,
    most_warnings: usize,
    places: OnceCell<Places>,
}

impl<'a> Document<'a> {
    /// Parses `text`, or else the blocks in it that have pages, under one of `story_keys` or on their own.
    pub fn parse(file: &'a str, text: &'a str, story_keys: &[&str]) -> Result<Self, Fault> {
        let (tree, parts) = syntax::parse(text, story_keys)
            .map_err(|slip| Fault::at(file, Place::of(text, slip.offset), slip.cause))?;
        Ok(Self {
            file,
            text,
            parts,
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
