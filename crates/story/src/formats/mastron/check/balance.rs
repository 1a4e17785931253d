//! The game as a whole: its mix of pages, and the template's difficulty profiles.

use std::ops::RangeInclusive;

use super::checker::{Checker, Written};
use super::effects::healing;
use super::template::TEMPLATE;
use crate::check::Severity::Info;
use crate::formats::mastron::STORY_KEY;
use crate::formats::mastron::game::{Contest, HEALTH, Role};
use crate::formats::mastron::names::Id;
use crate::json::Node;

/// Page ratios are not checked in shorter games, where a single page is already too large a share.
const FEWEST_PAGES_FOR_SHARES: usize = 20;

struct Profile {
    name: &'static str,
    health: RangeInclusive<i64>,
    targets: RangeInclusive<i64>,
    /// All the damage that rolls can deal, as a percentage of the starting health.
    damage: RangeInclusive<i64>,
    healing: RangeInclusive<i64>,
}

const PROFILES: [Profile; 4] = [
    Profile { name: "easy", health: 120..=120, targets: 4..=12, damage: 60..=80, healing: 35..=50 },
    Profile { name: "balanced", health: 100..=100, targets: 9..=16, damage: 90..=110, healing: 25..=30 },
    Profile { name: "horror", health: 80..=100, targets: 11..=18, damage: 120..=150, healing: 15..=25 },
    Profile { name: "nightmare", health: 60..=80, targets: 13..=20, damage: 150..=200, healing: 10..=20 },
];

pub(super) fn check(checker: &Checker) {
    let all = checker.root.get(STORY_KEY).unwrap_or(checker.root.0);
    shares(checker, all);

    let rolls = || checker.game.pages.iter().filter_map(|page| page.roll());
    let heals: Vec<_> = checker.game.pages.iter().filter(|page| page.role == Role::Sanctuary).map(healing).collect();
    let health = i64::from(checker.game.starting_stats[HEALTH.index()]);
    let damage = rolls().map(|roll| i64::from(roll.damage)).sum::<i64>();
    let target =
        |contest| if let Contest::Dice { sides: 20, target } = contest { Some(i64::from(target)) } else { None };
    let targets: Vec<_> = rolls().filter_map(|roll| target(roll.contest)).collect();
    let misfits = |profile: &Profile| -> Vec<_> {
        let measures: [(_, &[i64], _, _); 4] = [
            ("starting health", &[health], &profile.health, ""),
            ("dice targets", &targets, &profile.targets, ""),
            ("the damage of all rolls together", &[damage * 100 / health.max(1)], &profile.damage, " % of health"),
            ("sanctuary healing", &heals, &profile.healing, ""),
        ];
        measures
            .into_iter()
            .filter_map(|(what, values, wanted, unit)| {
                let (least, most) = (*values.iter().min()?, *values.iter().max()?);
                let fits = wanted.contains(&least) && wanted.contains(&most);
                (!fits).then(|| {
                    (
                        format!("{what} {}{unit}", span(least, most)),
                        format!("{what} to {}{unit}", span(*wanted.start(), *wanted.end())),
                    )
                })
            })
            .collect()
    };
    let nearest =
        PROFILES.iter().map(|profile| (profile.name, misfits(profile))).min_by_key(|(_, misfits)| misfits.len());
    if let Some((name, misfits)) = nearest.filter(|(_, misfits)| damage > 0 && !misfits.is_empty()) {
        let (found, wanted): (Vec<_>, Vec<_>) = misfits.into_iter().unzip();
        let message = format!(
            "Dungeon Mastron's writing guide suggests sets of numbers. This game's fit the set \"{name}\", except for: {}.",
            found.join("; ")
        );
        let node = checker.root.get("player_stats").unwrap_or(all);
        checker.report(
            node,
            Info,
            "DIFFICULTY_PROFILE_MIXED",
            message,
            format!("To fit it, bring {}.", wanted.join("; ")),
        );
    }
}

fn span(least: i64, most: i64) -> String {
    if least == most { least.to_string() } else { format!("{least}–{most}") }
}

fn shares(checker: &Checker, all: Node) {
    let total = checker.game.pages.len();
    let is_of = |page: &Written, kind| if page.page.roll().is_some() { kind == "action" } else { page.is_typed(kind) };
    let shares = [("RATIO_ACTION_OUT_OF_RANGE", "action", 20, 30), ("RATIO_SANCTUARY_OUT_OF_RANGE", "sanctuary", 2, 8)];
    for (rule, kind, least, most) in shares.into_iter().filter(|_| total >= FEWEST_PAGES_FOR_SHARES) {
        let count = checker.pages().filter(|page| is_of(page, kind)).count();
        if !(least * total..=most * total).contains(&(100 * count)) {
            let amount = if 100 * count < least * total { "few" } else { "many" };
            let percent = 100 * count / total;
            let message = format!("A player meets {amount} {kind} pages: they are {count} of {total}, or {percent} %.");
            checker.report(all, Info, rule, message, format!("{TEMPLATE} suggests {least}–{most} %."));
        }
    }
}
