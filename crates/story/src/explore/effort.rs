/// Limits on the work that a study may do, and a callback for its progress.
#[derive(Clone, Copy)]
#[non_exhaustive]
pub struct Effort<'a> {
    /// The most states to walk. Past it, odds are simulated and a check says what it could not prove.
    pub states: usize,
    /// The memory that is free, in bytes. The walk stops short of it, as it does at [`states`](Self::states).
    pub memory: usize,
    /// The most playthroughs to simulate.
    pub runs: usize,
    /// The seed for the simulation's dice.
    pub seed: u64,
    /// Called now and then during long work.
    pub progress: &'a dyn Fn(Progress),
}

impl Default for Effort<'_> {
    fn default() -> Self {
        Self { states: 2_000_000, memory: usize::MAX, runs: 40_000, seed: 0, progress: &|_| () }
    }
}

/// How far long work has come.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Progress {
    /// This many states have been found.
    Walking(usize),
    /// The odds of this many states are being worked out.
    Solving(usize),
    /// This many playthroughs have been simulated.
    Simulating(usize),
}
