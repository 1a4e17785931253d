use std::collections::HashMap;

use super::Parser;
use crate::formats::mastron::game::{Description, Grant};
use crate::formats::mastron::names::{DescriptionId, ItemId};
use crate::json::Node;

impl Parser {
    pub(super) fn item_ids(&mut self, node: Option<Node>) -> Vec<ItemId> {
        let names = node.into_iter().flat_map(Node::list).filter_map(|item| item.get("name").unwrap_or(item).name());
        names.map(|name| self.names.items.intern(name)).collect()
    }

    /// Everything that a page or a choice grants.
    pub(super) fn grants(&mut self, owner: Node) -> Vec<Grant> {
        let mut grants: Vec<Grant> = Vec::new();
        for key in ["add_item", "add_items", "item_mods"] {
            // Authors repeat a grant under a second key for the sake of the stock tools. It counts once.
            let mut earlier: HashMap<_, _> =
                grants.iter().enumerate().map(|(at, grant)| (grant.item, Some(at))).collect();
            for shape in owner.get(key).into_iter().flat_map(Node::list) {
                for grant in self.grants_of_shape(shape) {
                    match earlier.get_mut(&grant.item).map(Option::take) {
                        Some(Some(at)) => {
                            grants[at].description = self.merge(grants[at].description, grant.description)
                        }
                        Some(None) => {}
                        None => grants.push(grant),
                    }
                }
            }
        }
        for &Grant { item, description, .. } in &grants {
            self.names.granted.insert((item, description));
            if let Some(description) = description {
                self.names.first_descriptions.entry(item).or_insert(description);
            }
        }
        grants
    }

    /// Merges two descriptions of an item. `later` wins, and `earlier` fills in what it leaves out.
    fn merge(&mut self, earlier: Option<DescriptionId>, later: Option<DescriptionId>) -> Option<DescriptionId> {
        let (Some(first), Some(second)) = (earlier, later) else { return later.or(earlier) };
        let [earlier, later] = [first, second].map(|id| self.names.descriptions.get(id).clone());
        Some(self.names.descriptions.intern(Description {
            label: later.label.or(earlier.label),
            note: later.note.or(earlier.note),
            bonuses: if later.bonuses.is_empty() { earlier.bonuses } else { later.bonuses },
            hidden: earlier.hidden || later.hidden,
        }))
    }

    fn grants_of_shape(&mut self, shape: Node) -> Vec<Grant> {
        if !shape.is_object() {
            return shape.name().map(|name| self.grant(name, 1, Description::default())).into_iter().collect();
        }
        if let Some(name) = shape.get("name").filter(|name| name.is_string()).and_then(Node::name) {
            return vec![self.described_grant(name, shape, &["display_name"])];
        }
        let entries = shape.entries();
        // If this were read as a map of items, its other fields would become items called "Quantity" and "Stats".
        if entries.iter().any(|(key, value)| key == "name" && value.is_blank()) {
            shape.warn("this item has no \"name\", so it is ignored".into());
            return Vec::new();
        }
        let entries = entries.into_iter().filter(|(name, value)| !name.is_empty() && !value.is_blank());
        entries
            .filter_map(|(name, value)| {
                if value.is_object() {
                    return Some(self.described_grant(name, value, &["display_name", "name"]));
                }
                let quantity = value.as_bool().map(i32::from).or_else(|| value.integer())?;
                Some(self.grant(name, quantity, Description::default()))
            })
            .collect()
    }

    fn described_grant(&mut self, name: String, item: Node, label_keys: &[&str]) -> Grant {
        let description = Description {
            label: item.get_any(label_keys).and_then(Node::label),
            note: item.get("bonus").filter(|note| note.is_string()).and_then(Node::label),
            bonuses: self.stat_changes(item.get_any(&["stats", "stat_mods", "item_mods"])),
            hidden: item.is_set("hidden"),
        };
        self.grant(name, item.get("quantity").and_then(Node::integer).unwrap_or(1), description)
    }

    fn grant(&mut self, name: String, quantity: i32, description: Description) -> Grant {
        let item = self.names.items.intern(name);
        let description = (description != Description::default()).then(|| self.names.descriptions.intern(description));
        Grant { item, quantity, description }
    }
}
