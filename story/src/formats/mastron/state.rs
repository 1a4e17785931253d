//! A playthrough's state. Its lists are sorted, so that equal situations are equal values.
//! They are changed as maps, since a page may insert any number of entries, and kept as lists, which are smaller.

use std::collections::BTreeMap;

use super::game::{FlagChange, Grant, HEALTH, Names, StatChange};
use super::names::{DescriptionId, FlagId, Id, ItemId, PageId, StatId, ValueId};

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(super) struct State {
    pub page: PageId,
    pub base_stats: Box<[i32]>,
    pub items: Vec<Held>,
    pub flags: Vec<(FlagId, ValueId)>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct Held {
    pub item: ItemId,
    pub quantity: i32,
    pub description: Option<DescriptionId>,
}

impl State {
    pub fn new(page: PageId, base_stats: Box<[i32]>) -> Self {
        Self { page, base_stats, items: Vec::new(), flags: Vec::new() }
    }

    /// Returns the base stat plus each held item's bonus. A bonus counts once, whatever the quantity.
    pub fn total(&self, names: &Names, stat: StatId) -> i32 {
        self.with_bonus(stat, self.bonus(names, stat))
    }

    /// Every stat's [`total`](Self::total), in one pass over the items.
    pub fn totals(&self, names: &Names) -> impl Iterator<Item = i32> {
        let mut sums = vec![0; self.base_stats.len()];
        for bonus in self.bonuses(names) {
            sums[bonus.stat.index()] += i64::from(bonus.amount);
        }
        sums.into_iter().enumerate().map(|(index, sum)| self.with_bonus(StatId::new(index), sum))
    }

    pub fn quantity(&self, item: ItemId) -> i32 {
        self.items.binary_search_by_key(&item, |held| held.item).map_or(0, |at| self.items[at].quantity)
    }

    pub fn has_flag(&self, flag: FlagId) -> bool {
        self.flags.binary_search_by_key(&flag, |&(flag, _)| flag).is_ok()
    }

    pub fn change_stats(&mut self, changes: &[StatChange]) {
        for change in changes {
            let base = &mut self.base_stats[change.stat.index()];
            *base = base.saturating_add(change.amount);
        }
    }

    pub fn change_flags(&mut self, changes: &[FlagChange]) {
        if changes.is_empty() {
            return;
        }
        let mut flags: BTreeMap<_, _> = self.flags.drain(..).collect();
        for &FlagChange { flag, value } in changes {
            match value {
                Some(value) => flags.insert(flag, value),
                None => flags.remove(&flag),
            };
        }
        self.flags.extend(flags);
    }

    /// Applies grants, then removals. This never kills the player, and gives no protection to one
    /// who was already dying.
    pub fn change_items(&mut self, names: &Names, grants: &[Grant], removals: &[ItemId]) {
        if grants.is_empty() && removals.is_empty() {
            return;
        }
        let was_alive = self.is_alive(names);
        let mut items: BTreeMap<_, _> = self.items.drain(..).map(|held| (held.item, held)).collect();
        for &Grant { item, quantity, description } in grants {
            let held = items.entry(item).or_insert(Held { item, quantity: 0, description: None });
            held.quantity = held.quantity.saturating_add(quantity);
            held.description = names.fuller(held.description, description);
            if held.quantity <= 0 {
                items.remove(&item);
            }
        }
        for item in removals {
            items.remove(item);
        }
        self.items.extend(items.into_values());
        if was_alive {
            self.keep_alive(names);
        }
    }

    pub fn is_alive(&self, names: &Names) -> bool {
        self.total(names, HEALTH) > 0
    }

    /// Raises base health, if need be, to leave a total of 1.
    pub fn keep_alive(&mut self, names: &Names) {
        if !self.is_alive(names) {
            self.base_stats[HEALTH.index()] = saturate(1 - self.bonus(names, HEALTH));
        }
    }

    fn bonuses(&self, names: &Names) -> impl Iterator<Item = StatChange> {
        self.items.iter().flat_map(|held| names.bonuses(held.description)).copied()
    }

    fn bonus(&self, names: &Names, stat: StatId) -> i64 {
        self.bonuses(names).filter(|bonus| bonus.stat == stat).map(|bonus| i64::from(bonus.amount)).sum()
    }

    fn with_bonus(&self, stat: StatId, bonus: i64) -> i32 {
        // Items never kill, so their health penalty is capped at what the highest base health can make up for.
        let bonus = if stat == HEALTH { bonus.max(1 - i64::from(i32::MAX)) } else { bonus };
        saturate(bonus + i64::from(self.base_stats[stat.index()]))
    }
}

fn saturate(value: i64) -> i32 {
    value.clamp(i32::MIN.into(), i32::MAX.into()) as i32
}
