//! Changes a game whose JSON cannot be made to parse. It goes by the indentation, or else by the brackets.

use std::ops::Range;

use crate::formats::story_keys;
use crate::json::{Document, indented};
use crate::text::string_literal;

pub(super) fn title(text: &str) -> Option<String> {
    let start = value_start(text, "title", '"')?;
    let title = Document::parse("", &text[value(text, start)?], &[]).ok()?;
    title.root().label()
}

/// Turns a text that is cut off in its first page into a game with no pages.
pub(super) fn without_pages(text: &str) -> Option<String> {
    let brace = story_keys().into_iter().find_map(|key| value_start(text, key, '{'))?;
    Some(format!("{}\n}}}}\n", &text[..=brace]))
}

/// Whether the text has a field with this key, whose value starts as `source` does.
pub(super) fn has_field(text: &str, key: &str, source: &str) -> bool {
    source.chars().next().and_then(|first| value_start(text, key, first)).is_some()
}

/// Replaces the value of the field `key` with `source`. Returns `None` if nothing shows where the old value ends.
pub(super) fn with_field_replaced(text: &str, key: &str, source: &str) -> Option<String> {
    let start = value_start(text, key, source.chars().next()?)?;
    let after = &text[value(text, start)?.end..];
    let comma = if after.trim_start().starts_with('"') { "," } else { "" };
    Some(format!("{}{}{comma}{after}", &text[..start], indented(source, indent_at(text, start))))
}

/// Adds a field at the start of the object under `holder`, or with no holder at the start of the game.
pub(super) fn with_field_added(text: &str, holder: Option<&str>, key: &str, source: &str) -> Option<String> {
    let brace = holder.map_or_else(|| text.find('{'), |holder| value_start(text, holder, '{'))?;
    let (before, after) = text.split_at(brace + 1);
    let indent = indent_at(text, text.len() - after.trim_start().len());
    Some(format!("{before}\n{indent}{}: {},{after}", string_literal(key), indented(source, indent)))
}

/// Finds where the value of `key` starts, with the character `first`. Of several, the least indented is taken.
fn value_start(text: &str, key: &str, first: char) -> Option<usize> {
    let key = string_literal(key);
    let starts = text.match_indices(&key).filter_map(|(at, _)| {
        let value = text[at + key.len()..].trim_start().strip_prefix(':')?.trim_start();
        let is_of_its_kind = value.starts_with(first) || (first != '{' && !value.starts_with('{'));
        is_of_its_kind.then_some(text.len() - value.len())
    });
    starts.min_by_key(|&start| indent_at(text, start).len())
}

fn value(text: &str, start: usize) -> Option<Range<usize>> {
    let line = text[..start].rsplit('\n').next().unwrap_or_default();
    let margin = indent_at(text, start).len();
    let rest_of_line = text[start..].lines().next().unwrap_or_default();
    let opens_lines = margin > 0 && line.matches("\":").count() == 1 && matches!(rest_of_line.trim(), "{" | "[");
    let length = if opens_lines { indented_length(&text[start..], margin) } else { bracketed_length(&text[start..])? };
    Some(start..start + length)
}

fn indented_length(text: &str, margin: usize) -> usize {
    let is_inside = |line: &&str| {
        let indent = line.len() - line.trim_start().len();
        line.trim().is_empty() || indent > margin || (indent == margin && line.trim().starts_with(['}', ']']))
    };
    let mut lines = text.split_inclusive('\n');
    let length = lines.next().map_or(0, str::len) + lines.take_while(is_inside).map(str::len).sum::<usize>();
    text[..length].trim_end().trim_end_matches(',').len()
}

/// Measures a value by its brackets. Returns `None` if they do not match, or if they take in another page.
fn bracketed_length(text: &str) -> Option<usize> {
    let mut closers = Vec::new();
    let mut is_in_a_string = false;
    let mut letters = text.char_indices();
    while let Some((at, letter)) = letters.next() {
        match letter {
            '\\' => drop(letters.next()),
            '"' if closers[..] == ['}', '}'] && text[at..].starts_with("\"text\"") => return None,
            '"' => is_in_a_string = !is_in_a_string,
            _ if is_in_a_string => {}
            ',' | '}' | '\n' if closers.is_empty() => return Some(at),
            '{' => closers.push('}'),
            '[' => closers.push(']'),
            '}' | ']' if closers.pop() != Some(letter) => return None,
            _ => {}
        }
    }
    None
}

fn indent_at(text: &str, offset: usize) -> &str {
    let line = text[..offset].rsplit('\n').next().unwrap_or_default();
    &line[..line.len() - line.trim_start().len()]
}
