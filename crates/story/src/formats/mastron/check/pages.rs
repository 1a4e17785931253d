//! Whether a page has a sound id and type, and leads anywhere.

use super::checker::{Checker, Written};
use crate::check::Severity::{Error, Info, Warning};
use crate::check::quoted;
use crate::formats::mastron::game::Role;
use crate::formats::mastron::outline::ending_tag;
use crate::formats::mastron::parse::page_type;

const PAGE_TYPES: [&str; 8] = ["normal", "start", "action", "locked", "armory", "sanctuary", "ending", "game_over"];

pub(super) fn check(checker: &Checker, page: Written) {
    if page.node.key() != page.node.key().trim() {
        checker.report_page(page, "", Warning, "PAGE_KEY_WHITESPACE", "has spaces around its id", "Remove the spaces.");
    }
    known_type(checker, page);
    dead_end(checker, page);
}

fn known_type(checker: &Checker, page: Written) {
    match page_type(page.node).as_deref() {
        None if !checker.needs_no_type(page) => {
            let fix = r#"Add "page_type": "normal", or the type that fits."#;
            checker.report_page(
                page,
                "",
                Info,
                "PAGE_TYPE_MISSING_DEFAULTED",
                "has no \"page_type\", so it plays as an ordinary page",
                fix,
            );
        }
        Some(kind) if !PAGE_TYPES.contains(&kind) => {
            let guess = checker.guess(kind, PAGE_TYPES);
            let severity = if guess.is_empty() { Info } else { Warning };
            let fault = format!("has the unknown type {}, so it plays as an ordinary page", quoted(kind));
            let fix = guess + "Use normal, locked, armory, sanctuary, ending or game_over.";
            checker.report_page(page, "page_type", severity, "PAGE_TYPE_UNKNOWN", &fault, fix);
        }
        _ => {}
    }
}

fn dead_end(checker: &Checker, written: Written) {
    let page = written.page;
    if !written.has_action() && written.choices().next().is_none() && page.role == Role::Ending {
        let rule = match page_type(written.node).as_deref() {
            Some("ending" | "game_over") => return,
            Some("sanctuary") => "SANCTUARY_DEAD_END",
            Some("locked" | "armory") => "DEAD_END_PAGE",
            _ => "NORMAL_NO_CHOICES",
        };
        let severity = if ending_tag(&page.text).is_some() { Info } else { Warning };
        let fix = r#"Add a choice that leads on, or give it "page_type": "ending"."#;
        checker.report_page(written, "choices", severity, rule, "has no choices, so the story ends there", fix);
    } else if page.links().next().is_none() && matches!(page.role, Role::Story | Role::Sanctuary) {
        let fault = "leads to no page that exists, so the player is stuck there";
        checker.report_page(written, "", Error, "DEAD_END_PAGE", fault, "Correct its links.");
    }
}
