//! Checks a game, and presents the findings as text or as JSON.

mod excerpt;
pub mod json;
mod media;
pub mod text;

use dm_core::cartridge::Cartridge;
use dm_core::wording::count;
use dm_story::check::{Effort, Finding, Report, Severity, Study};
use dm_story::{LoadError, Story};

use super::{ProgressLine, Subject};

pub fn report(subject: &Subject, effort: Effort, progress_line: &ProgressLine) -> Report {
    let fault = match subject.study(effort) {
        Ok((cartridge, study)) => return report_of(cartridge, &study, progress_line),
        Err(fault) => fault,
    };
    // Load the story again to get a fault whose path is relative to the game's folder, as this one's is not.
    let (files, file) = (&subject.files, subject.story_file.as_deref());
    let error = match file.map(|file| (file, Story::load(files, file, subject.rules))) {
        Some((_, Err(error))) => error,
        Some((file, Ok(_))) => LoadError::Broken(dm_story::Fault::in_file(file, fault.cause)),
        None => LoadError::Broken(fault),
    };
    Report::of_refusal(files, file.unwrap_or_default(), error)
}

pub fn report_of(cartridge: &Cartridge, study: &Study, progress_line: &ProgressLine) -> Report {
    study.report(media::findings(cartridge, study.map(), progress_line))
}

pub fn passes(report: &Report, is_strict: bool) -> bool {
    report.count(Severity::Error) == 0 && !(is_strict && report.count(Severity::Warning) > 0)
}

/// What a person calls a finding of this severity.
pub fn noun(severity: Severity) -> &'static str {
    match severity {
        Severity::Error => "error",
        Severity::Warning => "warning",
        Severity::Info => "note",
    }
}

/// Counts the findings in words, as in `no errors, 2 warnings, 1 note`.
pub fn tally(report: &Report) -> String {
    let counted = |severity| match report.count(severity) {
        0 => format!("no {}s", noun(severity)),
        number => count(number, noun(severity)),
    };
    [Severity::Error, Severity::Warning, Severity::Info].map(counted).join(", ")
}

/// Groups the findings by severity and rule, in the order of each group's first finding.
pub fn groups(report: &Report) -> Vec<Vec<&Finding>> {
    let mut groups: Vec<Vec<&Finding>> = Vec::new();
    for finding in &report.findings {
        match groups.iter_mut().find(|group| (group[0].severity, group[0].rule) == (finding.severity, finding.rule)) {
            Some(group) => group.push(finding),
            None => groups.push(vec![finding]),
        }
    }
    groups
}

/// The fix, if every finding in the group has the same one.
pub fn shared_fix<'a>(group: &[&'a Finding]) -> Option<&'a str> {
    group[0].fix.as_deref().filter(|_| group.iter().all(|finding| finding.fix == group[0].fix))
}
