//! Whether a page's words suit its roll, or its lack of one.

use super::checker::{Checker, Written};
use super::effects::health_change;
use super::prose::{has_any, opening_words, words};
use crate::check::Severity::{Info, Warning};
use crate::check::quoted;
use crate::formats::mastron::game::{Choice, Contest, Role, Roll};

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
    match page.page.roll() {
        Some(roll) => kind(checker, page, roll),
        None => bypass(checker, page),
    }
}

/// Checks that the words suit the kind of roll. The prompt is stronger evidence than the text.
fn kind(checker: &Checker, page: Written, roll: &Roll) {
    let action = page.field("action");
    let prompt = words(roll.prompt.as_deref().unwrap_or_default());
    let opening = opening_words(&page.page.text);
    let node = action.get("type").unwrap_or(action);
    let place = page.quoted();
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

/// Reports a choice that skips, at no cost, the roll for a threat that the text calls unavoidable.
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
