//! What a player can do from where they are.

use super::game::{AreaId, Game, StoryletId};
use super::state::{Chosen, Phase, State};
use super::storylet::Kind;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Move {
    Open(StoryletId),
    Draw,
    ListCards,
    Discard(StoryletId),
    ListAreas,
    Travel(AreaId),
    Branch(Chosen),
    GoBack,
    Continue,
}

impl Game {
    /// Returns the moves to list, in order, including locked ones.
    pub(super) fn moves(&self, state: &State) -> Vec<Move> {
        match state.phase {
            Phase::Area => self.area_moves(state),
            Phase::Travelling => self.destinations(state).map(Move::Travel).chain([Move::GoBack]).collect(),
            Phase::Discarding => state.hand.iter().copied().map(Move::Discard).chain([Move::GoBack]).collect(),
            Phase::Storylet(storylet) => {
                let branches =
                    (0..self[storylet].branches.len()).map(|branch| Move::Branch(Chosen { storylet, branch }));
                branches.chain(self[storylet].can_go_back.then_some(Move::GoBack)).collect()
            }
            Phase::Rolling { .. } => Vec::new(),
            Phase::Outcome { .. } => vec![Move::Continue],
        }
    }

    /// Whether a listed move is unlocked. This ignores elements that are not ready.
    pub(super) fn allows(&self, state: &State, listed: Move) -> bool {
        match listed {
            Move::Open(storylet) => self.is_available(state, storylet),
            Move::Branch(chosen) => state.meets(&self.branch(chosen).requires),
            _ => true,
        }
    }

    /// The cards that could be drawn now, with their weights.
    pub(super) fn deck(&self, state: &State) -> impl Iterator<Item = (StoryletId, u32)> {
        self.storylet_index.cards.within(state.area).filter_map(|id| match self[id].kind {
            Kind::Card { weight: weight @ 1.. } if self.is_available(state, id) && !state.hand.contains(&id) => {
                Some((id, weight))
            }
            _ => None,
        })
    }

    pub(super) fn autofire(&self, state: &State) -> Option<StoryletId> {
        self.storylet_index.autofires.within(state.area).find(|id| self.is_available(state, *id))
    }

    fn is_available(&self, state: &State, storylet: StoryletId) -> bool {
        self[storylet].is_in(state.area) && state.meets(&self[storylet].requires)
    }

    fn destinations(&self, state: &State) -> impl Iterator<Item = AreaId> {
        self.storylet_index.on_map.iter().copied().filter(|id| *id != state.area && state.meets(&self[*id].requires))
    }

    fn area_moves(&self, state: &State) -> Vec<Move> {
        let is_shown = |id: &StoryletId| self[*id].show_locked || state.meets(&self[*id].requires);
        let here = self.storylet_index.listed.within(state.area).filter(is_shown);
        let can_draw = state.hand.len() < self.rules.hand_size && self.deck(state).next().is_some();
        let storylets = here.chain(state.hand.iter().copied()).map(Move::Open);
        storylets
            .chain(can_draw.then_some(Move::Draw))
            .chain(state.hand.first().map(|_| Move::ListCards))
            .chain(self.destinations(state).next().map(|_| Move::ListAreas))
            .collect()
    }
}
