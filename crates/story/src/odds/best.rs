//! Finds the best choice in every state, by policy iteration within each loop.
//!
//! It starts from choices that leave the loop, and replaces a choice only with a strictly better one. So it never
//! settles on looping for ever, which would look as safe as any way out.

use std::collections::VecDeque;

use super::flow::Flow;
use crate::explore::Kind;

/// Values whose relative difference is below this count as equal, since the difference is rounding error.
const TIE: f64 = 1e-11;

pub(super) struct Best {
    pub policy: Vec<u32>,
    pub survival: Vec<f64>,
}

pub(super) fn solve(flow: &Flow, merits: &[f64]) -> Option<Best> {
    let graph = flow.graph;
    let mut policy = vec![0; graph.states().len()];
    let mut survival: Vec<_> = graph.states().map(|state| f64::from(graph.kind(state) == Kind::Ending)).collect();
    // Most stories judge no ending, and are spared this goal.
    let has_verdicts = merits.iter().any(|merit| *merit != merits[0]);
    let merit_of = |state| survival[state] * merits[graph.page(state)];
    let mut merit: Vec<_> = graph.states().filter(|_| has_verdicts).map(merit_of).collect();
    // The expected number of steps left, negated so that higher is better, as it is for survival.
    let mut haste = vec![0.0; policy.len()];
    for component in flow.live_components() {
        if graph.is_loop(component) {
            head_for_the_exits(flow, component, &mut policy);
        }
        Goal { flow, per_step: 0.0, allows: &|_, _| true }.maximise(component, &mut survival, &mut policy)?;
        let as_safe = |from: usize, to: usize| !is_better(survival[from], survival[to]);
        if has_verdicts {
            Goal { flow, per_step: 0.0, allows: &as_safe }.maximise(component, &mut merit, &mut policy)?;
        }
        let as_good =
            |from: usize, to: usize| as_safe(from, to) && !(has_verdicts && is_better(merit[from], merit[to]));
        Goal { flow, per_step: -1.0, allows: &as_good }.maximise(component, &mut haste, &mut policy)?;
    }
    Some(Best { policy, survival })
}

fn is_better(value: f64, than: f64) -> bool {
    value > than + TIE * than.abs()
}

struct Goal<'a> {
    flow: &'a Flow<'a>,
    per_step: f64,
    /// Whether a choice from one state to another may be taken.
    allows: &'a dyn Fn(usize, usize) -> bool,
}

impl Goal<'_> {
    fn maximise(&self, component: &[u32], values: &mut [f64], policy: &mut [u32]) -> Option<()> {
        let states = || component.iter().map(|&state| state as usize);
        if !self.flow.graph.is_loop(component) {
            self.improve(component[0] as usize, values, policy);
            return Some(());
        }
        loop {
            // Charge extra for each round, since building its chain costs far more than its multiplications.
            self.flow.work.spend(component.len() * 50)?;
            let gain = |state| {
                let steps = self.flow.steps(state, Some(policy));
                let exits = steps.filter(|&(to, _)| self.flow.position_in_same_component(state, to).is_none());
                self.per_step + exits.map(|(to, chance)| chance * values[to]).sum::<f64>()
            };
            let solved = self.flow.chain(component, Some(policy)).expected(states().map(gain).collect())?;
            for (state, value) in states().zip(solved) {
                values[state] = value;
            }
            if states().filter(|&state| self.improve(state, values, policy)).count() == 0 {
                return Some(());
            }
        }
    }

    /// Takes a better choice if there is one, and says whether there was.
    fn improve(&self, state: usize, values: &mut [f64], policy: &mut [u32]) -> bool {
        let edges = self.flow.graph.edges(state);
        let before = policy[state];
        if self.flow.graph.kind(state) == Kind::Choosing {
            for (index, edge) in (0..).zip(edges).filter(|(_, edge)| (self.allows)(state, edge.to())) {
                if is_better(values[edge.to()], values[edges[policy[state] as usize].to()]) {
                    policy[state] = index;
                }
            }
        }
        let onward: f64 = self.flow.steps(state, Some(policy)).map(|(to, chance)| chance * values[to]).sum();
        values[state] = self.per_step + onward;
        policy[state] != before
    }
}

/// Points every choice along a shortest way out of the loop.
fn head_for_the_exits(flow: &Flow, component: &[u32], policy: &mut [u32]) {
    let mut ways_in = vec![Vec::new(); component.len()];
    let mut queue = VecDeque::new();
    for (position, &state) in component.iter().enumerate() {
        for (index, edge) in (0..).zip(flow.graph.edges(state as usize)) {
            match flow.position_in_same_component(state as usize, edge.to()) {
                Some(to) => ways_in[to].push((position, index)),
                None => queue.push_back((position, index)),
            }
        }
    }
    let mut settled = vec![false; component.len()];
    while let Some((position, index)) = queue.pop_front() {
        if !std::mem::replace(&mut settled[position], true) {
            policy[component[position] as usize] = index;
            queue.extend(&ways_in[position]);
        }
    }
}
