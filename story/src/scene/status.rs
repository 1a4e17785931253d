use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::Bonus;

/// What the player is and has.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Status {
    /// In display order.
    pub stats: Vec<Stat>,
    /// In display order, hidden ones included.
    pub items: Vec<Item>,
    /// The story's memory. Never shown to the player.
    pub flags: BTreeMap<String, FlagValue>,
}

impl Status {
    /// The items that the player may see.
    pub fn visible_items(&self) -> impl Iterator<Item = &Item> {
        self.items.iter().filter(|item| !item.hidden)
    }
}

/// A number that describes the player.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Stat {
    /// Its name in the story.
    pub id: String,
    /// Its name on the screen.
    pub label: String,
    /// The total, with every item's bonus.
    pub value: i32,
}

/// Something that the player carries.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Item {
    /// Its name in the story.
    pub id: String,
    /// Its name on the screen.
    pub label: String,
    /// At least 1.
    pub quantity: i32,
    /// What carrying it adds to stats.
    pub bonuses: Vec<Bonus>,
    /// The author's own words about it.
    pub note: Option<String>,
    /// It works, but is not listed.
    pub hidden: bool,
}

/// What a flag holds.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(untagged)]
pub enum FlagValue {
    /// True or false.
    Bool(bool),
    /// A whole number.
    Integer(i64),
    /// Anything else.
    Text(String),
}
