//! Works out which flags, stats and items can still matter from each page on. Forgetting the rest merges states whose
//! futures are the same.
//!
//! Pages are ranked so that no link leads to a higher rank, except one that resets the game. Anything that is used only
//! above a page's rank can no longer matter on that page.

use super::game::{Game, Grant, HEALTH, Page, Role, StatChange};
use super::names::{Id, PageId};
use super::state::State;
use crate::explore::Components;

const NEVER: usize = usize::MAX;

pub(super) struct Liveness {
    ranks: Components,
    /// The lowest rank at which each flag is tested. `stats` holds the lowest at which each stat is added to a roll.
    flags: Vec<usize>,
    stats: Vec<usize>,
    items: Vec<ItemUse>,
    /// For each rank, the health that is sure to outlast all the damage to come, if there is a bound on that.
    safe_health: Vec<Option<i32>>,
    goes_on: bool,
}

#[derive(Clone, Copy)]
struct ItemUse {
    /// The lowest rank at which the item is tested. `changed` is the lowest at which it is granted or removed.
    tested: usize,
    changed: usize,
    has_bonuses: bool,
    bears_on_health: bool,
    /// The quantity beyond which more makes no difference.
    enough: i32,
}

impl Liveness {
    /// Analyses a game. If `goes_on` is set, play does not stop at an ending or a death.
    pub fn of(game: &Game, goes_on: bool) -> Self {
        let onward = |index: usize| onward(&game.pages[index], goes_on).map(Id::index);
        let unused = ItemUse { tested: NEVER, changed: NEVER, has_bonuses: false, bears_on_health: false, enough: 1 };
        let mut liveness = Self {
            ranks: Components::of(game.pages.len(), onward),
            flags: vec![NEVER; game.names.flags.iter().count()],
            stats: vec![NEVER; game.starting_stats.len()],
            items: vec![unused; game.names.items.iter().count()],
            safe_health: Vec::new(),
            goes_on,
        };
        for (index, page) in game.pages.iter().enumerate() {
            liveness.note_uses(game, page, liveness.ranks.rank(index));
        }

        let items = liveness.items.iter().filter(|item| item.bears_on_health);
        let unbounded_from = items.map(|item| item.changed).fold(liveness.stats[HEALTH.index()], usize::min);
        let mut safe = Some(1_i32);
        for (rank, pages) in liveness.ranks.iter().enumerate() {
            let damage: i64 = pages.iter().map(|&page| most_damage(&game.pages[page as usize])).sum();
            let is_loop = pages.len() > 1 || onward(pages[0] as usize).any(|to| to == pages[0] as usize);
            let is_bounded = rank < unbounded_from && (damage == 0 || !is_loop);
            safe = safe.filter(|_| is_bounded).and_then(|safe| (i64::from(safe) + damage).try_into().ok());
            let cannot_die = game.death.is_none() && rank < unbounded_from;
            liveness.safe_health.push(if cannot_die { Some(1) } else { safe });
        }
        liveness
    }

    pub fn forget(&self, game: &Game, state: &mut State) {
        let is_over = is_over(game.page(state.page), self.goes_on);
        let rank = self.ranks.rank(state.page.index());
        let State { base_stats, items, flags, .. } = state;
        flags.retain(|(flag, _)| !is_over && self.flags[flag.index()] <= rank);
        items.retain_mut(|held| {
            let usage = self.items[held.item.index()];
            held.quantity = held.quantity.min(usage.enough);
            held.description = held.description.filter(|_| usage.has_bonuses);
            let matters = usage.tested <= rank || (usage.has_bonuses && usage.changed <= rank);
            // An item that is never tested or changed again can be replaced by its bonuses.
            for bonus in game.names.bonuses(held.description).iter().filter(|_| !matters) {
                base_stats[bonus.stat.index()] = base_stats[bonus.stat.index()].saturating_add(bonus.amount);
            }
            matters && !is_over
        });
        for (index, base) in base_stats.iter_mut().enumerate() {
            if is_over || (index != HEALTH.index() && self.stats[index] > rank) {
                *base = 0;
            }
        }
        if let Some(safe) = self.safe_health[rank] {
            let spare = state.total(&game.names, HEALTH).saturating_sub(safe).max(0);
            state.change_stats(&[StatChange { stat: HEALTH, amount: -spare }]);
        }
    }

    /// Returns total health, or `i32::MAX` if it is enough to survive everything ahead and so has been capped.
    pub fn health(&self, game: &Game, state: &State) -> i32 {
        let health = state.total(&game.names, HEALTH);
        let safe = self.safe_health[self.ranks.rank(state.page.index())];
        if safe.is_some_and(|safe| health >= safe) { i32::MAX } else { health }
    }

    fn note_uses(&mut self, game: &Game, page: &Page, rank: usize) {
        let lower = |last: &mut usize| *last = rank.min(*last);
        if let Some(stat) = page.roll().and_then(|roll| roll.stat) {
            lower(&mut self.stats[stat.index()]);
        }
        for choice in page.choices() {
            for flag in choice.required_flags.iter() {
                lower(&mut self.flags[flag.index()]);
            }
            for item in choice.removals.iter() {
                lower(&mut self.items[item.index()].changed);
            }
            for &(item, amount) in &choice.required_items {
                let usage = &mut self.items[item.index()];
                lower(&mut usage.tested);
                usage.enough = usage.enough.max(amount);
            }
        }
        let grants = page.choices().iter().flat_map(|choice| &choice.grants).chain(&page.grants);
        for &Grant { item, quantity, description } in grants {
            let usage = &mut self.items[item.index()];
            let bonuses = game.names.bonuses(description);
            lower(&mut usage.changed);
            usage.has_bonuses |= !bonuses.is_empty();
            usage.bears_on_health |= bonuses.iter().any(|bonus| bonus.stat == HEALTH);
            usage.enough = if quantity < 0 { i32::MAX } else { usage.enough };
        }
    }
}

/// Returns the pages that a run can go on to without being reset.
fn onward(page: &Page, goes_on: bool) -> impl Iterator<Item = PageId> {
    let choices = page.choices().iter().filter(|choice| !choice.resets).filter_map(|choice| choice.target);
    page.outcomes().chain(choices).filter(move |_| !is_over(page, goes_on))
}

fn is_over(page: &Page, goes_on: bool) -> bool {
    !goes_on && matches!(page.role, Role::Ending | Role::Death)
}

/// The most health that entering the page and leaving it can cost.
fn most_damage(page: &Page) -> i64 {
    let loss = |changes: &[StatChange]| -> i64 {
        changes.iter().filter(|change| change.stat == HEALTH).map(|change| -i64::from(change.amount.min(0))).sum()
    };
    let by_choice = page.choices().iter().map(|choice| loss(&choice.stat_changes)).max();
    loss(&page.stat_changes) + by_choice.unwrap_or(0) + page.roll().map_or(0, |roll| roll.damage.into())
}
