//! A state as it is saved: by name, so that it survives the author's edits.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::formula::{Amount, Effect};
use super::game::{Game, QualityId, StoryletId};
use super::quality::Standing;
use super::state::{Change, Chosen, Phase, State};
use super::storylet::{Fate, Kind};
use crate::formats::entries_not_in;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct SavedState {
    area: String,
    qualities: BTreeMap<String, SavedStanding>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    hand: Vec<String>,
    phase: SavedPhase,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[serde(deserialize_with = "crate::text::saved_if_any")]
    pub(super) name: Option<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(untagged)]
enum SavedStanding {
    Level(i32),
    LevelAndPoints(i32, i32),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum SavedPhase {
    Area,
    Travelling,
    Discarding,
    Storylet(String),
    Rolling { storylet: String, branch: String, riders: Vec<(String, Amount)> },
    Outcome { storylet: String, branch: String, fate: Fate, before: Vec<(String, SavedStanding)> },
}

impl SavedState {
    pub(super) fn of(game: &Game, state: &State, name: Option<String>) -> Self {
        let named = |quality: QualityId, standing| (game[quality].id.clone(), SavedStanding::of(standing));
        let id = |storylet: StoryletId| game[storylet].id.clone();
        let phase = match &state.phase {
            Phase::Area => SavedPhase::Area,
            Phase::Travelling => SavedPhase::Travelling,
            Phase::Discarding => SavedPhase::Discarding,
            Phase::Storylet(storylet) => SavedPhase::Storylet(id(*storylet)),
            Phase::Rolling { chosen, riders } => SavedPhase::Rolling {
                storylet: id(chosen.storylet),
                branch: game.branch(*chosen).title.clone(),
                riders: riders.iter().map(|effect| (game[effect.quality].id.clone(), effect.amount)).collect(),
            },
            Phase::Outcome { chosen, fate, changes } => SavedPhase::Outcome {
                storylet: id(chosen.storylet),
                branch: game.branch(*chosen).title.clone(),
                fate: *fate,
                before: changes.iter().map(|change| named(change.quality, change.before)).collect(),
            },
        };
        Self {
            area: game[state.area].id.clone(),
            qualities: game.each_quality().map(|(quality, _)| named(quality, state.standings[quality.0])).collect(),
            hand: state.hand.iter().copied().map(id).collect(),
            phase,
            name,
        }
    }

    pub(crate) fn difference(&self, other: &Self) -> Option<Self> {
        let qualities =
            Some(entries_not_in(&self.qualities, &other.qualities)).filter(|missing| !missing.is_empty())?;
        Some(Self { area: String::new(), qualities, hand: Vec::new(), phase: SavedPhase::Area, name: None })
    }

    pub(crate) fn extend(&mut self, difference: &Self) {
        self.qualities.extend(difference.qualities.clone());
    }

    /// Rebuilds the state in `game`, and says whether the player had to be moved. Qualities keep their values, and a
    /// new one has its initial level. A storylet, card or area that is gone is dropped.
    pub(super) fn restore(&self, game: &Game) -> (State, bool) {
        let area = game.names.areas.get(&self.area).copied();
        let mut state = game.newcomer(area.unwrap_or(game.rules.start_area));
        for (quality, standing) in self.qualities.iter().filter_map(|(id, saved)| saved.restore(game, id)) {
            state.standings[quality.0] = standing;
        }
        let held = self.hand.iter().filter_map(|id| game.names.storylets.get(id).copied());
        state.hand =
            held.filter(|card| matches!(game[*card].kind, Kind::Card { .. })).take(game.rules.hand_size).collect();
        let phase = self.phase.restore(game);
        let is_moved = match (&self.phase, &phase) {
            (SavedPhase::Area, _) => false,
            (SavedPhase::Rolling { .. }, Some(Phase::Storylet(_))) | (_, None) => true,
            _ => false,
        };
        match phase {
            Some(phase) => state.phase = phase,
            None => game.return_to_area(&mut state),
        }
        (state, is_moved || area.is_none())
    }
}

impl SavedPhase {
    /// Rebuilds the phase, or returns `None` if the player goes back to the area, where an autofire may take over.
    fn restore(&self, game: &Game) -> Option<Phase> {
        let find = |storylet: &String| game.names.storylets.get(storylet).copied();
        let choice = |storylet: StoryletId, title: &String| {
            Some(Chosen { storylet, branch: game[storylet].branches.iter().position(|branch| branch.title == *title)? })
        };
        Some(match self {
            Self::Area => return None,
            Self::Travelling => Phase::Travelling,
            Self::Discarding => Phase::Discarding,
            Self::Storylet(storylet) => Phase::Storylet(find(storylet)?),
            Self::Rolling { storylet, branch, riders } => {
                let storylet = find(storylet)?;
                let rider = |(id, amount): &(String, Amount)| {
                    Some(Effect { quality: *game.names.qualities.get(id)?, amount: *amount })
                };
                match choice(storylet, branch).filter(|chosen| game.branch(*chosen).test.is_some()) {
                    Some(chosen) => Phase::Rolling { chosen, riders: riders.iter().filter_map(rider).collect() },
                    None => Phase::Storylet(storylet),
                }
            }
            Self::Outcome { storylet, branch, fate, before } => {
                let before = before.iter().filter_map(|(id, saved)| saved.restore(game, id));
                let changes = before.map(|(quality, before)| Change { quality, before }).collect();
                Phase::Outcome { chosen: choice(find(storylet)?, branch)?, fate: *fate, changes }
            }
        })
    }
}

impl SavedStanding {
    fn of(Standing { level, points }: Standing) -> Self {
        if points == 0 { Self::Level(level) } else { Self::LevelAndPoints(level, points) }
    }

    /// Restores a standing, clamped to the quality's current maximum. Spare points never raise the saved level.
    fn restore(self, game: &Game, id: &str) -> Option<(QualityId, Standing)> {
        let (level, points) = match self {
            Self::Level(level) => (level, 0),
            Self::LevelAndPoints(level, points) => (level, points),
        };
        let id = *game.names.qualities.get(id)?;
        let quality = &game[id];
        let floor = game[id].at(level);
        Some((id, quality.after(floor, points.clamp(0, quality.step_from(floor.level) - 1).into())))
    }
}
