//! A playthrough's state. Its lists are sorted, so that equal situations are equal values.

use super::game::{FlagChange, Grant, HEALTH, Names, StatChange};
use super::names::{DescriptionId, FlagId, Id, ItemId, PageId, StatId, ValueId};
use crate::sorted::change_sorted;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct State {
    pub page: PageId,
    pub base_stats: Box<[i32]>,
    pub items: Vec<Held>,
    pub flags: Vec<(FlagId, ValueId)>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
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
        let change =
            |&FlagChange { flag, value }: &FlagChange| (flag, move |_: Option<&_>| value.map(|value| (flag, value)));
        change_sorted(&mut self.flags, |&(flag, _)| flag, changes.iter().map(change));
    }

    /// Applies grants, then removals. This never kills the player, and gives no protection to one
    /// who was already dying.
    pub fn change_items(&mut self, names: &Names, grants: &[Grant], removals: &[ItemId]) {
        if grants.is_empty() && removals.is_empty() {
            return;
        }
        let was_alive = self.is_alive(names);
        let grant = |&Grant { item, quantity, description }: &Grant| {
            let add = move |held: Option<&Held>| {
                let quantity = held.map_or(0, |held| held.quantity).saturating_add(quantity);
                let description = names.fuller(held.and_then(|held| held.description), description);
                (quantity > 0).then_some(Held { item, quantity, description })
            };
            (item, add)
        };
        change_sorted(&mut self.items, |held| held.item, grants.iter().map(grant));
        change_sorted(&mut self.items, |held| held.item, removals.iter().map(|&item| (item, |_: Option<&_>| None)));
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn many_changes_at_once_leave_what_they_would_one_by_one() {
        let value = |number: u32| (!number.is_multiple_of(3)).then_some(ValueId(number));
        let changes: Vec<_> = (0..100).map(|n| FlagChange { flag: FlagId(n * 7 % 41), value: value(n) }).collect();
        let [at_once, one_by_one] = [changes.len(), 1].map(|together| {
            let mut state = State::new(PageId(0), Box::default());
            for changes in changes.chunks(together) {
                state.change_flags(changes);
            }
            state.flags
        });
        assert_eq!((at_once.len(), &at_once), (27, &one_by_one));
    }
}
