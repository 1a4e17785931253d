//! Small rules about words that every format shares.

pub(crate) mod elision;
mod leftovers;
mod markup;
mod notes;

use serde::{Deserialize, Deserializer};

pub(crate) use self::leftovers::{citation_mark, is_invisible, unescaped, with_plain_spaces};
pub(crate) use self::markup::{Emphasis, Html, Styled, html_at, plain};
pub(crate) use self::notes::is_note;

/// Drops control characters except line breaks, and turns tabs into spaces, so that a game cannot control a terminal.
/// It also drops the invisible characters and the citation marks that come with a chat's answer.
pub(crate) fn printable(text: &str) -> String {
    // Nearly every text has nothing to drop, which is quick to see.
    let is_plain = |byte: u8| ((b' '..0x7F).contains(&byte) && byte != b'[') || byte == b'\n';
    if text.bytes().fold(true, |so_far, byte| so_far & is_plain(byte)) {
        return text.to_owned();
    }
    let text = leftovers::without_citations(text);
    let letters = leftovers::visible(&text).map(|c| if c == '\t' { ' ' } else { c });
    letters.filter(|&c| c == '\n' || !c.is_control()).collect()
}

/// Reads text from a save, which may come from a stranger's backup, as [`printable`].
pub(crate) fn saved<'de, D: Deserializer<'de>>(deserializer: D) -> Result<String, D::Error> {
    String::deserialize(deserializer).map(|text| printable(&text))
}

/// [`saved`], for text that may be absent.
pub(crate) fn saved_if_any<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Option<String>, D::Error> {
    Ok(Option::<String>::deserialize(deserializer)?.as_deref().map(printable))
}

/// [`printable`], with a space for each line break.
pub(crate) fn one_line(text: &str) -> String {
    printable(text).replace('\n', " ")
}

/// Returns the text with its first letter in upper case.
pub(crate) fn capitalised(text: &str) -> String {
    let mut letters = text.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}

/// Turns `iron_sword` into `Iron Sword`.
pub(crate) fn title_case(name: &str) -> String {
    name.split(['_', ' ']).filter(|word| !word.is_empty()).map(capitalised).collect::<Vec<_>>().join(" ")
}

/// Cuts a long name. Any number of options may repeat a name, which could make a scene far larger than its story.
pub(crate) fn clipped(name: &str) -> &str {
    const LONGEST: usize = 240;
    &name[..name.floor_char_boundary(LONGEST)]
}

/// Whether `name` is in the text by itself, and not only as a part of a longer name.
pub(crate) fn has_whole(text: &str, name: &str, is_in_a_name: fn(char) -> bool) -> bool {
    text.match_indices(name).any(|(start, _)| {
        !text[..start].ends_with(is_in_a_name) && !text[start + name.len()..].starts_with(is_in_a_name)
    })
}

/// The text as a JSON string, which is a string in YAML and in TOML too.
pub(crate) fn string_literal(text: &str) -> String {
    serde_json::Value::from(text).to_string()
}
