//! Checks a game with its media, and groups and counts the findings.

mod media;
mod request;

use dm_core::cartridge::Cartridge;
use dm_core::wording::count;
use dm_story::check::{Finding, Report, Severity, Study};

pub use self::media::open_picture;
pub use self::request::request;
use crate::Host;

pub fn report_of(cartridge: &Cartridge, study: &Study, host: &dyn Host) -> Report {
    study.report(media::findings(cartridge, study.map(), host))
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
