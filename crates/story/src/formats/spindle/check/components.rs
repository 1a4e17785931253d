//! What can be told of components without running them.

use std::collections::HashSet;

use crate::check::Severity::{Error, Info};
use crate::check::{Finding, Site, quoted};
use crate::formats::spindle::game::{Game, QualityId};
use crate::formats::spindle::storylet::Storylet;
use crate::formats::spindle::syntax::{qualities_in, words};

pub(super) fn findings(game: &Game) -> Vec<Finding> {
    let placed = game.storylets.iter().flat_map(|storylet| storylet.elements.iter().flatten());
    let used: HashSet<_> = placed.map(|placed| placed.script.0).collect();
    let mut findings = Vec::new();
    for (index, script) in game.scripts.iter().enumerate() {
        let name = quoted(&script.name);
        let site = Site::file(&script.file);
        let words: Vec<_> = words(&script.code).collect();
        if !words.windows(2).any(|pair| matches!(pair, ["export" | "as", "default"])) {
            let message = format!("The component {name} has no export default.");
            let finding = Finding::new(Error, "COMPONENT_NO_DEFAULT_EXPORT", site.clone(), message);
            findings.push(finding.fix("Write it as export default function (ctx) { … }."));
        }
        if !used.contains(&index) {
            let finding =
                Finding::new(Info, "COMPONENT_UNUSED", site, format!("No storylet uses the component {name}."));
            findings.push(finding.fix("Name it in a ui block, or remove it."));
        }
    }
    findings
}

/// The qualities that a storylet's elements might change: any that their code or parameters mention.
pub(super) fn qualities_named<'a>(game: &'a Game, storylet: &'a Storylet) -> impl Iterator<Item = QualityId> {
    storylet.elements.iter().flatten().flat_map(|placed| {
        qualities_in(&placed.params, &game.names).chain(game[placed.script].qualities.iter().copied())
    })
}
