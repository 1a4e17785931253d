use super::{Model, Open, Position};
use crate::Dice;

/// A playthrough that is played over and over, without building its scenes.
pub(crate) trait Sampler {
    fn restart(&mut self);

    /// The index of the current page among the story's page ids.
    fn page(&self) -> usize;

    fn position(&self) -> Position;

    fn choose(&mut self, open: Open, dice: &mut Dice);

    fn roll(&mut self, dice: &mut Dice);

    /// Calls back with the name and value of each number whose peak the odds report, always in the same order.
    fn levels(&self, _each: &mut dyn FnMut(&str, i32)) {}
}

/// How often a simulated run calls `forget`, which takes time and serves only to keep a long run's state small.
const CHOICES_BETWEEN_FORGETTING: usize = 256;

pub(super) struct OfModel<M: Model> {
    state: M::State,
    choices: usize,
    model: M,
}

impl<M: Model> OfModel<M> {
    pub fn new(model: M) -> Self {
        Self { state: model.start(), choices: 0, model }
    }
}

impl<M: Model> Sampler for OfModel<M> {
    fn restart(&mut self) {
        self.state = self.model.start();
    }

    fn page(&self) -> usize {
        self.model.page(&self.state)
    }

    fn position(&self) -> Position {
        self.model.position(&self.state)
    }

    fn choose(&mut self, open: Open, _dice: &mut Dice) {
        self.model.choose(&mut self.state, open);
        self.choices += 1;
        if self.choices.is_multiple_of(CHOICES_BETWEEN_FORGETTING) {
            self.model.forget(&mut self.state);
        }
    }

    fn roll(&mut self, dice: &mut Dice) {
        let mut left = f64::from(dice.throw(u32::MAX).unwrap_or(1) - 1) / f64::from(u32::MAX);
        let mut drawn = 0;
        for (outcome, chance) in self.model.chances(&self.state).into_iter().enumerate() {
            if chance > 0.0 && left >= 0.0 {
                drawn = outcome;
                left -= chance;
            }
        }
        self.model.roll(&mut self.state, drawn);
    }
}
