//! The doctor's findings as plain text, for a terminal or a bug report.

use dm_core::base::{Diagnosis, Fact};

use crate::printable::inert;

/// Devices choose their own names, so control characters are dropped.
pub fn line(label: &str, text: &str) -> String {
    format!("{label:<7}{}\n", inert(text))
}

pub fn finding(Diagnosis { part, finding, remedy }: &Diagnosis) -> String {
    let verdict = line(if remedy.is_some() { "FAIL" } else { "ok" }, &format!("{part}: {finding}"));
    verdict + &remedy.as_ref().map(|remedy| line("", remedy)).unwrap_or_default()
}

/// What the console knows of itself. The system's own logs and files follow it in a report.
pub fn text(facts: &[Fact], diagnoses: &[Diagnosis]) -> String {
    let facts: String = facts.iter().map(|Fact { label, value }| format!("{label}: {}\n", inert(value))).collect();
    format!("A report from dm-console\n\n{facts}\n{}", diagnoses.iter().map(finding).collect::<String>())
}
