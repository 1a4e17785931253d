//! Sets and removes the fields of a document, and leaves the rest of its text as it is.

use std::collections::HashMap;
use std::ops::Range;

use jsonc_parser::tokens::Token;

use super::slip::Edit;
use super::tokens::Tokens;
use super::tree::{Tree, Value};
use super::{Document, Node};

/// Changes to one document. No value may be changed twice, and one object may not both gain and lose fields.
pub(crate) struct Splice<'a> {
    text: &'a str,
    edits: Vec<Edit>,
}

impl<'a> Splice<'a> {
    pub fn of(document: &Document<'a>) -> Self {
        Self { text: document.text, edits: Vec::new() }
    }

    /// Replaces or adds fields, each given as its key and the [source](Node::source) of its value.
    pub fn set(&mut self, object: Node, fields: Vec<(String, String)>) {
        let old_fields: HashMap<_, _> = object.entries().into_iter().collect();
        let last = object.fields().last();
        let indent = last.map_or("", Node::indent);
        let mut added = String::new();
        for (key, source) in fields {
            if let Some(old) = old_fields.get(&key) {
                self.replace(old.span(), indented(&source, old.indent()));
                continue;
            }
            let comma = if last.is_some() || !added.is_empty() { "," } else { "" };
            added += &format!("{comma}\n{indent}{}: {}", serde_json::Value::String(key), indented(&source, indent));
        }
        let end = last.map_or(object.offset() + 1, |last| last.span().end);
        self.replace(end..end, added);
    }

    /// Removes the fields that `is_removed` picks, each with its comma.
    pub fn remove(&mut self, object: Node, is_removed: impl Fn(Node) -> bool) {
        let mut last_kept = None;
        let mut has_lost_its_end = false;
        for field in object.fields() {
            has_lost_its_end = is_removed(field);
            if !has_lost_its_end {
                last_kept = Some(field);
                continue;
            }
            let key_start = field.document.tree.key_offset(field.id);
            let before = self.text[..key_start].trim_end_matches([' ', '\t']);
            let comma = self.comma_after(field);
            let end = comma.map_or(field.span().end, |comma| comma + 1);
            // The line break stays if more follows on the line, since the line above may end in a comment.
            let has_its_own_lines = self.text[end..].trim_start_matches([' ', '\t']).starts_with('\n');
            let start = before.strip_suffix('\n').filter(|_| has_its_own_lines).unwrap_or(before).len();
            self.replace(start..end, String::new());
        }
        if has_lost_its_end && let Some(comma) = last_kept.and_then(|field| self.comma_after(field)) {
            self.replace(comma..comma + 1, String::new());
        }
    }

    pub fn finish(mut self) -> String {
        self.edits.sort_by_key(|edit| (edit.range.start, edit.range.end));
        let mut text = String::with_capacity(self.text.len());
        let mut copied = 0;
        for edit in &self.edits {
            text += &self.text[copied..edit.range.start];
            text += &edit.text;
            copied = edit.range.end;
        }
        text + &self.text[copied..]
    }

    fn replace(&mut self, range: Range<usize>, text: String) {
        self.edits.push(Edit { range, text });
    }

    fn comma_after(&self, field: Node) -> Option<usize> {
        let mut tokens = Tokens::new(self.text, field.span().end);
        loop {
            match tokens.next().ok()?? {
                Token::Comma => return Some(tokens.range.start),
                Token::CommentLine(_) | Token::CommentBlock(_) => {}
                _ => return None,
            }
        }
    }
}

impl<'a> Node<'a> {
    /// A field's value as it is written, without the indentation of its key.
    pub fn source(self) -> String {
        let written = &self.document.text[self.span()];
        replace_line_breaks(written, &format!("\n{}", self.indent()), "\n")
    }

    /// Whether the two are the same value, however they are laid out.
    pub fn is_same_as(self, other: Node) -> bool {
        let children = |node: Self| node.fields().chain(node.elements());
        match (self.value(), other.value()) {
            (Value::Object, Value::Object) | (Value::List, Value::List) => {
                let mut others = other.fields().chain(other.elements());
                let is_next = |own: Self| {
                    others.next().is_some_and(|next| (self.is_list() || own.key == next.key) && own.is_same_as(next))
                };
                children(self).all(is_next) && others.next().is_none()
            }
            (own, other) => own == other,
        }
    }

    pub(super) fn span(self) -> Range<usize> {
        self.document.tree.span(self.id)
    }

    /// The spaces before a field's key, if it starts its line.
    fn indent(self) -> &'a str {
        if self.id == Tree::ROOT {
            return "";
        }
        let before = &self.document.text[..self.document.tree.key_offset(self.id)];
        let line_start = before.trim_end_matches([' ', '\t']);
        if line_start.ends_with('\n') { &before[line_start.len()..] } else { "" }
    }
}

pub(crate) fn indented(source: &str, indent: &str) -> String {
    replace_line_breaks(source, "\n", &format!("\n{indent}"))
}

/// Replaces the line breaks between tokens. One inside a string is part of the game's text, so it stays as it is.
fn replace_line_breaks(source: &str, old: &str, new: &str) -> String {
    let mut text = String::with_capacity(source.len());
    let mut tokens = Tokens::new(source, 0);
    let mut copied = 0;
    while let Ok(Some(_)) = tokens.next() {
        text += &source[copied..tokens.range.start].replace(old, new);
        text += &source[tokens.range.clone()];
        copied = tokens.range.end;
    }
    text + &source[copied..]
}
