//! The game as a model to explore: the steps of play, each followed by forgetting what can no longer matter.

use std::sync::Arc;

use super::game::{Contest, Game, Role};
use super::liveness::Liveness;
use super::names::Id;
use super::state::State;
use crate::explore::{Model, Open, Position};

/// The indexes of a roll's outcomes, both here and among the map's links.
pub(super) const SUCCESS: usize = 0;
pub(super) const FAILURE: usize = 1;

#[derive(Clone)]
pub(super) struct GameModel {
    game: Arc<Game>,
    liveness: Arc<Liveness>,
}

impl GameModel {
    pub fn new(game: Arc<Game>) -> Self {
        Self { liveness: Arc::new(Liveness::of(&game)), game }
    }
}

impl Model for GameModel {
    type State = State;

    fn start(&self) -> State {
        let mut state = self.game.begin_at(self.game.start);
        self.liveness.forget(&self.game, &mut state);
        state
    }

    fn page(&self, state: &State) -> usize {
        state.page.index()
    }

    fn position(&self, state: &State) -> Position {
        let page = self.game.page(state.page);
        match page.role {
            Role::Death => Position::Death,
            Role::Ending | Role::Epilogue => Position::Ending,
            _ if page.roll().is_some() => Position::Rolling,
            _ => {
                let open = page.choices().iter().enumerate().filter(|(_, choice)| choice.is_open(state));
                Position::Choosing(open.map(|(index, _)| Open { link: index, option: index }).collect())
            }
        }
    }

    fn choose(&self, state: &mut State, open: Open) {
        if self.game.choose(state, open.option).is_ok() {
            self.liveness.forget(&self.game, state);
        }
    }

    fn weight(&self, state: &State) -> usize {
        state.base_stats.len() + state.items.len() + state.flags.len()
    }

    fn chances(&self, state: &State) -> Vec<f64> {
        let chance = self.game.page(state.page).roll().map(|roll| roll.chance(&self.game, state));
        chance.map_or_else(Vec::new, |chance| vec![chance, 1.0 - chance])
    }

    fn roll(&self, state: &mut State, outcome: usize) {
        if let Some(roll) = self.game.page(state.page).roll() {
            let next = self.game.apply_roll_damage(state, roll, outcome == SUCCESS);
            self.game.enter(state, next);
            self.liveness.forget(&self.game, state);
        }
    }

    fn faces(&self, state: &State, outcome: usize) -> Vec<u32> {
        let Some(roll) = self.game.page(state.page).roll() else { return Vec::new() };
        let (player, enemy) = if outcome == FAILURE { (1, roll.sides()) } else { (roll.sides(), 1) };
        match roll.contest {
            Contest::Dice { .. } => vec![player],
            Contest::Combat { .. } => vec![player, enemy],
        }
    }

    fn health(&self, state: &State) -> Option<i32> {
        Some(self.liveness.health(&self.game, state))
    }
}
