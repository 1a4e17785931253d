//! What no playthrough can do: open a gate, see a page, reach an ending.

use std::collections::HashSet;

use super::Severity::{Error, Info, Warning};
use super::play::Play;
use super::{Finding, LinkKind, PageKind, Site, listed, quoted};
use crate::findings::OnLink;

impl Play<'_> {
    /// Reports what play never reaches. `known` holds the format's own findings, which may explain a shut gate.
    pub fn never_reached(&self, known: &[Finding]) -> Vec<Finding> {
        let gates = self.shut_gates(known);
        let linked = self.linked();
        let unseen = |page: &usize| linked[*page] && self.reach.pages[*page].is_none();
        let endings = || (0..linked.len()).filter(|&page| self.map.pages[page].kind == PageKind::Ending);
        let lost_endings: Vec<_> = endings().filter(unseen).collect();
        let can_end =
            self.reach.ended.iter().any(Option::is_some) || endings().any(|page| self.reach.pages[page].is_some());
        if !self.graph.is_complete() {
            let mut findings = vec![self.unproven(&gates, &lost_endings)];
            findings.extend((!endings().any(|page| linked[page])).then(|| self.no_ending()));
            return findings;
        }
        let mut findings: Vec<_> = gates.into_iter().map(|(page, link)| self.shut_gate(page, link)).collect();
        let last_links = self.last_links();
        let has_danger = self.map.pages.iter().any(|page| matches!(page.kind, PageKind::Roll | PageKind::Death));
        findings.extend(lost_endings.into_iter().map(|page| self.lost_ending(page, last_links[page], has_danger)));
        findings.extend((!can_end).then(|| self.no_ending()));
        findings.extend(self.lost_pages());
        findings
    }

    fn linked(&self) -> Vec<bool> {
        self.map.reachable(vec![self.map.start], |page, _| !page.closes_the_run())
    }

    fn seen_pages(&self) -> impl Iterator<Item = usize> {
        (0..self.map.pages.len())
            .filter(|&page| self.reach.pages[page].is_some() && !self.map.pages[page].closes_the_run())
    }

    /// Returns the links of the pages that play sees, each as a page index and a link index.
    fn seen_links(&self) -> impl Iterator<Item = (usize, usize)> {
        self.seen_pages().flat_map(|page| (0..self.map.pages[page].links.len()).map(move |link| (page, link)))
    }

    fn shut_gates(&self, known: &[Finding]) -> Vec<(usize, usize)> {
        let explained: HashSet<_> = known
            .iter()
            .filter_map(|finding| match finding.link? {
                OnLink::Locks(link) => Some((finding.page.as_deref()?, link)),
                OnLink::ShownAfter(_) => None,
            })
            .collect();
        let is_shut = |&(index, link): &(usize, usize)| {
            let page = &self.map.pages[index];
            page.links[link].gate.is_some()
                && page.links[link].to.is_some()
                && self.reach.links[index][link].is_none()
                && !explained.contains(&(page.id.as_str(), link))
        };
        self.seen_links().filter(is_shut).collect()
    }

    fn shut_gate(&self, page: usize, link: usize) -> Finding {
        let page = &self.map.pages[page];
        let link = &page.links[link];
        let id = quoted(&page.id);
        let label = quoted(&link.label);
        let needs = link.gate.as_deref().unwrap_or_default();
        let message =
            format!("No playthrough can open {label} on {id}: it needs {needs}, and nobody arrives with that.");
        Finding::new(Warning, "GATE_NEVER_OPENS", link.site.clone(), message)
            .fix(format!("Provide {needs} on one way to {id}, or ask for less there."))
            .on_page(&page.id)
    }

    fn lost_ending(&self, index: usize, last: Option<(usize, usize)>, has_danger: bool) -> Finding {
        let page = &self.map.pages[index];
        let id = quoted(&self.map.pages[index].id);
        let mut message = format!("No playthrough reaches the ending {id}{}", if has_danger { " alive" } else { "" });
        let mut route = None;
        if let Some((from, link)) = last {
            message += &format!(": {}", self.obstacle(from, link));
            route = self.route_through(from, link);
        }
        let fix = match has_danger {
            true => {
                format!("Lower the damage or add healing on the way to {id}, or make sure that its gates can open.")
            }
            false => format!("Make sure that the gates on the way to {id} can open."),
        };
        let finding = Finding::new(Warning, "ENDING_UNREACHABLE", page.site.clone(), message + ".").fix(fix);
        Finding { route, ..finding.on_page(&page.id) }
    }

    /// For each page that play never sees, finds the last link on the way there whose own page is seen.
    fn last_links(&self) -> Vec<Option<(usize, usize)>> {
        let mut links: Vec<_> = self.seen_links().collect();
        links.sort_by_key(|&(from, _)| self.reach.pages[from]);
        let mut last = vec![None; self.map.pages.len()];
        for &(from, link) in links.iter().rev() {
            let mut pending = Vec::from_iter(self.map.pages[from].links[link].to);
            while let Some(index) = pending.pop() {
                if self.reach.pages[index].is_none() && last[index].is_none() {
                    last[index] = Some((from, link));
                    let page = &self.map.pages[index];
                    pending.extend(page.targets().filter(|_| !page.closes_the_run()));
                }
            }
        }
        last
    }

    /// Explains why a link on a page that is seen never brings anyone to its target.
    fn obstacle(&self, from: usize, link: usize) -> String {
        let page = &self.map.pages[from];
        let taken = self.reach.links[from][link].is_some();
        let id = quoted(&page.id);
        let label = quoted(&page.links[link].label);
        match (page.links[link].kind, taken) {
            (LinkKind::Success, false) => format!("the roll on {id} cannot be won"),
            (LinkKind::Failure, false) => format!("the roll on {id} cannot be lost"),
            (LinkKind::Success, true) => format!("everyone who wins the roll on {id} dies"),
            (LinkKind::Failure, true) => format!("everyone who loses the roll on {id} dies"),
            (_, false) => format!("{label} on {id} never opens"),
            (_, true) => format!("everyone who takes {label} on {id} dies"),
        }
    }

    fn no_ending(&self) -> Finding {
        let site = self.map.pages[self.map.start].site.clone();
        Finding::new(Error, "NO_ENDING_REACHABLE", site, "No playthrough reaches any ending alive.")
            .fix("Add an ending, and a way to it from the first page that can be opened and survived.")
    }

    /// Reports unseen pages that are one link away from a seen page. A shut gate is reported separately.
    fn lost_pages(&self) -> Vec<Finding> {
        let mut findings = Vec::new();
        let mut reported = HashSet::new();
        for from in self.seen_pages() {
            for (index, link) in self.map.pages[from].links.iter().enumerate() {
                let Some(to) = link.to.filter(|&to| self.reach.pages[to].is_none()) else { continue };
                let is_shut = link.gate.is_some() && self.reach.links[from][index].is_none();
                let page = &self.map.pages[to];
                if !is_shut && !page.closes_the_run() && reported.insert(to) {
                    let message = format!("Nobody ever sees {}: {}.", quoted(&page.id), self.obstacle(from, index));
                    let finding = Finding::new(Warning, "PAGE_NEVER_SEEN", page.site.clone(), message)
                        .fix("Change the numbers so that it can happen and be survived, or remove the page.");
                    findings.push(Finding { route: self.route_through(from, index), ..finding.on_page(&page.id) });
                }
            }
        }
        findings
    }

    fn unproven(&self, gates: &[(usize, usize)], endings: &[usize]) -> Finding {
        let id = |page: usize| self.map.pages[page].id.as_str();
        let mut message = format!(
            "The game can go too many ways to try them all. The check stopped after {} states, so it is not proved that no player can be stranded or \
             caught in a loop",
            self.graph.states().len()
        );
        if !gates.is_empty() {
            message += &format!(", nor that the gates on {} can open", listed(gates.iter().map(|&(page, _)| id(page))));
        }
        if !endings.is_empty() {
            message += &format!(", nor that {} can be reached", listed(endings.iter().map(|&page| id(page))));
        }
        Finding::new(Info, "CHECK_INCOMPLETE", Site::file(&self.map.pages[self.map.start].site.file), message + ".")
            .fix("A loop that adds to a stat on every round has no end of states, and each flag that is tested later doubles them.")
    }
}
