//! Keeps a game's text from being taken for HTML or for part of an address.

use std::fmt::{self, Display};

use dm_core::base::is_printable;
use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, utf8_percent_encode};

/// Text that is displayed with HTML escapes, so that it is safe in an element or in a quoted attribute.
pub struct Text<'a>(pub &'a str);

impl Display for Text<'_> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let text = self.0.replace(|c: char| !is_printable(c) && c != '\n', " ");
        f.write_str(&html_escape::encode_quoted_attribute(&text))
    }
}

/// The relative URL of a file beside the page.
pub fn address(file: &str) -> impl Display {
    const ESCAPED: &AsciiSet = &NON_ALPHANUMERIC.remove(b'/').remove(b'.').remove(b'_').remove(b'-');
    utf8_percent_encode(file, ESCAPED)
}
