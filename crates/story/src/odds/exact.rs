use indexmap::IndexMap;

use super::chain::Work;
use super::flow::Flow;
use super::{BestChoice, BestPlay, Method, Odds, best};
use crate::explore::{Effort, Graph, Kind, Progress};

/// Whether there is the memory to solve a graph, even if all of it is one loop.
pub(crate) fn can_solve(graph: &Graph, effort: Effort) -> bool {
    const BYTES_PER_STATE: usize = 320;
    const BYTES_PER_EDGE: usize = 32;
    graph
        .states()
        .len()
        .saturating_mul(BYTES_PER_STATE)
        .saturating_add(graph.edge_count().saturating_mul(BYTES_PER_EDGE))
        <= effort.memory / 2
}

/// Solves the odds of a complete graph. Returns `None` if its loops take too long to solve.
pub(crate) fn exact(graph: &Graph, merits: &[f64], effort: Effort) -> Option<Odds> {
    let pages = merits.len();
    (effort.progress)(Progress::Solving(graph.states().len()));
    let flow = Flow::new(graph, Work::new(effort.states, effort.memory));
    let visits = flow.visits(None)?;
    let mut endings = vec![0.0; pages];
    let mut deaths = vec![0.0; pages];
    let mut stuck = 0.0;
    for (state, times) in visits.into_iter().enumerate() {
        let page = graph.page(state);
        match graph.kind(state) {
            _ if !flow.can_end[state] => stuck += times,
            Kind::Ending => endings[page] += times,
            Kind::Death if state == 0 => deaths[page] += times,
            _ => {
                let fatal = graph.edges(state).iter().filter(|edge| graph.kind(edge.to()) == Kind::Death);
                for edge in fatal {
                    deaths[page] += times * edge.chance;
                }
            }
        }
    }
    let method = Method::Exact { states: graph.states().len() };
    Some(Odds { endings, deaths, stuck, best: best_play(&flow, merits)?, method })
}

/// Finds the best play that stays within the states of a graph, which need not be complete.
pub(crate) fn proven_best(graph: &Graph, merits: &[f64], effort: Effort) -> Option<BestPlay> {
    let work = can_solve(graph, effort).then(|| Work::new(graph.states().len(), effort.memory))?;
    best_play(&Flow::new(graph, work), merits)
}

fn best_play(flow: &Flow, merits: &[f64]) -> Option<BestPlay> {
    let graph = flow.graph;
    let best = best::solve(flow, merits)?;
    let mut choices = IndexMap::new();
    for (state, times) in flow.visits(Some(&best.policy))?.into_iter().enumerate() {
        let is_a_decision = graph.kind(state) == Kind::Choosing && graph.edges(state).len() > 1;
        if is_a_decision && times > 0.0 && best.survival[state] > 0.0 {
            let page = graph.page(state);
            let link = graph.edges(state)[best.policy[state] as usize].link();
            let health = graph.health(state).map(|health| (health, health));
            let choice = choices.entry((page, link)).or_insert(BestChoice { page, link, times: 0.0, health });
            choice.times += times;
            choice.health = choice.health.zip(health).map(|((low, high), (now, _))| (low.min(now), high.max(now)));
        }
    }
    Some(BestPlay { survival: best.survival[0].min(1.0), choices: choices.into_values().collect() })
}
