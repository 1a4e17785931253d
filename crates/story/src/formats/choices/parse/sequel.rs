//! Reads what follows an ending: the link to the next chapter, and the flags that cross it.

use std::collections::{BTreeSet, HashSet};

use super::node::ChapterParser;
use crate::formats::choices::book::{Link, Sequel};
use crate::formats::choices::flags::{FlagId, VISITED_PREFIX};
use crate::json::Node;

impl ChapterParser<'_> {
    pub fn sequel(&mut self, node: Node, is_ending: bool) -> Sequel {
        let is_saga_end = node.is_set("saga_end");
        let is_transition = node.is_set("chapter_transition");
        let exports = self.exports(node);
        let target = node.get("next_story").and_then(Node::name);
        let fault = match &target {
            None if is_transition || !exports.is_empty() => {
                Some("\"exports\" and \"chapter_transition\" need a \"next_story\"")
            }
            None if !is_saga_end => return Sequel::Nothing,
            _ if self.head.saga_id.is_none() => Some("\"next_story\" and \"saga_end\" need a \"saga_id\" in \"meta\""),
            _ if !is_ending => Some("\"next_story\" and \"saga_end\" belong on an ending"),
            Some(_) if is_saga_end => Some("an ending cannot have both \"saga_end\" and \"next_story\""),
            Some(target) if *target == self.head.id => Some("\"next_story\" names this same chapter"),
            _ => None,
        };
        if let Some(fault) = fault {
            node.warn(fault.to_owned());
        }
        match target.filter(|target| *target != self.head.id) {
            _ if !is_ending => Sequel::Nothing,
            Some(target) => {
                Sequel::Link(Link { chapter: self.chapters.get(&*target).copied(), exports, is_transition })
            }
            None if is_saga_end => Sequel::SagaEnd,
            None => Sequel::Nothing,
        }
    }

    fn exports(&mut self, node: Node) -> BTreeSet<FlagId> {
        let mut seen = HashSet::new();
        let export = |entry: Node| {
            let name = entry.name()?;
            let fault = match name.strip_prefix(VISITED_PREFIX) {
                _ if !seen.insert(name.clone()) => "is exported twice",
                _ if name.contains('*') => "is a pattern; name each flag",
                _ if name == "player_name" => "is always carried over",
                Some(_) if !self.head.marks_visits => "needs \"auto_visited_flags\"",
                Some(visited) if !self.nodes.contains_key(visited) => "names no node of this chapter",
                _ => "",
            };
            if !fault.is_empty() {
                entry.warn(format!("the export \"{name}\" {fault}"));
            }
            Some(self.flags.intern(name))
        };
        node.get("exports").into_iter().flat_map(Node::list).filter_map(export).collect()
    }
}
