//! Rolls: their fields, their links and their damage.

use super::checker::{Checker, Written};
use super::pages::health_change;
use super::prose::{has_any, opening_words, words};
use crate::check::Severity::{Error, Info, Warning};
use crate::check::quoted;
use crate::json::Node;
use crate::mastron::game::{Choice, Contest, Exit, Role, Roll};
use crate::mastron::model::FAILURE;

const FIGHTING: &[&str] = &[
    "fight", "attack", "battle", "strike", "defend", "enemy", "raider", "monster", "guard", "cultist", "opponent",
    "assault", "confront", "creature",
];
const HAZARDS: &[&str] = &[
    "trap", "hazard", "jump", "climb", "sneak", "hide", "dodge", "disarm", "bridge", "gap", "ladder", "wire", "spike",
    "collapse", "storm",
];
const UNAVOIDABLE: &[&str] = &[
    "an ambush",
    "ambushed",
    "blocks the",
    "blocks your",
    "block the",
    "block your",
    "blocking",
    "unavoidable",
    "no escape",
    "no way around",
    "no way round",
    "no way past",
    "no other way",
    "no choice",
    "must fight",
    "nowhere to run",
    "cornered",
    "surrounded",
    "guards approach",
    "trap springs",
];

pub(super) fn check(checker: &Checker, page: Written) {
    if matches!(page.page.exit, Exit::Choices(_)) {
        return bypass(checker, page);
    }
    let (action, place) = (page.field("action"), page.quoted());
    if let Some((node, kind)) = action.get("type").and_then(|node| Some((node, node.keyword()?)))
        && !["dice", "combat", "boss"].contains(&kind.as_str())
    {
        let fix = checker.guess(&kind, ["dice", "combat", "boss"].into_iter()) + "Use dice, combat or boss.";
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
        kind(checker, page, roll, action);
    }
}

fn links(checker: &Checker, page: Written, action: Node) {
    let place = page.quoted();
    let exists = |name: &String| checker.game.names.pages.find(name).is_some();
    let has_next_stage = action.get("stage_page").and_then(Node::name).is_some_and(|name| exists(&name));
    for key in ["success_page", "failure_page", "stage_page"] {
        let is_stage = key == "stage_page";
        let severity = if is_stage || has_next_stage { Warning } else { Error };
        match action.get(key).and_then(|link| Some((link, link.name()?))) {
            None if is_stage => {}
            None => {
                let message = format!("The action on {place} has no \"{key}\".");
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
                let message = format!("The \"{key}\" of {place} is {}, but there is no such page.", quoted(&name));
                let fix = checker.guess_page(&name) + "Lead it to a page that exists, or add that page.";
                let finding = checker.about(link, severity, rule, message).fix(fix);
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
    let (place, failure) = (page.quoted(), checker.page(roll.failure));
    let on_failure = |node, severity, rule, message: String, fix: String| {
        checker.add(checker.about(node, severity, rule, message).fix(fix).on_page(page.name).shown_after(FAILURE));
    };
    let misnamed = action.get("enemy_damage").filter(|damage| damage.as_number().is_some_and(|damage| damage > 0.0));
    match (roll.contest, misnamed) {
        (Contest::Combat { .. }, _) if roll.damage == 0 => {
            let (node, message) =
                (action.get("enemy_damage").unwrap_or(action), format!("Losing the fight on {place} deals no damage."));
            on_failure(
                node,
                Warning,
                "COMBAT_ENEMY_DAMAGE_INVALID",
                message,
                r#"Give it an "enemy_damage" above 0."#.into(),
            );
        }
        (Contest::Dice { .. }, Some(node)) if roll.damage == 0 => {
            let message = format!("The roll on {place} is of type dice, so its \"enemy_damage\" is ignored.");
            on_failure(
                node,
                Warning,
                "DICE_DAMAGE_MISNAMED",
                message,
                r#"Rename it to "failure_damage", or make the type "combat"."#.into(),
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
        on_failure(failure.field("stat_mods"), Warning, "DOUBLE_DAMAGE_WARN", message, fix);
    }
}

/// Whether the words suit the kind of roll. The prompt is surer evidence than the text.
fn kind(checker: &Checker, page: Written, roll: &Roll, action: Node) {
    let (prompt, opening) = (words(roll.prompt.as_deref().unwrap_or_default()), opening_words(&page.page.text));
    let (node, place) = (action.get("type").unwrap_or(action), page.quoted());
    let mentions = |list| has_any(&prompt, list).or_else(|| has_any(&opening, list));
    match (roll.contest, mentions(FIGHTING), mentions(HAZARDS)) {
        (Contest::Dice { .. }, Some(word), _) => {
            let severity = if has_any(&prompt, FIGHTING).is_some() { Warning } else { Info };
            let message =
                format!("{place} reads like a fight (\"{word}\"), but is a dice roll, where strength does not count.");
            let fix = r#"If there is an opponent, make the type "combat", with "enemy_bonus" and "enemy_damage"."#;
            checker.report(node, severity, "DICE_USED_FOR_A_FIGHT", message, fix);
        }
        (Contest::Combat { .. }, None, Some(word)) if roll.boss.is_none() => {
            let message = format!("{place} reads like a hazard (\"{word}\"), but is a fight.");
            let fix = r#"If there is no opponent, make the type "dice", with "target" and "failure_damage"."#;
            checker.report(node, Info, "FIGHT_USED_FOR_A_HAZARD", message, fix);
        }
        _ => {}
    }
}

/// A threat that the text calls unavoidable, with a choice that faces it and one that walks past for nothing.
fn bypass(checker: &Checker, page: Written) {
    let target = |choice: &Choice| choice.target.filter(|_| !choice.resets).map(|id| checker.game.page(id));
    if !page.page.choices().iter().filter_map(target).any(|target| target.roll().is_some()) {
        return;
    }
    let Some(threat) = has_any(&words(&page.page.text), UNAVOIDABLE) else { return };
    for (index, choice, node) in page.choices() {
        let is_free = checker.map.pages[page.id.0 as usize].links[index].gate.is_none()
            && choice.removals.is_empty()
            && choice.stat_changes.iter().all(|change| change.amount >= 0);
        let is_safe = target(choice).is_some_and(|target| {
            let only_leads_to_a_roll = target.links().take(4).all(|next| checker.game.page(next).roll().is_some());
            target.roll().is_none()
                && !only_leads_to_a_roll
                && target.role != Role::Death
                && health_change(&target.stat_changes) >= 0
        });
        if is_free && is_safe {
            let message = format!(
                "{} tells of a threat (\"{threat}\"), but {} skips its roll at no cost.",
                page.quoted(),
                quoted(&choice.text)
            );
            let finding = checker.about(node.get("text").unwrap_or(node), Warning, "ACTION_BYPASSED", message);
            checker.add(
                finding
                    .fix("Lead the choice to a roll of its own, give it a cost or a gate, or remove it.")
                    .shown_after(index),
            );
        }
    }
}
