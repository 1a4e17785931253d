use super::{Finding, Severity};
use crate::format::Packaging;
use crate::formats::FORMATS;
use crate::{LoadError, Source};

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
        let mut json_formats = FORMATS.iter().rev().filter(|format| matches!(format.packaging, Packaging::Json(_)));
        let found =
            json_formats.find_map(|format| (format.inspect)(source, path)).map(|inspection| inspection.findings);
        let found = found.filter(|found| found.iter().any(|finding| finding.severity == Severity::Error));
        Self::of(found.unwrap_or_else(|| {
            let finding = Finding::of_fault(Severity::Error, "FILE_READ_ERROR", &error.into_fault());
            vec![finding.fix("Correct this and check again: nothing else can be checked until the game loads.")]
        }))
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
