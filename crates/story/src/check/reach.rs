use super::Map;
use crate::explore::{Graph, Kind};

/// The pages and links that play can reach, each with the state nearest to the start that shows it.
pub(super) struct Reach {
    pub pages: Vec<Option<usize>>,
    /// For each page and link, a state in which it can be taken, and the state that it leads to from there.
    pub links: Vec<Vec<Option<(usize, usize)>>>,
    pub stranded: Vec<Option<usize>>,
    /// For each page, a state in which the run ends there.
    pub ended: Vec<Option<usize>>,
    /// For each page, whether a step from it can kill the player.
    pub deadly: Vec<bool>,
}

impl Reach {
    pub fn of(graph: &Graph, map: &Map) -> Self {
        let mut reach = Self {
            pages: vec![None; map.pages.len()],
            links: map.pages.iter().map(|page| vec![None; page.links.len()]).collect(),
            stranded: vec![None; map.pages.len()],
            ended: vec![None; map.pages.len()],
            deadly: vec![false; map.pages.len()],
        };
        for state in graph.states() {
            let page = graph.page(state);
            reach.pages[page].get_or_insert(state);
            match graph.kind(state) {
                Kind::Stranded => reach.stranded[page] = reach.stranded[page].or(Some(state)),
                Kind::Ending => reach.ended[page] = reach.ended[page].or(Some(state)),
                _ => {}
            }
            for edge in graph.edges(state) {
                let is_fatal = graph.kind(edge.to()) == Kind::Death;
                reach.deadly[page] |= is_fatal;
                // Prefer a state in which the player survives the link, since that shows more of what follows.
                if let Some(taken) = reach.links[page].get_mut(edge.link())
                    && taken.is_none_or(|(_, to)| graph.kind(to) == Kind::Death && !is_fatal)
                {
                    *taken = Some((state, edge.to()));
                }
            }
        }
        reach
    }
}
