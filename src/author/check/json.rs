//! The report as JSON, in the stock validator's format.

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
struct Issue<'a> {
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
    replay: Option<String>,
}

pub fn line(subject: &Subject, report: &Report, is_strict: bool) -> serde_json::Result<String> {
    let issues = |severity: Severity, name| {
        let findings = report.findings.iter().filter(|finding| finding.severity == severity);
        findings.map(|finding| issue(subject, finding, name)).collect()
    };
    crate::printable::json(&Line {
        valid: super::passes(report, is_strict),
        errors: issues(Severity::Error, "error"),
        warnings: issues(Severity::Warning, "warning"),
        info: issues(Severity::Info, "info"),
        game: subject.game.to_string_lossy().into_owned(),
    })
}

fn issue<'a>(subject: &Subject, finding: &'a Finding, severity: &'a str) -> Issue<'a> {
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
        replay: finding.route.as_ref().map(|route| subject.replay(route)),
    }
}
