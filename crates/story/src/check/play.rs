use std::cell::Cell;
use std::collections::BTreeSet;

use indexmap::IndexMap;
use rustc_hash::FxBuildHasher;

use super::reach::Reach;
use super::{Finding, Map, Route};
use crate::explore::{Graph, Walker};
use crate::findings::OnLink;

/// The limit on the steps in all of a report's routes together. Past it, findings get no route.
const MOST_ROUTE_STEPS: usize = 1_000_000;
/// When a route is searched for, visiting this many states counts as one step against that limit.
const STATES_PER_STEP: usize = 16;

/// A story's map, with what play can reach of it.
pub(super) struct Play<'a> {
    pub map: &'a Map,
    pub graph: &'a Graph,
    pub reach: &'a Reach,
    pub walker: &'a dyn Walker,
    /// How many steps the routes made so far have used.
    pub steps: Cell<usize>,
}

impl Play<'_> {
    /// Gives a finding on this page its route. Returns false if play can never show the finding.
    pub fn confirm(&self, finding: &mut Finding, page: usize) -> bool {
        let link = match finding.link {
            Some(OnLink::ShownAfter(link)) => Some(link),
            _ => None,
        };
        finding.route = match (&finding.avoids, link) {
            _ if self.steps.get() >= MOST_ROUTE_STEPS => None,
            (Some(avoided), _) => match self.links_avoiding(avoided, page, link) {
                Some(links) => self.walker.route(&links),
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

    /// Returns the route through a link, or only to its page if the link cannot be taken.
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
        self.walker.route(&links)
    }

    /// Finds a shortest way to a page, and on through `link` if given, that takes none of the `avoided` links.
    fn links_avoiding(
        &self,
        avoided: &BTreeSet<(usize, usize)>,
        page: usize,
        link: Option<usize>,
    ) -> Option<Vec<usize>> {
        // Maps each visited state to its parent's position in this map, and the link taken from the parent.
        let mut reached = IndexMap::<_, _, FxBuildHasher>::from_iter([(0, (0, 0))]);
        let mut position = 0;
        loop {
            let state = *reached.get_index(position)?.0;
            let here = self.graph.page(state);
            let edges = self.graph.edges(state);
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
