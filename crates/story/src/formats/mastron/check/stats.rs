//! Changes to stats that are written so that they do nothing.

use super::checker::{Checker, Written};
use crate::check::Severity::Warning;
use crate::check::{Fix, quoted};
use crate::formats::mastron::parse::canonical;
use crate::json::Node;

const EXAMPLE: &str = r#"Write it like {"health": -10}."#;

pub(super) fn check(checker: &Checker, page: Written) {
    if let (Some(changes), None) = (page.node.get("modify_stats"), page.node.get("stat_mods")) {
        let message = format!("\"modify_stats\" does nothing on a page, so {} changes no stat.", page.quoted());
        checker.report(
            changes,
            Warning,
            "MODIFY_STATS_ON_PAGE",
            message,
            Fix::renaming("Rename it to \"stat_mods\".", "modify_stats", "stat_mods"),
        );
    }
    let on_choices = page.choices().filter_map(|(_, _, node)| node.get_any(&["modify_stats", "stat_mods"]));
    for changes in page.node.get("stat_mods").into_iter().chain(on_choices) {
        let key = changes.key();
        if changes.is_object() {
            for (stat, amount) in changes.entries() {
                change(checker, &stat, amount);
            }
        } else if !changes.is_list() {
            checker.report(
                changes,
                Warning,
                "STAT_MODS_INVALID_TYPE",
                format!("\"{key}\" is not an object, so it is ignored."),
                EXAMPLE,
            );
        } else if changes.list().next().is_some() {
            let message = format!("\"{key}\" is a list, which the original Dungeon Mastron players cannot apply.");
            checker.report(changes, Warning, "STAT_MODS_ARRAY_FORMAT_USED", message, EXAMPLE);
            for entry in changes.list() {
                listed_change(checker, entry);
            }
        }
    }
    if let Some(stat) = page.field("action").get("stat_bonus").filter(|_| page.page.roll().is_some())
        && let Some(name) = stat.name()
    {
        exists(checker, &name, stat);
    }
}

fn listed_change(checker: &Checker, entry: Node) {
    match (entry.get("stat").and_then(Node::name), entry.get("change")) {
        (Some(stat), Some(amount)) => change(checker, &stat, amount),
        _ => checker.report(
            entry,
            Warning,
            "STAT_MODS_ARRAY_ENTRY_INVALID",
            "This entry lacks a \"stat\" or a \"change\".",
            EXAMPLE,
        ),
    }
}

fn change(checker: &Checker, stat: &str, amount: Node) {
    if amount.as_number().is_some() {
        exists(checker, stat, amount);
    } else if !amount.is_blank() && !["stat", "change"].contains(&stat) {
        let message = format!("The change to {} is not a number, so it is ignored.", quoted(stat));
        checker.report(amount, Warning, "STAT_MODS_NON_NUMERIC", message, EXAMPLE);
    }
}

fn exists(checker: &Checker, stat: &str, node: Node) {
    let stats = &checker.game.names.stats;
    if stats.find(&canonical(stat)).is_none() && stat != "change" {
        let message = format!("{} is not one of the \"player_stats\", so it is ignored.", quoted(stat));
        let fix =
            checker.guess(stat, stats.iter().map(|(_, name)| name.as_str())) + "Use one of them, or add it there.";
        checker.report(node, Warning, "STAT_UNKNOWN", message, fix);
    }
}
