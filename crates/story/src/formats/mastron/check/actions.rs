//! Rolls: their fields, their links and their damage.

use super::checker::{Checker, Written};
use super::effects::health_change;
use crate::check::Severity::{Error, Info, Warning};
use crate::check::{Fix, quoted};
use crate::formats::mastron::game::{Contest, Role, Roll};
use crate::formats::mastron::model::FAILURE;
use crate::json::Node;

pub(super) fn check(checker: &Checker, page: Written) {
    if !page.has_action() {
        return;
    }
    let action = page.field("action");
    let place = page.quoted();
    if let Some((node, kind)) = action.get("type").and_then(|node| Some((node, node.keyword()?)))
        && !["dice", "combat", "boss"].contains(&kind.as_str())
    {
        let fix = checker.guess(&kind, ["dice", "combat", "boss"]) + "Use dice, combat or boss.";
        checker.report(
            node,
            Warning,
            "ACTION_MISSING_FIELDS",
            format!("The action on {place} has the unknown type {}.", quoted(&kind)),
            fix,
        );
    }
    links(checker, page, action);
    if let Some(choices) = page.node.get("choices").filter(|choices| choices.list().next().is_some()) {
        let message = format!("{place} has an action, so its choices are never shown.");
        checker.report(
            choices,
            Warning,
            "ACTION_HAS_CHOICES",
            message,
            r#"Write "choices": [], and move them to the pages that follow."#,
        );
    }
    if health_change(&page.page.stat_changes) < 0 {
        let message = format!("{place} costs health before its dice are thrown.");
        let fix = r#"Remove the loss from "stat_mods", and put it in the action's damage."#;
        checker.report(page.field("stat_mods"), Warning, "ACTION_NEGATIVE_HEALTH_STATMOD_FORBIDDEN", message, fix);
    }
    if let Some(roll) = page.page.roll() {
        damage(checker, page, roll, action);
    }
}

fn links(checker: &Checker, page: Written, action: Node) {
    let place = page.quoted();
    let exists = |name: &String| checker.game.names.pages.find(name).is_some();
    let has_next_stage = action.get("stage_page").and_then(Node::name).is_some_and(|name| exists(&name));
    for key in ["success_page", "failure_page", "stage_page"] {
        let is_stage = key == "stage_page";
        let severity = if is_stage || has_next_stage { Warning } else { Error };
        let effect = match (page.page.roll(), key) {
            (_, "stage_page") => String::new(),
            (None, _) => ", so the player cannot roll".to_owned(),
            (Some(roll), "success_page") => format!(", so a winner goes to {}", checker.page(roll.success).quoted()),
            (Some(roll), _) => format!(", so a loser goes to {}", checker.page(roll.failure).quoted()),
        };
        match action.get(key).and_then(|link| Some((link, link.name()?))) {
            None if is_stage => {}
            None => {
                let message = format!("The action on {place} has no \"{key}\"{effect}.");
                checker.report(
                    action,
                    severity,
                    "ACTION_MISSING_FIELDS",
                    message,
                    format!("Add \"{key}\" with the id of a page."),
                );
            }
            Some((link, name)) if !exists(&name) => {
                let rule = if is_stage { "BOSS_STAGE_PAGE_MISSING" } else { "ACTION_TARGET_MISSING" };
                let message =
                    format!("The \"{key}\" of {place} is {}, but there is no such page{effect}.", quoted(&name));
                let fix = checker.guess_page(&name) + "Lead it to a page that exists, or add that page.";
                let finding = checker.about(link, severity, rule, message).advise(fix);
                checker.mark_explained(action);
                checker.add(if is_stage { finding } else { finding.shown_after(usize::from(key == "failure_page")) });
            }
            Some((link, name)) if link.text().is_some_and(|text| text != name) => {
                let rule = if is_stage { "BOSS_STAGE_PAGE_WHITESPACE" } else { "ACTION_TARGET_WHITESPACE" };
                checker.report(
                    link,
                    Warning,
                    rule,
                    format!("The link to {} has spaces around it.", quoted(&name)),
                    "Remove the spaces.",
                );
            }
            Some(_) => {}
        }
    }
}

fn damage(checker: &Checker, page: Written, roll: &Roll, action: Node) {
    let place = page.quoted();
    let failure = checker.page(roll.failure);
    let on_failure = |node, severity, rule, message: String, fix: Fix| {
        checker.add(checker.about(node, severity, rule, message).advise(fix).on_page(page.name).shown_after(FAILURE));
    };
    let misnamed = action.get("enemy_damage").filter(|damage| damage.as_number().is_some_and(|damage| damage > 0.0));
    match (roll.contest, misnamed) {
        (Contest::Combat { .. }, _) if roll.damage == 0 => {
            let node = action.get("enemy_damage").unwrap_or(action);
            let message = format!("Losing the fight on {place} deals no damage.");
            on_failure(
                node,
                Warning,
                "COMBAT_ENEMY_DAMAGE_INVALID",
                message,
                r#"Give it an "enemy_damage" above 0."#.into(),
            );
        }
        (Contest::Dice { .. }, Some(node)) if roll.damage == 0 => {
            let message = format!(
                "The roll on {place} is of type dice, so its \"enemy_damage\" is ignored and failing costs nothing."
            );
            on_failure(
                node,
                Warning,
                "DICE_DAMAGE_MISNAMED",
                message,
                Fix::renaming(
                    r#"Rename it to "failure_damage", or make the type "combat"."#,
                    node.key(),
                    "failure_damage",
                ),
            );
        }
        _ => {}
    }
    let second = -health_change(&failure.page.stat_changes);
    if failure.page.role == Role::Death {
        let message = format!("Failing the roll on {place} kills at once, whatever the player's health.");
        let fix = "Lead the failure to a page where the player is hurt, and let the damage decide.".into();
        on_failure(action.get("failure_page").unwrap_or(action), Info, "FAILURE_GOES_TO_GAME_OVER", message, fix);
    } else if roll.damage > 0 && second > 0 && roll.failure != roll.success {
        let message = format!(
            "Failing on {place} costs {} health, and then {} costs {second} more.",
            roll.damage,
            failure.quoted()
        );
        let fix = format!("Remove the health from the \"stat_mods\" of {}.", failure.quoted());
        on_failure(failure.field("stat_mods"), Warning, "DOUBLE_DAMAGE_WARN", message, fix.into());
    }
}
