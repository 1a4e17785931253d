use std::cell::{Cell, OnceCell};
use std::collections::HashMap;

use super::play::Play;
use super::reach::Reach;
use super::{Effort, Finding, Inspection, Map, Report, Route, mend};
use crate::explore::{Explorer, Graph, SceneSampler};
use crate::odds::{self, Inexact, Odds};
use crate::{Source, Story};

/// A story with every state that play can reach, from which come its findings and its odds.
pub struct Study<'a> {
    inspection: Inspection,
    explorer: Explorer,
    /// For each page, how well a run turns out if it ends there, from 0 to 1.
    merits: Vec<f64>,
    graph: Option<Graph>,
    reach: OnceCell<Reach>,
    effort: Effort<'a>,
}

impl<'a> Study<'a> {
    /// Studies a story that was loaded from `path` in `source`.
    pub fn new(story: &Story, source: &dyn Source, path: &str, effort: Effort<'a>) -> Self {
        let mut inspection = (story.format.definition().authoring.inspect)(source, path).unwrap_or_default();
        mend::locate(&mut inspection.findings, source);
        let explorer = story.format.clone().explorer().unwrap_or_else(|| Explorer::simulated(SceneSampler::new(story)));
        let is_mapped = inspection.map.pages.len() == story.page_ids().len();
        let graph = explorer.walker.as_ref().filter(|_| is_mapped).map(|walker| walker.walk(effort));
        let mut study =
            Self { inspection, explorer, merits: odds::merits(story), graph, reach: OnceCell::new(), effort };
        study.inspection.map.cover(story.page_ids(), path);
        study
    }

    /// The story's pages and links.
    pub fn map(&self) -> &Map {
        &self.inspection.map
    }

    /// Returns every finding, including `more` that the host has made, such as those about media.
    pub fn report(&self, more: Vec<Finding>) -> Report {
        let mut findings = [self.inspection.findings.clone(), more].concat();
        let Some(play) = self.play() else { return Report::of(findings) };
        let unreached = self.never_reached(&play, &findings);
        findings.extend([play.stranded(), play.cut_short(), play.closed_loops(), unreached].concat());
        let mut report = Report::of(findings);
        let pages: HashMap<_, _> = self.map().pages.iter().map(|page| page.id.as_str()).zip(0..).collect();
        report.findings.retain_mut(|finding| {
            let page = finding.page.as_deref().and_then(|id| pages.get(id)).filter(|_| finding.route.is_none());
            page.is_none_or(|&page| play.confirm(finding, page))
        });
        report
    }

    /// A shortest way to the page at this index of the map, if one was found.
    pub fn route_to(&self, page: usize) -> Option<Route> {
        self.play()?.route_to(page)
    }

    /// Works out the chance of each outcome, exactly if possible and otherwise by simulation.
    pub fn odds(&mut self) -> Odds {
        let merits = &self.merits;
        let reason = match &self.graph {
            None => Inexact::OpenEnded,
            Some(graph) if !graph.is_complete() || !odds::can_solve(graph, self.effort) => Inexact::TooManyStates,
            Some(graph) => match odds::exact(graph, merits, self.effort) {
                Some(odds) => return odds,
                None => Inexact::TangledLoops,
            },
        };
        let mut odds = odds::simulate(self.explorer.sampler.as_mut(), merits, reason, self.effort);
        // If the states are unbounded, as in a loop that heals, those near the start often hold the best play.
        let nearest = Effort { states: self.effort.states / 20, memory: self.effort.memory / 2, ..self.effort };
        let proven =
            self.explorer.walker.as_ref().and_then(|walker| odds::proven_best(&walker.walk(nearest), merits, nearest));
        if let Some(proven) = proven.filter(|proven| proven.survival >= odds.best.survival) {
            odds.best = proven;
        }
        odds
    }

    /// Reports what play never reaches, even after an ending or a death, or under another player's name.
    fn never_reached(&self, play: &Play, known: &[Finding]) -> Vec<Finding> {
        let in_one_run = play.never_reached(known);
        let may_be_wrong = play.graph.is_complete() && !in_one_run.is_empty();
        let Some(graph) = may_be_wrong.then(|| play.walker.walk_widely(self.effort)).flatten() else {
            return in_one_run;
        };
        Play { graph: &graph, reach: &Reach::of(&graph, play.map), steps: Cell::new(0), ..*play }.never_reached(known)
    }

    fn play(&self) -> Option<Play<'_>> {
        let graph = self.graph.as_ref()?;
        let walker = self.explorer.walker.as_deref()?;
        let map = self.map();
        Some(Play { map, graph, reach: self.reach.get_or_init(|| Reach::of(graph, map)), walker, steps: Cell::new(0) })
    }
}
