//! The top of the file: its required fields, the first page and the death page.

use serde::de::IgnoredAny;

use super::checker::Checker;
use crate::check::Severity::{Error, Info, Warning};
use crate::check::{Finding, Site, quoted, spelling};
use crate::formats::mastron::STORY_KEY;
use crate::formats::mastron::parse::{CORE_STATS, Root, canonical, look};
use crate::json::Node;
use crate::look::Preset;

const USUAL_STATS: &str = r#""player_stats": {"health": 100, "strength": 0, "luck": 0}"#;

/// Returns the finding for a file with no pages to check. For too many pages it returns `None`, as the loader says why.
pub(super) fn without_pages(root: Root) -> Option<Vec<Finding>> {
    let fix = r#"Write "pages": {"start": {"text": "…", "choices": […]}, …}, with each page under its id."#;
    let finding = match root.get(STORY_KEY) {
        None => {
            let keys = root.0.entries();
            let slip = spelling::nearest(STORY_KEY, keys.iter().map(|(key, _)| key.as_str()));
            Finding::new(Error, "TOPLEVEL_MISSING_REQUIRED", root.0.site(), "The game has no \"pages\".")
                .fix(slip.map_or(fix.to_owned(), |key| format!("Rename {} to \"pages\".", quoted(key))))
        }
        Some(pages) if pages.is_object() && pages.entries().iter().any(|(_, page)| page.is_object()) => return None,
        Some(pages) => {
            Finding::new(Error, "PAGES_INVALID_TYPE", pages.key_site(), "\"pages\" is not an object with pages in it.")
                .fix(fix)
        }
    };
    Some(vec![finding])
}

pub(super) fn check(checker: &Checker, has_start: bool, text: &str) {
    let root = checker.root;
    let missing = |key, severity, example: &str, effect: &str| {
        if root.get(key).is_none() {
            let message = format!("The game has no \"{key}\", so {effect}.");
            checker.report(
                root.0,
                severity,
                "TOPLEVEL_MISSING_REQUIRED",
                message,
                format!("Add {example} at the top."),
            );
        }
    };
    let first = format!("\"start_page\": {}", checker.page(checker.game.start).quoted());
    missing("title", Warning, r#""title": "…""#, "players see it as \"Untitled\"");
    match has_start {
        true => missing("start_page", Warning, &first, "it starts on the page \"start\""),
        false => missing("start_page", Error, &first, "it will not start"),
    }
    missing("player_stats", Warning, USUAL_STATS, "the player starts with 100 health, and no strength or luck");

    if let Some(start) = root.get("start_page") {
        if !start.is_string() {
            let severity = if has_start { Warning } else { Error };
            let message = "\"start_page\" is not a page id in quotes.";
            checker.report(start, severity, "START_PAGE_INVALID", message, format!("Write {first}."));
        } else if let Some(name) = start.name().filter(|_| !has_start) {
            let message =
                format!("The game will not start: its first page is {}, but there is no such page.", quoted(&name));
            let fix = checker.guess_page(&name) + "Set \"start_page\" to the id of the first page.";
            checker.report(start, Error, "START_PAGE_NOT_FOUND", message, fix);
        }
    }
    for (name, node) in root.get(STORY_KEY).map(Node::entries).unwrap_or_default() {
        if !node.is_object() {
            let message = format!("The page {} is not an object, so it is left out.", quoted(&name));
            checker.report(
                node,
                Warning,
                "PAGE_INVALID_TYPE",
                message,
                r#"Write it as {"text": "…", "choices": […]}."#,
            );
        }
    }
    if let Err(error) = serde_json::from_str::<IgnoredAny>(text) {
        let site = Site::file(&root.0.site().file);
        let message = format!(
            "This console reads the file, but the original Dungeon Mastron players need plain JSON (see line {}).",
            error.line()
        );
        let fix = "Pack the game, which removes comments, trailing commas and any text around it.";
        checker.add(Finding::new(Info, "NOT_PLAIN_JSON", site, message).fix(fix));
    }
    player_stats(checker);
    theme(checker);
    death_page(checker);
}

fn player_stats(checker: &Checker) {
    let Some(stats) = checker.root.get("player_stats") else { return };
    if !stats.is_object() {
        let message = "\"player_stats\" is not an object.";
        return checker.report(stats, Warning, "PLAYER_STATS_INVALID_TYPE", message, format!("Write {USUAL_STATS}."));
    }
    let given: Vec<_> = stats.entries().iter().map(|(name, _)| canonical(name)).collect();
    for (stat, usual) in CORE_STATS {
        if !given.iter().any(|name| name == stat) {
            let message = format!("\"player_stats\" has no \"{stat}\", so it starts at {usual}.");
            checker.report(stats, Warning, "PLAYER_STATS_MISSING", message, format!("Add \"{stat}\": {usual}."));
        }
    }
}

fn theme(checker: &Checker) {
    let Some(node) = look::theme_name(checker.root) else { return };
    let presets = || Preset::ALL.iter().map(|preset| preset.name());
    if let Some(name) = node.keyword().filter(|name| look::preset(name).is_none()) {
        let message = format!("There is no theme called {}, so the game looks like \"fantasy\".", quoted(&name));
        let fix =
            checker.guess(&name, presets()) + &format!("Use one of {}.", presets().collect::<Vec<_>>().join(", "));
        checker.report(node, Warning, "THEME_UNKNOWN", message, fix);
    }
}

fn death_page(checker: &Checker) {
    const RULE: &str = "GAME_OVER_PAGE_INVALID";
    let restart = format!(
        r#"{{"text": "Try again", "target": {}, "reset_game": true}}"#,
        checker.page(checker.game.start).quoted()
    );
    let Some(death) = checker.game.death.map(|id| checker.page(id)) else {
        let message = "There is no \"game_over\" page, so nobody can die: health stops at 1.";
        let fix =
            format!(r#"Add the page "game_over": {{"page_type": "game_over", "text": "…", "choices": [{restart}]}}."#);
        return checker.report(checker.root.get(STORY_KEY).unwrap_or(checker.root.0), Warning, RULE, message, fix);
    };
    if death.name != "game_over" {
        let message = format!(
            "The death page is called {}, so in the original Dungeon Mastron players nobody can die.",
            death.quoted()
        );
        checker.report(death.node, Warning, RULE, message, "Rename it to \"game_over\".");
    } else if !death.is_typed("game_over") {
        let message = "The page \"game_over\" is not marked as the death page.";
        checker.report(death.field("page_type"), Info, RULE, message, r#"Give it "page_type": "game_over"."#);
    }
    for page in checker.pages().filter(|page| page.id != death.id && page.is_typed("game_over")) {
        let message = format!("{} is marked as a death page, but only {} is one.", page.quoted(), death.quoted());
        checker.report(
            page.field("page_type"),
            Warning,
            RULE,
            message,
            r#"Give it "page_type": "ending", or lead to the death page."#,
        );
    }
    if death.choices().next().is_none() {
        let message = format!(
            "{} has no choice, so in the original Dungeon Mastron players a dead player cannot start again.",
            death.quoted()
        );
        checker.report(
            death.field("choices"),
            Warning,
            "GAME_OVER_NO_RESTART",
            message,
            format!("Add the choice {restart}."),
        );
    }
}
