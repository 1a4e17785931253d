//! Finds autofires (storylets that open by themselves) that open again as soon as they end.

use std::collections::HashSet;

use super::{components, site};
use crate::check::Severity::{Error, Warning};
use crate::check::{Finding, Site, quoted};
use crate::formats::spindle::formula::{Amount, Comparison, Effect, Gate};
use crate::formats::spindle::game::Game;
use crate::formats::spindle::storylet::{Branch, Fate, Kind, Outcome, Storylet};

const FIX: &str = "Give the outcome an effect that makes one of the autofire's requirements false, or move the player \
    out of the autofire's area.";
/// A chain of `next` through more storylets than this is assumed to end the autofire.
const LONGEST_CHAIN: usize = 100;

pub(super) fn findings(game: &Game) -> Vec<Finding> {
    let mut findings = Vec::new();
    for autofire in game.storylets.iter().filter(|storylet| storylet.kind == Kind::Autofire) {
        if autofire.branches.is_empty() && !autofire.can_go_back || has_element_that_may_end(game, autofire, autofire) {
            continue;
        }
        let ends = |outcome: &Outcome| may_end(game, autofire, outcome);
        if !autofire.outcomes().any(ends) {
            let message = format!("The autofire {} fires again for ever: no outcome ends it.", quoted(&autofire.id));
            findings.push(Finding::new(Error, "AUTOFIRE_REPEATS", Site::file(&autofire.file), message).fix(FIX));
            continue;
        }
        // Only successes are checked, since firing again after a failure is a deliberate way to offer a retry.
        let repeats = |branch: &&Branch| !ends(branch.outcome(Fate::Success));
        findings.extend(autofire.branches.iter().filter(repeats).map(|branch| {
            let message = format!("After {} the autofire fires again at once.", quoted(&branch.title));
            Finding::new(Warning, "AUTOFIRE_BRANCH_REPEATS", site(&autofire.file, branch.place), message).fix(FIX)
        }));
    }
    findings
}

/// Whether the outcome, or any that its `next` leads to, could stop the autofire.
fn may_end(game: &Game, autofire: &Storylet, outcome: &Outcome) -> bool {
    let mut pending = vec![outcome];
    let mut seen = HashSet::new();
    while let Some(outcome) = pending.pop() {
        let leaves = autofire.area.zip(outcome.move_to).is_some_and(|(from, to)| from != to);
        if leaves || outcome.effects.iter().any(|effect| gates(autofire).any(|gate| may_shut(game, *effect, gate))) {
            return true;
        }
        if let Some(next) = outcome.next.filter(|next| seen.insert(*next)) {
            if seen.len() > LONGEST_CHAIN || has_element_that_may_end(game, autofire, &game[next]) {
                return true;
            }
            pending.extend(game[next].outcomes());
        }
    }
    false
}

fn has_element_that_may_end(game: &Game, autofire: &Storylet, storylet: &Storylet) -> bool {
    components::qualities_named(game, storylet).any(|quality| gates(autofire).any(|gate| gate.quality == quality))
}

fn gates(storylet: &Storylet) -> impl Iterator<Item = Gate> {
    storylet.requires.iter().filter_map(|rule| rule.gate())
}

fn may_shut(game: &Game, effect: Effect, gate: Gate) -> bool {
    let quality = &game[gate.quality];
    effect.quality == gate.quality
        && match (effect.amount, gate.comparison) {
            (Amount::Set(level), _) => !gate.admits(quality.at(level).level),
            (Amount::Gain(points) | Amount::Lose(points), _) if points.most == 0 => false,
            (_, Comparison::Not) => true,
            (Amount::Gain(_), comparison) => comparison != Comparison::AtLeast && gate.level < quality.ceiling(),
            (Amount::Lose(_), comparison) => comparison != Comparison::AtMost && gate.level > 0,
        }
}
