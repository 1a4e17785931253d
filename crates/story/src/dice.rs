use std::collections::VecDeque;

use rand::{RngExt, SeedableRng};
use rand_xoshiro::Xoshiro256PlusPlus;
use serde::{Deserialize, Serialize};

use crate::StepError;

/// The source of chance in a playthrough: a seeded generator that gives the same faces on every machine.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "SavedDice", try_from = "SavedDice")]
pub struct Dice {
    generator: Xoshiro256PlusPlus,
    loaded: VecDeque<u32>,
}

impl Dice {
    /// Dice whose every throw follows from `seed`.
    pub fn seeded(seed: u64) -> Self {
        Self { generator: Xoshiro256PlusPlus::seed_from_u64(seed), loaded: VecDeque::new() }
    }

    /// Fixes the next faces, in order; after them the generator takes over. They are not saved.
    pub fn load(&mut self, faces: impl IntoIterator<Item = u32>) {
        self.loaded.extend(faces);
    }

    /// Takes back the loaded faces that have not been thrown.
    pub fn unload(&mut self) -> Vec<u32> {
        std::mem::take(&mut self.loaded).into()
    }

    pub(crate) fn throw(&mut self, sides: u32) -> Result<u32, StepError> {
        match self.loaded.pop_front() {
            Some(face) if (1..=sides).contains(&face) => Ok(face),
            Some(face) => Err(StepError::NoSuchFace { face, sides }),
            None => Ok(self.generator.random_range(1..=sides)),
        }
    }

    /// Draws a random number below `limit`. This is not a throw, so it uses up no loaded face.
    pub(crate) fn random_below(&mut self, limit: u64) -> u64 {
        self.generator.random_range(0..limit.max(1))
    }

    /// Returns a copy without the loaded faces, as a save holds it.
    pub(crate) fn unloaded(&self) -> Self {
        Self { generator: self.generator.clone(), loaded: VecDeque::new() }
    }

    /// Winds the generator back, keeping any loaded faces.
    pub(crate) fn rewind_to(&mut self, earlier: &Self) {
        self.generator = earlier.generator.clone();
    }
}

#[derive(Serialize, Deserialize)]
#[serde(transparent)]
struct SavedDice(Xoshiro256PlusPlus);

impl From<Dice> for SavedDice {
    fn from(dice: Dice) -> Self {
        Self(dice.generator)
    }
}

impl TryFrom<SavedDice> for Dice {
    type Error = &'static str;

    fn try_from(SavedDice(generator): SavedDice) -> Result<Self, Self::Error> {
        // The all-zero state would throw 1 for ever. No seed gives it, and it is the only state that never changes.
        let mut advanced = generator.clone();
        advanced.random::<u64>();
        if advanced == generator {
            return Err("the dice generator's state is all zeros");
        }
        Ok(Self { generator, loaded: VecDeque::new() })
    }
}
