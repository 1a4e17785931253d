//! Whether a page is what its `page_type` says, and whether it leads anywhere.

use super::checker::{Checker, Written};
use crate::check::Severity::{Error, Info, Warning};
use crate::check::{Severity, quoted};
use crate::mastron::game::{Exit, Grant, HEALTH, Page, Role, StatChange};
use crate::mastron::outline::ending_tag;
use crate::mastron::parse::page_type;

const PAGE_TYPES: [&str; 8] = ["normal", "start", "action", "locked", "armory", "sanctuary", "ending", "game_over"];

/// What the page and its choices grant.
pub(super) fn grants(page: &Page) -> impl Iterator<Item = &Grant> {
    page.grants.iter().chain(page.choices().iter().flat_map(|choice| &choice.grants))
}

pub(super) fn health_change(changes: &[StatChange]) -> i64 {
    changes.iter().filter(|change| change.stat == HEALTH).map(|change| i64::from(change.amount)).sum()
}

/// The most that the page and one of its choices heal.
pub(super) fn healing(page: &Page) -> i64 {
    let by_choice = page.choices().iter().map(|choice| health_change(&choice.stat_changes)).max();
    health_change(&page.stat_changes).max(0) + by_choice.unwrap_or(0).max(0)
}

pub(super) fn check(checker: &Checker, written: Written) {
    let Written { page, node, .. } = written;
    let report = |key, severity: Severity, rule, fault: &str, fix: &str| {
        checker.report(written.field(key), severity, rule, format!("{} {fault}.", written.quoted()), fix);
    };
    let kind = page_type(node);
    let has_action = !matches!(page.exit, Exit::Choices(_));
    let is_classed = has_action || written.id == checker.game.start || page.role == Role::Death;

    if node.key() != node.key().trim() {
        report("", Warning, "PAGE_KEY_WHITESPACE", "has spaces around its id", "Remove the spaces.");
    }
    match kind.as_deref() {
        None if !is_classed => report(
            "",
            Info,
            "PAGE_TYPE_MISSING_DEFAULTED",
            "has no \"page_type\"",
            r#"Add "page_type": "normal", or the type that fits."#,
        ),
        Some(kind) if !PAGE_TYPES.contains(&kind) => {
            let guess = checker.guess(kind, PAGE_TYPES);
            let severity = if guess.is_empty() { Info } else { Warning };
            let fix = guess + "Use normal, locked, armory, sanctuary, ending or game_over.";
            report("page_type", severity, "PAGE_TYPE_UNKNOWN", &format!("has the unknown type {}", quoted(kind)), &fix);
        }
        _ => {}
    }

    let has_choices = written.choices().next().is_some();
    if !has_action
        && !has_choices
        && page.role == Role::Ending
        && !written.is_typed("ending")
        && !written.is_typed("game_over")
    {
        let rule = match kind.as_deref() {
            Some("sanctuary") => "SANCTUARY_DEAD_END",
            Some("locked" | "armory") => "DEAD_END_PAGE",
            _ => "NORMAL_NO_CHOICES",
        };
        let severity = if ending_tag(&page.text).is_some() { Info } else { Warning };
        report(
            "choices",
            severity,
            rule,
            "has no choices, so the story ends there",
            r#"Add a choice that leads on, or give it "page_type": "ending"."#,
        );
    } else if page.links().next().is_none() && matches!(page.role, Role::Story | Role::Sanctuary) {
        report(
            "",
            Error,
            "DEAD_END_PAGE",
            "leads to no page that exists, so the player is stuck there",
            "Correct its links.",
        );
    }

    if written.is_typed("ending") {
        if node.get("action").is_some_and(|action| has_action || !action.is_object()) {
            report(
                "action",
                Warning,
                "ENDING_HAS_ACTION",
                "is an ending with an action",
                "Move the action to the page before.",
            );
        } else if page.choices().iter().any(|choice| !choice.resets) {
            report(
                "choices",
                Info,
                "ENDING_HAS_FORWARD_CHOICES",
                "is an ending that leads on",
                r#"Unless an epilogue follows, add "reset_game": true to its choices."#,
            );
        } else if has_choices {
            let message = format!("{} offers to play again, as an ending should.", written.quoted());
            checker.add(checker.about(written.field("choices"), Info, "ENDING_HAS_REPLAY_CHOICES", message));
        }
    }

    if written.is_typed("sanctuary") {
        if healing(page) == 0 {
            report(
                "page_type",
                Warning,
                "SANCTUARY_NO_POSITIVE_HEAL",
                "is a sanctuary that does not heal",
                r#"Add "stat_mods": {"health": 25}."#,
            );
        }
        if page.stat_changes.iter().any(|change| change.amount < 0) {
            report(
                "stat_mods",
                Warning,
                "SANCTUARY_NEGATIVE_STATMOD_WARN",
                "is a sanctuary that lowers a stat",
                "Move the loss to another page.",
            );
        }
        if grants(page).flat_map(|grant| checker.game.names.bonuses(grant.description)).any(|bonus| bonus.amount < 0) {
            report(
                "page_type",
                Warning,
                "SANCTUARY_NEGATIVE_ITEM_FORBIDDEN",
                "is a sanctuary that gives a harmful item",
                "Move the item to an armory page.",
            );
        }
    }

    let is_shown = |grant: &&Grant| !checker.game.names.is_hidden(grant.item, grant.description);
    if written.is_typed("armory") && grants(page).next().is_none() {
        report(
            "page_type",
            Warning,
            "ARMORY_WITHOUT_ITEMS",
            "is an armory that gives nothing",
            r#"Add an "add_item", or make it "normal"."#,
        );
    } else if !written.is_typed("armory") && !is_classed && grants(page).any(|grant| is_shown(&grant)) {
        report(
            "page_type",
            Info,
            "ITEM_PAGE_NOT_ARMORY",
            "gives an item but is not an armory",
            r#"Give it "page_type": "armory", which the stock validator asks for."#,
        );
    }

    let gated = checker.map.pages[written.id.0 as usize].links.iter().filter(|link| link.gate.is_some()).count();
    if written.is_typed("locked") && gated == 0 {
        report(
            "page_type",
            Warning,
            "LOCKED_NO_GATED_CHOICE",
            "is marked as locked, but none of its choices is",
            r#"Add "requires_item" to a choice, or make it "normal"."#,
        );
    } else if gated > 0 && gated == page.choices().len() {
        report(
            "choices",
            Info,
            "LOCKED_NO_UNLOCKED_ALTERNATIVE",
            "has no choice that needs nothing",
            "Add one, unless every player is sure to have what it takes.",
        );
    }

    if page.special.is_some() {
        let choices = page.choices();
        if has_action || choices.len() > 1 {
            let fault =
                if has_action { "is a special page with an action" } else { "is a special page with several choices" };
            report(
                "special_page",
                Warning,
                "SPECIAL_PAGE_NOT_ONE_CHOICE",
                fault,
                "Leave it one choice, and move the rest to the next page.",
            );
        }
        if !page.stat_changes.is_empty()
            || grants(page).any(|grant| is_shown(&grant))
            || choices.iter().any(|choice| !choice.stat_changes.is_empty())
        {
            report(
                "special_page",
                Info,
                "SPECIAL_PAGE_HAS_EFFECTS",
                "changes stats or items, which a special page does not show",
                "Move the change to the next page.",
            );
        }
    }
}
