//! Finds where a chat model has left out a part that it did not change.

use jsonc_parser::tokens::Token;

use super::Node;
use super::tokens::{Tokens, Unreadable};
use super::tree::Value;
use crate::text::elision::{has_a_marked_elision, is_an_elision, is_only_an_elision};

/// Turns dots that stand for left-out JSON into a comment, so that the text parses.
pub(crate) fn dots_as_comments(text: &str) -> String {
    let mut result = String::with_capacity(text.len());
    let mut tokens = Tokens::new(text, 0);
    let mut copied = 0;
    let mut awaits_a_value = false;
    loop {
        let start = match tokens.next() {
            Ok(None) => break,
            Ok(Some(token)) if !starts_with_dots(&text[tokens.range.start..]) => {
                awaits_a_value = token == Token::Colon;
                continue;
            }
            Ok(Some(_)) => tokens.range.start,
            Err(Unreadable(at)) if starts_with_dots(&text[at..]) => at,
            // The slip is left for a mend, and the search goes on at the next line.
            Err(Unreadable(at)) => match text[at..].find('\n') {
                Some(length) => {
                    tokens = Tokens::new(text, at + length + 1);
                    continue;
                }
                None => break,
            },
        };
        // Words may follow the dots, as in `... (the other pages)`.
        let end = text[start..].find(['\n', ',', '"', '{', '}', ']']).map_or(text.len(), |length| start + length);
        result += &text[copied..start];
        result += if awaits_a_value { "{/* ... */}" } else { "/* ... */" };
        copied = end + usize::from(!awaits_a_value && text[end..].starts_with(','));
        awaits_a_value = false;
        tokens = Tokens::new(text, copied);
    }
    result + &text[copied..]
}

fn starts_with_dots(text: &str) -> bool {
    text.starts_with("...") || text.starts_with('…')
}

impl Node<'_> {
    pub fn is_null(self) -> bool {
        self.value() == Value::Null
    }

    /// Whether the whole value stands for one that is left out, as `[/* as before */]` and `"(unchanged)"` do.
    pub fn is_elided(self) -> bool {
        match self.value() {
            Value::Text(text) => is_only_an_elision(text),
            Value::Object | Value::List if self.fields().next().is_none() => {
                let has_a_comment = self.document.text[self.span()].contains('/');
                let has_elements = self.elements().next().is_some();
                (has_a_comment || has_elements) && self.elements().all(Self::is_elided)
            }
            _ => false,
        }
    }

    /// Whether some part of the value is left out.
    pub fn has_an_elision(self) -> bool {
        let mut tokens = Tokens::new(&self.document.text[..self.span().end], self.span().start);
        let is_marked = |token: Token| match token {
            Token::CommentLine(comment) | Token::CommentBlock(comment) => is_an_elision(comment),
            Token::String(text) => has_a_marked_elision(&text),
            _ => false,
        };
        self.elements().any(Self::is_elided) || std::iter::from_fn(|| tokens.next().ok()?).any(is_marked)
    }
}
