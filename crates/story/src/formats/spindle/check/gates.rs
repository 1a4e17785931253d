//! Gates that cannot open, and the places that stay shut or empty because of them.

use std::collections::HashSet;

use super::reach::Reach;
use super::site;
use crate::check::Severity::{Error, Warning};
use crate::check::{Finding, Site, quoted};
use crate::formats::spindle::formula::{Comparison, Gate, Requirement};
use crate::formats::spindle::game::Game;
use crate::formats::spindle::moves::Move;
use crate::formats::spindle::state::Phase;
use crate::formats::spindle::storylet::Kind;

pub(super) fn findings(game: &Game, reach: Option<&Reach>) -> Vec<Finding> {
    let mut findings: Vec<_> = impossible_gates(game).chain(empty_start(game)).chain(traps(game)).collect();
    if let Some(reach) = reach {
        findings.extend(areas(game, reach).chain(storylets(game, reach)));
    }
    findings
}

fn impossible_gates(game: &Game) -> impl Iterator<Item = Finding> {
    let of_areas = game.areas.iter().map(|area| (&area.file, &area.requires));
    let of_storylets = game.storylets.iter().flat_map(|storylet| {
        let of_branches = storylet.branches.iter().map(|branch| &branch.requires);
        of_branches.chain([&storylet.requires]).map(|requires| (&storylet.file, requires))
    });
    let gates = of_areas
        .chain(of_storylets)
        .flat_map(|(file, all)| all.iter().filter_map(move |rule| Some((file, rule.gate()?))));
    gates.filter(|(_, gate)| is_impossible(game, *gate)).map(|(file, gate)| {
        let quality = &game[gate.quality];
        let limit =
            if gate.level < 0 { "below 0".to_owned() } else { format!("above its max of {}", quality.ceiling()) };
        let message = format!("{} can never be met: {} never goes {limit}.", gate.written(game), quoted(&quality.id));
        Finding::new(Error, "REQUIREMENT_OUT_OF_RANGE", site(file, gate.place), message)
            .fix("Change the level, or the max.")
    })
}

fn is_impossible(game: &Game, gate: Gate) -> bool {
    gate.comparison != Comparison::Not && !gate.admits(game[gate.quality].at(gate.level).level)
}

fn empty_start(game: &Game) -> Option<Finding> {
    let state = game.begin();
    let is_activity = |listed| matches!(listed, Move::Open(_) | Move::Draw) && game.allows(&state, listed);
    (state.phase == Phase::Area && !game.moves(&state).into_iter().any(is_activity)).then(|| {
        let area = &game[state.area];
        let message = format!("A new player has nothing to do in the first area, {}.", quoted(&area.id));
        let fix = format!("Add a storylet with area: {} whose requirements hold at the start.", area.id);
        Finding::new(Error, "FIRST_AREA_EMPTY", Site::file(&area.file), message).fix(fix)
    })
}

fn traps(game: &Game) -> impl Iterator<Item = Finding> {
    game.storylets.iter().filter(|storylet| storylet.branches.is_empty() && !storylet.can_go_back).map(|storylet| {
        let message = format!("{} has no branch, and the player cannot go back from it.", quoted(&storylet.id));
        Finding::new(Error, "DEAD_END_PAGE", Site::file(&storylet.file), message).fix("Add a ## heading for a branch.")
    })
}

fn areas<'a>(game: &'a Game, reach: &'a Reach) -> impl Iterator<Item = Finding> {
    let reached = game.each_storylet().filter(|(id, _)| reach.storylets[id.0]);
    let lively: HashSet<_> = reached.map(|(_, storylet)| storylet.area).collect();
    game.each_area().filter_map(move |(id, area)| {
        let name = quoted(&area.id);
        if reach.areas[id.0] {
            let is_empty = id != game.rules.start_area && !lively.contains(&Some(id)) && !lively.contains(&None);
            let message = format!("There is never anything to do in {name}.");
            let finding = Finding::new(Warning, "AREA_EMPTY", Site::file(&area.file), message);
            return is_empty.then(|| finding.fix(format!("Add a storylet with area: {}.", area.id)));
        }
        let (site, why) = match reach.shut_gate(&area.requires).filter(|_| area.on_map) {
            Some(gate) => (site(&area.file, gate.place), format!("{} never holds", gate.written(game))),
            None => (Site::file(&area.file), "it is not on the map".to_owned()),
        };
        let message = format!("The area {name} cannot be reached: {why}, and no outcome moves the player there.");
        let fix = format!("Let the player travel there, or give an outcome move_to: {}.", area.id);
        Some(Finding::new(Warning, "AREA_UNREACHABLE", site, message).fix(fix))
    })
}

fn storylets(game: &Game, reach: &Reach) -> Vec<Finding> {
    let mut findings = Vec::new();
    for (id, storylet) in
        game.each_storylet().filter(|(_, storylet)| storylet.area.is_none_or(|area| reach.areas[area.0]))
    {
        let shut = |requires: &[Requirement]| shut(game, reach, &storylet.file, requires);
        if reach.storylets[id.0] {
            findings.extend(storylet.branches.iter().filter_map(|branch| shut(&branch.requires)));
        } else if reach.shut_gate(&storylet.requires).is_some() {
            findings.extend(shut(&storylet.requires));
        } else if matches!(storylet.kind, Kind::Card { .. }) {
            let message =
                format!("The card {} is never drawn: its weight or the hand size is 0.", quoted(&storylet.id));
            let finding = Finding::new(Warning, "PAGE_NEVER_SEEN", Site::file(&storylet.file), message);
            findings.push(finding.fix("Raise it in rules.md, or remove the card."));
        }
    }
    findings
}

fn shut(game: &Game, reach: &Reach, file: &str, requires: &[Requirement]) -> Option<Finding> {
    let gate = reach.shut_gate(requires).filter(|gate| !is_impossible(game, *gate))?;
    let span = reach.spans[gate.quality.0];
    let id = quoted(&game[gate.quality].id);
    let (why, fix) = if reach.shut_gate(&[Requirement::Compares(gate)]).is_none() {
        ("it contradicts a requirement before it".to_owned(), "Change one of the two.".to_owned())
    } else if gate.level >= span.most {
        (
            format!("nothing that play can reach raises {id} above {}", span.most),
            format!("Add an effect that raises {id}."),
        )
    } else {
        (
            format!("nothing that play can reach lowers {id} below {}", span.least),
            format!("Add an effect that lowers {id}."),
        )
    };
    let message = format!("{} never holds: {why}.", gate.written(game));
    Some(Finding::new(Warning, "GATE_NEVER_OPENS", site(file, gate.place), message).fix(fix))
}
