//! Gates that ask for something that the game never gives.

use std::collections::BTreeSet;

use super::checker::Checker;
use crate::check::Severity::{Info, Warning};
use crate::check::{Fix, PageKind, quoted};
use crate::formats::mastron::game::Page;
use crate::json::Node;

pub(super) fn check(checker: &Checker) {
    let names = &checker.game.names;
    let pages = &checker.game.pages;
    let given = pages.iter().flat_map(Page::all_grants).filter(|grant| grant.quantity > 0);
    let items: BTreeSet<_> = given.map(|grant| names.items.get(grant.item).as_str()).collect();
    let changes = pages
        .iter()
        .flat_map(|page| page.choices().iter().flat_map(|choice| &choice.flag_changes).chain(&page.flag_changes));
    let flags: BTreeSet<_> =
        changes.filter(|change| change.value.is_some()).map(|change| names.flags.get(change.flag).as_str()).collect();

    for (index, choice, node) in checker.pages().flat_map(|page| page.choices()) {
        let report = |keys: &[&str], name: &str, rule, fault: &str, fix: Fix| {
            // Only the first few requirements are searched, since a choice may list very many.
            let written = keys.iter().filter_map(|key| node.get(key)).flat_map(Node::list).take(16);
            let at = written.into_iter().find(|need| need.name().as_deref() == Some(name)).unwrap_or(node);
            let message = format!("{} needs {fault}, so it stays locked for every player.", quoted(&choice.text));
            checker.add(checker.about(at, Warning, rule, message).advise(fix).locks(index));
        };
        for item in choice
            .required_items
            .iter()
            .map(|&(item, _)| names.items.get(item).as_str())
            .filter(|item| !items.contains(item))
        {
            let fix = if flags.contains(item) {
                "It is a flag: ask for it with \"requires_flags\".".into()
            } else {
                checker.guess(item, items.iter().copied())
                    + "Give it on an earlier page with \"add_item\", or stop asking for it."
            };
            let keys = ["requires_item", "required_item", "requires_items", "required_items"];
            report(
                &keys,
                item,
                "REQUIRES_ITEM_NEVER_GIVEN",
                &format!("the item {}, which nothing gives", quoted(item)),
                fix,
            );
        }
        for flag in choice
            .required_flags
            .iter()
            .map(|&flag| names.flags.get(flag).as_str())
            .filter(|flag| !flags.contains(flag))
        {
            let fix = if items.contains(flag) {
                "It is an item: ask for it with \"requires_item\".".into()
            } else {
                checker.guess(flag, flags.iter().copied())
                    + "Set it on an earlier choice with \"set_flags\", or stop asking for it."
            };
            report(
                &["requires_flags"],
                flag,
                "FLAG_NEVER_SET",
                &format!("the flag {}, which nothing sets", quoted(flag)),
                fix,
            );
        }
    }

    let map = checker.map;
    let has_an_ending = |reached: Vec<bool>| {
        map.pages.iter().zip(reached).any(|(page, reached)| reached && page.kind == PageKind::Ending)
    };
    if has_an_ending(map.reachable(vec![map.start], |_, _| true))
        && !has_an_ending(map.reachable(vec![map.start], |_, link| link.gate.is_none()))
    {
        let node = checker.root.get("start_page").unwrap_or(checker.root.0);
        let message = "A player who has found nothing cannot reach any ending.";
        checker.report(
            node,
            Info,
            "NO_ENDING_REACHABLE_WITHOUT_ITEMS",
            message,
            "Add an ending for players who have found nothing.",
        );
    }
}
