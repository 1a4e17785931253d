//! Learns good choices from simulated runs, where there are too many states to solve for the best.

use indexmap::IndexMap;
use rand::RngExt;
use rand_xoshiro::Xoshiro256PlusPlus;
use rustc_hash::FxBuildHasher;

use super::simulate::{End, Player, Simulator};
use super::{BestChoice, BestPlay};
use crate::explore::Open;

/// The share of random picks in each round of learning.
const EXPLORATION_RATES: [f64; 6] = [1.0, 0.5, 0.3, 0.2, 0.1, 0.1];
/// The discount on an ending for each pick before it, so that going round a loop scores worse than leaving it.
const PATIENCE: f64 = 0.995;
/// The share of earlier rounds' scores that is kept. They count for less because those rounds played worse.
const MEMORY: f64 = 0.3;

/// A value for each page and link.
#[derive(Default)]
struct ByChoice<T>(Vec<Vec<T>>);

impl<T: Copy + Default> ByChoice<T> {
    fn get(&self, (page, link): (usize, usize)) -> T {
        self.0.get(page).and_then(|links| links.get(link)).copied().unwrap_or_default()
    }

    fn entry(&mut self, (page, link): (usize, usize)) -> &mut T {
        self.0.resize_with(self.0.len().max(page + 1), Vec::new);
        let links = &mut self.0[page];
        links.resize(links.len().max(link + 1), T::default());
        &mut links[link]
    }
}

#[derive(Default)]
struct Learner {
    /// The total score of the runs that took each choice, and the number of those runs.
    scores: ByChoice<(f64, f64)>,
    curiosity: f64,
    taken: Vec<(usize, usize)>,
}

impl Player for Learner {
    fn pick(&mut self, page: usize, open: &[Open], random: &mut Xoshiro256PlusPlus) -> Open {
        let worth = |open: &Open| match self.scores.get((page, open.link)) {
            (_, 0.0) => 0.0,
            (worth, runs) => worth / runs,
        };
        let any = open[random.random_range(0..open.len() as u32) as usize];
        let best = open.iter().fold(any, |best, other| if worth(other) > worth(&best) { *other } else { best });
        let picked = if random.random_bool(self.curiosity) { any } else { best };
        self.taken.extend((open.len() > 1).then_some((page, picked.link)));
        picked
    }
}

/// Learns over about `runs` runs, then measures what it has learnt on as many fresh ones.
pub(super) fn best_play(table: &mut Simulator, runs: usize, merits: &[f64]) -> BestPlay {
    let mut learner = Learner::default();
    // Limit the steps, since runs that never end would otherwise cost far more than the random runs did.
    let steps = table.steps * 2;
    for curiosity in EXPLORATION_RATES {
        learner.curiosity = curiosity;
        for (worth, runs) in learner.scores.0.iter_mut().flatten() {
            *worth *= MEMORY;
            *runs *= MEMORY;
        }
        let until = table.steps + steps / EXPLORATION_RATES.len();
        while table.steps <= until {
            let (end, page) = table.play(&mut learner);
            let mut worth = if end == End::Ending { 0.5 + merits[page] } else { 0.0 };
            for choice in learner.taken.drain(..).rev() {
                let score = learner.scores.entry(choice);
                *score = (score.0 + worth, score.1 + 1.0);
                worth *= PATIENCE;
            }
        }
    }

    // A player who chooses by page alone can loop for ever, so a rare random pick breaks the loop.
    learner.curiosity = 0.002;
    let mut survived = 0;
    let mut counts = IndexMap::<_, usize, FxBuildHasher>::default();
    let until = table.steps + 4 * steps;
    for _ in 0..runs {
        // A run that the step budget leaves no room for counts as lost, which keeps the figure a lower bound.
        survived += usize::from(table.steps <= until && table.play(&mut learner).0 == End::Ending);
        for choice in learner.taken.drain(..) {
            *counts.entry(choice).or_default() += 1;
        }
    }
    let choice = |((page, link), count)| BestChoice { page, link, times: count as f64 / runs as f64, health: None };
    let choices = counts.into_iter().map(choice).filter(|choice| survived > 0 && choice.times > 0.02).collect();
    BestPlay { survival: survived as f64 / runs as f64, choices }
}
