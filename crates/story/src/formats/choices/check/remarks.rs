//! Turns the warnings from loading into findings.

use std::collections::HashMap;

use super::checker::Checker;
use crate::check::Severity::{Error, Warning};
use crate::check::json::site;
use crate::check::{Finding, Fix, sentence};
use crate::formats::choices::parse::{Head, Opened, STORY_KEY};
use crate::json::Node;

pub(super) fn report<'a>(checker: &mut Checker<'a>, opened: &'a Opened<'a>) {
    let files: HashMap<_, _> =
        checker.chapters.iter().enumerate().map(|(index, head)| (head.meta.site().file, index)).collect();
    for (value, cause) in opened.documents.iter().flat_map(|document| document.take_remarks()) {
        let site = site(value);
        let keys = value.keys();
        let chapter = files.get(&site.file).copied();
        let (rule, fix) = advice(checker, chapter.map(|index| checker.chapters[index]), value, &keys, &cause);
        let mut finding = Finding::new(Error, rule, site, sentence(&cause)).advise(fix);
        let name = keys.iter().skip_while(|&&key| key != STORY_KEY).nth(1);
        let node = chapter.zip(name).and_then(|(chapter, name)| checker.book.chapters[chapter].nodes.get(name.trim()));
        finding.page = node.map(|&id| checker.book.page_ids.get(id).clone());
        checker.findings.push(finding);
    }
    let head = checker.chapters[0];
    if let Some(fault) = &head.missing_start {
        let written = head.meta.get("start_node").and_then(Node::name).unwrap_or_default();
        let fix = checker.guess(&written, node_names(head)) + "Name the node on which the story begins.";
        checker.findings.push(Finding::of_fault(Error, "START_PAGE_NOT_FOUND", fault).advise(fix));
    }
    for fault in &opened.chapter_faults {
        checker
            .findings
            .push(Finding::of_fault(Error, "FILE_READ_ERROR", fault).fix("Correct this, or the chapter is left out."));
    }
    for fault in &opened.settings_faults {
        checker
            .findings
            .push(Finding::of_fault(Warning, "SETTING_IGNORED", fault).fix("Correct this, or the default is used."));
    }
}

fn advice(checker: &Checker, head: Option<&Head>, value: Node, keys: &[&str], cause: &str) -> (&'static str, Fix) {
    let (rule, fix) = match keys {
        [.., "requires" | "sets", _] => ("FLAG_VALUE_INVALID", "Correct the flag's value, or remove it."),
        [.., "next"] if value.is_string() => {
            let guess = checker.guess(&value.name().unwrap_or_default(), head.into_iter().flat_map(node_names));
            return ("CHOICE_TARGET_MISSING", guess + "Name a node of this file, or add one with this id.");
        }
        [.., "text"] if value.is_string() => {
            ("CORRUPT_SPAN_INVALID", "Write each span as {corrupt:0.5}words{/corrupt}.")
        }
        _ if cause.ends_with("missing or blank") => ("FIELD_MISSING", "Add it."),
        _ if cause.starts_with("another chapter") => ("SAGA_DUPLICATE_ID", "Give each chapter its own id."),
        _ if keys.ends_with(&["exports"]) || cause.contains("\"next_story\"") => (
            "SAGA_LINK_INVALID",
            "Link chapters from an ending, with \"next_story\" and the names of the flags to carry over.",
        ),
        _ => ("FIELD_INVALID", "Correct the value, or remove it."),
    };
    (rule, fix.into())
}

fn node_names<'a>(head: &'a Head) -> impl Iterator<Item = &'a str> {
    head.nodes.iter().map(|(name, _)| name.as_str())
}
