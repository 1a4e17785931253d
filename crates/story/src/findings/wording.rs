//! How findings put a story's own words into sentences.

use crate::text::capitalised;

/// A fault's cause, with a capital and a full stop.
pub(crate) fn sentence(cause: &str) -> String {
    capitalised(cause.trim_end_matches('.')) + "."
}

/// A story's own words in quotes, cut short if they are long.
pub(crate) fn quoted(text: &str) -> String {
    const LONGEST: usize = 80;
    match text.char_indices().nth(LONGEST) {
        Some((end, _)) => format!("\"{}…\"", text[..end].trim_end()),
        None => format!("\"{text}\""),
    }
}

/// Formats names as `"a", "b" and "c"`, with a count in place of all but the first few.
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
