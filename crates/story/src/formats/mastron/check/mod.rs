//! A cartridge's own rules: those of the stock validator and of the authoring template's checklist.
//!
//! Where the stock validator has a rule, its id is kept. Only what a player would meet as broken is an error.

mod actions;
mod balance;
mod bosses;
mod checker;
mod choices;
mod effects;
mod gates;
mod items;
mod keys;
mod lights;
mod map;
mod page_types;
mod pages;
mod prose;
mod root;
mod stats;
mod template;
mod threats;

use self::checker::Checker;
use super::STORY_KEY;
use super::game::Names;
use super::names::PageId;
use super::parse::{self, Root};
use crate::check::{Inspection, links};
use crate::json::Document;
use crate::source::read_text;
use crate::{Rules, Source};

/// Inspects a story, even one that does not load, as long as it is JSON of this format.
pub(crate) fn inspect(source: &dyn Source, path: &str) -> Option<Inspection> {
    let text = read_text(source, path).ok()?;
    let document = Document::parse(path, &text, &[STORY_KEY]).ok()?.for_a_check();
    let root = Root(document.root());
    let mut names = Names::default();
    let Ok(nodes) = parse::page_nodes(root, &mut names) else {
        let findings = root::without_pages(root)
            .filter(|_| root.get(STORY_KEY).is_some() || super::FILE.is_meant_by(path, &text))?;
        return Some(Inspection { findings, ..Inspection::default() });
    };
    // Without a first page the game does not load, but its other faults can still be told in the same run.
    let start = parse::start_page(root, &names).ok();
    if nodes.is_empty() {
        return Some(Inspection { findings: root::without_pages(root)?, ..Inspection::default() });
    }
    let look = parse::look::parse(root);
    let game = parse::game(root, names, &nodes, start.unwrap_or(PageId(0)), Rules::default(), look.preset);
    let remarks = document.take_remarks();

    let map = map::of(&game, &nodes, root, &look);
    let checker = Checker::new(&game, root, &nodes, &map);
    root::check(&checker, start.is_some(), &text);
    keys::check(&checker);
    for page in checker.pages() {
        for rules in [
            pages::check,
            page_types::check,
            choices::check,
            actions::check,
            threats::check,
            stats::check,
            lights::check,
        ] {
            rules(&checker, page);
        }
    }
    for rules in [gates::check, bosses::check, prose::check, balance::check, template::check] {
        rules(&checker);
    }
    if start.is_some() {
        items::check(&checker);
        for finding in links::unreachable(&map).into_iter().chain(links::cycles(&map)) {
            checker.add(finding);
        }
    }
    Some(Inspection { findings: checker.finish(remarks), map })
}
