//! The report as JSON, in the stock validator's format.

use dm_author::check::{noun, passes};
use dm_story::check::{Finding, Report, Severity};
use serde::Serialize;

use crate::author::Subject;

#[derive(Serialize)]
struct Line<'a> {
    valid: bool,
    errors: Vec<Issue<'a>>,
    warnings: Vec<Issue<'a>>,
    info: Vec<Issue<'a>>,
    game: String,
}

#[derive(Serialize)]
pub struct Issue<'a> {
    rule_id: &'a str,
    severity: &'a str,
    message: &'a str,
    #[serde(skip_serializing_if = "Option::is_none")]
    page_id: Option<&'a str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    path: Option<&'a str>,
    file: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    line: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    column: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    suggested_fix: Option<&'a str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    mended_line: Option<&'a str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    replay: Option<String>,
}

pub fn line(subject: &Subject, report: &Report, is_strict: bool) -> serde_json::Result<String> {
    let issues = |severity| {
        let findings = report.findings.iter().filter(|finding| finding.severity == severity);
        findings.map(|finding| issue(subject, finding)).collect()
    };
    crate::printable::json(&Line {
        valid: passes(report, is_strict),
        errors: issues(Severity::Error),
        warnings: issues(Severity::Warning),
        info: issues(Severity::Info),
        game: subject.game.to_string_lossy().into_owned(),
    })
}

pub fn issue<'a>(subject: &Subject, finding: &'a Finding) -> Issue<'a> {
    let severity = if finding.severity == Severity::Info { "info" } else { noun(finding.severity) };
    Issue {
        rule_id: finding.rule,
        severity,
        message: &finding.message,
        page_id: finding.page.as_deref(),
        path: finding.site.path.as_deref(),
        file: subject.path_of(&finding.site.file),
        line: finding.site.place.map(|place| place.line),
        column: finding.site.place.map(|place| place.column),
        suggested_fix: finding.fix.as_deref(),
        mended_line: finding.mend.as_ref().map(|mend| mend.line.as_str()),
        replay: finding.route.as_ref().map(|route| subject.replay(route)),
    }
}
