//! What text needs of the page: a game's fonts, the order of titles, and the breaks between words in scripts that have no spaces.

use std::collections::HashMap;

use dm_core::JobId;
use dm_core::base::Language;
use dm_core::media::fonts::{FontRequest, FoundFont, checked_font, useful_fonts};

use super::games::file_of;
use crate::files::{FileId, given};

#[link(wasm_import_module = "page")]
unsafe extern "C" {
    /// Gives the byte offset of each word, as JSON. It only reads the memory that it is given.
    safe fn find_words(text: *const u8, length: usize) -> i32;
    /// Takes a language and titles as JSON, and gives their indices in order. It too only reads.
    safe fn sort_titles(json: *const u8, length: usize) -> i32;
}

/// A search whose files the page is fetching. A page cannot read the system's fonts, so those are all that it has.
pub struct FontSearch {
    pub job: JobId,
    pub request: FontRequest,
    pub loaded: HashMap<FileId, Vec<u8>>,
}

impl FontSearch {
    pub fn finish(self) -> Vec<FoundFont> {
        let Self { request: FontRequest { mut characters, files, .. }, mut loaded, .. } = self;
        let fonts =
            useful_fonts(&mut characters, &files, |file| checked_font(loaded.remove(&file_of(file))?.into()).ok());
        fonts.into_iter().map(FoundFont::OfAGame).collect()
    }
}

pub fn word_breaks(text: &str) -> Vec<usize> {
    given(find_words(text.as_ptr(), text.len())).and_then(|json| serde_json::from_slice(&json).ok()).unwrap_or_default()
}

pub fn alphabetical_order(language: &Language, titles: &[&str]) -> Vec<usize> {
    let json = serde_json::json!([language.code(), titles]).to_string();
    let order = given(sort_titles(json.as_ptr(), json.len())).and_then(|json| serde_json::from_slice(&json).ok());
    order.unwrap_or_else(|| (0..titles.len()).collect())
}
