use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::{Block, Bonus, MediaPath};

/// The player's stats, items and flags.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Status {
    /// The stats in display order, including hidden ones.
    pub stats: Vec<Stat>,
    /// The items in display order, including hidden ones.
    pub items: Vec<Item>,
    /// The values that the story remembers, by name. They are never shown to the player.
    pub flags: BTreeMap<String, FlagValue>,
    /// The title of the character sheet. [`Status::character_sheet`] gives it under a plainer name.
    pub sheet: Option<String>,
    /// The stat that the player's life depends on, in a format that has one.
    pub health: Option<Health>,
}

/// How much life the player has.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Health {
    /// The health that is left.
    pub now: i32,
    /// What a run starts with. There is no maximum, so `now` may be more.
    pub at_start: i32,
}

impl Status {
    /// The title of the character sheet, which lists the [entries](Stat::entry) of the stats. Only a format that
    /// describes its stats, and has no items, has one.
    pub fn character_sheet(&self) -> Option<&str> {
        self.sheet.as_deref()
    }

    /// The stats that the player may see.
    pub fn visible_stats(&self) -> impl Iterator<Item = &Stat> {
        self.stats.iter().filter(|stat| !stat.hidden)
    }

    /// The items that the player may see.
    pub fn visible_items(&self) -> impl Iterator<Item = &Item> {
        self.items.iter().filter(|item| !item.hidden)
    }
}

/// A number that describes the player.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Stat {
    /// The stat's name in the story.
    pub id: String,
    /// The stat's name on the screen.
    pub label: String,
    /// The total, with every item's bonus.
    pub value: i32,
    /// Whether the stat is hidden from the player. It still takes effect.
    pub hidden: bool,
    /// The story's description of the stat, for the character sheet.
    pub entry: Option<Box<Entry>>,
}

/// A stat as a story describes it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Entry {
    /// The value in words, such as `× 4`, `Thick fog` or `3 of 8`.
    pub reading: String,
    /// The value as a bar of full and empty squares. It is for display, and should not be read aloud.
    pub gauge: Option<String>,
    /// The heading that the stat stands under. Stats of one group are next to each other.
    pub group: Option<String>,
    /// What the stat is, and what its level means.
    pub about: Vec<Block>,
    /// Candidates for the stat's picture.
    pub picture: Vec<MediaPath>,
}

/// Something that the player carries.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Item {
    /// The item's name in the story.
    pub id: String,
    /// The item's name on the screen.
    pub label: String,
    /// How many the player carries, which is at least 1.
    pub quantity: i32,
    /// What carrying the item adds to stats.
    pub bonuses: Vec<Bonus>,
    /// The author's own words about the item.
    pub note: Option<String>,
    /// Whether the item is hidden from the player. It still takes effect.
    pub hidden: bool,
}

/// What a flag holds.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(untagged)]
#[non_exhaustive]
pub enum FlagValue {
    /// True or false.
    Bool(bool),
    /// A whole number.
    Integer(i64),
    /// Anything else.
    Text(#[serde(deserialize_with = "crate::text::saved")] String),
}
