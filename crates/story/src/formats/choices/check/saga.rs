//! Whether a saga's chapters fit together.

use std::cell::LazyCell;

use super::checker::Checker;
use super::providers::Providers;
use crate::check::Severity::{self, Error, Info, Warning};
use crate::check::json::site;
use crate::check::{Finding, listed, quoted};
use crate::formats::choices::book::Sequel;
use crate::formats::choices::flags::VISITED_PREFIX;
use crate::formats::choices::parse::Head;
use crate::json::Node;

pub(super) fn check(checker: &mut Checker, providers: &Providers, chapter_ids_beside: impl FnOnce() -> Vec<String>) {
    let opened = &checker.saga.heads[0];
    if opened.saga_id.is_none() {
        return;
    }
    links(checker, providers, chapter_ids_beside);
    if checker.saga.heads.len() == 1 {
        let fix = "Put the other chapters in the same folder, or remove \"saga_id\".";
        return report(checker, opened, Warning, "SAGA_LONE_CHAPTER", "No other chapter has this \"saga_id\".", fix);
    }
    order(checker);
    if checker.book.is_later_chapter {
        let message = "This is a later chapter, so what play can reach in it is not checked.";
        report(
            checker,
            opened,
            Info,
            "SAGA_LATER_CHAPTER",
            message,
            "Check the first chapter, which takes in all the rest.",
        );
    }
}

fn report(checker: &mut Checker, head: &Head, severity: Severity, rule: &'static str, message: &str, fix: &str) {
    let about = head.meta.get("saga_id").unwrap_or(head.meta);
    checker.findings.push(Finding::new(severity, rule, site(about), message).fix(fix));
}

fn order(checker: &mut Checker) {
    let saga = checker.saga;
    let heads = &checker.saga.heads;
    let leads_to = |from: usize, to: usize| from != to && saga.links[from].contains(&to);
    let entries: Vec<_> = (0..heads.len()).filter(|&to| !(0..heads.len()).any(|from| leads_to(from, to))).collect();
    if entries.len() > 1 {
        let message = format!(
            "Nothing leads to the chapters {}, so each is a first one.",
            listed(entries.iter().map(|&at| &*heads[at].id))
        );
        report(
            checker,
            &heads[0],
            Error,
            "SAGA_SEVERAL_ENTRIES",
            &message,
            "Lead to all but one of them with \"next_story\".",
        );
    }
    let on_a_ring = (0..heads.len()).find(|&at| saga.reached_from(at).into_iter().any(|later| leads_to(later, at)));
    if let Some(head) = on_a_ring.map(|at| &heads[at]) {
        let message = format!("The chapters after {} lead back to it.", quoted(&head.id));
        report(checker, head, Error, "SAGA_CYCLE", &message, "Make every \"next_story\" lead to a later chapter.");
    }
    for (at, head) in heads.iter().enumerate() {
        let id = quoted(&head.id);
        match (&entries[..], &head.saga_title) {
            (&[first], None) if first == at => {
                report(
                    checker,
                    head,
                    Error,
                    "SAGA_TITLE_MISSING",
                    &format!("The first chapter, {id}, has no \"saga_title\"."),
                    "Add one.",
                );
            }
            (&[first], Some(_)) if first != at => {
                let message = format!("{id} has a \"saga_title\", but is not the first chapter.");
                report(checker, head, Error, "SAGA_TITLE_MISPLACED", &message, "Keep it in the first chapter only.");
            }
            _ => {}
        }
        if !head.nodes.iter().any(|(_, node)| node.get("next_story").is_some() || node.is_set("saga_end")) {
            let message = format!("No ending of {id} leads on or ends the saga.");
            report(
                checker,
                head,
                Warning,
                "SAGA_NO_WAY_ON",
                &message,
                "Give an ending \"next_story\", or \"saga_end\": true.",
            );
        }
    }
}

fn links(checker: &mut Checker, providers: &Providers, chapter_ids_beside: impl FnOnce() -> Vec<String>) {
    let chapter_ids_beside = LazyCell::new(chapter_ids_beside);
    for written in checker.nodes() {
        let (Sequel::Link(link), Some(field)) = (&written.node.sequel, written.json.get("next_story")) else {
            continue;
        };
        let target = field.name().unwrap_or_default();
        if link.chapter.is_none() && chapter_ids_beside.contains(&target) {
            let message =
                format!("{} is beside this file, but is not a playable chapter of this saga.", quoted(&target));
            checker.report(
                written,
                field,
                Error,
                "SAGA_LINK_CROSSES",
                &message,
                "Give both chapters the same \"saga_id\".",
            );
        } else if link.chapter.is_none() {
            let message =
                format!("There is no chapter {}, so the story stops at \"To be continued\".", quoted(&target));
            let fix = checker.guess(&target, checker.saga.heads.iter().map(|head| &*head.id))
                + "Put a chapter with that id in the same folder.";
            checker.report(written, field, Warning, "SAGA_LINK_DANGLING", &message, fix);
        }
        let exports = written.json.get("exports").into_iter().flat_map(Node::list);
        for (name, entry) in exports.filter_map(|entry| Some((entry.name()?, entry))) {
            let there = link.chapter.map(|id| &checker.book.chapter(id).nodes).zip(name.strip_prefix(VISITED_PREFIX));
            if there.is_some_and(|(nodes, node)| nodes.contains_key(node)) {
                let message = format!("{} would mark a node of {} as visited too.", quoted(&name), quoted(&target));
                checker.report(written, entry, Error, "SAGA_EXPORT_CLASH", &message, "Rename one of the two nodes.");
            } else if !providers.has(written.node.chapter, &name) {
                let fix =
                    providers.guess(checker, written.node.chapter, &name) + "Set it in a choice, or stop exporting it.";
                checker.report(
                    written,
                    entry,
                    Warning,
                    "SAGA_EXPORT_NEVER_SET",
                    &format!("Nothing sets the export {}.", quoted(&name)),
                    fix,
                );
            }
        }
    }
}
