//! The kinds of name that a game interns.

pub(crate) use crate::table::{Id, Table};

crate::table::ids!(PageId, StatId, ItemId, DescriptionId, FlagId, ValueId);
