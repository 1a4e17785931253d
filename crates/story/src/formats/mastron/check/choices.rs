//! A page's choices: their links, their number, and whether they differ.

use std::collections::HashMap;

use super::checker::{Checker, Written};
use crate::check::Severity::{Error, Warning};
use crate::check::{Fix, quoted};
use crate::formats::mastron::game::Choice;
use crate::json::Node;

const BUTTONS: usize = 3;

pub(super) fn check(checker: &Checker, page: Written) {
    if let Some(choices) = page.node.get("choices").filter(|choices| !choices.is_list()) {
        let message = format!("The \"choices\" of {} are not a list.", page.quoted());
        checker.report(
            choices,
            Warning,
            "CHOICES_INVALID_TYPE",
            message,
            r#"Write "choices": [{"text": "…", "target": "…"}]."#,
        );
    }
    let count = page.choices().count();
    if count > BUTTONS {
        let message = format!(
            "{} has {count} choices for three buttons. Here a player must page through them, and the original Dungeon Mastron console shows only three.",
            page.quoted()
        );
        checker.report(
            page.field("choices"),
            Warning,
            "TOO_MANY_CHOICES",
            message,
            "Keep three, or spread them over two pages.",
        );
    }
    let mut first_of_its_kind = HashMap::new();
    for (index, choice, node) in page.choices() {
        links(checker, page, choice, node);
        if let Some(condition) = node.get("condition") {
            let message =
                format!("The \"condition\" of {} is ignored, so the choice is always open.", quoted(&choice.text));
            let (rule, fix) = match condition.get("has_item").and_then(Node::name) {
                Some(item) => {
                    ("LEGACY_HAS_ITEM_CONDITION_USED", format!("Write \"requires_item\": {}.", quoted(&item)))
                }
                None => (
                    "CONDITION_IGNORED",
                    r#"Use "requires_item" or "requires_flags"; a choice cannot test a stat."#.to_owned(),
                ),
            };
            checker.report(condition, Warning, rule, message, fix);
        }
        let Some(target) = choice.target else { continue };
        let first = *first_of_its_kind.entry(effects(choice)).or_insert(index);
        if first != index {
            let first = quoted(&page.page.choices()[first].text);
            let second = quoted(&choice.text);
            let message = format!(
                "{first} and {second} both lead to {} and do the same, so the choice makes no difference.",
                checker.page(target).quoted()
            );
            let fix = r#"Lead them to different pages, or give one a "modify_stats", "add_item" or "set_flags"."#;
            checker.report(node.get("text").unwrap_or(node), Warning, "FAKE_CHOICE", message, fix);
        }
    }
}

/// Everything about a choice but its label.
fn effects(choice: &Choice) -> impl Eq + std::hash::Hash {
    let Choice {
        text: _,
        is_implied: _,
        target,
        locked,
        resets,
        required_items,
        required_flags,
        grants,
        removals,
        stat_changes,
        flag_changes,
    } = choice;
    (target, locked, resets, required_items, required_flags, grants, removals, stat_changes, flag_changes)
}

fn links(checker: &Checker, page: Written, choice: &Choice, node: Node) {
    let label = quoted(&choice.text);
    let place = page.quoted();
    let written: Vec<_> =
        ["target", "next_page"].into_iter().filter_map(|key| Some((node.get(key)?, node.get(key)?.name()?))).collect();
    let severity = if choice.target.is_none() && !choice.locked { Error } else { Warning };
    if written.is_empty() && !choice.resets {
        let message = format!("{label} on {place} has no \"target\", so it is locked.");
        checker.report(
            node,
            severity,
            "CHOICE_TARGET_MISSING",
            message,
            "Add \"target\" with the id of the page that it leads to.",
        );
    }
    let is_repeated = matches!(&written[..], [(_, target), (_, next)] if target == next);
    for (index, (link, name)) in written.iter().enumerate() {
        if checker.game.names.pages.find(name).is_none() {
            let effect = if choice.target.is_none() { ", so the player sees a padlock" } else { "" };
            let message = format!("{label} on {place} leads to {}, but there is no such page{effect}.", quoted(name));
            let finding = checker.about(*link, severity, "CHOICE_TARGET_MISSING", message);
            if index == 0 || !is_repeated {
                checker
                    .add(finding.advise(checker.guess_page(name) + "Lead it to a page that exists, or add that page."));
            }
        } else if let Some(text) = link.text().filter(|text| text != name) {
            let message = format!("The link to {} has spaces around it.", quoted(name));
            checker.report(
                *link,
                Warning,
                "CHOICE_TARGET_WHITESPACE",
                message,
                Fix::renaming("Remove the spaces.", &text, name),
            );
        } else if index == 1 && !is_repeated {
            let message = format!(
                "{label} has a \"target\" and a different \"next_page\", which the original Dungeon Mastron players follow instead."
            );
            checker.report(*link, Warning, "CHOICE_TARGETS_DIFFER", message, "Keep \"target\" alone.");
        }
    }
}
