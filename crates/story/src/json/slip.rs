//! Works out which slip made a text fail to parse, and how to mend it.
//!
//! A parser stops where the text can no longer be JSON, which for a missing brace is the very end. So this walks the
//! tokens again, and takes the indentation as a sign of what the writer meant.

use std::ops::Range;

use jsonc_parser::tokens::Token;

use super::cut_off::{Cut, PagesSoFar};
use super::quotes;
use super::tokens::{Tokens, Unreadable};

/// A mistake in the syntax.
pub(crate) struct Slip {
    pub offset: usize,
    pub cause: String,
    pub fix: String,
    pub edit: Option<Edit>,
    /// Set if the text ends too soon.
    pub cut: Option<Box<Cut>>,
}

/// Text to put in the place of a range of bytes.
#[derive(Clone)]
pub(crate) struct Edit {
    pub range: Range<usize>,
    pub text: String,
}

impl Slip {
    pub(super) fn new(offset: usize, cause: impl Into<String>, fix: impl Into<String>) -> Self {
        Self { offset, cause: cause.into(), fix: fix.into(), edit: None, cut: None }
    }

    pub(super) fn mended(self, range: Range<usize>, text: impl Into<String>) -> Self {
        Self { edit: Some(Edit { range, text: text.into() }), ..self }
    }
}

/// A list or an object that is not yet closed.
struct Open {
    closer: char,
    /// The key that the list or object stands under.
    key: String,
    /// The indentation of the line with the opening bracket.
    indent: usize,
    /// Where the value before the list or object ends.
    after: usize,
    holds_the_pages: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Expected {
    Key,
    Colon,
    Value,
    Comma,
}

struct Walk<'a> {
    text: &'a str,
    story_keys: &'a [&'a str],
    open: Vec<Open>,
    expected: Expected,
    key: String,
    /// Where the last value, or else the last opening bracket, ends.
    value_end: usize,
    last_string: Option<Range<usize>>,
    /// Where the last value was closed, with the indentation of its first line, if it was a list or an object.
    last_closed: Option<(usize, usize)>,
    /// The first places where the layout suggests a bracket too few, and one too many. Valid JSON may have any layout,
    /// so they count only once the brackets have failed to match.
    too_few: Option<Slip>,
    too_many: Option<Slip>,
    pages: PagesSoFar,
}

/// The first slip in a text that does not parse.
pub(super) fn find(text: &str, story_keys: &[&str]) -> Slip {
    let mut walk = Walk {
        text,
        story_keys,
        open: Vec::new(),
        expected: Expected::Value,
        key: String::new(),
        value_end: 0,
        last_string: None,
        last_closed: None,
        too_few: None,
        too_many: None,
        pages: PagesSoFar::default(),
    };
    let mut tokens = Tokens::new(text, 0);
    let mut previous_end = 0;
    let mut indent = 0;
    loop {
        let token = match tokens.next() {
            Ok(Some(token)) => token,
            Ok(None) => return walk.at_the_end(),
            Err(Unreadable(at)) => return walk.unreadable(at),
        };
        let range = tokens.range.clone();
        let line = text[previous_end..range.start].rsplit_once('\n');
        let line_start = line.map(|(_, line)| line.len() - line.trim_start().len());
        previous_end = range.end;
        indent = line_start.unwrap_or(indent);
        if matches!(token, Token::CommentLine(_) | Token::CommentBlock(_)) {
            continue;
        }
        if let Some(indent) = line_start {
            walk.note_layout(&token, indent);
        }
        if !walk.take(&token, &range, indent) {
            return walk.unexpected(&token, range);
        }
    }
}

impl Walk<'_> {
    /// Says whether the token may stand here.
    fn take(&mut self, token: &Token, range: &Range<usize>, indent: usize) -> bool {
        let closer = self.open.last().map(|open| open.closer);
        let after_a_comma = if closer == Some('}') { Expected::Key } else { Expected::Value };
        let may_close = self.expected == Expected::Comma || self.expected == after_a_comma;
        self.expected = match (self.expected, token) {
            (Expected::Comma, Token::Comma) if closer.is_some() => after_a_comma,
            (Expected::Colon, Token::Colon) => Expected::Value,
            (Expected::Key, Token::String(_) | Token::Word(_) | Token::Number(_)) => {
                token.as_str().clone_into(&mut self.key);
                self.note_a_page_in_a_page();
                Expected::Colon
            }
            (_, Token::CloseBrace | Token::CloseBracket) if may_close && closer == token.as_str().chars().next() => {
                let Some(closed) = self.open.pop() else { return false };
                if self.open.last().is_some_and(|open| open.holds_the_pages) {
                    self.pages.close(closed.key, range.end);
                }
                self.value_end = range.end;
                self.last_closed = Some((range.start, closed.indent));
                Expected::Comma
            }
            (Expected::Value, Token::OpenBrace | Token::OpenBracket) => {
                let is_object = matches!(token, Token::OpenBrace);
                let key = std::mem::take(&mut self.key);
                let holds_the_pages = is_object && self.open.len() <= 2 && self.story_keys.contains(&key.as_str());
                let after = std::mem::replace(&mut self.value_end, range.end);
                self.open.push(Open { closer: if is_object { '}' } else { ']' }, key, indent, after, holds_the_pages });
                self.last_closed = None;
                if is_object { Expected::Key } else { Expected::Value }
            }
            (Expected::Value, Token::String(_) | Token::Number(_) | Token::Boolean(_) | Token::Null) => {
                if let Token::String(value) = token {
                    self.pages.note(&self.key, value, self.depth_of_the_pages().is_some());
                    self.last_string = Some(range.clone());
                }
                self.value_end = range.end;
                self.last_closed = None;
                Expected::Comma
            }
            _ => return false,
        };
        true
    }

    fn depth_of_the_pages(&self) -> Option<usize> {
        self.open.iter().take(3).position(|open| open.holds_the_pages)
    }

    /// Notes whether the indentation suggests a bracket too few or too many. `token` is the first on its line.
    fn note_layout(&mut self, token: &Token, indent: usize) {
        let is_closer = matches!(token, Token::CloseBrace | Token::CloseBracket);
        let is_outside = |open: &&Open| open.indent > 0 && indent + usize::from(is_closer) <= open.indent;
        let is_between_values =
            self.expected != Expected::Colon && (self.expected != Expected::Value || self.key.is_empty());
        if let Some(open) = self.open.last().filter(is_outside).filter(|_| is_between_values && self.too_few.is_none())
        {
            self.too_few = Some(unclosed(
                open,
                self.value_end,
                !is_closer && self.expected == Expected::Comma && *token != Token::Comma,
            ));
        }
        let is_inside = |&(_, closed): &(usize, usize)| !is_closer && indent > closed;
        if let Some((at, _)) = self.last_closed.filter(is_inside).filter(|_| self.too_many.is_none()) {
            self.too_many = Some(self.surplus(at));
        }
    }

    /// Notes a page that was left open, even in a game on one line, since only a page has both a text and its own key.
    fn note_a_page_in_a_page(&mut self) {
        if let [.., pages, page, inner] = &self.open[..]
            && pages.holds_the_pages
            && self.key == "text"
            && !inner.key.ends_with('s')
            && self.too_few.is_none()
        {
            self.too_few = Some(unclosed(page, inner.after, false));
        }
    }

    fn surplus(&self, at: usize) -> Slip {
        let cause = format!("there is one closing {} too many", &self.text[at..=at]);
        Slip::new(at, cause, "Remove it.").mended(at..at + 1, "")
    }

    fn unexpected(mut self, token: &Token, range: Range<usize>) -> Slip {
        if let Some(slip) = self.stray_quote(range.start) {
            return slip;
        }
        let is_closer = matches!(token, Token::CloseBrace | Token::CloseBracket);
        let Some(open) = self.open.last() else {
            return match self.too_many.take() {
                _ if self.value_end == 0 => not_a_game(range.start),
                Some(slip) => slip,
                None if is_closer => self.surplus(range.start),
                None => self.text_after_the_game(range.start),
            };
        };
        let lacks_a_comma = self.expected == Expected::Comma;
        let starts_a_value = matches!(token, Token::String(_) | Token::OpenBrace | Token::Number(_));
        let is_just_suspected = self.too_few.as_ref().is_some_and(|slip| slip.offset == self.value_end);
        let unclosed_here = match (token, open.closer) {
            (Token::CloseBrace | Token::CloseBracket, _) if self.expected == Expected::Comma => {
                if let Some(slip) = self.too_many.take().filter(|_| self.too_few.is_none()) {
                    return slip;
                }
                Some(unclosed(open, self.value_end, false))
            }
            (Token::OpenBrace, '}') if self.expected != Expected::Colon => {
                Some(unclosed(open, self.value_end, lacks_a_comma))
            }
            // The list has taken a key for its last element.
            (Token::Colon, ']') => self.last_string.as_ref().map(|key| {
                let before = self.text[..key.start].trim_end();
                unclosed(open, before.strip_suffix(',').unwrap_or(before).len(), false)
            }),
            _ => None,
        };
        let suspect = self.too_few.take().filter(|_| is_just_suspected || unclosed_here.is_some());
        match suspect.or(unclosed_here) {
            Some(slip) => slip,
            None if lacks_a_comma && starts_a_value => {
                let at = self.value_end;
                Slip::new(range.start, "a comma is missing before this", "Add the comma.").mended(at..at, ",")
            }
            None if range.end == self.text.trim_end().len() && !is_closer => self.at_the_end(),
            None => self.misplaced(range.start),
        }
    }

    /// Makes the slip for text at `at` that is no token at all.
    fn unreadable(self, at: usize) -> Slip {
        let rest = self.text[at..].trim_end();
        let is_unfinished = || match rest.chars().next() {
            Some('"' | '\'' | '/') => !rest.ends_with('}') || !rest.contains('\n'),
            _ => !rest.contains(['}', '\n']),
        };
        let is_cut_off = !self.open.is_empty() && is_unfinished() && !has_a_bad_escape(rest);
        let may_be_stray = !is_cut_off || self.expected == Expected::Comma;
        match quotes::curly(self.text, at).or_else(|| self.stray_quote(at).filter(|_| may_be_stray)) {
            Some(slip) => slip,
            None if is_cut_off => self.at_the_end(),
            None if self.value_end == 0 => not_a_game(at),
            None if self.open.is_empty() => self.text_after_the_game(at),
            None => self.misplaced(at),
        }
    }

    fn stray_quote(&self, error: usize) -> Option<Slip> {
        let string = self.last_string.clone().filter(|string| !self.text[string.end..error].contains('\n'))?;
        quotes::stray(self.text, string, self.open.last()?.closer == ']')
    }

    fn text_after_the_game(&self, at: usize) -> Slip {
        let slip = Slip::new(at, "the game's last } comes before this, so this is not part of it", "");
        if self.text[at..].contains(['{', '}']) {
            Slip { fix: "Look above for a } too many, or remove everything from here on.".to_owned(), ..slip }
        } else {
            Slip { fix: "Remove it.".to_owned(), ..slip }.mended(self.value_end..self.text.trim_end().len(), "")
        }
    }

    fn misplaced(&self, at: usize) -> Slip {
        let rest = &self.text[at..];
        let (cause, fix) = match self.expected {
            _ if rest.starts_with("...") || rest.starts_with('…') => {
                ("a part of the game is left out here, with dots in its place", "Write that part in full.")
            }
            _ if has_a_bad_escape(rest) => ("a \\ in this text means nothing in JSON", "Remove it, or write it twice."),
            Expected::Key => ("a key in quotes should stand here", "Write it like \"text\": \"…\"."),
            Expected::Colon => ("a colon should stand here, after the key", "Write it like \"text\": \"…\"."),
            Expected::Value => ("a value should stand here", "Write a number, true, false, or text in quotes."),
            Expected::Comma => ("a comma or a closing bracket should stand here", "Add it, or remove what is here."),
        };
        Slip::new(at, cause, fix)
    }

    fn at_the_end(mut self) -> Slip {
        let text = self.text.trim_end();
        let seems_whole = self.last_closed.is_some() && text.ends_with('}');
        // A page that is left open swallows the pages after it, and the mend of a cut would drop them all.
        if let Some(slip) = self.too_few.take().filter(|slip| seems_whole || self.pages.end_before(slip.offset)) {
            return slip;
        }
        let depth = self.depth_of_the_pages();
        let around_a_page = &self.open[..depth.map_or(self.open.len(), |depth| depth + 1)];
        let closers = around_a_page.iter().rev().map(|open| open.closer).collect();
        let unfinished = depth.and_then(|depth| self.open.get(depth + 1)).map(|page| page.key.as_str());
        self.pages.slip(text.len(), closers, unfinished, depth.is_none().then_some(self.value_end))
    }
}

fn not_a_game(at: usize) -> Slip {
    Slip::new(at, "this is not a game: a game's text starts with {", "Remove the words before the game's first {.")
}

fn unclosed(open: &Open, at: usize, needs_a_comma: bool) -> Slip {
    let what = if open.key.is_empty() { String::new() } else { format!(", to close \"{}\"", open.key) };
    let text = format!("{}{}", open.closer, if needs_a_comma { "," } else { "" });
    Slip::new(at, format!("a {} is missing here{what}", open.closer), format!("Add the {}.", open.closer))
        .mended(at..at, text)
}

/// Whether the string that starts this text could not be read although it is closed.
fn has_a_bad_escape(rest: &str) -> bool {
    let mut is_escaped = false;
    let mut is_closing = |letter| {
        !std::mem::replace(&mut is_escaped, false) && {
            is_escaped = letter == '\\';
            letter == '"'
        }
    };
    rest.strip_prefix('"').is_some_and(|inside| inside.chars().any(&mut is_closing))
}
