use std::collections::BTreeSet;
use std::sync::Arc;

use super::{Route, Site};
use crate::Fault;
use crate::text::printable;

/// How much a finding matters. The gravest sorts first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Severity {
    /// A player would meet it as broken.
    Error,
    /// It is likely a mistake.
    Warning,
    /// It is a matter of style.
    Info,
}

/// One thing that is wrong with a story, or worth knowing about it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Finding {
    /// The rule's id, such as `CHOICE_TARGET_MISSING`.
    pub rule: &'static str,
    /// How much it matters.
    pub severity: Severity,
    /// What is wrong, as a sentence.
    pub message: String,
    /// What to do about it, as a sentence that a person or a chat model can act on.
    pub fix: Option<String>,
    /// Where it is.
    pub site: Site,
    /// The id of the page that it is on.
    pub page: Option<String>,
    /// A way to play that shows it.
    pub route: Option<Route>,
    pub(crate) link: Option<OnLink>,
    /// Links, by page and index, that its route must not take.
    pub(crate) avoids: Option<Arc<BTreeSet<(usize, usize)>>>,
}

/// What a finding has to do with one of its page's links.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum OnLink {
    /// The fault shows once the link is taken.
    ShownAfter(usize),
    /// The fault keeps the link locked, so nothing more need be said of its gate.
    Locks(usize),
}

impl Finding {
    /// A finding with no fix, on no page.
    pub fn new(severity: Severity, rule: &'static str, site: Site, message: impl AsRef<str>) -> Self {
        Self {
            rule,
            severity,
            message: one_line(message),
            fix: None,
            site,
            page: None,
            route: None,
            link: None,
            avoids: None,
        }
    }

    /// With what to do about it.
    #[must_use]
    pub fn fix(self, fix: impl AsRef<str>) -> Self {
        Self { fix: Some(one_line(fix)), ..self }
    }

    /// On this page. A report gives it the route there, if play can reach it.
    #[must_use]
    pub fn on_page(self, id: &str) -> Self {
        Self { page: Some(id.to_owned()), ..self }
    }

    /// A fault that loading found.
    pub(crate) fn of_fault(severity: Severity, rule: &'static str, fault: &Fault) -> Self {
        Self::new(severity, rule, fault.into(), sentence(&fault.cause))
    }

    /// Its route goes on through this link of its page.
    pub(crate) fn shown_after(self, link: usize) -> Self {
        Self { link: Some(OnLink::ShownAfter(link)), ..self }
    }

    /// It shows only to a player who has taken none of these links. If no such player comes, it is no finding.
    pub(crate) fn avoiding(self, links: Arc<BTreeSet<(usize, usize)>>) -> Self {
        Self { avoids: Some(links), ..self }
    }

    /// It explains why this link of its page never opens.
    pub(crate) fn locks(self, link: usize) -> Self {
        Self { link: Some(OnLink::Locks(link)), ..self }
    }
}

fn one_line(text: impl AsRef<str>) -> String {
    printable(text.as_ref()).replace('\n', " ")
}

/// A fault's cause, with a capital and a full stop.
pub(crate) fn sentence(cause: &str) -> String {
    let mut letters = cause.trim_end_matches('.').chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).chain(['.']).collect()
}

/// A story's own words in quotes, cut short if they are long.
pub(crate) fn quoted(text: &str) -> String {
    const LONGEST: usize = 80;
    match text.char_indices().nth(LONGEST) {
        Some((end, _)) => format!("\"{}…\"", text[..end].trim_end()),
        None => format!("\"{text}\""),
    }
}

/// `"a", "b" and "c"`, with a count in place of all but the first few.
pub(crate) fn listed<'a>(names: impl IntoIterator<Item = &'a str>) -> String {
    const SHOWN: usize = 6;
    let mut names = names.into_iter();
    let mut shown: Vec<_> = names.by_ref().take(SHOWN).map(quoted).collect();
    let last = match names.count() {
        0 => shown.pop().unwrap_or_default(),
        more => format!("{more} more"),
    };
    if shown.is_empty() { last } else { format!("{} and {last}", shown.join(", ")) }
}
