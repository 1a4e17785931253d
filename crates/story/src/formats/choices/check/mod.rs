//! The checks specific to this format. Whatever the original player refuses to load is an error, though this runtime
//! still plays it.

mod checker;
mod flags;
mod map;
mod names;
mod providers;
mod remarks;
mod saga;
mod text;

use self::checker::Checker;
use super::book::Sequel;
use super::parse::{self, Opened, STORY_KEY};
use crate::Source;
use crate::check::Severity::{Error, Warning};
use crate::check::{Finding, Inspection, Map, links, quoted};
use crate::json::Document;
use crate::source::read_text;

/// Inspects a story, even one that does not load, as long as it is JSON of this format.
pub(crate) fn inspect(source: &dyn Source, path: &str) -> Option<Inspection> {
    let text = read_text(source, path).ok()?;
    let document = Document::parse(path, &text, &[STORY_KEY]).ok()?.for_a_check();
    if !parse::recognises(document.root()) {
        return None;
    }
    let inspected =
        parse::open(source, path, &document, |opened| examine(&opened, || parse::chapter_ids_beside(source, path)));
    Some(inspected.unwrap_or_else(|fault| {
        let finding = Finding::of_fault(Error, "FILE_READ_ERROR", &fault).fix("Correct this and check again.");
        Inspection { findings: vec![finding], ..Inspection::default() }
    }))
}

fn examine(opened: &Opened, chapter_ids_beside: impl FnOnce() -> Vec<String>) -> Inspection {
    let mut checker = Checker::new(opened);
    // This must come first, since reading the same values again would repeat the parser's warnings.
    remarks::report(&mut checker, opened);
    let map = map::of(&checker);
    let providers = providers::Providers::gather(&checker);
    for rules in [flags::check, text::check] {
        rules(&mut checker, &providers);
    }
    names::check(&mut checker, opened);
    saga::check(&mut checker, &providers, chapter_ids_beside);
    endings(&mut checker, &map);
    if opened.saga.heads[0].missing_start.is_none() {
        checker.findings.extend(links::unreachable(&map));
    }
    Inspection { findings: checker.findings, map }
}

fn endings(checker: &mut Checker, map: &Map) {
    let is_reachable = map.reachable(vec![map.start], |_, _| true);
    for (written, is_reachable) in checker.nodes().zip(is_reachable) {
        let id = quoted(written.page);
        let choices = written.json.get("choices");
        let is_marked = written.json.is_set("is_ending");
        if let Some(choices) = choices.filter(|choices| is_marked && choices.list().next().is_some()) {
            let message = format!("{id} is an ending, so its choices never show.");
            let fix = "Make \"choices\" an empty list, or remove \"is_ending\".";
            checker.report(written, choices, Warning, "ENDING_HAS_FORWARD_CHOICES", &message, fix);
        }
        if is_reachable
            && !is_marked
            && written.node.choices.is_empty()
            && matches!(written.node.sequel, Sequel::Nothing)
        {
            let message = format!("{id} has no choices, so the story stops there, but it is not marked as an ending.");
            let fix = "Give it a choice, or add \"is_ending\": true and an \"ending_type\".";
            checker.report(written, written.json, Error, "DEAD_END_PAGE", &message, fix);
        }
    }
}
