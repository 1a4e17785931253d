//! Flags, and what `requires` and `sets` do with them.

use crate::scene::FlagValue;

crate::table::ids!(FlagId);

/// The first name in every book's table.
pub(super) const PLAYER_NAME: FlagId = FlagId(0);
pub(super) const VISITED_PREFIX: &str = "visited_";
const FEW_CHANGES: usize = 32;

/// The flags that are set, sorted by id.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct Flags(Vec<(FlagId, FlagValue)>);

pub(super) struct Condition {
    pub flag: FlagId,
    pub test: Test,
}

pub(super) enum Test {
    /// A flag that was never set is neither true nor false.
    Is(bool),
    AtLeast(i64),
    OneOf(Vec<String>),
}

pub(super) struct Change {
    pub flag: FlagId,
    pub effect: Effect,
}

pub(super) enum Effect {
    Set(FlagValue),
    Add(i64),
}

impl Flags {
    pub fn get(&self, flag: FlagId) -> Option<&FlagValue> {
        self.position(flag).ok().map(|index| &self.0[index].1)
    }

    pub fn set(&mut self, flag: FlagId, value: FlagValue) {
        match self.position(flag) {
            Ok(index) => self.0[index].1 = value,
            Err(index) => self.0.insert(index, (flag, value)),
        }
    }

    pub fn retain(&mut self, is_kept: impl Fn(FlagId) -> bool) {
        self.0.retain(|&(flag, _)| is_kept(flag));
    }

    pub fn iter_mut(&mut self) -> impl Iterator<Item = (FlagId, &mut FlagValue)> {
        self.0.iter_mut().map(|(flag, value)| (*flag, value))
    }

    pub fn iter(&self) -> impl Iterator<Item = &(FlagId, FlagValue)> {
        self.0.iter()
    }

    pub fn meet(&self, conditions: &[Condition]) -> bool {
        conditions.iter().all(|&Condition { flag, ref test }| match (test, self.get(flag)) {
            (Test::Is(wanted), Some(FlagValue::Bool(value))) => wanted == value,
            (Test::AtLeast(least), _) => self.integer(flag) >= *least,
            (Test::OneOf(members), Some(FlagValue::Text(value))) => members.contains(value),
            _ => false,
        })
    }

    /// Applies the changes. No flag may appear twice among them.
    pub fn apply(&mut self, changes: &[Change]) {
        // Many new flags go in together, since inserting each would move all those after it.
        let mut new = Vec::new();
        for &Change { flag, ref effect } in changes {
            let value = match effect {
                Effect::Set(value) => value.clone(),
                Effect::Add(delta) => FlagValue::Integer(self.integer(flag).saturating_add(*delta)),
            };
            match self.position(flag) {
                Ok(index) => self.0[index].1 = value,
                Err(index) if changes.len() <= FEW_CHANGES => self.0.insert(index, (flag, value)),
                Err(_) => new.push((flag, value)),
            }
        }
        if !new.is_empty() {
            self.0.append(&mut new);
            self.0.sort_by_key(|&(flag, _)| flag);
        }
    }

    /// Anything but an integer counts as 0, even `true` and `"5"`.
    fn integer(&self, flag: FlagId) -> i64 {
        if let Some(&FlagValue::Integer(value)) = self.get(flag) { value } else { 0 }
    }

    fn position(&self, flag: FlagId) -> Result<usize, usize> {
        self.0.binary_search_by_key(&flag, |&(flag, _)| flag)
    }
}

impl FromIterator<(FlagId, FlagValue)> for Flags {
    /// Collects flags and their values. No flag may appear twice.
    fn from_iter<I: IntoIterator<Item = (FlagId, FlagValue)>>(flags: I) -> Self {
        let mut flags: Vec<_> = flags.into_iter().collect();
        flags.sort_unstable_by_key(|&(flag, _)| flag);
        Self(flags)
    }
}
