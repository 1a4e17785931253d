//! What the checks of the JSON formats share.

use std::collections::HashSet;

use super::Severity::{Info, Warning};
use super::{Finding, Site, listed, quoted};
use crate::json::{Fate, Node};

/// Where a finding about a value points. A list or an object is pointed at by its key.
pub(crate) fn site(node: Node) -> Site {
    if node.is_object() || node.is_list() { node.key_site() } else { node.site() }
}

/// Returns a finding for each key that overrides an earlier one, together with the value that wins.
pub(crate) fn duplicate_keys(root: Node) -> impl Iterator<Item = (Node, Finding)> {
    let in_one_block = root.duplicates().into_iter().filter(|(earlier, later)| earlier.block() == later.block());
    in_one_block.map(|(earlier, later)| {
        let line = earlier.key_site().place.map_or(0, |place| place.line);
        let message = format!("{} is written twice, so the first, on line {line}, is lost.", quoted(later.key()));
        (later, Finding::new(Warning, "DUPLICATE_KEY", later.key_site(), message).fix("Merge the two, or rename one."))
    })
}

/// Says what was taken from each block of a chat answer that has several.
pub(crate) fn blocks(root: Node) -> impl Iterator<Item = Finding> {
    let mut seen = HashSet::new();
    root.blocks().map(move |(site, fate)| match fate {
        Fate::Joined(ids) => {
            let (added, replaced): (Vec<_>, Vec<_>) = ids.iter().map(String::as_str).partition(|id| seen.insert(*id));
            let told = [("adds", added), ("replaces", replaced)].into_iter().filter(|(_, ids)| !ids.is_empty());
            let told: Vec<_> = told.map(|(verb, ids)| format!(" It {verb} {}.", listed(ids))).collect();
            Finding::new(Info, "BLOCK_JOINED", site, format!("This block is joined to the others.{}", told.concat()))
                .fix("The original players need one block, which pack makes.")
        }
        Fate::Broken => {
            Finding::new(Warning, "BLOCK_LEFT_OUT", site, "This block is cut off or is not JSON, so it is left out.")
                .fix("Write it again in full, or remove it.")
        }
        Fate::AnotherGame => {
            Finding::new(Warning, "BLOCK_LEFT_OUT", site, "This block has another id, so it is left out.")
                .fix("Save it as a file of its own, or give it the id of the others.")
        }
    })
}
