//! A playthrough's state. Its lists are sorted, so that equal situations are equal values.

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

    /// The base plus each held item's bonus, once whatever the quantity.
    pub fn total(&self, names: &Names, stat: StatId) -> i32 {
        let bonuses = self.items.iter().flat_map(|held| names.bonuses(held.description));
        let bonus: i64 = bonuses.filter(|bonus| bonus.stat == stat).map(|bonus| i64::from(bonus.amount)).sum();
        (bonus + i64::from(self.base_stats[stat.index()])).clamp(i32::MIN.into(), i32::MAX.into()) as i32
    }

    pub fn quantity(&self, item: ItemId) -> i32 {
        self.find(item).map_or(0, |at| self.items[at].quantity)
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
        for &FlagChange { flag, value } in changes {
            match (self.flags.binary_search_by_key(&flag, |&(flag, _)| flag), value) {
                (Ok(at), Some(value)) => self.flags[at].1 = value,
                (Ok(at), None) => drop(self.flags.remove(at)),
                (Err(at), Some(value)) => self.flags.insert(at, (flag, value)),
                (Err(_), None) => {}
            }
        }
    }

    /// Grants, then removes. This never kills, but nor does it save a player who was already dying.
    pub fn change_items(&mut self, names: &Names, grants: &[Grant], removals: &[ItemId]) {
        if grants.is_empty() && removals.is_empty() {
            return;
        }
        let was_alive = self.is_alive(names);
        for &grant in grants {
            self.grant(names, grant);
        }
        for &item in removals {
            if let Ok(at) = self.find(item) {
                self.items.remove(at);
            }
        }
        if was_alive {
            self.keep_alive(names);
        }
    }

    pub fn is_alive(&self, names: &Names) -> bool {
        self.total(names, HEALTH) > 0
    }

    /// Raises base health, if need be, to leave a total of 1.
    pub fn keep_alive(&mut self, names: &Names) {
        let shortfall = 1_i32.saturating_sub(self.total(names, HEALTH));
        self.change_stats(&[StatChange { stat: HEALTH, amount: shortfall.max(0) }]);
    }

    pub fn grant(&mut self, names: &Names, Grant { item, quantity, description }: Grant) {
        match self.find(item) {
            Err(at) if quantity > 0 => self.items.insert(at, Held { item, quantity, description }),
            Err(_) => {}
            Ok(at) => {
                let held = &mut self.items[at];
                held.quantity = held.quantity.saturating_add(quantity);
                held.description = names.fuller(held.description, description);
                if held.quantity <= 0 {
                    self.items.remove(at);
                }
            }
        }
    }

    fn find(&self, item: ItemId) -> Result<usize, usize> {
        self.items.binary_search_by_key(&item, |held| held.item)
    }
}
