//! Random play for the odds, with no scenes built.

use std::collections::HashMap;
use std::sync::Arc;

use super::formula::Effect;
use super::game::{Game, StoryletId};
use super::moves::Move;
use super::running_elements::RunningElements;
use super::state::{Phase, State};
use crate::Dice;
use crate::explore::{Open, Position, Sampler};

/// Running code is slow, so a storylet's elements are played this many times, and later visits reuse the results.
const SAMPLES: usize = 8;
/// The most random presses to try. An element that is still not ready after them is used as it is.
const MOST_PRESSES: usize = 300;

pub(super) struct RandomPlayer {
    game: Arc<Game>,
    state: State,
    riders: HashMap<StoryletId, Vec<Vec<Effect>>>,
}

impl RandomPlayer {
    pub fn new(game: Arc<Game>) -> Self {
        Self { state: game.begin(), game, riders: HashMap::new() }
    }

    fn riders(&mut self, storylet: StoryletId, dice: &mut Dice) -> Vec<Effect> {
        if self.game[storylet].elements.is_empty() {
            return Vec::new();
        }
        let samples = self.riders.entry(storylet).or_default();
        if samples.len() < SAMPLES {
            samples.push(press_at_random(&self.game, &self.state, dice).effects(&self.game));
            return samples[samples.len() - 1].clone();
        }
        samples[dice.random_below(SAMPLES as u64) as usize].clone()
    }
}

/// Runs the elements as a host does, and presses at random. Once they are ready, stopping is as likely as any one control.
fn press_at_random(game: &Game, state: &State, dice: &mut Dice) -> RunningElements {
    let Some(engine) = &game.engine else { return RunningElements::default() };
    let (mut elements, components) = RunningElements::awaiting(game, state);
    let mut running = HashMap::new();
    for (index, component) in components {
        match engine.start(&component) {
            Ok((element, face)) => {
                running.insert(index, element);
                elements.show(index, Ok(face));
            }
            Err(reason) => elements.show(index, Err(reason)),
        }
    }
    for _ in 0..MOST_PRESSES {
        let open: Vec<_> =
            elements.controls().enumerate().filter(|(_, control)| control.enabled).map(|(at, _)| at).collect();
        let outcomes = open.len() + usize::from(elements.not_ready().is_none());
        let Some(control) = open.get(dice.random_below(outcomes as u64) as usize) else { break };
        if let Some((index, own_control)) = elements.press(*control)
            && let Some(element) = running.get_mut(&index)
        {
            elements.show(index, element.press(own_control));
        }
    }
    elements
}

impl Sampler for RandomPlayer {
    fn restart(&mut self) {
        self.state = self.game.begin();
    }

    fn page(&self) -> usize {
        self.state.storylet().map_or(self.state.area.0, |storylet| self.game.page_of(storylet))
    }

    /// Going back is offered only when nothing else is open, since it only undoes the last pick.
    fn position(&self) -> Position {
        if matches!(self.state.phase, Phase::Rolling { .. }) {
            return Position::Rolling;
        }
        let mut open = Vec::new();
        for (option, listed) in self.game.moves(&self.state).into_iter().enumerate() {
            if self.game.allows(&self.state, listed) && (listed != Move::GoBack || open.is_empty()) {
                open.push(Open { link: option, option });
            }
        }
        Position::Choosing(open)
    }

    fn choose(&mut self, open: Open, dice: &mut Dice) {
        let chosen = self.game.moves(&self.state)[open.option];
        let riders = if let Move::Branch(branch) = chosen { self.riders(branch.storylet, dice) } else { Vec::new() };
        // Only a loaded face can be refused, and these dice have none.
        let _ = self.game.make(&mut self.state, chosen, riders, dice);
    }

    fn roll(&mut self, dice: &mut Dice) {
        let _ = self.game.throw(&mut self.state, dice);
    }

    fn levels(&self, each: &mut dyn FnMut(&str, i32)) {
        for (id, quality) in self.game.each_quality() {
            each(&quality.id, self.state.standings[id.0].level);
        }
    }
}
