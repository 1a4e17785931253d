//! How a state moves on.

use super::formula::{Amount, Effect, Points};
use super::game::{AreaId, Game, StoryletId};
use super::moves::Move;
use super::state::{Change, Chosen, Phase, State};
use super::storylet::Fate;
use crate::{Dice, StepError};

pub(super) const PERCENTILE_DIE: u32 = 100;

impl Game {
    /// Returns the state of a new player in `area`, before any autofire opens.
    pub(super) fn newcomer(&self, area: AreaId) -> State {
        let standings = self.qualities.iter().map(|quality| quality.at(quality.initial)).collect();
        State { area, standings, hand: Vec::new(), phase: Phase::Area }
    }

    pub(super) fn begin(&self) -> State {
        let mut state = self.newcomer(self.rules.start_area);
        self.return_to_area(&mut state);
        state
    }

    /// Makes a move that is listed and allowed. `riders` are the effects that the storylet's elements ask for.
    pub(super) fn make(
        &self,
        state: &mut State,
        chosen: Move,
        riders: Vec<Effect>,
        dice: &mut Dice,
    ) -> Result<(), StepError> {
        match chosen {
            Move::Open(storylet) => state.phase = Phase::Storylet(storylet),
            Move::Draw => {
                let card = self.draw(state, dice);
                state.hand.extend(card);
            }
            Move::ListCards => state.phase = Phase::Discarding,
            Move::Discard(card) => {
                state.hand.retain(|held| *held != card);
                self.return_to_area(state);
            }
            Move::ListAreas => state.phase = Phase::Travelling,
            Move::Travel(area) => {
                state.area = area;
                self.return_to_area(state);
            }
            Move::Branch(chosen) if self.branch(chosen).test.is_some() => {
                state.phase = Phase::Rolling { chosen, riders }
            }
            Move::Branch(chosen) => {
                self.resolve(state, chosen, &riders, dice)?;
            }
            Move::GoBack | Move::Continue => match self.sequel(state) {
                Some(next) => state.phase = Phase::Storylet(next),
                None => self.return_to_area(state),
            },
        }
        Ok(())
    }

    /// Throws the waiting challenge, and gives the faces of its percentile dice.
    pub(super) fn throw(&self, state: &mut State, dice: &mut Dice) -> Result<(Vec<u32>, Fate), StepError> {
        let Phase::Rolling { chosen, riders } = state.phase.clone() else { return Err(StepError::NothingToRoll) };
        self.resolve(state, chosen, &riders, dice)
    }

    pub(super) fn return_to_area(&self, state: &mut State) {
        state.phase = self.autofire(state).map_or(Phase::Area, Phase::Storylet);
    }

    /// The storylet that the outcome being read leads straight to.
    pub(super) fn sequel(&self, state: &State) -> Option<StoryletId> {
        let Phase::Outcome { chosen, fate, .. } = state.phase else { return None };
        self.branch(chosen).outcome(fate).next
    }

    fn draw(&self, state: &State, dice: &mut Dice) -> Option<StoryletId> {
        let mut lot = dice.random_below(self.deck(state).map(|(_, weight)| u64::from(weight)).sum());
        self.deck(state).find_map(|(card, weight)| match lot.checked_sub(weight.into()) {
            Some(rest) => {
                lot = rest;
                None
            }
            None => Some(card),
        })
    }

    /// Rolls for a branch and applies its outcome. The state is left as it was if a loaded face does not fit its die.
    fn resolve(
        &self,
        state: &mut State,
        chosen: Chosen,
        riders: &[Effect],
        dice: &mut Dice,
    ) -> Result<(Vec<u32>, Fate), StepError> {
        let branch = self.branch(chosen);
        let mut faces = Vec::new();
        let mut passes = |percent| -> Result<bool, StepError> {
            let face = dice.throw(PERCENTILE_DIE)?;
            faces.push(face);
            Ok(face <= percent)
        };
        let fate = match branch.test {
            Some(test) if !passes(test.chance(&self.rules.odds, &state.standings))? => Fate::Failure,
            _ if branch.rare > 0 && passes(branch.rare)? => Fate::RareSuccess,
            _ => Fate::Success,
        };
        let outcome = branch.outcome(fate);

        let mut standings = state.standings.clone();
        let mut is_touched = vec![false; standings.len()];
        let mut changes = Vec::new();
        for &Effect { quality, amount } in outcome.effects.iter().chain(riders) {
            let before = standings[quality.0];
            standings[quality.0] = match amount {
                Amount::Set(level) => self[quality].at(level),
                Amount::Gain(points) => self[quality].after(before, throw_for(points, dice)?),
                Amount::Lose(points) => self[quality].after(before, -throw_for(points, dice)?),
            };
            if !std::mem::replace(&mut is_touched[quality.0], true) {
                changes.push(Change { quality, before });
            }
        }
        changes.retain(|change| change.before != standings[change.quality.0]);

        state.standings = standings;
        state.hand.retain(|card| *card != chosen.storylet);
        state.area = outcome.move_to.unwrap_or(state.area);
        state.phase = Phase::Outcome { chosen, fate, changes };
        Ok((faces, fate))
    }
}

/// Picks a number of points. A range throws a die with a face for each value, and a single number throws none.
fn throw_for(Points { least, most }: Points, dice: &mut Dice) -> Result<i64, StepError> {
    let extra = if most > least { dice.throw((most - least).saturating_add(1))? - 1 } else { 0 };
    Ok(i64::from(least) + i64::from(extra))
}
