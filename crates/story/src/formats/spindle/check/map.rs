//! Describes a game as pages and links. Whatever can be reached from anywhere is linked only from the first area.

use super::site;
use crate::check::{Link, LinkKind, Map, MapPage, PageKind, Site};
use crate::formats::spindle::formula::Requirement;
use crate::formats::spindle::game::{AreaId, Game};
use crate::formats::spindle::storylet::{Branch, Fate, Storylet};

pub(super) fn of(game: &Game) -> Map {
    let start = game.rules.start_area;
    let page = |id, file: &str, links| MapPage { id, kind: PageKind::Story, site: Site::file(file), links };
    let mut pages: Vec<_> = game.areas.iter().map(|area| page(area.id.clone(), &area.file, Vec::new())).collect();
    let entrance = |to, label: &String, requires, file| Link {
        to: Some(to),
        label: label.clone(),
        kind: LinkKind::Choice,
        gate: gate(game, requires),
        site: Site::file(file),
    };
    for (id, storylet) in game.each_storylet() {
        let area = storylet.area.unwrap_or(start);
        pages[area.0].links.push(entrance(game.page_of(id), &storylet.title, &storylet.requires, &storylet.file));
        let links = storylet.branches.iter().flat_map(|branch| exits(game, storylet, branch, area)).collect();
        pages.push(page(game.page_id(storylet), &storylet.file, links));
    }
    for (id, area) in game.each_area().filter(|(id, area)| area.on_map && *id != start) {
        pages[start.0].links.push(entrance(id.0, &area.name, &area.requires, &area.file));
    }
    Map { pages, start: start.0, ..Map::default() }
}

fn exits(game: &Game, storylet: &Storylet, branch: &Branch, area: AreaId) -> impl Iterator<Item = Link> {
    branch.fates().map(move |fate| {
        let outcome = branch.outcome(fate);
        Link {
            to: Some(outcome.next.map_or(outcome.move_to.unwrap_or(area).0, |next| game.page_of(next))),
            label: branch.title.clone(),
            kind: match (branch.test, fate) {
                (None, _) => LinkKind::Choice,
                (Some(_), Fate::Failure) => LinkKind::Failure,
                (Some(_), _) => LinkKind::Success,
            },
            gate: gate(game, &branch.requires),
            site: site(&storylet.file, branch.place),
        }
    })
}

fn gate(game: &Game, requires: &[Requirement]) -> Option<String> {
    let gates: Vec<_> = requires.iter().filter_map(|rule| Some(rule.gate()?.written(game))).collect();
    (!gates.is_empty()).then(|| gates.join(" and "))
}
