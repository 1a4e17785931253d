//! A loaded game. Areas and storylets are kept in display order.

use std::collections::{BTreeSet, HashMap};
use std::ops::Index;
use std::sync::Arc;

use super::formula::Requirement;
use super::quality::Quality;
use super::settings::{Rules, Terms};
use super::storylet::Storylet;
use super::storylet_index::StoryletIndex;
use super::template::Template;
use crate::elements::Engine;

macro_rules! ids {
    ($($name:ident indexes $field:ident: $entity:ty),*) => {$(
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
        pub(super) struct $name(pub usize);

        impl Index<$name> for Game {
            type Output = $entity;

            fn index(&self, id: $name) -> &$entity {
                &self.$field[id.0]
            }
        }
    )*};
}

ids!(
    CategoryId indexes categories: Category,
    QualityId indexes qualities: Quality,
    AreaId indexes areas: Area,
    StoryletId indexes storylets: Storylet,
    ScriptId indexes scripts: Script
);

pub(crate) struct Game {
    /// The folder that the game's files are in. It ends in `/`, or is empty.
    pub(super) folder: String,
    pub(super) names: Names,
    pub(super) rules: Rules,
    pub(super) terms: Terms,
    pub(super) categories: Vec<Category>,
    pub(super) qualities: Vec<Quality>,
    /// There is always at least one area.
    pub(super) areas: Vec<Area>,
    pub(super) storylets: Vec<Storylet>,
    pub(super) storylet_index: StoryletIndex,
    pub(super) scripts: Vec<Script>,
    pub(super) engine: Option<Arc<dyn Engine>>,
}

impl Game {
    pub(super) fn each_quality(&self) -> impl Iterator<Item = (QualityId, &Quality)> {
        (0..).map(QualityId).zip(&self.qualities)
    }

    pub(super) fn each_area(&self) -> impl Iterator<Item = (AreaId, &Area)> {
        (0..).map(AreaId).zip(&self.areas)
    }

    pub(super) fn each_storylet(&self) -> impl Iterator<Item = (StoryletId, &Storylet)> {
        (0..).map(StoryletId).zip(&self.storylets)
    }

    /// A storylet's index among the pages, which start with the areas.
    pub(super) fn page_of(&self, storylet: StoryletId) -> usize {
        self.areas.len() + storylet.0
    }

    /// Returns a storylet's page id. If an area has the same id, the storylet's gets the suffix `.storylet`.
    pub(super) fn page_id(&self, storylet: &Storylet) -> String {
        let id = &storylet.id;
        if self.names.areas.contains_key(id) { format!("{id}.storylet") } else { id.clone() }
    }

    pub(super) fn is_visible(&self, quality: QualityId) -> bool {
        self[quality].visible && self[quality].category.is_none_or(|category| self[category].visible)
    }
}

#[derive(Default)]
pub(super) struct Names {
    pub categories: HashMap<String, CategoryId>,
    pub qualities: HashMap<String, QualityId>,
    pub areas: HashMap<String, AreaId>,
    pub storylets: HashMap<String, StoryletId>,
    pub scripts: HashMap<String, ScriptId>,
}

pub(super) struct Category {
    pub name: String,
    pub visible: bool,
}

pub(super) struct Area {
    pub id: String,
    pub file: String,
    pub name: String,
    pub image: Option<String>,
    pub on_map: bool,
    pub requires: Vec<Requirement>,
    pub description: Template,
}

/// A component's code.
pub(super) struct Script {
    pub name: String,
    pub file: String,
    pub code: String,
    /// The qualities that the code mentions, and so might change.
    pub qualities: BTreeSet<QualityId>,
}
