//! `index.html`: one file with no script, which needs nothing but the frames beside it.

use std::collections::HashMap;
use std::fmt::{Display, Formatter, Result};

use dm_author::check::{groups, noun, shared_fix, tally};
use dm_author::html::{Text, address};
use dm_author::odds::{Advice, OddsReport, OddsTable};
use dm_author::story_map::{self, Chart, LEGEND, Layers, findings_by_page, kind_name};
use dm_core::base::Size;
use dm_core::wording::count;
use dm_story::check::{Finding, Severity};

use super::SIGNATURE;
use crate::author::Subject;

pub struct Index<'a> {
    pub subject: &'a Subject,
    pub odds_report: &'a OddsReport<'a>,
    pub frames: &'a [Vec<String>],
    pub size: Size,
}

type Indices<'a> = HashMap<&'a str, usize>;

impl Display for Index<'_> {
    fn fmt(&self, f: &mut Formatter) -> Result {
        let &OddsReport { story, map, report, .. } = self.odds_report;
        let indices: Indices = map.pages.iter().map(|page| page.id.as_str()).zip(0..).collect();
        let findings = findings_by_page(map, report);
        let layers = Layers::of(map);
        let advice = self.odds_report.advice();
        let title = Text(story.title());
        let style = [story_map::STYLE, include_str!("style.css")].concat();
        writeln!(
            f,
            r#"<!doctype html>
<html lang="en"><head><meta charset="utf-8">{SIGNATURE}<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="script-src 'none'"><title>{title}</title><style>{style}</style></head>
<body><main><h1>{title}</h1><p class="faint">{}, {}. <a href="{hash}findings">{}</a>. <a href="{hash}pages">Go to the pages</a></p>"#,
            count(map.pages.len(), "page"),
            count(story.endings().len(), "ending"),
            tally(report).replacen("no", "No", usize::from(report.count(Severity::Error) == 0)),
            hash = '#',
        )?;
        writeln!(f, "<h2>Odds</h2>{}", OddsTable(self.odds_report))?;
        writeln!(
            f,
            r#"<h2 id="findings">Findings</h2>{}"#,
            if report.findings.is_empty() { "<p>None.</p>" } else { "" }
        )?;
        groups(report).iter().try_for_each(|group| self.group(f, group, &indices))?;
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
    fn group(&self, f: &mut Formatter, group: &[&Finding], indices: &Indices) -> Result {
        let first = group[0];
        let fix = shared_fix(group);
        let noun = noun(first.severity);
        let open = if first.severity == Severity::Error { " open" } else { "" };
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
            if let Some(own) = finding.fix.as_ref().filter(|_| fix.is_none()) {
                write!(f, r#"<p class="fix">{}</p>"#, Text(own))?;
            }
            if let Some(mend) = &finding.mend {
                writeln!(f, "<pre>{}</pre>", Text(&mend.line))?;
            }
            if let Some(route) = &finding.route {
                writeln!(f, "<pre>{}</pre>", Text(&self.subject.replay(route)))?;
            }
        }
        write!(f, "</ul>")?;
        fix.into_iter().try_for_each(|fix| write!(f, r#"<p class="fix">{}</p>"#, Text(fix)))?;
        writeln!(f, "</details>")
    }

    fn card(&self, f: &mut Formatter, index: usize, findings: &[&Finding], advice: Option<&Advice>) -> Result {
        let page = &self.odds_report.map.pages[index];
        let Size { width, height } = self.size;
        let id = Text(&page.id);
        let kind = kind_name(page.kind);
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
            if let Some(gate) = &link.gate {
                write!(f, r#" <span class="faint">needs {}</span>"#, Text(gate))?;
            }
        }
        write!(f, "</ol>")?;
        for finding in findings {
            writeln!(f, r#"<p class="remark {}">{}</p>"#, noun(finding.severity), Text(&finding.message))?;
        }
        writeln!(f, "</article>")
    }
}
