//! The steps of play. They use no randomness: a roll's outcome comes in as an argument.

use super::game::{Choice, Game, HEALTH, Role, Roll, StatChange};
use super::names::PageId;
use super::state::State;
use crate::{StepError, Turn};

impl Game {
    /// Starts on `page` with fresh stats, items and flags.
    pub(super) fn begin_at(&self, page: PageId) -> State {
        let mut state = State::new(page, self.starting_stats.clone());
        self.enter(&mut state, page);
        state
    }

    pub(super) fn enter(&self, state: &mut State, id: PageId) {
        state.page = id;
        let page = self.page(id);
        if page.role == Role::Death {
            return;
        }
        state.change_stats(&page.stat_changes);
        state.change_items(&self.names, &page.grants, &[]);
        state.change_flags(&page.flag_changes);
        state.page = self.death_check(state).unwrap_or(id);
    }

    pub(super) fn choose(&self, state: &mut State, option: usize) -> Result<Turn, StepError> {
        let Some(choice) = self.page(state.page).choices().get(option) else { return Err(StepError::NoSuchOption) };
        let target = choice.target.filter(|_| choice.is_open(state)).ok_or(StepError::Locked)?;
        if choice.resets {
            *state = self.begin_at(target);
            return Ok(Turn::Restarted);
        }
        state.change_items(&self.names, &choice.grants, &choice.removals);
        state.change_stats(&choice.stat_changes);
        state.change_flags(&choice.flag_changes);
        let next = self.death_check(state).unwrap_or(target);
        self.enter(state, next);
        Ok(Turn::Onward)
    }

    /// Deals a roll's damage, and returns the page to enter next.
    pub(super) fn apply_roll_damage(&self, state: &mut State, roll: &Roll, success: bool) -> PageId {
        if success {
            return roll.success;
        }
        state.change_stats(&[StatChange { stat: HEALTH, amount: -roll.damage }]);
        self.death_check(state).unwrap_or(roll.failure)
    }

    pub(super) fn failing_ends_the_run(&self, state: &State, roll: &Roll) -> bool {
        let mut failed = state.clone();
        let next = self.apply_roll_damage(&mut failed, roll, false);
        self.enter(&mut failed, next);
        matches!(self.page(failed.page).role, Role::Death | Role::Ending)
    }

    /// Returns the death page if the player has died. A game without one leaves the player at 1 health.
    fn death_check(&self, state: &mut State) -> Option<PageId> {
        if self.death.is_none() {
            state.keep_alive(&self.names);
        }
        self.death.filter(|_| !state.is_alive(&self.names))
    }
}

impl Choice {
    pub(super) fn is_open(&self, state: &State) -> bool {
        !self.locked
            && self.target.is_some()
            && self.required_items.iter().all(|&(item, amount)| state.quantity(item) >= amount)
            && self.required_flags.iter().all(|&flag| state.has_flag(flag))
    }
}
