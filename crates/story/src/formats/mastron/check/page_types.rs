//! Whether a page is what it says it is: an ending, a sanctuary, an armory, locked or special.

use super::checker::{Checker, Written};
use super::effects::{healing, shown_grants};
use crate::check::Severity::{Info, Warning};
use crate::formats::mastron::names::Id;

pub(super) fn check(checker: &Checker, page: Written) {
    if page.is_typed("ending") {
        ending(checker, page);
    }
    if page.is_typed("sanctuary") {
        sanctuary(checker, page);
    }
    armory(checker, page);
    locked(checker, page);
    if page.page.special.is_some() {
        special(checker, page);
    }
}

fn ending(checker: &Checker, page: Written) {
    if page.node.get("action").is_some_and(|action| page.has_action() || !action.is_object()) {
        let fault = "is an ending, but asks the player for a roll";
        let fix = "Move the action to the page before.";
        checker.report_page(page, "action", Warning, "ENDING_HAS_ACTION", fault, fix);
    } else if page.page.choices().iter().any(|choice| !choice.resets) {
        let fix = r#"Unless an epilogue follows, add "reset_game": true to its choices."#;
        checker.report_page(
            page,
            "choices",
            Info,
            "ENDING_HAS_FORWARD_CHOICES",
            "is an ending, but the player can go on from it",
            fix,
        );
    }
}

fn sanctuary(checker: &Checker, page: Written) {
    if healing(page.page) == 0 {
        let fault = "is a sanctuary that does not heal";
        let fix = r#"Add "stat_mods": {"health": 25}."#;
        checker.report_page(page, "page_type", Warning, "SANCTUARY_NO_POSITIVE_HEAL", fault, fix);
    }
    if page.page.stat_changes.iter().any(|change| change.amount < 0) {
        let fault = "is a sanctuary that lowers a stat";
        let fix = "Move the loss to another page.";
        checker.report_page(page, "stat_mods", Warning, "SANCTUARY_NEGATIVE_STATMOD_WARN", fault, fix);
    }
    if page
        .page
        .all_grants()
        .flat_map(|grant| checker.game.names.bonuses(grant.description))
        .any(|bonus| bonus.amount < 0)
    {
        let fault = "is a sanctuary that gives a harmful item";
        let fix = "Move the item to an armory page.";
        checker.report_page(page, "page_type", Warning, "SANCTUARY_NEGATIVE_ITEM_FORBIDDEN", fault, fix);
    }
}

fn armory(checker: &Checker, page: Written) {
    if page.is_typed("armory") && page.page.all_grants().next().is_none() {
        let fault = "is an armory that gives nothing";
        let fix = r#"Add an "add_item", or make it "normal"."#;
        checker.report_page(page, "page_type", Warning, "ARMORY_WITHOUT_ITEMS", fault, fix);
    }
}

fn locked(checker: &Checker, page: Written) {
    let gated = checker.map.pages[page.id.index()].links.iter().filter(|link| link.gate.is_some()).count();
    if page.is_typed("locked") && gated == 0 {
        let fault = "is marked as locked, but every player can take all of its choices";
        let fix = r#"Add "requires_item" to a choice, or make it "normal"."#;
        checker.report_page(page, "page_type", Warning, "LOCKED_NO_GATED_CHOICE", fault, fix);
    } else if gated > 0 && gated == page.page.choices().len() {
        let fault = "has only locked choices for a player who has found nothing";
        let fix = "Add a choice that every player can take, unless all are sure to have what is needed.";
        checker.report_page(page, "choices", Info, "LOCKED_NO_UNLOCKED_ALTERNATIVE", fault, fix);
    }
}

fn special(checker: &Checker, page: Written) {
    let choices = page.page.choices();
    if page.has_action() || choices.len() > 1 {
        let fault =
            format!("is a special page with {}", if page.has_action() { "an action" } else { "several choices" });
        let fix = "Leave it one choice, and move the rest to the next page.";
        checker.report_page(page, "special_page", Warning, "SPECIAL_PAGE_NOT_ONE_CHOICE", &fault, fix);
    }
    if !page.page.stat_changes.is_empty()
        || shown_grants(checker.game, page.page).next().is_some()
        || choices.iter().any(|choice| !choice.stat_changes.is_empty())
    {
        let fault = "changes stats or items, which a special page does not show";
        let fix = "Move the change to the next page.";
        checker.report_page(page, "special_page", Info, "SPECIAL_PAGE_HAS_EFFECTS", fault, fix);
    }
}
