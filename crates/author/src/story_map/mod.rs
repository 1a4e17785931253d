//! A story's pages and links, laid out and drawn.

mod chart;
mod layers;

use std::collections::HashMap;

use dm_story::check::{Finding, Map, Report};

pub use self::chart::{Chart, kind_name};
pub use self::layers::Layers;

pub const LEGEND: &str = r#"<p class="legend"><span class="tag roll">roll</span> <span class="tag sanctuary">sanctuary</span>
<span class="tag ending">ending</span> <span class="tag death">death</span> <span class="key success">success</span>
<span class="key failure">failure</span> <span class="key gated">can be locked</span></p>"#;

/// The colours and rules for the map and for the table of odds.
pub const STYLE: &str = include_str!("style.css");

/// For each page, its findings, the gravest first.
pub fn findings_by_page<'a>(map: &Map, report: &'a Report) -> Vec<Vec<&'a Finding>> {
    let indices: HashMap<_, usize> = map.pages.iter().map(|page| page.id.as_str()).zip(0..).collect();
    let mut findings = vec![Vec::new(); map.pages.len()];
    for finding in &report.findings {
        for &page in finding.page.iter().filter_map(|id| indices.get(id.as_str())) {
            findings[page].push(finding);
        }
    }
    findings
}
