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
    /// What is listed, locked or not, in order.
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

    /// Whether a listed move is open, elements aside.
    pub(super) fn allows(&self, state: &State, listed: Move) -> bool {
        match listed {
            Move::Open(storylet) => self.is_available(state, storylet),
            Move::Branch(chosen) => state.meets(&self.branch(chosen).requires),
            _ => true,
        }
    }

    /// The cards that could be drawn now, with their weights.
    pub(super) fn deck(&self, state: &State) -> impl Iterator<Item = (StoryletId, u32)> {
        self.each_storylet().filter_map(|(id, storylet)| match storylet.kind {
            Kind::Card { weight: weight @ 1.. } if self.is_available(state, id) && !state.hand.contains(&id) => {
                Some((id, weight))
            }
            _ => None,
        })
    }

    pub(super) fn autofire(&self, state: &State) -> Option<StoryletId> {
        let mut autofires = self.each_storylet().filter(|(_, storylet)| storylet.kind == Kind::Autofire);
        Some(autofires.find(|(id, _)| self.is_available(state, *id))?.0)
    }

    fn is_available(&self, state: &State, storylet: StoryletId) -> bool {
        self[storylet].is_in(state.area) && state.meets(&self[storylet].requires)
    }

    fn destinations(&self, state: &State) -> impl Iterator<Item = AreaId> {
        let open =
            self.each_area().filter(|(id, area)| *id != state.area && area.on_map && state.meets(&area.requires));
        open.map(|(id, _)| id)
    }

    fn area_moves(&self, state: &State) -> Vec<Move> {
        let here = self.each_storylet().filter(|(_, storylet)| {
            storylet.kind == Kind::Listed
                && storylet.is_in(state.area)
                && (storylet.show_locked || state.meets(&storylet.requires))
        });
        let can_draw = state.hand.len() < self.rules.hand_size && self.deck(state).next().is_some();
        let storylets = here.map(|(id, _)| id).chain(state.hand.iter().copied()).map(Move::Open);
        storylets
            .chain(can_draw.then_some(Move::Draw))
            .chain(state.hand.first().map(|_| Move::ListCards))
            .chain(self.destinations(state).next().map(|_| Move::ListAreas))
            .collect()
    }
}
