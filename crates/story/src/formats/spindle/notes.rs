//! What is wrong with a game, noted as it is read.

use std::cell::RefCell;

use crate::findings::Severity::{Error, Info, Warning};
use crate::findings::{Finding, Fix, NamedFile, Severity, spelling};
use crate::{Fault, Place};

/// The most notes to keep, since nobody reads more.
const MOST_NOTES: usize = 1000;

/// A kind of mistake, by the name that a check gives it.
#[derive(Clone, Copy)]
pub(super) struct Rule(&'static str, Severity);

pub(super) const UNREADABLE_FILE: Rule = Rule("FILE_READ_ERROR", Error);
pub(super) const INVALID_ID: Rule = Rule("ID_INVALID", Error);
pub(super) const DUPLICATE_ID: Rule = Rule("ID_DUPLICATE", Error);
pub(super) const INVALID_VALUE: Rule = Rule("VALUE_INVALID", Error);
pub(super) const BROKEN_REFERENCE: Rule = Rule("REFERENCE_MISSING", Error);
pub(super) const INVALID_HEADING: Rule = Rule("HEADING_INVALID", Error);
pub(super) const UNMATCHED_BRANCH: Rule = Rule("BRANCH_UNMATCHED", Error);
pub(super) const DUPLICATE_BRANCH: Rule = Rule("BRANCH_DUPLICATE", Error);
pub(super) const MISSING_OUTCOME: Rule = Rule("OUTCOME_MISSING", Error);
pub(super) const INVALID_TEXT: Rule = Rule("TEXT_INVALID", Error);
pub(super) const INVALID_ELEMENT: Rule = Rule("ELEMENT_INVALID", Error);
pub(super) const IGNORED_FILE: Rule = Rule("FILE_IGNORED", Warning);
pub(super) const EMPTY_FILE: Rule = Rule("FILE_EMPTY", Warning);
pub(super) const UNKNOWN_KEY: Rule = Rule("KEY_UNKNOWN", Warning);
pub(super) const UNUSED_OUTCOME: Rule = Rule("OUTCOME_UNUSED", Warning);
pub(super) const DOUBTFUL_VALUE: Rule = Rule("VALUE_IGNORED", Warning);
pub(super) const NEEDS_QUOTES: Rule = Rule("VALUE_NEEDS_QUOTES", Warning);
pub(super) const HTML_AS_TYPED: Rule = Rule("HTML_SHOWN_AS_TYPED", Warning);
pub(super) const UNKNOWN_RULE: Rule = Rule("RULE_UNKNOWN", Info);

struct Note {
    rule: Rule,
    fault: Fault,
    fix: Fix,
}

#[derive(Default)]
pub(super) struct Notes {
    notes: RefCell<Vec<Note>>,
    pub pictures: RefCell<Vec<NamedFile>>,
    /// Whether to suggest spellings. That is slow in a large game, and only a check shows the suggestions.
    guesses: bool,
}

impl Notes {
    pub fn for_a_check() -> Self {
        Self { guesses: true, ..Self::default() }
    }

    pub fn add(&self, rule: Rule, fault: Fault, fix: impl Into<Fix>) {
        if self.has_room() {
            self.notes.borrow_mut().push(Note { rule, fault, fix: fix.into() });
        }
    }

    pub fn add_at(&self, rule: Rule, file: &str, place: Place, cause: String, fix: impl Into<Fix>) {
        self.add(rule, Fault::at(file, place, cause), fix);
    }

    /// Returns a fix that names the candidate that `written` most likely misspells.
    pub fn respelling<'a>(&self, written: &str, candidates: impl Iterator<Item = &'a str>) -> Option<Fix> {
        let mut candidates: Vec<_> = (self.guesses && self.has_room()).then_some(candidates)?.collect();
        candidates.sort_unstable();
        let meant = spelling::nearest(written, candidates)?;
        Some(Fix::replacing(format!("Did you mean \"{meant}\"?"), written, meant))
    }

    /// Returns the errors, then the warnings.
    pub fn into_faults(self) -> impl Iterator<Item = Fault> {
        let mut notes = self.notes.into_inner();
        notes.sort_by_key(|note| note.rule.1);
        notes.into_iter().filter(|note| note.rule.1 != Info).map(|note| note.fault)
    }

    pub fn into_findings(self) -> impl Iterator<Item = Finding> {
        let finding =
            |Note { rule: Rule(id, severity), fault, fix }| Finding::of_fault(severity, id, &fault).advise(fix);
        self.notes.into_inner().into_iter().map(finding)
    }

    fn has_room(&self) -> bool {
        self.notes.borrow().len() < MOST_NOTES
    }
}
