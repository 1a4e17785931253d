//! Tells where a value stands in its document, for findings.

use std::collections::HashMap;

use jsonc_parser::ast::Value;
use jsonc_parser::common::Ranged;

use super::{Document, Node};
use crate::Place;
use crate::check::Site;
use crate::place::Places;
use crate::text::one_line;

/// One step down from a list or an object.
struct PathSegment<'a> {
    node: Node<'a>,
    index: Option<usize>,
    /// The offset at which its key starts, or its value if it is in a list.
    start: usize,
}

impl<'a> Document<'a> {
    /// The values from the root down to the one that starts at `offset`.
    fn trail(&'a self, offset: usize) -> Vec<PathSegment<'a>> {
        let step = |from: Node<'a>| {
            let (key, value, index, start) = match from.value {
                _ if from.value.start() >= offset => return None,
                Value::Object(object) => {
                    let entry =
                        object.properties.get(object.properties.partition_point(|entry| entry.end() <= offset))?;
                    (entry.name.as_str(), &entry.value, None, entry.start())
                }
                Value::Array(array) => {
                    let index = array.elements.partition_point(|element| element.end() <= offset);
                    (from.key, array.elements.get(index)?, Some(index), array.elements[index].start())
                }
                _ => return None,
            };
            Some(PathSegment { node: Node::new(self, key, value), index, start })
        };
        std::iter::successors(step(self.root()), |turn| step(turn.node)).collect()
    }

    /// Takes the warnings so far, each with the value that it is about.
    pub fn take_remarks(&'a self) -> Vec<(Node<'a>, String)> {
        let node = |offset| self.trail(offset).last().map_or(self.root(), |turn| turn.node);
        self.warnings.take().into_iter().map(|(offset, cause)| (node(offset), cause)).collect()
    }

    pub(super) fn place(&self, offset: usize) -> Place {
        self.places.get_or_init(|| Places::new(self.text)).at(self.text, self.start + offset)
    }
}

impl<'a> Node<'a> {
    /// Returns the value's key. An element of a list has the list's key.
    pub fn key(self) -> &'a str {
        self.key
    }

    /// Returns the value's byte offset, which is unique within its document.
    pub fn offset(self) -> usize {
        self.value.start()
    }

    /// The keys from the root down to it.
    pub fn keys(self) -> Vec<&'a str> {
        let trail = self.document.trail(self.offset());
        trail.iter().filter(|turn| turn.index.is_none()).map(|turn| turn.node.key).collect()
    }

    /// Where the value starts.
    pub fn site(self) -> Site {
        self.site_at(|_| self.offset())
    }

    /// Where its key starts.
    pub fn key_site(self) -> Site {
        self.site_at(|last| last.map_or(self.offset(), |turn| turn.start))
    }

    /// Returns every pair of duplicate fields at any depth within the value, the earlier first.
    pub fn duplicates(self) -> Vec<(Self, Self)> {
        let Value::Object(object) = self.value else {
            return self.list().filter(|_| self.is_list()).flat_map(Self::duplicates).collect();
        };
        let (mut seen, mut pairs) = (HashMap::new(), Vec::new());
        for entry in &object.properties {
            let node = Self::new(self.document, entry.name.as_str(), &entry.value);
            pairs.extend(seen.insert(node.key.trim(), node).map(|earlier| (earlier, node)));
            pairs.extend(node.duplicates());
        }
        pairs
    }

    fn site_at(self, start: impl Fn(Option<&PathSegment>) -> usize) -> Site {
        const LONGEST_KEY: usize = 120;
        let (document, trail) = (self.document, self.document.trail(self.offset()));
        let step = |turn: &PathSegment| match turn.index {
            Some(index) => format!("[{index}]"),
            None => format!(".{}", &turn.node.key[..turn.node.key.floor_char_boundary(LONGEST_KEY)]),
        };
        let path: String = trail.iter().map(step).collect();
        Site {
            file: document.file.to_owned(),
            place: Some(document.place(start(trail.last()))),
            path: path.strip_prefix('.').map(one_line),
        }
    }
}
