//! Keeps a game's words, and the names of its files, from steering a terminal or a shell.

use std::fmt::Write;
use std::path::Path;

use dm_core::base::is_printable;
use serde::Serialize;

/// With a space for each character that is not printable, so that columns stay where they were.
pub fn inert(text: &str) -> String {
    text.replace(|character| !is_printable(character), " ")
}

/// One line of JSON. It need escape only the seven-bit controls, but some terminals obey the eight-bit ones too.
pub fn json(value: &impl Serialize) -> serde_json::Result<String> {
    let mut line = String::new();
    for character in serde_json::to_string(value)?.chars() {
        if is_printable(character) {
            line.push(character);
        } else {
            let _ = write!(line, "\\u{:04x}", u32::from(character));
        }
    }
    Ok(line)
}

/// A path that a shell passes on as it is, and that is not taken for a flag.
pub fn shell_word(path: &Path) -> String {
    let path = path.to_string_lossy();
    let path = if path.starts_with('-') { format!("./{path}") } else { path.into_owned() };
    if path.chars().all(|c| c.is_alphanumeric() || "_-./:+,@".contains(c) || c == std::path::MAIN_SEPARATOR) {
        path
    } else if cfg!(windows) {
        format!("\"{path}\"")
    } else {
        format!("'{}'", path.replace('\'', r"'\''"))
    }
}
