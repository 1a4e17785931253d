//! The game as a model to explore: the steps of play, and what of a state can still matter.

use std::sync::Arc;

use super::game::{Contest, Game, Page, Role};
use super::liveness::Liveness;
use super::names::{DescriptionId, FlagId, Id, ItemId, PageId, ValueId};
use super::state::{Held, State};
use crate::explore::{Model, Open, Packer, Position, Unpacker};

/// The indexes of a roll's outcomes, both here and among the map's links.
pub(super) const SUCCESS: usize = 0;
pub(super) const FAILURE: usize = 1;

#[derive(Clone)]
pub(super) struct GameModel {
    game: Arc<Game>,
    liveness: Arc<Liveness>,
    /// Whether play goes on from endings and from the death page.
    goes_on: bool,
}

impl GameModel {
    pub fn new(game: Arc<Game>) -> Self {
        Self { liveness: Arc::new(Liveness::of(&game, false)), game, goes_on: false }
    }
}

impl Model for GameModel {
    type State = State;

    fn start(&self) -> State {
        self.game.begin_at(self.game.start)
    }

    fn page(&self, state: &State) -> usize {
        state.page.index()
    }

    fn position(&self, state: &State) -> Position {
        let page = self.game.page(state.page);
        match page.role {
            Role::Death if !self.goes_on => Position::Death,
            Role::Ending | Role::Epilogue if !self.goes_on => Position::Ending,
            _ if page.roll().is_some() => Position::Rolling,
            _ => {
                let open = page.choices().iter().enumerate().filter(|(_, choice)| choice.is_open(state));
                Position::Choosing(open.map(|(index, _)| Open { link: index, option: index }).collect())
            }
        }
    }

    fn choose(&self, state: &mut State, open: Open) {
        // An option that is open is never refused.
        let _ = self.game.choose(state, open.option);
    }

    fn widened(&self) -> Option<Self> {
        let game = &self.game;
        let only_starts_again = |page: &Page| {
            page.roll().is_none()
                && page.choices().iter().all(|choice| choice.resets && choice.target == Some(game.start))
        };
        let mut last_pages = game.pages.iter().filter(|page| matches!(page.role, Role::Ending | Role::Death));
        let widened = || Self { game: game.clone(), liveness: Arc::new(Liveness::of(game, true)), goes_on: true };
        (!last_pages.all(only_starts_again)).then(widened)
    }

    fn forget(&self, state: &mut State) {
        self.liveness.forget(&self.game, state);
    }

    fn pack(&self, state: &State, packer: &mut Packer) {
        packer.unsigned(state.page.0.into());
        for &stat in state.base_stats.iter() {
            packer.signed(stat.into());
        }
        packer.unsigned(state.items.len() as u64);
        let mut last_item = 0;
        let mut last_flag = 0;
        for held in &state.items {
            packer.rising(held.item.0, &mut last_item);
            packer.signed(i64::from(held.quantity) << 1 | i64::from(held.description.is_some()));
            if let Some(description) = &held.description {
                packer.unsigned(description.0.into());
            }
        }
        for (flag, _) in state.flags.iter() {
            packer.rising(flag.0, &mut last_flag);
        }
    }

    fn unpack(&self, mut packed: Unpacker) -> State {
        let page = PageId(packed.unsigned() as u32);
        let mut state = State::new(page, self.game.starting_stats.iter().map(|_| packed.signed() as i32).collect());
        let mut last_item = 0;
        let mut last_flag = 0;
        for _ in 0..packed.unsigned() {
            let item = ItemId(packed.rising(&mut last_item));
            let quantity = packed.signed();
            let description = (quantity & 1 == 1).then(|| DescriptionId(packed.unsigned() as u32));
            state.items.push(Held { item, quantity: (quantity >> 1) as i32, description });
        }
        while !packed.is_empty() {
            state.flags.push((FlagId(packed.rising(&mut last_flag)), ValueId(0)));
        }
        state
    }

    fn chances(&self, state: &State) -> Vec<f64> {
        let chance = self.game.page(state.page).roll().map(|roll| roll.chance(&self.game, state));
        chance.map_or_else(Vec::new, |chance| vec![chance, 1.0 - chance])
    }

    fn roll(&self, state: &mut State, outcome: usize) {
        if let Some(roll) = self.game.page(state.page).roll() {
            let next = self.game.apply_roll_damage(state, roll, outcome == SUCCESS);
            self.game.enter(state, next);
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
