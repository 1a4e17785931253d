//! The tokens of JSON as chats write it: with Python's literals, and with citation marks between its values.

use std::ops::Range;

use jsonc_parser::tokens::Token;
use jsonc_parser::{Scanner, ScannerOptions};

use crate::text::{citation_mark, is_invisible};

/// What starts at this offset is no token.
pub(super) struct Unreadable(pub usize);

pub(super) struct Tokens<'a> {
    text: &'a str,
    scanner: Scanner<'a>,
    /// Where in the text the scanner began.
    base: usize,
    /// Where the last token is.
    pub range: Range<usize>,
}

impl<'a> Tokens<'a> {
    pub fn new(text: &'a str, start: usize) -> Self {
        let options = ScannerOptions { allow_non_finite_numbers: false, ..ScannerOptions::default() };
        Self { text, scanner: Scanner::new(&text[start..], &options), base: start, range: start..start }
    }

    pub fn next(&mut self) -> Result<Option<Token<'a>>, Unreadable> {
        loop {
            let scanned = self.scanner.scan();
            if let Err(_) | Ok(Some(Token::OpenBracket | Token::Word(_))) = scanned {
                let rest = self.text[self.range.end..].trim_start();
                let start = self.text.len() - rest.len();
                let invisible = rest.chars().next().filter(|&c| is_invisible(c)).map(char::len_utf8);
                if let Some(length) = citation_mark(rest).or(invisible) {
                    *self = Self::new(self.text, start + length);
                    continue;
                }
                if let Some((literal, length)) = python_literal(rest) {
                    *self = Self { range: start..start + length, ..Self::new(self.text, start + length) };
                    return Ok(Some(literal));
                }
                scanned.as_ref().or(Err(Unreadable(start)))?;
            }
            self.range = self.base + self.scanner.token_start()..self.base + self.scanner.token_end();
            return Ok(scanned.ok().flatten());
        }
    }
}

/// The literal that `text` starts with, and its length.
fn python_literal(text: &str) -> Option<(Token<'static>, usize)> {
    let word = text.split(|c: char| !c.is_alphanumeric() && c != '_').next()?;
    match word {
        "True" | "False" => Some((Token::Boolean(word == "True"), word.len())),
        "None" => Some((Token::Null, word.len())),
        _ => None,
    }
}
