//! Tells where a value stands in its document, for findings.

use std::collections::HashMap;

use super::tree::ItemIndex;
use super::{Document, Fate, Node};
use crate::Place;
use crate::findings::Site;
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
    /// The values from below the root down to this one.
    fn trail(&'a self, id: ItemIndex) -> Vec<PathSegment<'a>> {
        let Some((parent, position)) = self.tree.parent(id) else { return Vec::new() };
        let mut trail = self.trail(parent);
        let parent = trail.last().map_or(self.root(), |segment| segment.node);
        trail.push(if parent.is_list() {
            PathSegment { node: Node { id, ..parent }, index: Some(position), start: self.tree.span(id).start }
        } else {
            let node = Node { id, key: self.tree.key(id), ..parent };
            PathSegment { node, index: None, start: self.tree.key_offset(id) }
        });
        trail
    }

    /// Takes the warnings so far, each with the value that it is about.
    pub fn take_remarks(&'a self) -> Vec<(Node<'a>, String)> {
        let node = |id| self.trail(id).last().map_or(self.root(), |turn| turn.node);
        self.warnings.take().into_iter().map(|(id, cause)| (node(id), cause)).collect()
    }

    pub(super) fn place(&self, offset: usize) -> Place {
        self.places.get_or_init(|| Places::new(self.text)).at(self.text, offset)
    }
}

impl<'a> Node<'a> {
    /// Returns the value's key. An element of a list has the list's key.
    pub fn key(self) -> &'a str {
        self.key
    }

    /// Returns the value's byte offset, which is unique within its document.
    pub fn offset(self) -> usize {
        self.document.tree.span(self.id).start
    }

    /// The keys from the root down to this value.
    pub fn keys(self) -> Vec<&'a str> {
        let trail = self.document.trail(self.id);
        trail.iter().filter(|turn| turn.index.is_none()).map(|turn| turn.node.key).collect()
    }

    /// Where the value starts.
    pub fn site(self) -> Site {
        self.site_at(|_| self.offset())
    }

    /// Where the value's key starts.
    pub fn key_site(self) -> Site {
        self.site_at(|last| last.map_or(self.offset(), |turn| turn.start))
    }

    /// Where each block of the value's document starts, and what became of that block, if there are several.
    pub fn blocks(self) -> impl Iterator<Item = (Site, &'a Fate)> {
        let document = self.document;
        let site = |offset| Site { place: Some(document.place(offset)), ..Site::file(document.file) };
        document.parts.iter().map(move |part| (site(part.range.start), &part.fate))
    }

    /// The index of the block that the value is in.
    pub fn block(self) -> usize {
        self.document.parts.partition_point(|part| part.range.end <= self.offset())
    }

    /// Returns every pair of duplicate fields at any depth within the value, the earlier first.
    pub fn duplicates(self) -> Vec<(Self, Self)> {
        let mut seen = HashMap::new();
        let mut pairs = Vec::from_iter(self.elements().flat_map(Self::duplicates));
        for node in self.fields() {
            pairs.extend(seen.insert(node.key.trim(), node).map(|earlier| (earlier, node)));
            pairs.extend(node.duplicates());
        }
        pairs
    }

    fn site_at(self, start: impl Fn(Option<&PathSegment>) -> usize) -> Site {
        const LONGEST_KEY: usize = 120;
        let document = self.document;
        let trail = self.document.trail(self.id);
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
