//! What the authoring template forbids though it plays, and where play differs from what the template says.

use super::checker::{Checker, Written};
use crate::check::Severity::Info;
use crate::check::{Fix, quoted};
use crate::formats::mastron::game::{Contest, LUCK};
use crate::formats::mastron::names::Id;

/// What findings call the authoring template, which an author may never have heard of.
pub(super) const TEMPLATE: &str = "Dungeon Mastron's writing guide";

pub(super) fn check(checker: &Checker) {
    if let Some(wrapper) = checker.root.0.get("game_info") {
        let message =
            "The original Dungeon Mastron players do not look inside \"game_info\", though this console does.";
        checker.report(wrapper, Info, "GAME_INFO_WRAPPER", message, "Move its keys to the top, or pack the game.");
    }
    for field in ["author", "description"].into_iter().filter_map(|key| checker.root.get(key)) {
        let key = field.key();
        let note = format!("_{}", field.key());
        let message = format!("No player is shown the \"{key}\", and {TEMPLATE} forbids it.");
        let fix = Fix::renaming(format!("Remove it, or keep it as the note \"{note}\"."), key, &note);
        checker.report(field, Info, "TOPLEVEL_KEY_FORBIDDEN", message, fix);
    }
    for page in checker.pages() {
        page_type(checker, page);
        choices(checker, page);
    }
    luck(checker);
}

fn page_type(checker: &Checker, page: Written) {
    let links = &checker.map.pages[page.id.index()].links;
    if page.is_typed("action") {
        let fault = format!("plays as it should, but {TEMPLATE} has no \"page_type\" called \"action\"");
        let fix = Fix::renaming("Make it \"normal\": its action makes it a roll.", "action", "normal");
        checker.report_page(page, "page_type", Info, "PAGE_TYPE_ACTION", &fault, fix);
    } else if page.is_typed("normal") && links.iter().any(|link| link.gate.is_some()) {
        let fault =
            format!("has a choice that can be locked. It plays as it should, but {TEMPLATE} wants such pages marked");
        let fix = Fix::renaming("Make its \"page_type\" \"locked\".", "normal", "locked");
        checker.report_page(page, "page_type", Info, "GATED_PAGE_NOT_LOCKED", &fault, fix);
    }
}

fn choices(checker: &Checker, page: Written) {
    for (_, choice, node) in page.choices() {
        let label = quoted(&choice.text);
        if let (Some(link), None) = (node.get("next_page"), node.get("target")) {
            let message =
                format!("{label} plays as it should, but {TEMPLATE} forbids \"next_page\" without \"target\".");
            let fix = Fix::renaming("Rename it to \"target\".", "next_page", "target");
            checker.report(link, Info, "NEXT_PAGE_WITHOUT_TARGET", message, fix);
        }
        let needed = choice.required_items.first().filter(|(_, amount)| *amount > 1);
        if let Some((field, &(item, amount))) = node.get("requires_amount").zip(needed) {
            let item = quoted(checker.game.names.items.get(item));
            let message = format!(
                "{label} stays locked until the player has {amount} of {item}, although {TEMPLATE} says that one is enough."
            );
            checker.report(
                field,
                Info,
                "REQUIRES_AMOUNT_COUNTS",
                message,
                "Remove \"requires_amount\" if one should do.",
            );
        }
    }
}

fn luck(checker: &Checker) {
    let game = checker.game;
    let mut changes = game.pages.iter().flat_map(|page| {
        let by_items = page.all_grants().flat_map(|grant| game.names.bonuses(grant.description));
        page.stat_changes.iter().chain(page.choices().iter().flat_map(|choice| &choice.stat_changes)).chain(by_items)
    });
    let has_luck = game.starting_stats[LUCK.index()] != 0 || changes.any(|it| it.stat == LUCK && it.amount != 0);
    let adds_luck_unasked = |page: &Written| {
        page.page.roll().is_some_and(|roll| matches!(roll.contest, Contest::Dice { .. }))
            && page.field("action").get("stat_bonus").is_none()
    };
    if let Some(page) = checker.pages().find(adds_luck_unasked).filter(|_| has_luck) {
        let message = format!(
            "The player's luck is added to dice rolls such as the one on {}, although {TEMPLATE} says that luck does nothing.",
            page.quoted()
        );
        let fix = "If that makes them too easy, raise each \"target\".";
        checker.report(page.field("action"), Info, "LUCK_COUNTS", message, fix);
    }
}
