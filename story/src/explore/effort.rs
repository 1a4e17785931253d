/// How much work a study may take, and who hears of it.
#[derive(Clone, Copy)]
#[non_exhaustive]
pub struct Effort<'a> {
    /// The most states to walk. Past it, odds are simulated and a check says what it could not prove.
    pub states: usize,
    /// The most playthroughs to simulate.
    pub runs: usize,
    /// What the simulation's dice follow from.
    pub seed: u64,
    /// Called now and then during long work.
    pub progress: &'a dyn Fn(Progress),
}

impl Default for Effort<'_> {
    fn default() -> Self {
        Self { states: 2_000_000, runs: 40_000, seed: 0, progress: &|_| () }
    }
}

/// How far long work has come.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Progress {
    /// So many states have been found.
    Walking(usize),
    /// The odds of so many states are being worked out.
    Solving(usize),
    /// So many playthroughs have been simulated.
    Simulating(usize),
}
