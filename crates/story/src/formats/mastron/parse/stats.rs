use super::Parser;
use crate::formats::mastron::game::StatChange;
use crate::formats::mastron::names::{Id, StatId};
use crate::json::Node;

/// The stats that every game has, with their defaults, in the order of `HEALTH`, `STRENGTH` and `LUCK`.
pub(crate) const CORE_STATS: [(&str, i32); 3] = [("health", 100), ("strength", 0), ("luck", 0)];

impl Parser {
    pub(super) fn starting_stats(&mut self, node: Option<Node>) -> Box<[i32]> {
        let core = CORE_STATS.map(|(name, value)| (name.to_owned(), value));
        let given = node.into_iter().flat_map(amounts).map(|(name, value, _)| (canonical(&name), value));
        let mut values = Vec::new();
        for (name, value) in core.into_iter().chain(given) {
            let index = self.names.stats.intern(name).index();
            values.resize(values.len().max(index + 1), 0);
            values[index] = value;
        }
        values.into()
    }

    pub(super) fn stat_changes(&self, node: Option<Node>) -> Vec<StatChange> {
        let change = |(name, amount, at): (String, _, _)| Some(StatChange { stat: self.stat(&name, at)?, amount });
        node.into_iter().flat_map(amounts).filter_map(change).collect()
    }

    /// Finds a stat by name, or warns. As on the stock players, a game has only the stats that it starts with.
    pub(super) fn stat(&self, name: &str, at: Node) -> Option<StatId> {
        let stat = self.names.stats.find(&canonical(name));
        if stat.is_none() {
            at.warn(format!("\"{name}\" is not one of the \"player_stats\", so it is ignored"));
        }
        stat
    }
}

/// Reads `{"health": 5}` and `[{"stat": "health", "change": 5}]` alike.
fn amounts(node: Node) -> Vec<(String, i32, Node)> {
    let entries = node.list().flat_map(|entry| match (entry.get("stat"), entry.get("change")) {
        (Some(stat), Some(change)) => stat.name().map(|name| (name, change)).into_iter().collect(),
        _ => entry.entries(),
    });
    entries.filter(|(_, value)| !value.is_blank()).filter_map(|(name, at)| Some((name, at.integer()?, at))).collect()
}

pub(crate) fn canonical(name: &str) -> String {
    match name.to_lowercase().as_str() {
        "hp" | "life" => "health",
        "str" | "power" => "strength",
        "lck" => "luck",
        other => other,
    }
    .to_owned()
}
