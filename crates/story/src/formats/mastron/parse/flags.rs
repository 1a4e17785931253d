use super::Parser;
use crate::formats::mastron::game::FlagChange;
use crate::formats::mastron::names::FlagId;
use crate::json::Node;
use crate::scene::FlagValue;

impl Parser {
    pub(super) fn flag_ids(&mut self, node: Option<Node>) -> Vec<FlagId> {
        node.into_iter().flat_map(Node::list).filter_map(Node::name).map(|name| self.names.flags.intern(name)).collect()
    }

    /// Reads names, which are set to true, and maps of names to values.
    pub(super) fn flag_changes(&mut self, node: Option<Node>) -> Vec<FlagChange> {
        let assignments = node.into_iter().flat_map(Node::list).flat_map(|entry| -> Vec<_> {
            if entry.is_object() {
                entry.entries().into_iter().map(|(name, value)| (name, truthy(value))).collect()
            } else {
                entry.name().map(|name| (name, Some(FlagValue::Bool(true)))).into_iter().collect()
            }
        });
        let change = |(name, value): (_, Option<_>)| FlagChange {
            flag: self.names.flags.intern(name),
            value: value.map(|value| self.names.values.intern(value)),
        };
        assignments.map(change).collect()
    }
}

/// The value to store, or `None` for one that clears the flag.
fn truthy(node: Node) -> Option<FlagValue> {
    match (node.as_bool(), node.as_number()) {
        (Some(truth), _) => truth.then_some(FlagValue::Bool(true)),
        (_, Some(0.0)) => None,
        (_, Some(number)) if number.fract() == 0.0 => Some(FlagValue::Integer(number as i64)),
        _ if node.is_blank() => None,
        _ if node.is_object() || node.is_list() => Some(FlagValue::Bool(true)),
        _ => node.text().map(FlagValue::Text),
    }
}
