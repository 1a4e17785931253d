//! Interned names, so that a playthrough's state is a few small integers.

use std::borrow::Borrow;
use std::collections::HashMap;
use std::hash::Hash;

/// A position in a [`Table`].
pub(crate) trait Id: Copy {
    fn new(index: usize) -> Self;
    fn index(self) -> usize;
}

macro_rules! ids {
    ($($name:ident),*) => {$(
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
        pub(crate) struct $name(pub u32);

        impl $crate::table::Id for $name {
            fn new(index: usize) -> Self {
                // The limit on a story's size keeps every table far below 2³² entries.
                Self(index as u32)
            }

            fn index(self) -> usize {
                self.0 as usize
            }
        }
    )*};
}

pub(crate) use ids;

/// Distinct values, in the order in which they were first seen.
pub(crate) struct Table<I, T = String> {
    values: Vec<T>,
    ids: HashMap<T, I>,
}

impl<I, T> Default for Table<I, T> {
    fn default() -> Self {
        Self { values: Vec::new(), ids: HashMap::new() }
    }
}

impl<I: Id, T: Clone + Eq + Hash> Table<I, T> {
    pub fn intern(&mut self, value: T) -> I {
        *self.ids.entry(value).or_insert_with_key(|value| {
            self.values.push(value.clone());
            I::new(self.values.len() - 1)
        })
    }

    pub fn find<Key: Eq + Hash + ?Sized>(&self, value: &Key) -> Option<I>
    where
        T: Borrow<Key>,
    {
        self.ids.get(value).copied()
    }

    pub fn get(&self, id: I) -> &T {
        &self.values[id.index()]
    }

    pub fn iter(&self) -> impl Iterator<Item = (I, &T)> {
        self.values.iter().enumerate().map(|(index, value)| (I::new(index), value))
    }
}
