//! A loaded game. Areas and storylets are kept in display order.

use std::collections::HashMap;
use std::ops::Index;
use std::sync::Arc;

use super::formula::{Effect, Odds, Requirement, Test};
use super::quality::Quality;
use super::template::Template;
use crate::Place;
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
    pub(super) names: Names,
    pub(super) rules: Rules,
    pub(super) terms: Terms,
    pub(super) categories: Vec<Category>,
    pub(super) qualities: Vec<Quality>,
    /// Never empty.
    pub(super) areas: Vec<Area>,
    pub(super) storylets: Vec<Storylet>,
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

    /// Areas and storylets share the ids of pages, and where both have one, the storylet gives way.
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

pub(super) struct Rules {
    pub start_area: AreaId,
    pub hand_size: usize,
    pub show_chances: bool,
    pub ask_name: bool,
    pub odds: Odds,
    /// The most points that one level of a pyramid quality costs.
    pub pyramid_level_cap: Option<i32>,
    /// By frequency, from rare to abundant.
    pub weights: [u32; 5],
}

/// The words of the interface that scenes use.
pub(super) struct Terms {
    pub qualities: String,
    /// Marks an area's own storylets, as `hand` marks cards. Left out unless the author chose a word.
    pub storylets: Option<String>,
    pub hand: String,
    pub draw: String,
    pub discard: String,
    pub travel: String,
    pub choose: String,
    pub go_back: String,
    pub onwards: String,
    pub success: String,
    pub failure: String,
    pub rare_success: String,
}

impl Terms {
    pub fn word_for(&self, fate: Fate) -> &str {
        match fate {
            Fate::Success => &self.success,
            Fate::Failure => &self.failure,
            Fate::RareSuccess => &self.rare_success,
        }
    }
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

pub(super) struct Storylet {
    pub id: String,
    pub file: String,
    pub title: String,
    pub teaser: Template,
    pub image: Option<String>,
    /// `None` for anywhere.
    pub area: Option<AreaId>,
    pub kind: Kind,
    pub requires: Vec<Requirement>,
    pub show_locked: bool,
    pub can_go_back: bool,
    pub text: Template,
    pub elements: Vec<ElementUse>,
    pub branches: Vec<Branch>,
}

impl Storylet {
    pub fn is_in(&self, area: AreaId) -> bool {
        self.area.is_none_or(|own| own == area)
    }

    pub fn outcomes(&self) -> impl Iterator<Item = &Outcome> {
        self.branches.iter().flat_map(Branch::outcomes)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Kind {
    Listed,
    Autofire,
    Card { weight: u32 },
}

pub(super) struct Branch {
    pub title: String,
    pub place: Place,
    pub text: Template,
    pub requires: Vec<Requirement>,
    pub test: Option<Test>,
    /// The percentage of successes that are rare; 0 if the branch has no such outcome.
    pub rare: u32,
    pub success: Outcome,
    pub failure: Outcome,
    pub rare_success: Outcome,
}

impl Branch {
    pub fn outcome(&self, fate: Fate) -> &Outcome {
        match fate {
            Fate::Success => &self.success,
            Fate::Failure => &self.failure,
            Fate::RareSuccess => &self.rare_success,
        }
    }

    /// Those that can happen.
    pub fn fates(&self) -> impl Iterator<Item = Fate> + use<> {
        let others = [self.test.map(|_| Fate::Failure), (self.rare > 0).then_some(Fate::RareSuccess)];
        [Fate::Success].into_iter().chain(others.into_iter().flatten())
    }

    pub fn outcomes(&self) -> impl Iterator<Item = &Outcome> {
        self.fates().map(|fate| self.outcome(fate))
    }
}

/// How a branch came out.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, serde::Serialize, serde::Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Fate {
    Success,
    Failure,
    RareSuccess,
}

#[derive(Default)]
pub(super) struct Outcome {
    pub title: Option<String>,
    pub text: Template,
    pub image: Option<String>,
    pub effects: Vec<Effect>,
    pub move_to: Option<AreaId>,
    pub next: Option<StoryletId>,
}

/// A component's code.
pub(super) struct Script {
    pub name: String,
    pub file: String,
    pub code: String,
}

/// One `ui` block, or why it cannot run.
pub(super) type ElementUse = Result<Placed, String>;

pub(super) struct Placed {
    pub script: ScriptId,
    /// A JSON object, which only the component reads.
    pub params: String,
}
