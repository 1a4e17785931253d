//! `index.html`: one file with no script, which needs nothing but the frames beside it.

use std::collections::HashMap;
use std::fmt::{Display, Formatter, Result};

use dm_core::base::Size;
use dm_core::wording::count;
use dm_story::check::{Finding, Report, Severity};

use super::SIGNATURE;
use super::chart::{Chart, kind_name};
use super::layers::Layers;
use crate::author::Subject;
use crate::author::check::{groups, noun, shared_fix, tally};
use crate::author::html::{Text, address};
use crate::author::odds::{Advice, OddsReport};

const LEGEND: &str = r#"<p class="legend"><span class="tag roll">roll</span> <span class="tag sanctuary">sanctuary</span>
<span class="tag ending">ending</span> <span class="tag death">death</span> <span class="key success">success</span>
<span class="key failure">failure</span> <span class="key gated">gated</span></p>"#;

pub struct Index<'a> {
    pub subject: &'a Subject,
    pub odds_report: &'a OddsReport<'a>,
    pub report: &'a Report,
    pub frames: &'a [Vec<String>],
    pub size: Size,
}

type Indices<'a> = HashMap<&'a str, usize>;

impl Display for Index<'_> {
    fn fmt(&self, f: &mut Formatter) -> Result {
        let (story, map) = (self.odds_report.story, self.odds_report.map);
        let indices: Indices = map.pages.iter().map(|page| page.id.as_str()).zip(0..).collect();
        let mut findings = vec![Vec::new(); map.pages.len()];
        for finding in &self.report.findings {
            finding
                .page
                .iter()
                .filter_map(|id| indices.get(id.as_str()))
                .for_each(|&page| findings[page].push(finding));
        }
        let (layers, advice) = (Layers::of(map), self.odds_report.advice());
        let (title, style) = (Text(story.title()), include_str!("style.css"));
        writeln!(
            f,
            r#"<!doctype html>
<html lang="en"><head><meta charset="utf-8">{SIGNATURE}<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="script-src 'none'"><title>{title}</title><style>{style}</style></head>
<body><main><h1>{title}</h1><p class="faint">{}, {}. <a href="{hash}findings">{}</a>. <a href="{hash}pages">Go to the pages</a></p>"#,
            count(map.pages.len(), "page"),
            count(story.endings().len(), "ending"),
            tally(self.report).replacen("no", "No", usize::from(self.report.count(Severity::Error) == 0)),
            hash = '#',
        )?;
        self.odds(f, &indices)?;
        writeln!(
            f,
            r#"<h2 id="findings">Findings</h2>{}"#,
            if self.report.findings.is_empty() { "<p>None.</p>" } else { "" }
        )?;
        groups(self.report).iter().try_for_each(|group| self.group(f, group, &indices))?;
        writeln!(
            f,
            r#"<h2 id="pages">Pages</h2><p class="faint">Each as a player with nothing yet would see it. ★ marks the best choice.</p><div class="pages">"#
        )?;
        let advice: HashMap<_, _> = advice.iter().map(|advice| (advice.page, advice)).collect();
        for &page in &layers.reading_order {
            self.card(f, page, &findings[page], advice.get(map.pages[page].id.as_str()).copied())?;
        }
        let chart = Chart { map, layers: &layers, findings: &findings };
        writeln!(f, "</div></main><nav>{LEGEND}{chart}</nav></body></html>")
    }
}

impl Index<'_> {
    fn odds(&self, f: &mut Formatter, indices: &Indices) -> Result {
        let odds_report = self.odds_report;
        let row = |f: &mut Formatter, chance: f64, class: &str, name: &str, id: &str| {
            let (figure, width) = (odds_report.figure(chance), chance * 100.0);
            write!(
                f,
                r#"<tr><td>{}<td class="bar"><i class="{class}" style="width:{width:.1}%"></i><td>"#,
                Text(&figure)
            )?;
            match indices.get(id) {
                Some(page) => writeln!(f, r##"<a href="#page{page}">{}</a>"##, Text(name)),
                None => writeln!(f, "{}", Text(name)),
            }
        };
        writeln!(f, r#"<h2>Odds</h2><p class="faint">{}</p><table>"#, Text(&odds_report.method()))?;
        if let Some(caption) = odds_report.survival_caption() {
            writeln!(f, r#"<tr><th colspan="3">With the best choices"#)?;
            row(f, odds_report.odds.best.survival, "good", &caption, "")?;
        }
        writeln!(f, r#"<tr><th colspan="3">With random choices"#)?;
        odds_report.fates().iter().try_for_each(|fate| {
            row(f, fate.chance, if fate.is_ending { "good" } else { "bad" }, fate.name, fate.id)
        })?;
        let deadliest = odds_report.deadliest();
        if !deadliest.is_empty() {
            writeln!(f, r#"<tr><th colspan="3">Where random play dies"#)?;
        }
        deadliest.into_iter().try_for_each(|(page, chance)| row(f, chance, "bad", page, page))?;
        writeln!(f, "</table>")
    }

    fn group(&self, f: &mut Formatter, group: &[&Finding], indices: &Indices) -> Result {
        let (first, fix) = (group[0], shared_fix(group));
        let (noun, open) = (noun(first.severity), if first.severity == Severity::Error { " open" } else { "" });
        let times = if group.len() > 1 { format!(" × {}", group.len()) } else { String::new() };
        writeln!(
            f,
            r#"<details class="group"{open}><summary><b class="tag {noun}">{noun}</b> <code>{}</code>{times}"#,
            first.rule
        )?;
        writeln!(f, r#"<span class="faint">{}</span></summary><ul>"#, Text(&first.message))?;
        for finding in group {
            let line = finding.site.place.map(|place| format!(", line {}", place.line)).unwrap_or_default();
            write!(
                f,
                r#"<li>{} <span class="faint">{}{line}</span>"#,
                Text(&finding.message),
                Text(&finding.site.file)
            )?;
            if let Some(page) = finding.page.as_deref().and_then(|id| indices.get(id)) {
                write!(f, r##" <a href="#page{page}">See the page</a>"##)?;
            }
            finding
                .fix
                .iter()
                .filter(|_| fix.is_none())
                .try_for_each(|fix| write!(f, r#"<p class="fix">{}</p>"#, Text(fix)))?;
            finding
                .route
                .iter()
                .try_for_each(|route| writeln!(f, "<pre>{}</pre>", Text(&self.subject.replay(route))))?;
        }
        write!(f, "</ul>")?;
        fix.into_iter().try_for_each(|fix| write!(f, r#"<p class="fix">{}</p>"#, Text(fix)))?;
        writeln!(f, "</details>")
    }

    fn card(&self, f: &mut Formatter, index: usize, findings: &[&Finding], advice: Option<&Advice>) -> Result {
        let (page, Size { width, height }) = (&self.odds_report.map.pages[index], self.size);
        let (id, kind) = (Text(&page.id), kind_name(page.kind));
        writeln!(
            f,
            r##"<article id="page{index}"><h3><a href="#map{index}" title="Find it on the map">{id}</a> <span class="tag {kind}">{kind}</span></h3><div class="screens">"##
        )?;
        for file in self.frames[index].iter().map(|file| address(file)) {
            writeln!(
                f,
                r#"<a href="{file}"><img src="{file}" width="{width}" height="{height}" loading="lazy" alt="The page {id}"></a>"#
            )?;
        }
        write!(f, "</div>")?;
        if self.frames[index].len() > 1 {
            write!(f, r#"<p class="faint">{} screens: scroll sideways.</p>"#, self.frames[index].len())?;
        }
        write!(f, "<ol>")?;
        for link in &page.links {
            match link.to {
                Some(to) => write!(f, r##"<li><a href="#page{to}">{}</a>"##, Text(&link.label))?,
                None => write!(f, "<li><s>{}</s>", Text(&link.label))?,
            }
            if let Some(best) = advice
                .iter()
                .flat_map(|advice| &advice.choices)
                .find(|best| std::ptr::eq(best.label, link.label.as_str()))
            {
                write!(f, r#"&nbsp;<span class="best">★ {}</span>"#, Text(best.when.as_deref().unwrap_or_default()))?;
            }
            link.gate.iter().try_for_each(|gate| write!(f, r#" <span class="faint">needs {}</span>"#, Text(gate)))?;
        }
        write!(f, "</ol>")?;
        for finding in findings {
            writeln!(f, r#"<p class="remark {}">{}</p>"#, noun(finding.severity), Text(&finding.message))?;
        }
        writeln!(f, "</article>")
    }
}
