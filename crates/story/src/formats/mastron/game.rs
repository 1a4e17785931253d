//! A parsed game. Every link in it resolves and every name is interned.

use std::borrow::Cow;
use std::collections::{HashMap, HashSet};

use super::names::{DescriptionId, FlagId, Id, ItemId, PageId, StatId, Table, ValueId};
use crate::Color;
use crate::look::Preset;
use crate::scene::{FlagValue, FullScreen, Light, Stage};
use crate::text::Emphasis;
use crate::text::title_case;

pub(super) const HEALTH: StatId = StatId(0);
pub(super) const STRENGTH: StatId = StatId(1);
pub(super) const LUCK: StatId = StatId(2);

pub(crate) struct Game {
    pub(super) names: Names,
    pub(super) pages: Vec<Page>,
    pub(super) start: PageId,
    pub(super) death: Option<PageId>,
    pub(super) starting_stats: Box<[i32]>,
    pub(super) preset: Preset,
}

impl Game {
    pub(super) fn page(&self, id: PageId) -> &Page {
        &self.pages[id.index()]
    }
}

#[derive(Default)]
pub(super) struct Names {
    pub pages: Table<PageId>,
    pub stats: Table<StatId>,
    pub items: Table<ItemId>,
    pub descriptions: Table<DescriptionId, Description>,
    /// The first description that the game gives of each item, for naming one that is not held.
    pub first_descriptions: HashMap<ItemId, DescriptionId>,
    /// Each item with every description, or lack of one, that it is granted with.
    pub granted: HashSet<(ItemId, Option<DescriptionId>)>,
    pub flags: Table<FlagId>,
    pub values: Table<ValueId, FlagValue>,
}

impl Names {
    pub fn item_label(&self, item: ItemId, description: Option<DescriptionId>) -> Cow<'_, str> {
        let label = description.and_then(|id| self.descriptions.get(id).label.as_deref());
        label.map_or_else(|| title_case(self.items.get(item)).into(), Cow::from)
    }

    pub fn is_hidden(&self, item: ItemId, description: Option<DescriptionId>) -> bool {
        self.items.get(item).starts_with("flag_") || description.is_some_and(|id| self.descriptions.get(id).hidden)
    }

    /// Picks the later of two descriptions of an item, unless it is missing or only the earlier one has bonuses.
    pub fn fuller(&self, earlier: Option<DescriptionId>, later: Option<DescriptionId>) -> Option<DescriptionId> {
        if self.bonuses(later).is_empty() && !self.bonuses(earlier).is_empty() { earlier } else { later.or(earlier) }
    }

    pub fn bonuses(&self, description: Option<DescriptionId>) -> &[StatChange] {
        description.map_or(&[], |id| &self.descriptions.get(id).bonuses)
    }
}

pub(super) struct Page {
    pub text: String,
    pub emphasis: Emphasis,
    pub text_color: Option<Color>,
    pub display_name: Option<String>,
    pub role: Role,
    pub stat_changes: Vec<StatChange>,
    pub grants: Vec<Grant>,
    pub flag_changes: Vec<FlagChange>,
    pub exit: Exit,
    pub light: Light,
    pub special: Option<FullScreen>,
    pub files: PageFiles,
}

impl Page {
    pub fn roll(&self) -> Option<&Roll> {
        match &self.exit {
            Exit::Roll(roll) => Some(roll),
            _ => None,
        }
    }

    pub fn choices(&self) -> &[Choice] {
        match &self.exit {
            Exit::Choices(choices) => choices,
            _ => &[],
        }
    }

    /// What the page and its choices grant.
    pub fn all_grants(&self) -> impl Iterator<Item = &Grant> {
        self.grants.iter().chain(self.choices().iter().flat_map(|choice| &choice.grants))
    }

    /// The pages that this page's roll leads to.
    pub fn outcomes(&self) -> impl Iterator<Item = PageId> {
        self.roll().into_iter().flat_map(|roll| [roll.success, roll.failure])
    }

    /// The pages that this one links to, gates ignored.
    pub fn links(&self) -> impl Iterator<Item = PageId> {
        self.outcomes().chain(self.choices().iter().filter_map(|choice| choice.target))
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Role {
    Story,
    Sanctuary,
    Ending,
    Epilogue,
    Death,
}

/// How a page is left.
pub(super) enum Exit {
    Choices(Vec<Choice>),
    Roll(Roll),
    /// An action none of whose links lead anywhere.
    BrokenRoll,
}

/// The media files that a page names.
pub(super) struct PageFiles {
    pub image: Option<String>,
    pub special_background: Option<String>,
    pub speech: Option<String>,
    pub sound: Option<String>,
}

#[derive(Default)]
pub(super) struct Choice {
    pub text: String,
    /// Whether this is the "Play again" choice that is added to a page with no choices.
    pub is_implied: bool,
    /// The page that the choice leads to. It is `None` if the link is missing or broken, which locks the choice.
    pub target: Option<PageId>,
    pub locked: bool,
    pub resets: bool,
    pub required_items: Vec<(ItemId, i32)>,
    pub required_flags: Vec<FlagId>,
    pub grants: Vec<Grant>,
    pub removals: Vec<ItemId>,
    pub stat_changes: Vec<StatChange>,
    pub flag_changes: Vec<FlagChange>,
}

pub(super) struct Roll {
    pub contest: Contest,
    /// The stat whose total is added to the player's die.
    pub stat: Option<StatId>,
    pub damage: i32,
    pub success: PageId,
    pub failure: PageId,
    pub prompt: Option<String>,
    pub name: Option<String>,
    pub boss: Option<Boss>,
}

#[derive(Clone, Copy)]
pub(super) enum Contest {
    Dice { sides: u32, target: i32 },
    Combat { player_bonus: i32, enemy_bonus: i32 },
}

pub(super) struct Boss {
    pub next_stage: Option<PageId>,
    pub stage: Stage,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct StatChange {
    pub stat: StatId,
    pub amount: i32,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct FlagChange {
    pub flag: FlagId,
    /// The flag's new value, or `None` to clear the flag.
    pub value: Option<ValueId>,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct Grant {
    pub item: ItemId,
    pub quantity: i32,
    pub description: Option<DescriptionId>,
}

/// What a grant says about its item beyond the name.
#[derive(Clone, Default, PartialEq, Eq, Hash)]
pub(super) struct Description {
    pub label: Option<String>,
    pub note: Option<String>,
    pub bonuses: Vec<StatChange>,
    pub hidden: bool,
}
