//! How a story's runs end: under random play, and under the best play.

mod best;
mod chain;
mod exact;
mod flow;
mod learn;
mod simulate;

pub(crate) use exact::{can_solve, exact, proven_best};
pub(crate) use simulate::simulate;

use std::collections::HashMap;

use crate::Story;
use crate::scene::Verdict;

/// For each page, how well a run turns out if it ends there: 1 for a good ending, 0 for a bad one, and else a half.
pub(crate) fn merits(story: &Story) -> Vec<f64> {
    let verdicts: HashMap<_, _> = story.endings().iter().map(|ending| (&ending.id, ending.verdict)).collect();
    let merit = |id| match verdicts.get(id) {
        Some(Some(Verdict::Good)) => 1.0,
        Some(Some(Verdict::Bad)) => 0.0,
        _ => 0.5,
    };
    story.page_ids().iter().map(merit).collect()
}

/// The chances of a story. A run ends at its first ending or death. Pages are given by their index on the map.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Odds {
    /// For each page, the chance that random play has its ending there.
    pub endings: Vec<f64>,
    /// For each page, the chance that it is the last that random play sees before dying.
    pub deaths: Vec<f64>,
    /// The chance that random play gets into a state from which it can never end.
    pub stuck: f64,
    /// The best way to play. From a simulation it is the best that was found, and there may be a better.
    pub best: BestPlay,
    /// How the figures were found.
    pub method: Method,
}

impl Odds {
    /// The chance that random play dies.
    pub fn death(&self) -> f64 {
        self.deaths.iter().fold(0.0, |sum, chance| sum + chance)
    }

    /// How far from the truth a chance may be, with 95 % confidence: the farther end of its Wilson interval.
    pub fn margin(&self, chance: f64) -> f64 {
        const Z: f64 = 1.96;
        let Method::Simulated(Simulation { runs, .. }) = self.method else { return 0.0 };
        let runs = runs as f64;
        let pull = Z * Z / runs;
        let half = Z * (chance * (1.0 - chance) / runs + pull / (4.0 * runs)).max(0.0).sqrt() / (1.0 + pull);
        half + ((chance + pull / 2.0) / (1.0 + pull) - chance).abs()
    }
}

/// The choices that are likeliest to reach an ending alive. Of equally safe ones it takes those that end best, where
/// the story says which endings are good, and then the quickest.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct BestPlay {
    /// The chance of reaching an ending.
    pub survival: f64,
    /// The choices to take, in the order of play. A page has several entries if the best choice there depends on how
    /// the run has gone.
    pub choices: Vec<BestChoice>,
}

/// A choice that the best play takes.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct BestChoice {
    /// The index of the page on the map.
    pub page: usize,
    /// The choice's index among the page's links.
    pub link: usize,
    /// How many times a run takes the choice, on average.
    pub times: f64,
    /// The lowest and highest health at this choice, if known. Health too high to ever run out is `i32::MAX`.
    pub health: Option<(i32, i32)>,
}

/// How odds were found.
#[derive(Clone, Debug, PartialEq)]
pub enum Method {
    /// The odds were solved for every reachable state.
    Exact {
        /// The number of states. Those that differ only in what can no longer matter count as one.
        states: usize,
    },
    /// The odds were estimated by playing many times.
    Simulated(Simulation),
}

/// What a simulation saw of random play.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Simulation {
    /// Why the odds are not exact.
    pub reason: Inexact,
    /// How many runs were played.
    pub runs: usize,
    /// The steps after which a run was given up as stuck.
    pub longest_run: usize,
    /// The share of runs that came to a page with nothing open. The other stuck runs were still going.
    pub stranded: f64,
    /// For each page, the share of runs that saw it.
    pub seen: Vec<f64>,
    /// The peak level of each of the story's numbers, if the format reports them.
    pub peaks: Vec<Peak>,
}

/// Why odds had to be simulated.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Inexact {
    /// The format is open-ended.
    OpenEnded,
    /// The story has more states than the budget.
    TooManyStates,
    /// The story's loops take too long to solve.
    TangledLoops,
}

/// The highest level that a number reached in a run.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Peak {
    /// The number's name.
    pub name: String,
    /// The median of the runs' peaks.
    pub median: i32,
    /// The highest peak in any run.
    pub highest: i32,
}
