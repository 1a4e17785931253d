//! Solves a loop: a Markov chain that every run leaves sooner or later.
//!
//! Elimination is exact however seldom the loop is left, and never subtracts (the method of Grassmann, Taksar and
//! Heyman). Where it would fill in too many entries, iterative sweeps take over, and stop at a proven error bound.

use std::cell::Cell;
use std::cmp::Reverse;
use std::collections::BinaryHeap;

/// The share of runs that the sweeps may leave unaccounted for.
const TOLERANCE: f64 = 1e-13;
const MOST_ENTRIES: usize = 8_000_000;
const MOST_ELIMINATION_WORK: usize = 200_000_000;

pub(super) struct Work {
    /// The budget of multiplications that is left. Solving is abandoned when it runs out.
    left: Cell<usize>,
    /// How many entries elimination may fill in.
    most_entries: usize,
}

impl Work {
    /// Makes the budget for a graph of this many states, with `memory` bytes free.
    pub fn new(states: usize, memory: usize) -> Self {
        let left = Cell::new(states.saturating_mul(1000).max(MOST_ELIMINATION_WORK));
        // An entry may have as much again reserved behind it, and the graph has most of the memory.
        Self { left, most_entries: MOST_ENTRIES.min(memory / (8 * size_of::<(usize, f64)>())) }
    }

    pub fn spend(&self, amount: usize) -> Option<()> {
        self.left.set(self.left.get().checked_sub(amount)?);
        Some(())
    }
}

/// The steps from one state.
#[derive(Default)]
pub(super) struct Row {
    /// States within the loop, each with its chance.
    pub inside: Vec<(usize, f64)>,
    /// The chance of leaving the loop.
    pub leak: f64,
}

/// A row once every earlier state has been eliminated from it.
struct Reduced {
    earlier: Vec<(usize, f64)>,
    later: Vec<(usize, f64)>,
    leak: f64,
    /// The chance of moving on and not back to the same state.
    pivot: f64,
}

pub(super) struct Chain<'a> {
    rows: Vec<Row>,
    reduced: Option<Vec<Reduced>>,
    work: &'a Work,
}

impl<'a> Chain<'a> {
    pub fn new(rows: Vec<Row>, work: &'a Work) -> Self {
        Self { reduced: eliminate(&rows, work), rows, work }
    }

    /// For each state, the sum of `gains` that a run from it collects before it leaves, on average.
    pub fn expected(&self, mut gains: Vec<f64>) -> Option<Vec<f64>> {
        let Some(reduced) = &self.reduced else { return self.expected_by_sweeps(&gains) };
        for (state, row) in reduced.iter().enumerate() {
            gains[state] += dot(&row.earlier, &gains);
        }
        for (state, row) in reduced.iter().enumerate().rev() {
            gains[state] = (gains[state] + dot(&row.later, &gains)) / row.pivot;
        }
        Some(gains)
    }

    /// How often each state is visited, given the chance of entering the loop at each.
    pub fn visits(&self, mut flow: Vec<f64>) -> Option<Vec<f64>> {
        let Some(reduced) = &self.reduced else { return self.visits_by_sweeps(flow) };
        for (state, row) in reduced.iter().enumerate() {
            flow[state] /= row.pivot;
            spread(flow[state], &row.later, &mut flow);
        }
        for (state, row) in reduced.iter().enumerate().rev() {
            spread(flow[state], &row.earlier, &mut flow);
        }
        Some(flow)
    }

    fn expected_by_sweeps(&self, gains: &[f64]) -> Option<Vec<f64>> {
        let mut sums = vec![0.0; gains.len()];
        let mut staying = vec![1.0; gains.len()];
        while staying.iter().any(|&chance| chance > TOLERANCE) {
            for (state, row) in self.rows.iter().enumerate() {
                self.work.spend(2 * row.inside.len() + 2)?;
                sums[state] = gains[state] + dot(&row.inside, &sums);
                staying[state] = dot(&row.inside, &staying);
            }
        }
        Some(sums)
    }

    fn visits_by_sweeps(&self, mut flow: Vec<f64>) -> Option<Vec<f64>> {
        let mut visits = vec![0.0; flow.len()];
        let entered = flow.iter().sum::<f64>();
        while flow.iter().sum::<f64>() > TOLERANCE * entered {
            for (state, row) in self.rows.iter().enumerate().rev() {
                self.work.spend(row.inside.len() + 2)?;
                let here = std::mem::take(&mut flow[state]);
                visits[state] += here;
                spread(here, &row.inside, &mut flow);
            }
        }
        Some(visits)
    }
}

fn eliminate(rows: &[Row], work: &Work) -> Option<Vec<Reduced>> {
    let mut reduced: Vec<Reduced> = Vec::with_capacity(rows.len());
    let mut sums = vec![0.0; rows.len()];
    let mut listed = vec![false; rows.len()];
    let mut pending = BinaryHeap::new();
    let mut entries = 0;
    let mut spent = 0;
    for (state, row) in rows.iter().enumerate() {
        let mut result = Reduced { earlier: Vec::new(), later: Vec::new(), leak: row.leak, pivot: 0.0 };
        let mut terms = row.inside.as_slice();
        let mut factor = 1.0;
        loop {
            spent += terms.len();
            work.spend(terms.len())?;
            for &(to, chance) in terms {
                sums[to] += factor * chance;
                if !std::mem::replace(&mut listed[to], true) {
                    pending.push(Reverse(to));
                }
            }
            let Some(Reverse(to)) = pending.pop() else { break };
            let chance = std::mem::take(&mut sums[to]);
            listed[to] = false;
            terms = &[];
            if let Some(earlier) = reduced.get(to) {
                terms = &earlier.later;
                factor = chance / earlier.pivot;
                result.leak += factor * earlier.leak;
                result.earlier.push((to, factor));
            } else if to > state {
                result.later.push((to, chance));
            }
        }
        result.pivot = result.leak + result.later.iter().map(|&(_, chance)| chance).sum::<f64>();
        entries += result.earlier.len() + result.later.len();
        if entries > work.most_entries || spent > MOST_ELIMINATION_WORK || result.pivot < 1e-250 {
            return None;
        }
        reduced.push(result);
    }
    Some(reduced)
}

fn dot(terms: &[(usize, f64)], values: &[f64]) -> f64 {
    terms.iter().map(|&(index, weight)| weight * values[index]).sum()
}

fn spread(amount: f64, terms: &[(usize, f64)], into: &mut [f64]) {
    for &(index, weight) in terms.iter() {
        into[index] += amount * weight;
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn sweeps_agree_with_elimination() {
        let rows = || {
            let row = |state: usize| Row {
                inside: vec![((state + 1) % 9, 0.5), (state * 4 % 9, 0.25), (state, 0.125)],
                leak: 0.125,
            };
            (0..9).map(row).collect()
        };
        let work = Work::new(0, usize::MAX);
        let eliminated = Chain::new(rows(), &work);
        let swept = Chain { rows: rows(), reduced: None, work: &work };
        assert!(eliminated.reduced.is_some());
        let given: Vec<_> = (0..9).map(f64::from).collect();
        for solve in [Chain::expected, Chain::visits] {
            let [exact, near] = [&eliminated, &swept].map(|chain| solve(chain, given.clone()).unwrap());
            assert!(exact.iter().zip(&near).all(|(exact, near)| (exact - near).abs() < 1e-9), "{exact:?} {near:?}");
        }
    }
}
