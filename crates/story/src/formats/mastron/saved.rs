//! A state as it is saved: by name, so that it survives the author's edits.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::game::{Description, FlagChange, Game, Grant, Names, Role, StatChange};
use super::names::{DescriptionId, Id, ItemId};
use super::state::{Held, State};
use crate::formats::entries_not_in;
use crate::scene::FlagValue;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct SavedState {
    page: String,
    base_stats: BTreeMap<String, i32>,
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    items: BTreeMap<String, SavedItem>,
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    flags: BTreeMap<String, FlagValue>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
struct SavedItem {
    quantity: i32,
    /// Which of the game's descriptions of this item the player was given.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    description: Option<SavedDescription>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
struct SavedDescription {
    #[serde(skip_serializing_if = "Option::is_none")]
    #[serde(default, deserialize_with = "crate::text::saved_if_any")]
    label: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[serde(default, deserialize_with = "crate::text::saved_if_any")]
    note: Option<String>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    bonuses: Vec<(String, i32)>,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    hidden: bool,
}

impl SavedState {
    pub(super) fn of(game: &Game, state: &State) -> Self {
        let names = &game.names;
        let item = |held: &Held| {
            let description = held.description.map(|id| SavedDescription::of(names, names.descriptions.get(id)));
            (names.items.get(held.item).clone(), SavedItem { quantity: held.quantity, description })
        };
        let flag = |&(flag, value)| (names.flags.get(flag).clone(), names.values.get(value).clone());
        Self {
            page: names.pages.get(state.page).clone(),
            base_stats: names.stats.iter().map(|(id, name)| (name.clone(), state.base_stats[id.index()])).collect(),
            items: state.items.iter().map(item).collect(),
            flags: state.flags.iter().map(flag).collect(),
        }
    }

    pub(crate) fn difference(&self, other: &Self) -> Option<Self> {
        let base_stats = entries_not_in(&self.base_stats, &other.base_stats);
        let items = entries_not_in(&self.items, &other.items);
        let flags = entries_not_in(&self.flags, &other.flags);
        let is_empty = base_stats.is_empty() && items.is_empty() && flags.is_empty();
        (!is_empty).then(|| Self { page: String::new(), base_stats, items, flags })
    }

    pub(crate) fn extend(&mut self, difference: &Self) {
        self.base_stats.extend(difference.base_stats.clone());
        self.items.extend(difference.items.clone());
        self.flags.extend(difference.flags.clone());
    }

    /// Rebuilds the state in `game`. Stats, items and flags that it no longer names are dropped, and a new stat has its
    /// starting value.
    pub(super) fn restore(&self, game: &Game) -> Option<State> {
        let names = &game.names;
        let mut state = State::new(names.pages.find(&self.page)?, game.starting_stats.clone());
        let grant = |(name, saved): (&String, &SavedItem)| {
            let item = names.items.find(name)?;
            Some(Grant { item, quantity: saved.quantity, description: saved.description_now(names, item) })
        };
        state.change_items(names, &self.items.iter().filter_map(grant).collect::<Vec<_>>(), &[]);
        // Restore stats after items, since granting a cursed item would raise the health of a player who died of it.
        for (id, name) in names.stats.iter() {
            state.base_stats[id.index()] =
                self.base_stats.get(name).copied().unwrap_or(game.starting_stats[id.index()]);
        }
        let flag = |(name, value)| {
            let value = names.values.find(value).or_else(|| names.values.find(&FlagValue::Bool(true)));
            Some(FlagChange { flag: names.flags.find(name)?, value })
        };
        state.change_flags(&self.flags.iter().filter_map(flag).collect::<Vec<_>>());
        // An author's edit to an item's bonus must not kill the player.
        if game.page(state.page).role != Role::Death {
            state.keep_alive(names);
        }
        Some(state)
    }
}

impl SavedItem {
    /// Returns the saved description if the game still gives it to this item, or else the item's first description.
    fn description_now(&self, names: &Names, item: ItemId) -> Option<DescriptionId> {
        let same = self.description.as_ref().map_or(Some(None), |saved| saved.find(names).map(Some));
        same.filter(|&same| names.granted.contains(&(item, same)))
            .unwrap_or_else(|| names.first_descriptions.get(&item).copied())
    }
}

impl SavedDescription {
    fn of(names: &Names, description: &Description) -> Self {
        let bonus = |bonus: &StatChange| (names.stats.get(bonus.stat).clone(), bonus.amount);
        Self {
            label: description.label.clone(),
            note: description.note.clone(),
            bonuses: description.bonuses.iter().map(bonus).collect(),
            hidden: description.hidden,
        }
    }

    fn find(&self, names: &Names) -> Option<DescriptionId> {
        let bonus =
            |(stat, amount): &(String, i32)| Some(StatChange { stat: names.stats.find(stat)?, amount: *amount });
        let description = Description {
            label: self.label.clone(),
            note: self.note.clone(),
            bonuses: self.bonuses.iter().filter_map(bonus).collect(),
            hidden: self.hidden,
        };
        names.descriptions.find(&description)
    }
}
