//! File names for pages. A page's id comes from the game, so it must not select a folder or clash with another name.

use std::collections::HashSet;

use percent_encoding::{AsciiSet, CONTROLS, utf8_percent_encode};

use dm_core::base::is_printable;

/// The longest stem in bytes, which leaves room for a suffix within the 255 bytes of a file name.
const LONGEST: usize = 200;
const UNSAFE: &AsciiSet =
    &CONTROLS.add(b'/').add(b'\\').add(b':').add(b'*').add(b'?').add(b'"').add(b'<').add(b'>').add(b'|');

/// Returns a file name without an extension for each id. It is the id itself wherever the file system allows that.
pub fn stems(ids: &[String]) -> Vec<String> {
    let mut taken = HashSet::new();
    let stem = |(index, id): (usize, &String)| {
        let escape = |c: char| {
            if c.is_ascii() || !is_printable(c) {
                utf8_percent_encode(&c.to_string(), UNSAFE).to_string()
            } else {
                c.to_string()
            }
        };
        let mut stem: String = id.chars().map(escape).collect();
        stem.truncate(stem.floor_char_boundary(LONGEST));
        // Such a name would be hidden, or taken for a flag.
        if stem.is_empty() || stem.starts_with(['.', '-']) {
            stem.insert(0, '_');
        }
        // File systems outside Linux are usually case-insensitive.
        while !taken.insert(if cfg!(target_os = "linux") { stem.clone() } else { stem.to_lowercase() }) {
            stem = format!("{stem}~{index}");
        }
        stem
    };
    ids.iter().enumerate().map(stem).collect()
}

/// The file of a page's first screen, or of a later one.
pub fn frame(stem: &str, screen: usize) -> String {
    if screen == 0 { format!("{stem}.png") } else { format!("more/{stem}.{}.png", screen + 1) }
}
