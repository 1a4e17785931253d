use std::collections::BTreeSet;
use std::sync::Arc;

use super::mend::Replacement;
use super::{Fix, Mend, Site, sentence};
use crate::text::one_line;
use crate::{Fault, Route};

/// How much a finding matters. The gravest sorts first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Severity {
    /// A player would find the game broken.
    Error,
    /// The author has likely made a mistake.
    Warning,
    /// The finding is a matter of style.
    Info,
}

/// One thing that is wrong with a story, or worth knowing about it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Finding {
    /// The rule's id, such as `CHOICE_TARGET_MISSING`.
    pub rule: &'static str,
    /// How much the finding matters.
    pub severity: Severity,
    /// What is wrong, as a sentence.
    pub message: String,
    /// What to do about the finding, as a sentence that a person or a chat model can act on.
    pub fix: Option<String>,
    /// The change that carries the fix out, if it needs no decision.
    pub mend: Option<Mend>,
    /// Where the finding is in the story's files.
    pub site: Site,
    /// The id of the page that the finding is on.
    pub page: Option<String>,
    /// A way to play that shows the fault.
    pub route: Option<Route>,
    /// The replacement that becomes `mend` once its words have been found in the file.
    pub(crate) replacement: Option<Replacement>,
    pub(crate) link: Option<OnLink>,
    /// Links that the finding's route must not take, each as a page index and a link index.
    pub(crate) avoids: Option<Arc<BTreeSet<(usize, usize)>>>,
}

/// What a finding has to do with one of its page's links.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum OnLink {
    /// The fault shows once the link is taken.
    ShownAfter(usize),
    /// The fault keeps the link locked, so the link's gate needs no finding of its own.
    Locks(usize),
}

impl Finding {
    /// A finding with no fix, on no page.
    pub fn new(severity: Severity, rule: &'static str, site: Site, message: impl AsRef<str>) -> Self {
        Self {
            rule,
            severity,
            message: one_line(message.as_ref()),
            fix: None,
            mend: None,
            replacement: None,
            site,
            page: None,
            route: None,
            link: None,
            avoids: None,
        }
    }

    /// Adds advice on how to fix the problem.
    #[must_use]
    pub fn fix(self, fix: impl AsRef<str>) -> Self {
        Self { fix: Some(one_line(fix.as_ref())), ..self }
    }

    /// Puts the finding on this page. A report adds the route there, if play can reach the page.
    #[must_use]
    pub fn on_page(self, id: &str) -> Self {
        Self { page: Some(id.to_owned()), ..self }
    }

    /// Adds a fix, with its replacement if it has one.
    pub(crate) fn advise(self, fix: impl Into<Fix>) -> Self {
        let Fix { advice, replacement } = fix.into();
        Self { replacement, ..self.fix(advice) }
    }

    /// Makes a finding from a fault that loading found.
    pub(crate) fn of_fault(severity: Severity, rule: &'static str, fault: &Fault) -> Self {
        Self::new(severity, rule, fault.into(), sentence(&fault.cause))
    }

    /// Extends the finding's route through this link of its page.
    pub(crate) fn shown_after(self, link: usize) -> Self {
        Self { link: Some(OnLink::ShownAfter(link)), ..self }
    }

    /// Limits the finding to players who have taken none of these links. It is dropped if no such player can arrive.
    pub(crate) fn avoiding(self, links: Arc<BTreeSet<(usize, usize)>>) -> Self {
        Self { avoids: Some(links), ..self }
    }

    /// Marks the finding as the reason why this link of its page never opens.
    pub(crate) fn locks(self, link: usize) -> Self {
        Self { link: Some(OnLink::Locks(link)), ..self }
    }
}
