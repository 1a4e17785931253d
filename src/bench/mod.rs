//! What `tools/benches/run` measures from inside the program. It is built only with the feature `bench`.

pub mod idle;
pub mod picture;
pub mod soak;
pub mod stick;
pub mod turns;
mod usage;

use std::hash::{DefaultHasher, Hash, Hasher};

/// A random number generator that makes the same choices on every run with the same seed.
struct SeededRandom {
    seed: u64,
    draws: u64,
}

impl SeededRandom {
    fn new(seed: u64) -> Self {
        Self { seed, draws: 0 }
    }

    fn below(&mut self, limit: usize) -> usize {
        let mut hasher = DefaultHasher::new();
        (self.seed, self.draws).hash(&mut hasher);
        self.draws += 1;
        (hasher.finish() % limit as u64) as usize
    }

    fn one_in(&mut self, times: usize) -> bool {
        self.below(times) == 0
    }

    fn among<'a, T>(&mut self, things: &'a [T]) -> &'a T {
        &things[self.below(things.len())]
    }
}
