//! Says where an answer was cut off, and which pages it still owes.

use indexmap::IndexSet;

use super::slip::Slip;
use crate::findings::{listed, quoted};

/// A request for the missing pages names this many. The next check names the rest.
const MOST_REQUESTED: usize = 60;

/// Where a text ends too soon.
pub(crate) struct Cut {
    /// The page in which the text ends.
    pub unfinished: Option<String>,
    /// The missing pages that the text's whole pages lead to.
    pub linked: Vec<String>,
}

/// The pages that are whole, and the ids that they lead to.
#[derive(Default)]
pub(super) struct PagesSoFar {
    whole: IndexSet<String>,
    /// Where the last whole page ends.
    end: usize,
    linked: IndexSet<String>,
    linked_from_the_open_page: Vec<String>,
}

impl PagesSoFar {
    /// Takes note of a text value. The formats all name their links in one of these ways.
    pub fn note(&mut self, key: &str, value: &str, is_in_a_page: bool) {
        if ["target", "next"].contains(&key) || key.ends_with("_page") || key.ends_with("_node") {
            let id = Some(value.trim().to_owned()).filter(|id| !id.is_empty() && id.parse::<i32>().is_err());
            if is_in_a_page { self.linked_from_the_open_page.extend(id) } else { self.linked.extend(id) }
        }
    }

    pub fn close(&mut self, page: String, end: usize) {
        self.linked.extend(self.linked_from_the_open_page.drain(..));
        self.whole.insert(page);
        self.end = end;
    }

    /// Whether this offset comes after the last whole page.
    pub fn end_before(&self, offset: usize) -> bool {
        self.end < offset
    }

    /// Makes the slip for a text that stops at `end`. `closers` would close the text after the last whole page, or else
    /// at `after_the_pages`.
    pub fn slip(&self, end: usize, closers: String, unfinished: Option<&str>, after_the_pages: Option<usize>) -> Slip {
        let linked = self.linked.iter().map(String::as_str).filter(|id| !self.whole.contains(*id));
        let cut =
            Cut { unfinished: unfinished.map(str::to_owned), linked: linked.clone().map(str::to_owned).collect() };
        let cut = Some(Box::new(cut));
        let Some(last) = self.whole.last() else {
            let slip = Slip::new(end, "the file is cut off before its first page ends", "Write the whole game again.");
            return Slip { cut, ..slip };
        };
        let owed: IndexSet<_> = unfinished.into_iter().chain(linked).collect();
        let slip = if owed.is_empty() || after_the_pages.is_some() {
            let cause = format!("the file is cut off after the page {}, or lacks its last {closers}", quoted(last));
            Slip::new(end, cause, format!("End it with {closers}."))
        } else {
            let cause = format!("the file is cut off after the page {}", quoted(last));
            let still_owed = owed.iter();
            let requested: Vec<_> = owed.iter().take(MOST_REQUESTED).map(|id| quoted(id)).collect();
            Slip::new(
                end,
                format!("{cause}, and still lacks {}", listed(still_owed.copied())),
                format!("Write the missing pages, and any that they lead to: {}.", requested.join(", ")),
            )
        };
        Slip { cut, ..slip }.mended(after_the_pages.unwrap_or(self.end)..end, closers)
    }
}
