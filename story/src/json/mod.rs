//! JSON as people and chat models save it.

mod chat_answer;
mod node;
mod syntax;

use std::cell::RefCell;

use jsonc_parser::ast::Value;

pub(crate) use node::Node;

use crate::{Fault, Place};

/// Finding a fault's line costs a pass over the file, and nobody reads more than this many.
const MOST_WARNINGS: usize = 100;

/// Turns a file's bytes into text: UTF-8, or whatever its byte-order mark says.
pub(crate) fn decode(file: &str, bytes: &[u8]) -> Result<String, Fault> {
    let (text, _, malformed) = encoding_rs::UTF_8.decode(bytes);
    match text.find(|c| c == '\0' || (malformed && c == char::REPLACEMENT_CHARACTER)) {
        Some(offset) => Err(Fault::at(
            file,
            Place::of(&text, offset),
            "the text is not in the UTF-8 encoding; save the file again as plain text, UTF-8",
        )),
        None => Ok(text.into_owned()),
    }
}

/// A parsed file, which collects warnings about the values that are read from it.
pub(crate) struct Document<'a> {
    file: &'a str,
    text: &'a str,
    /// Where the JSON starts in `text`, which may be a whole chat answer.
    start: usize,
    root: Value<'a>,
    warnings: RefCell<Vec<Fault>>,
}

impl<'a> Document<'a> {
    /// Parses `text`, or else the fenced block in it that has an object under one of `story_keys`.
    pub fn parse(file: &'a str, text: &'a str, story_keys: &[&str]) -> Result<Self, Fault> {
        let parse = |range: std::ops::Range<usize>| {
            let start = range.start;
            match syntax::parse(&text[range]) {
                Ok(root) => Ok(Self { file, text, start, root, warnings: RefCell::default() }),
                Err(error) => Err(Fault::at(file, Place::of(text, start + error.offset), error.cause)),
            }
        };
        parse(0..text.len()).or_else(|fault| chat_answer::story_block(text, story_keys).map_or(Err(fault), parse))
    }

    pub fn root(&self) -> Node<'_> {
        Node::new(self, "the file", &self.root)
    }

    pub fn take_warnings(&self) -> Vec<Fault> {
        self.warnings.take()
    }

    fn fault(&self, offset: usize, cause: String) -> Fault {
        Fault::at(self.file, Place::of(self.text, self.start + offset), cause)
    }

    fn warn(&self, offset: usize, cause: String) {
        let mut warnings = self.warnings.borrow_mut();
        if warnings.len() < MOST_WARNINGS {
            warnings.push(self.fault(offset, cause));
        }
    }
}

/// Whether text that does not parse was meant to be a story.
pub(crate) fn mentions_story(text: &str, story_keys: &[&str]) -> bool {
    story_keys.iter().any(|key| chat_answer::opens_object(text, key))
}
