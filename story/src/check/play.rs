use std::cell::Cell;
use std::collections::BTreeSet;

use indexmap::IndexMap;
use rustc_hash::FxBuildHasher;

use super::finding::OnLink;
use super::reach::Reach;
use super::{Finding, Map, Route};
use crate::explore::{Graph, Walker};

/// The steps in all of a report's routes together. Past it, findings go without.
const MOST_ROUTE_STEPS: usize = 1_000_000;
/// Searching this many states for a route counts as one step of it.
const STATES_PER_STEP: usize = 16;

/// A story's map, with what play can reach of it.
pub(super) struct Play<'a> {
    pub map: &'a Map,
    pub graph: &'a Graph,
    pub reach: &'a Reach,
    pub walker: &'a dyn Walker,
    /// The steps in the routes that have been made.
    pub steps: Cell<usize>,
}

impl Play<'_> {
    /// Gives a finding on this page its route. False if play can never show it.
    pub fn confirm(&self, finding: &mut Finding, page: usize) -> bool {
        let link = match finding.link {
            Some(OnLink::ShownAfter(link)) => Some(link),
            _ => None,
        };
        finding.route = match (&finding.avoids, link) {
            _ if self.steps.get() >= MOST_ROUTE_STEPS => None,
            (Some(avoided), _) => match self.links_avoiding(avoided, page, link) {
                Some(links) => Some(self.walker.route(&links)),
                None => return !self.graph.is_complete(),
            },
            (None, Some(link)) => self.route_through(page, link),
            (None, None) => self.route_to(page),
        };
        true
    }

    pub fn route_to(&self, page: usize) -> Option<Route> {
        self.route((*self.reach.pages.get(page)?)?, None)
    }

    /// The route through a link; or to its page, if it cannot be taken.
    pub fn route_through(&self, page: usize, link: usize) -> Option<Route> {
        match self.reach.links[page].get(link).copied().flatten() {
            Some((state, _)) => self.route(state, Some(link)),
            None => self.route_to(page),
        }
    }

    /// The route to a state, and on through a link of it.
    pub fn route(&self, state: usize, link: Option<usize>) -> Option<Route> {
        let mut links = (self.steps.get() < MOST_ROUTE_STEPS).then(|| self.graph.links_to(state))?;
        links.extend(link);
        self.steps.set(self.steps.get() + links.len());
        Some(self.walker.route(&links))
    }

    /// A shortest way to a page, and on through its link if one is given, that takes none of `avoided`.
    fn links_avoiding(
        &self,
        avoided: &BTreeSet<(usize, usize)>,
        page: usize,
        link: Option<usize>,
    ) -> Option<Vec<usize>> {
        // For each state, the position here of the one that it was reached from, and by which link.
        let mut reached = IndexMap::<_, _, FxBuildHasher>::from_iter([(0, (0, 0))]);
        let mut position = 0;
        loop {
            let state = *reached.get_index(position)?.0;
            let (here, edges) = (self.graph.page(state), self.graph.edges(state));
            if here == page && link.is_none_or(|link| edges.iter().any(|edge| edge.link() == link)) {
                break;
            }
            for edge in edges.iter().filter(|edge| !avoided.contains(&(here, edge.link()))) {
                reached.entry(edge.to()).or_insert((position, edge.link()));
            }
            self.steps.set(self.steps.get() + usize::from(position % STATES_PER_STEP == 0));
            position += 1;
        }
        let back = std::iter::successors(Some(position), |&at| Some(reached[at].0)).take_while(|&at| at != 0);
        let mut links: Vec<_> = link.into_iter().chain(back.map(|at| reached[at].1)).collect();
        links.reverse();
        self.steps.set(self.steps.get() + links.len());
        Some(links)
    }
}
