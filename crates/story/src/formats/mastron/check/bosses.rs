//! Bosses: fights of three or five stages, each naming the next in `stage_page`.

use std::collections::HashSet;

use super::checker::{Checker, Written};
use crate::check::Severity::{Info, Warning};
use crate::formats::mastron::game::{Boss, Game, Roll};
use crate::formats::mastron::names::PageId;
use crate::json::Node;

/// How many pages may lie between one stage and the next.
const MOST_BETWEEN: usize = 50;

pub(super) fn check(checker: &Checker) {
    let stages =
        || checker.pages().filter_map(|page| Some((page, page.page.roll()?, page.page.roll()?.boss.as_ref()?)));
    let followers: HashSet<_> = stages().filter_map(|(_, _, boss)| boss.next_stage).collect();
    for (page, roll, boss) in stages() {
        let action = page.field("action");
        let place = page.quoted();
        let missing: Vec<_> =
            ["action_name", "boss_stage", "stages_total"].into_iter().filter(|key| action.get(key).is_none()).collect();
        if !missing.is_empty() {
            let message = format!("The boss on {place} has no \"{}\".", missing.join("\" or \""));
            checker.report(
                action,
                Info,
                "BOSS_FIELDS_MISSING",
                message,
                "Give every stage the boss's name, its number and the total.",
            );
        }
        let is_first = !followers.contains(&page.id);
        let total = boss.stage.total;
        if is_first && action.get("stage_page").is_none() && total == 1 {
            let fix = r#"Make the type "combat", or add stages and name each one's next in "stage_page"."#;
            checker.report(
                action.get("type").unwrap_or(action),
                Warning,
                "BOSS_SINGLE_STAGE",
                format!("The boss on {place} has only one stage."),
                fix,
            );
        } else if is_first && boss.stage.number == 1 && ![1, 3, 5].contains(&total) {
            checker.report(
                action,
                Info,
                "BOSS_STAGE_COUNT",
                format!("The boss that starts on {place} has {total} stages."),
                "Give a lesser boss three, and the last five.",
            );
        }
        chain(checker, page, roll, boss);
    }
}

fn chain(checker: &Checker, page: Written, roll: &Roll, boss: &Boss) {
    let game = checker.game;
    let action = page.field("action");
    let place = page.quoted();
    let is_boss = |id| game.page(id).roll().is_some_and(|roll| roll.boss.is_some());
    let written = |key| action.get(key).and_then(Node::integer).map(i64::from);
    let number = written("boss_stage");
    let total = written("stages_total");
    let broken = |key, message: String, fix: &str| {
        checker.about(action.get(key).unwrap_or(action), Warning, "BOSS_CHAIN_BROKEN", message).fix(fix)
    };
    match boss.next_stage {
        Some(next) if !is_boss(next) || next == page.id => {
            let message = format!(
                "The \"stage_page\" of {place} is {}, which is not a later stage of a boss.",
                checker.page(next).quoted()
            );
            checker.add(broken(
                "stage_page",
                message,
                "Name the next stage there; the last stage has no \"stage_page\".",
            ));
        }
        Some(next) => {
            for (link, (key, outcome)) in
                [("success_page", roll.success), ("failure_page", roll.failure)].into_iter().enumerate()
            {
                if Some(outcome) != game.death && !leads_to(game, outcome, next) {
                    let message = format!(
                        "The \"{key}\" of {place} never comes to the next stage, {}.",
                        checker.page(next).quoted()
                    );
                    checker.add(broken(key, message, "Lead both outcomes on to the next stage.").shown_after(link));
                }
            }
        }
        None if action.get("stage_page").is_some() => {}
        None if number.zip(total).is_some_and(|(number, total)| number < total)
            || [roll.success, roll.failure].into_iter().any(|id| id != page.id && is_boss(id)) =>
        {
            let message = format!("The boss on {place} has more to come, but no \"stage_page\".");
            return checker.add(broken(
                "boss_stage",
                message,
                "Name the next stage in \"stage_page\", or lead the last stage to a page without a boss.",
            ));
        }
        None => {}
    }
    let stage = boss.stage;
    if number.is_some_and(|number| number != i64::from(stage.number))
        || total.is_some_and(|total| total != i64::from(stage.total))
    {
        let message = format!("{place} is stage {} of {}, but is numbered otherwise.", stage.number, stage.total);
        let fix = format!("Write \"boss_stage\": {}, \"stages_total\": {}.", stage.number, stage.total);
        checker.report(action.get("boss_stage").unwrap_or(action), Info, "BOSS_STAGE_NUMBERING", message, fix);
    }
}

fn leads_to(game: &Game, from: PageId, goal: PageId) -> bool {
    let mut seen = vec![from];
    for index in 0..MOST_BETWEEN {
        let Some(&page) = seen.get(index) else { return false };
        if page == goal {
            return true;
        }
        let new: Vec<_> = game.page(page).links().take(MOST_BETWEEN).filter(|next| !seen.contains(next)).collect();
        seen.extend(new.into_iter().filter(|&next| next != game.start || next == goal));
    }
    seen.contains(&goal)
}
