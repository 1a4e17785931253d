//! The slips that have to do with quotes: bare ones inside a text, a missing one, and curly ones.

use std::ops::Range;

use super::slip::Slip;

const CURLY: [char; 5] = ['“', '”', '‘', '’', '„'];

/// Looks for a bare or missing quote in `string`, a quoted value after which the same line stops being JSON.
pub(super) fn stray(text: &str, string: Range<usize>, is_in_a_list: bool) -> Option<Slip> {
    // This is a key after a list that was left open.
    if is_in_a_list && starts_with_a_key(&text[string.start..]) {
        return None;
    }
    let inside = &text[string.start + 1..string.end - 1];
    let last = string.end - 1;
    let words = inside.trim_end_matches(|c: char| c.is_whitespace() || ",{}[]".contains(c));
    if starts_with_a_key(&text[last..]) && inside[words.len()..].contains([',', '\n']) {
        let at = string.start + 1 + words.len();
        return Some(Slip::new(at, "the \" that ends this text is missing", "Add it.").mended(at..at, "\""));
    }
    let line = text[last..].lines().next()?;
    let mut bare = line.match_indices('"').map(|(at, _)| last + at).filter(|&at| !text[..at].ends_with('\\'));
    let mut inner = Vec::new();
    let end = bare.find(|&at| {
        inner.push(at);
        may_follow_a_value(&text[at + 1..], is_in_a_list)
    })?;
    inner.pop();
    let first = *inner.first().filter(|_| text[string.start..].starts_with('"'))?;
    let escaped = text[first..end].replace("\\\"", "\"").replace('"', "\\\"");
    let cause = "there are quotes inside this text, and the first of them ends it too early";
    Some(Slip::new(first, cause, "Put a \\ before each quote inside the text.").mended(first..end, escaped))
}

/// The slip, if a curly quote stands at `at`. Its mend straightens the quote that closes the text too.
pub(super) fn curly(text: &str, at: usize) -> Option<Slip> {
    let inside = text[at..].strip_prefix(CURLY)?.lines().next().unwrap_or_default();
    let start = at + text[at..].chars().next()?.len_utf8();
    let slip = Slip::new(at, "a curly quote stands where JSON needs a straight one (\")", "Make it straight.");
    let mut quotes = inside.match_indices(|c| CURLY.contains(&c) || c == '"').map(|(at, quote)| at..at + quote.len());
    let closes = |quote: &Range<usize>| {
        let rest = &text[start + quote.end..];
        rest.starts_with(':') || may_follow_a_value(rest, false)
    };
    Some(match quotes.find(closes) {
        Some(quote) => slip.mended(at..start + quote.end, format!("\"{}\"", &inside[..quote.start])),
        None => slip,
    })
}

/// Whether `rest` goes on as JSON does after a value, and not as a sentence does after a quotation.
fn may_follow_a_value(rest: &str, is_in_a_list: bool) -> bool {
    let next = rest.trim_start_matches([' ', '\t']);
    let ends_the_line = |rest: &str| rest.is_empty() || rest.starts_with(['\r', '\n']) || rest.starts_with("//");
    let starts_an_entry = |rest: &str| starts_with_a_key(rest) || (is_in_a_list && rest.starts_with('"'));
    match next.strip_prefix([',', '}', ']']).map(|after| after.trim_start_matches([' ', '\t'])) {
        Some(after) => ends_the_line(after) || starts_an_entry(after) || after.starts_with([',', '{', '}', ']']),
        None => ends_the_line(next) || (next.len() < rest.len() && starts_an_entry(next)),
    }
}

fn starts_with_a_key(text: &str) -> bool {
    let is_quote = |c: char| c == '"' || CURLY.contains(&c);
    let Some(inside) = text.strip_prefix(is_quote) else { return false };
    let after = inside.trim_start_matches(|c: char| c.is_alphanumeric() || "_-$".contains(c));
    after.len() < inside.len() && after.strip_prefix(is_quote).is_some_and(|rest| rest.trim_start().starts_with(':'))
}
