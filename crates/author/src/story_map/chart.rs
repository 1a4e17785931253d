//! The story map, as SVG. Each page on it is a link to that page's frame.

use std::fmt::{self, Display};

use dm_story::check::{Finding, LinkKind, Map, PageKind, Severity};

use super::layers::{Layers, Line, PAGE_WIDTH};
use crate::check::noun;
use crate::html::Text;

const PAGE_HEIGHT: f64 = 28.0;
const ROW: f64 = 58.0;
const MARGIN: f64 = 50.0;
const LONGEST_LABEL: usize = 23;

pub struct Chart<'a> {
    pub map: &'a Map,
    pub layers: &'a Layers,
    /// For each page, its findings, the gravest first.
    pub findings: &'a [Vec<&'a Finding>],
}

/// The name of a page's kind, which serves as both a CSS class and a label.
pub fn kind_name(kind: PageKind) -> &'static str {
    match kind {
        PageKind::Roll => "roll",
        PageKind::Sanctuary => "sanctuary",
        PageKind::Ending => "ending",
        PageKind::Epilogue => "epilogue",
        PageKind::Death => "death",
        _ => "story",
    }
}

impl Display for Chart<'_> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let spots = &self.layers.spots;
        let reach = PAGE_WIDTH / 2.0 + MARGIN;
        let (left, right) =
            spots.iter().fold((f64::MAX, f64::MIN), |(left, right), spot| (left.min(spot.x), right.max(spot.x)));
        let width = right - left + 2.0 * reach;
        let height = spots.iter().map(|spot| spot.row + 1).max().unwrap_or(0) as f64 * ROW;
        writeln!(
            f,
            r#"<svg viewBox="{:.0} {:.0} {width:.0} {height:.0}" style="max-width:{width:.0}px;min-width:{:.0}px" aria-label="Story map">
<marker id="head" viewBox="0 0 8 8" refX="7" refY="4" markerWidth="5" markerHeight="5" orient="auto"><path d="M0 0 8 4 0 8z"/></marker>"#,
            left - reach,
            -ROW / 2.0,
            width * 0.55,
        )?;
        self.layers.lines.iter().try_for_each(|line| self.line(f, line))?;
        (0..self.map.pages.len()).try_for_each(|page| self.page(f, page))?;
        writeln!(f, "</svg>")
    }
}

impl Chart<'_> {
    fn centre(&self, spot: usize) -> (f64, f64) {
        (self.layers.spots[spot].x, self.layers.spots[spot].row as f64 * ROW)
    }

    fn line(&self, f: &mut fmt::Formatter, line: &Line) -> fmt::Result {
        let links = &self.map.pages[line.page].links;
        let half = PAGE_HEIGHT / 2.0;
        let link = &links[line.link];
        let class = match link.kind {
            LinkKind::Success => "success",
            LinkKind::Failure => "failure",
            _ if link.gate.is_some() => "gated",
            _ => "choice",
        };
        write!(f, r#"<path class="link {class}" d=""#)?;
        let (x, y) = self.centre(line.page);
        let (last_x, last_y) = self.centre(line.spots[line.spots.len() - 1]);
        if last_y <= y {
            let from = x + PAGE_WIDTH / 2.0;
            let to = last_x + PAGE_WIDTH / 2.0;
            let out = from.max(to) + MARGIN;
            write!(
                f,
                "M{from:.0} {:.0}C{out:.0} {:.0} {out:.0} {:.0} {to:.0} {:.0}",
                y + 6.0,
                y + 6.0,
                last_y - 6.0,
                last_y - 6.0
            )?;
        } else {
            // Links from one page to the same other page leave and arrive side by side.
            let twins =
                links.iter().take(line.link).rev().take(4).filter(|other| other.to == link.to).count() as f64 * 12.0;
            let (mut x, mut y) = (x + twins, y + half);
            write!(f, "M{x:.0} {y:.0}")?;
            for &spot in &line.spots[1..] {
                let is_bend = spot >= self.map.pages.len();
                let (to_x, centre) = self.centre(spot);
                let to_x = if is_bend { to_x } else { to_x + twins + ((x - to_x) / 4.0).clamp(-60.0, 60.0) };
                let top = centre - half;
                let middle = (y + top) / 2.0;
                write!(f, "C{x:.0} {middle:.0} {to_x:.0} {middle:.0} {to_x:.0} {top:.0}")?;
                (x, y) = (to_x, centre + half);
                if is_bend {
                    write!(f, "V{y:.0}")?;
                }
            }
        }
        writeln!(f, r#""><title>{}</title></path>"#, Text(&link.label))
    }

    fn page(&self, f: &mut fmt::Formatter, index: usize) -> fmt::Result {
        let page = &self.map.pages[index];
        let (x, y) = self.centre(index);
        let left = x - PAGE_WIDTH / 2.0;
        let top = y - PAGE_HEIGHT / 2.0;
        let kind = kind_name(page.kind);
        let mut label: String = page.id.chars().take(LONGEST_LABEL).collect();
        if label.len() < page.id.len() {
            label.pop();
            label.push('…');
        }
        write!(
            f,
            r##"<a href="#page{index}" id="map{index}" class="{kind}"><title>{}</title><rect x="{left:.0}" y="{top:.0}" width="{PAGE_WIDTH}" height="{PAGE_HEIGHT}" rx="7"/><text x="{x:.0}" y="{y:.0}">{}</text>"##,
            Text(&page.id),
            Text(&label)
        )?;
        if let Some(gravest) = self.findings[index].first().filter(|finding| finding.severity != Severity::Info) {
            write!(f, r#"<circle class="{}" cx="{left:.0}" cy="{top:.0}" r="6"/>"#, noun(gravest.severity))?;
        }
        writeln!(f, "</a>")
    }
}
