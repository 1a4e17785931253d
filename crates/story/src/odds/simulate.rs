//! Odds from many seeded runs.

use rand::{RngExt, SeedableRng};
use rand_xoshiro::Xoshiro256PlusPlus;

use super::{BestPlay, Inexact, Method, Odds, Peak, Simulation, learn};
use crate::Dice;
use crate::explore::{Effort, Open, Position, Progress, Sampler};

/// The step budget per run. A story whose runs are longer than this on average gets fewer runs.
const STEPS_PER_RUN: usize = 100;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum End {
    Ending,
    Death,
    Stranded,
    StillGoing,
}

/// A simulated player, which picks the options and may observe each step.
pub(super) trait Player {
    fn pick(&mut self, page: usize, open: &[Open], random: &mut Xoshiro256PlusPlus) -> Open;

    fn see(&mut self, _sampler: &dyn Sampler) {}
}

pub(super) struct Simulator<'a> {
    sampler: &'a mut dyn Sampler,
    effort: Effort<'a>,
    dice: Dice,
    random: Xoshiro256PlusPlus,
    longest_run: usize,
    runs: usize,
    pub steps: usize,
}

impl Simulator<'_> {
    /// Plays one run. Returns how it ended, with the ending's page or else the last page before it died or got stuck.
    pub fn play(&mut self, player: &mut impl Player) -> (End, usize) {
        self.runs += 1;
        if self.runs.is_multiple_of(64) {
            (self.effort.progress)(Progress::Simulating(self.runs));
        }
        self.sampler.restart();
        let mut last_page = self.sampler.page();
        for _ in 0..self.longest_run {
            self.steps += 1;
            player.see(self.sampler);
            let page = self.sampler.page();
            match self.sampler.position() {
                Position::Ending => return (End::Ending, page),
                Position::Death => return (End::Death, last_page),
                Position::Choosing(open) if open.is_empty() => return (End::Stranded, last_page),
                Position::Choosing(open) => {
                    self.sampler.choose(player.pick(page, &open, &mut self.random), &mut self.dice);
                }
                Position::Rolling => self.sampler.roll(&mut self.dice),
            }
            last_page = page;
        }
        (End::StillGoing, last_page)
    }
}

pub(crate) fn simulate(sampler: &mut dyn Sampler, merits: &[f64], reason: Inexact, effort: Effort) -> Odds {
    let pages = merits.len();
    let dice = Dice::seeded(effort.seed);
    let random = Xoshiro256PlusPlus::seed_from_u64(!effort.seed);
    let longest_run = (4 * pages).max(2000);
    let mut table = Simulator { sampler, effort, dice, random, longest_run, runs: 0, steps: 0 };
    let mut player = RandomPlayer { run: 0, seen: vec![(0, 0); pages], peaks: Vec::new() };
    let mut endings = vec![0.0; pages];
    let mut deaths = vec![0.0; pages];
    let mut stuck = 0.0;
    let mut stranded = 0.0;
    let most_steps = effort.runs.saturating_mul(STEPS_PER_RUN);
    while player.run == 0 || (player.run < effort.runs && table.steps < most_steps) {
        player.run += 1;
        match table.play(&mut player) {
            (End::Ending, page) => endings[page] += 1.0,
            (End::Death, page) => deaths[page] += 1.0,
            (End::Stranded, _) => {
                stuck += 1.0;
                stranded += 1.0;
            }
            (End::StillGoing, _) => stuck += 1.0,
        }
    }
    let runs = player.run;
    for count in endings.iter_mut().chain(&mut deaths).chain([&mut stuck, &mut stranded]) {
        *count /= runs as f64;
    }
    let seen = player.seen.iter().map(|&(_, count)| count as f64 / runs as f64).collect();
    let peak = |(name, mut levels): (String, Vec<i32>)| {
        levels.sort_unstable();
        Some(Peak { name, median: *levels.get(levels.len() / 2)?, highest: *levels.last()? })
    };
    let peaks = player.peaks.into_iter().filter_map(peak).collect();
    // With no ending to aim for, as in a story that is played on for ever, there is nothing to learn.
    let is_endless = reason == Inexact::OpenEnded && endings.iter().all(|chance| *chance == 0.0);
    let mut best = if is_endless {
        BestPlay { survival: 0.0, choices: Vec::new() }
    } else {
        learn::best_play(&mut table, runs, merits)
    };
    best.survival = best.survival.max(endings.iter().sum::<f64>().min(1.0));
    let method = Method::Simulated(Simulation { reason, runs, longest_run, stranded, seen, peaks });
    Odds { endings, deaths, stuck, best, method }
}

/// Picks at random, and keeps count of what it sees.
struct RandomPlayer {
    /// The number of the current run, counted from 1.
    run: usize,
    /// For each page, the last run that saw it, and how many have.
    seen: Vec<(usize, usize)>,
    /// The name of each number that the sampler reports, with its peak in each run.
    peaks: Vec<(String, Vec<i32>)>,
}

impl Player for RandomPlayer {
    fn pick(&mut self, _page: usize, open: &[Open], random: &mut Xoshiro256PlusPlus) -> Open {
        open[random.random_range(0..open.len() as u32) as usize]
    }

    fn see(&mut self, sampler: &dyn Sampler) {
        let (last_run, count) = &mut self.seen[sampler.page()];
        *count += usize::from(std::mem::replace(last_run, self.run) != self.run);
        let mut index = 0;
        sampler.levels(&mut |name, level| {
            if index == self.peaks.len() {
                self.peaks.push((name.to_owned(), Vec::new()));
            }
            let peaks = &mut self.peaks[index].1;
            peaks.resize(self.run, level);
            peaks[self.run - 1] = peaks[self.run - 1].max(level);
            index += 1;
        });
    }
}
