//! Interned names, so that a playthrough's state is a few small integers.

use std::hash::Hash;
use std::marker::PhantomData;

use indexmap::{Equivalent, IndexSet};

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

/// An [`IndexSet`] whose positions have a type of their own.
pub(crate) struct Table<I, T = String>(IndexSet<T>, PhantomData<I>);

impl<I, T> Default for Table<I, T> {
    fn default() -> Self {
        Self(IndexSet::new(), PhantomData)
    }
}

impl<I: Id, T: Eq + Hash> Table<I, T> {
    pub fn intern(&mut self, value: T) -> I {
        I::new(self.0.insert_full(value).0)
    }

    pub fn find(&self, value: &(impl Equivalent<T> + Hash + ?Sized)) -> Option<I> {
        self.0.get_index_of(value).map(I::new)
    }

    pub fn get(&self, id: I) -> &T {
        &self.0[id.index()]
    }

    pub fn iter(&self) -> impl Iterator<Item = (I, &T)> {
        (0..).map(I::new).zip(&self.0)
    }
}
