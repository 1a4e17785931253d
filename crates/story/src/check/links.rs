//! Findings that follow from a map's links alone. A format calls those that suit it.

use std::collections::{HashMap, VecDeque};

use super::Severity::{Info, Warning};
use super::{Finding, LinkKind, Map, PageKind, quoted};

/// Reports pages that no links lead to from the start, ignoring gates. The death page always counts as reachable.
pub(crate) fn unreachable(map: &Map) -> Vec<Finding> {
    let deaths = (0..map.pages.len()).filter(|&page| map.pages[page].kind == PageKind::Death);
    let reached = map.reachable(deaths.chain([map.start]).collect(), |_, _| true);
    let mut is_linked = vec![false; map.pages.len()];
    for to in map.pages.iter().flat_map(|page| page.targets()) {
        is_linked[to] = true;
    }
    let finding = |index: usize| {
        let page = &map.pages[index];
        let id = quoted(&map.pages[index].id);
        let (message, fix) = if is_linked[index] {
            let message = format!("No player will see {id}: only pages that cannot be reached lead there.");
            (message, format!("Link the pages before {id} into the story, or remove them all."))
        } else {
            (
                format!("No player will see {id}: nothing leads there."),
                format!("Add a choice that leads to {id}, or remove the page."),
            )
        };
        Finding::new(Warning, "UNREACHABLE_PAGE_WARN", page.site.clone(), message).fix(fix).on_page(&page.id)
    };
    (0..map.pages.len()).filter(|&index| !reached[index]).map(finding).collect()
}

/// Reports, for each group of pages that form a loop, the link that closes a shortest cycle.
pub(crate) fn cycles(map: &Map) -> Vec<Finding> {
    const LONGEST_LISTED: usize = 40;
    let mut findings = Vec::new();
    for group in map.loops(|link| link.kind != LinkKind::Restart) {
        let Some((pages, closing)) = shortest_cycle(map, &group) else { continue };
        let (first, last) = (&map.pages[pages[0]], &map.pages[pages[pages.len() - 1]]);
        let link = &last.links[closing];
        let back_to = quoted(&first.id);
        let message = format!(
            "{} on {} leads back to {back_to}, so a player can go round and round.",
            quoted(&link.label),
            quoted(&last.id)
        );
        let fix = "Lead it on to a later page. A page's damage, healing and items apply again on every visit.";
        let finding = Finding::new(Warning, "NAVIGATION_CYCLE_DETECTED", link.site.clone(), message).fix(fix);
        findings.push(finding.on_page(&last.id).shown_after(closing));

        let mut ids: Vec<_> = pages.iter().take(LONGEST_LISTED).map(|&page| map.pages[page].id.as_str()).collect();
        ids.extend((pages.len() > LONGEST_LISTED).then_some("…"));
        let message = format!("The loop is {} → {}.", ids.join(" → "), first.id);
        let finding = Finding::new(Info, "NAVIGATION_CYCLE_PATH", link.site.clone(), message);
        findings.push(finding.on_page(&last.id).shown_after(closing));
    }
    findings
}

/// Returns the pages of a shortest cycle from the group's first page, and the index of the link that closes it.
fn shortest_cycle(map: &Map, group: &[usize]) -> Option<(Vec<usize>, usize)> {
    let mut reached_from: HashMap<_, Option<usize>> = group.iter().map(|&page| (page, None)).collect();
    let mut queue = VecDeque::from([group[0]]);
    while let Some(page) = queue.pop_front() {
        let links = map.pages[page].links.iter().enumerate().filter(|(_, link)| link.kind != LinkKind::Restart);
        for (index, to) in links.filter_map(|(index, link)| Some((index, link.to?))) {
            if to == group[0] {
                let mut pages: Vec<_> = std::iter::successors(Some(page), |page| reached_from[page]).collect();
                pages.reverse();
                return Some((pages, index));
            }
            if let Some(from @ None) = reached_from.get_mut(&to) {
                *from = Some(page);
                queue.push_back(to);
            }
        }
    }
    None
}
