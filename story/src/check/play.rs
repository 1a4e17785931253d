use std::cell::Cell;

use super::reach::Reach;
use super::{Map, Route};
use crate::explore::{Graph, Walker};

/// The steps in all of a report's routes together. Past it, findings go without.
const MOST_ROUTE_STEPS: usize = 1_000_000;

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
}
