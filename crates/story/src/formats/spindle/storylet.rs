//! A storylet: its branches, their outcomes, and the elements in its text.

use super::formula::{Effect, Requirement, Test};
use super::game::{AreaId, ScriptId, StoryletId};
use super::template::Template;
use crate::Place;

pub(super) struct Storylet {
    pub id: String,
    pub file: String,
    pub title: String,
    pub teaser: Template,
    pub image: Option<String>,
    /// The area that the storylet belongs to, or `None` if it is available anywhere.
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
    /// The title without its marks.
    pub label: String,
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

    /// Returns the fates that this branch can have.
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

/// One `ui` block, or why it cannot run.
pub(super) type ElementUse = Result<Placed, String>;

pub(super) struct Placed {
    pub script: ScriptId,
    /// The parameters as a JSON object, which only the component reads.
    pub params: String,
}
