//! Flags, and what `requires` and `sets` do with them.

use crate::scene::FlagValue;
use crate::sorted::change_sorted;

crate::table::ids!(FlagId);

/// The flag that holds the player's name. It is the first in every book's table.
pub(super) const PLAYER_NAME: FlagId = FlagId(0);
pub(super) const VISITED_PREFIX: &str = "visited_";

/// The flags that are set, sorted by id.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct Flags(Vec<(FlagId, FlagValue)>);

pub(super) struct Condition {
    pub flag: FlagId,
    pub test: Test,
}

pub(super) enum Test {
    /// The flag has this truth value. A flag that was never set is neither true nor false.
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

impl Effect {
    fn on(&self, old: Option<&FlagValue>) -> FlagValue {
        match self {
            Self::Set(value) => value.clone(),
            Self::Add(delta) => FlagValue::Integer(integer(old).saturating_add(*delta)),
        }
    }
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
            (Test::AtLeast(least), value) => integer(value) >= *least,
            (Test::OneOf(members), Some(FlagValue::Text(value))) => members.contains(value),
            _ => false,
        })
    }

    pub fn apply(&mut self, changes: &[Change]) {
        let changes = changes.iter().map(|&Change { flag, ref effect }| {
            (flag, move |old: Option<&(FlagId, FlagValue)>| Some((flag, effect.on(old.map(|(_, value)| value)))))
        });
        change_sorted(&mut self.0, |&(flag, _)| flag, changes);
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

/// A flag's value as a number. Anything but an integer counts as 0, even `true` and `"5"`.
fn integer(value: Option<&FlagValue>) -> i64 {
    if let Some(&FlagValue::Integer(value)) = value { value } else { 0 }
}
