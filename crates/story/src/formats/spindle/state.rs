//! Where a player is, and what they have.

use super::formula::{Effect, Requirement};
use super::game::{AreaId, Game, QualityId, StoryletId};
use super::quality::Standing;
use super::storylet::{Branch, Fate};

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(super) struct State {
    pub area: AreaId,
    /// The player's standing in each quality, indexed by its id.
    pub standings: Vec<Standing>,
    /// The cards in the player's hand, in the order in which they were drawn.
    pub hand: Vec<StoryletId>,
    pub phase: Phase,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(super) enum Phase {
    Area,
    Travelling,
    Discarding,
    Storylet(StoryletId),
    /// A branch has been chosen, and its challenge is yet to be rolled. `riders` holds the
    /// elements' effects until then.
    Rolling {
        chosen: Chosen,
        riders: Vec<Effect>,
    },
    Outcome {
        chosen: Chosen,
        fate: Fate,
        changes: Vec<Change>,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct Chosen {
    pub storylet: StoryletId,
    pub branch: usize,
}

/// A quality that an outcome changed, and what it was before.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct Change {
    pub quality: QualityId,
    pub before: Standing,
}

impl State {
    /// The storylet that the player is in.
    pub fn storylet(&self) -> Option<StoryletId> {
        match self.phase {
            Phase::Area | Phase::Travelling | Phase::Discarding => None,
            Phase::Storylet(storylet) => Some(storylet),
            Phase::Rolling { chosen, .. } | Phase::Outcome { chosen, .. } => Some(chosen.storylet),
        }
    }

    pub fn meets(&self, requirements: &[Requirement]) -> bool {
        requirements.iter().all(|requirement| requirement.holds(&self.standings))
    }
}

impl Game {
    pub(super) fn branch(&self, chosen: Chosen) -> &Branch {
        &self[chosen.storylet].branches[chosen.branch]
    }
}
