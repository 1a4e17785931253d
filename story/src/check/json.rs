//! What the checks of the JSON formats share.

use super::Severity::Warning;
use super::{Finding, Site, quoted};
use crate::json::Node;

/// Where a finding about a value points. A list or an object is pointed at by its key.
pub(crate) fn site(node: Node) -> Site {
    if node.is_object() || node.is_list() { node.key_site() } else { node.site() }
}

/// Returns a finding for each key that overrides an earlier one, together with the value that wins.
pub(crate) fn duplicate_keys(root: Node) -> impl Iterator<Item = (Node, Finding)> {
    root.duplicates().into_iter().map(|(earlier, later)| {
        let line = earlier.key_site().place.map_or(0, |place| place.line);
        let message = format!("{} is written twice, so the first, on line {line}, is lost.", quoted(later.key()));
        (later, Finding::new(Warning, "DUPLICATE_KEY", later.key_site(), message).fix("Merge the two, or rename one."))
    })
}
