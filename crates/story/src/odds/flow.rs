//! Follows runs through the graph of states, a component at a time.

use super::chain::{Chain, Row, Work};
use crate::explore::{Components, Edge, Graph, Kind};

/// For each state with a choice, the index of the edge to take. `None` stands for random play.
pub(super) type Policy<'a> = Option<&'a [u32]>;

pub(super) struct Flow<'a> {
    pub graph: &'a Graph,
    pub components: Components,
    /// Whether a run can come to an end from each state. Where it cannot, it stops and counts as stuck.
    pub can_end: Vec<bool>,
    pub work: Work,
    /// Each state's position within its component.
    positions: Vec<u32>,
}

impl<'a> Flow<'a> {
    pub fn new(graph: &'a Graph, work: Work) -> Self {
        let components = graph.components();
        let mut can_end = vec![false; graph.states().len()];
        let mut positions = vec![0; graph.states().len()];
        for component in components.iter() {
            let ends = component.iter().map(|&state| state as usize).any(|state| {
                matches!(graph.kind(state), Kind::Ending | Kind::Death)
                    || graph.edges(state).iter().any(|edge| can_end[edge.to()])
            });
            for (position, &state) in (0..).zip(component) {
                can_end[state as usize] = ends;
                positions[state as usize] = position;
            }
        }
        Self { graph, components, can_end, work, positions }
    }

    /// Returns the components in which runs continue and can still end, those nearest the end first.
    pub fn live_components(&self) -> impl DoubleEndedIterator<Item = &[u32]> {
        let goes_on = |state: usize| self.can_end[state] && !self.graph.edges(state).is_empty();
        self.components.iter().filter(move |component| goes_on(component[0] as usize))
    }

    pub fn steps(&self, state: usize, policy: Policy) -> impl Iterator<Item = (usize, f64)> + use<'a> {
        let edges = self.graph.edges(state);
        let taken = policy.filter(|_| self.graph.kind(state) == Kind::Choosing).map(|policy| policy[state] as usize);
        let edges = taken.map_or(edges, |taken| &edges[taken..=taken]);
        edges.iter().map(move |edge: &Edge| (edge.to(), if taken.is_some() { 1.0 } else { edge.chance }))
    }

    /// Returns the position of `to` within its component, if `from` is in the same component.
    pub fn position_in_same_component(&self, from: usize, to: usize) -> Option<usize> {
        (self.components.rank(from) == self.components.rank(to)).then(|| self.positions[to] as usize)
    }

    pub fn chain(&self, component: &[u32], policy: Policy) -> Chain<'_> {
        let row = |&state: &u32| {
            let mut row = Row::default();
            for (to, chance) in self.steps(state as usize, policy) {
                match self.position_in_same_component(state as usize, to) {
                    Some(position) => row.inside.push((position, chance)),
                    None => row.leak += chance,
                }
            }
            row
        };
        Chain::new(component.iter().map(row).collect(), &self.work)
    }

    /// How often a run is in each state, on average.
    pub fn visits(&self, policy: Policy) -> Option<Vec<f64>> {
        let mut visits = vec![0.0; self.graph.states().len()];
        visits[0] = 1.0;
        for component in self.live_components().rev() {
            let states = || component.iter().map(|&state| state as usize);
            if self.graph.is_loop(component) && states().any(|state| visits[state] > 0.0) {
                let solved = self.chain(component, policy).visits(states().map(|state| visits[state]).collect())?;
                for (state, times) in states().zip(solved) {
                    visits[state] = times;
                }
            }
            for state in states() {
                for (to, chance) in self.steps(state, policy) {
                    if self.position_in_same_component(state, to).is_none() {
                        visits[to] += visits[state] * chance;
                    }
                }
            }
        }
        Some(visits)
    }
}
