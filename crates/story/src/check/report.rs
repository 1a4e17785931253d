use super::{Finding, Mend, Severity, Site, mend};
use crate::formats::{json_formats, story_keys};
use crate::place::Places;
use crate::source::read_text;
use crate::text::printable;
use crate::{Fault, LoadError, Source, json};

const UNREADABLE: &str = "FILE_READ_ERROR";
const MOST_SLIPS: usize = 40;

/// Everything that was found in a story.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Report {
    /// The findings, most severe first, and then by file and position.
    pub findings: Vec<Finding>,
}

impl Report {
    /// The report on a story that did not load.
    pub fn of_refusal(source: &dyn Source, path: &str, error: LoadError) -> Self {
        // Search backwards, since the main format is first in the table and claims any file named `game.json`.
        let formats: Vec<_> = json_formats().collect();
        let inspection = formats.iter().rev().find_map(|(format, _)| (format.authoring.inspect)(source, path));
        let mut findings = inspection.map(|inspection| inspection.findings).unwrap_or_default();
        mend::locate(&mut findings, source);
        if findings.iter().all(|finding| finding.severity != Severity::Error) {
            let fault = error.into_fault();
            let advice = "Correct this and check again: nothing else can be checked until the game loads.";
            findings = slips(source, path, &fault)
                .unwrap_or_else(|| vec![Finding::of_fault(Severity::Error, UNREADABLE, &fault).fix(advice)]);
        }
        Self::of(findings)
    }

    /// Counts the findings of this severity.
    pub fn count(&self, severity: Severity) -> usize {
        self.findings.iter().filter(|finding| finding.severity == severity).count()
    }

    pub(super) fn of(mut findings: Vec<Finding>) -> Self {
        let place = |finding: &Finding| finding.site.place.map(|place| (place.line, place.column));
        findings.sort_by(|a, b| (a.severity, &a.site.file, place(a)).cmp(&(b.severity, &b.site.file, place(b))));
        Self { findings }
    }
}

/// A finding for each slip in a file's JSON, if the first of them is the fault that stopped it from loading.
fn slips(source: &dyn Source, path: &str, fault: &Fault) -> Option<Vec<Finding>> {
    let text = read_text(source, path).ok()?;
    let slips = json::slips(&text, &story_keys(), MOST_SLIPS).0;
    let places = Places::new(&text);
    slips.first().filter(|first| printable(&first.cause) == fault.cause)?;
    let findings = slips.into_iter().map(|slip| {
        let site = Site { place: Some(places.at(&text, slip.offset)), ..Site::file(path) };
        let finding =
            Finding::new(Severity::Error, UNREADABLE, site, format!("The game will not start: {}.", slip.cause));
        let mend = slip.edit.map(|edit| {
            let drops_text = slip.cut.is_some() && !text[edit.range.clone()].trim().is_empty();
            Mend { drops_text, ..Mend::of(&text, &places, edit.range, &edit.text) }
        });
        Finding { mend, ..finding.fix(slip.fix) }
    });
    Some(findings.collect())
}
