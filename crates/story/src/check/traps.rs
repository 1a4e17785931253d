//! Where a player can be caught: with every choice locked, or in a loop with no way out.

use std::collections::HashSet;

use super::Severity::{Error, Warning};
use super::play::Play;
use super::{Finding, listed, quoted};

impl Play<'_> {
    /// Reports pages where every choice can be locked. A page with no links is left to the format, which can say why.
    pub fn stranded(&self) -> Vec<Finding> {
        let pages = self.map.pages.iter().zip(&self.reach.stranded).filter(|(page, _)| page.targets().next().is_some());
        pages
            .filter_map(|(page, &state)| {
                let route = self.route(state?, None);
                let id = quoted(&page.id);
                let message = format!("A player can arrive on {id} with every choice locked, and cannot go on.");
                let finding = Finding::new(Error, "PLAYER_STRANDED", page.site.clone(), message)
                    .fix(format!("Give {id} a choice that every player can take."));
                Some(Finding { route, ..finding.on_page(&page.id) })
            })
            .collect()
    }

    /// Reports pages where every choice can be hidden. In a format that hides locked choices, that ends the story.
    pub fn cut_short(&self) -> Vec<Finding> {
        let pages = self.map.pages.iter().zip(&self.reach.ended).filter(|(page, _)| !page.closes_the_run());
        pages
            .filter_map(|(page, &state)| {
                let route = self.route(state?, None);
                let id = quoted(&page.id);
                let message = format!("A player can arrive on {id} with every choice hidden, which ends the story.");
                let finding = Finding::new(Warning, "ENDS_WITH_CHOICES_HIDDEN", page.site.clone(), message)
                    .fix(format!("Give {id} a choice that every player can take."));
                Some(Finding { route, ..finding.on_page(&page.id) })
            })
            .collect()
    }

    pub fn closed_loops(&self) -> Vec<Finding> {
        let mut traps = Vec::new();
        let components = self.graph.components();
        for component in components.iter().filter(|component| self.graph.is_loop(component)) {
            let states = || component.iter().map(|&state| state as usize);
            let rank = components.rank(component[0] as usize);
            if states().flat_map(|state| self.graph.edges(state)).all(|edge| components.rank(edge.to()) == rank) {
                let pages = states().rev().map(|state| self.graph.page(state)).collect();
                traps.extend(states().min().map(|nearest| (nearest, pages, false)));
            }
        }
        traps.sort_by_key(|&(nearest, ..)| nearest);
        // A loop that changes a stat on every round never repeats a state, so look for closed loops in the map too.
        for pages in self.map.loops(|_| true) {
            let members: HashSet<_> = pages.iter().copied().collect();
            if pages.iter().all(|&page| self.map.pages[page].targets().all(|to| members.contains(&to))) {
                let nearest = pages.iter().filter_map(|&page| self.reach.pages[page]).min();
                let is_deadly = pages.iter().any(|&page| self.reach.deadly[page]);
                let strands = pages.iter().any(|&page| self.reach.stranded[page].is_some());
                traps.extend(nearest.filter(|_| !strands).map(|nearest| (nearest, pages, is_deadly)));
            }
        }
        let mut reported = HashSet::new();
        let finding = |(nearest, mut pages, is_deadly): (usize, Vec<usize>, bool)| {
            let is_known = pages.iter().any(|page| reported.contains(page));
            pages.retain(|&page| !is_known && reported.insert(page));
            (!is_known).then(|| self.closed_loop(nearest, &pages, is_deadly))
        };
        traps.into_iter().filter_map(finding).collect()
    }

    fn closed_loop(&self, nearest: usize, pages: &[usize], is_deadly: bool) -> Finding {
        let page = &self.map.pages[self.graph.page(nearest)];
        let ids = listed(pages.iter().map(|&page| self.map.pages[page].id.as_str()));
        let (severity, rule, message) = if is_deadly {
            (Warning, "LOOP_ENDS_ONLY_IN_DEATH", format!("The only way out of the loop through {ids} is to die."))
        } else {
            (Error, "LOOP_WITHOUT_EXIT", format!("A player can be caught for ever in the loop through {ids}."))
        };
        let finding = Finding::new(severity, rule, page.site.clone(), message)
            .fix("Give one of these pages a choice that every player can take, and that leads on towards an ending.");
        Finding { route: self.route(nearest, None), ..finding.on_page(&page.id) }
    }
}
