use std::collections::HashSet;

use super::Parser;
use crate::formats::mastron::game::Choice;
use crate::json::Node;

impl Parser {
    pub(super) fn choices(&mut self, page: Node, on_death_page: bool) -> Vec<Choice> {
        let nodes = page.get("choices").into_iter().flat_map(Node::list);
        let choice = |node: Node| {
            if node.is_object() { Some(self.choice(node, on_death_page)) } else { node.unreadable("choice objects") }
        };
        nodes.filter_map(choice).collect()
    }

    fn choice(&mut self, node: Node, on_death_page: bool) -> Choice {
        let resets = on_death_page || node.is_set("reset_game");
        let mut target = self.link(node, "target").or_else(|| self.link(node, "next_page"));
        if on_death_page && target == self.death {
            target = None;
        }
        let amount = node.get("requires_amount").and_then(Node::integer).unwrap_or(1).max(1);
        let single = self.item_ids(node.get_any(&["requires_item", "required_item"]));
        let several = self.item_ids(node.get_any(&["requires_items", "required_items"]));
        let required = single.into_iter().map(|item| (item, amount)).chain(several.into_iter().map(|item| (item, 1)));
        let mut seen = HashSet::new();
        let required_items = required.filter(|&(item, _)| seen.insert(item)).collect();
        let mut flag_changes = self.flag_changes(node.get("set_variable"));
        flag_changes.extend(self.flag_changes(node.get("set_flags")));
        Choice {
            text: node.get_any(&["text", "label"]).and_then(Node::label).unwrap_or_else(|| "Continue".to_owned()),
            is_implied: false,
            target: target.or(resets.then_some(self.start)),
            locked: node.is_set("locked"),
            resets,
            required_items,
            required_flags: self.flag_ids(node.get("requires_flags")),
            grants: self.grants(node),
            removals: self.item_ids(node.get("remove_item")),
            stat_changes: self.stat_changes(node.get_any(&["modify_stats", "stat_mods"])),
            flag_changes,
        }
    }
}
