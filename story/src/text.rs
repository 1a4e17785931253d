//! Small rules about words that every format shares.

use serde::{Deserialize, Deserializer};

/// Drops control characters except line breaks, and turns tabs into spaces, so that a game cannot control a terminal.
pub(crate) fn printable(text: &str) -> String {
    // Nearly every text has none, which is quick to see. In UTF-8, those above ASCII start with 0xC2.
    let may_be_control = |byte: u8| (byte < b' ' && byte != b'\n') || byte == 0x7F || byte == 0xC2;
    if !text.bytes().fold(false, |found, byte| found | may_be_control(byte)) {
        return text.to_owned();
    }
    text.chars().map(|c| if c == '\t' { ' ' } else { c }).filter(|&c| c == '\n' || !c.is_control()).collect()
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
