//! Fills a paragraph's lines as Markdown does, and turns it into styled text.
//!
//! This runs after conditions, since emphasis may span one, and is told which characters are the author's, since a
//! player's name is never markup.

use std::ops::Range;

use crate::scene::{Block, Style};
use crate::text::{Html, Styled};

#[derive(Default)]
pub(super) struct Paragraph {
    text: String,
    /// The parts of the text that have no marks in them.
    literal: Vec<Range<usize>>,
    /// Whether anything but spaces has come since the author's last line end.
    is_within_line: bool,
    is_list: bool,
    last_line: Line,
}

#[derive(Clone, Copy, Default, PartialEq)]
enum Line {
    #[default]
    Prose,
    Quotation,
    /// A heading or a rule.
    OnItsOwn,
}

impl Paragraph {
    /// Adds the author's words. A line end becomes a space, unless two spaces or a backslash come before it, or
    /// something other than prose after it.
    pub fn push_words(&mut self, words: &str) {
        for line in words.split_inclusive('\n') {
            let line = if self.is_within_line { line } else { self.begin_line(line) };
            let before_break = line.strip_suffix("  \n").or_else(|| line.strip_suffix("\\\n"));
            self.push_letters(before_break.unwrap_or(line));
            if before_break.is_some() {
                self.break_line();
            }
            self.is_within_line = !line.ends_with('\n') && (self.is_within_line || !line.trim().is_empty());
        }
    }

    /// Breaks the line before this one if it should, and returns what is left of this one to add.
    fn begin_line<'a>(&mut self, line: &'a str) -> &'a str {
        let words = line.trim();
        if words.is_empty() {
            return line;
        }
        let (marker, rest) = line.trim_start().split_once(' ').unwrap_or((words, ""));
        let is_a_row_of = |mark: char| words.matches(mark).count() >= 3 && words.chars().all(|c| c == mark || c == ' ');
        let kind = match marker {
            ">" => Line::Quotation,
            _ if marker.chars().all(|c| c == '#') || "-*_".chars().any(is_a_row_of) => Line::OnItsOwn,
            _ => Line::Prose,
        };
        match (std::mem::replace(&mut self.last_line, kind), kind) {
            // A sentence of a quotation may wrap.
            (Line::Quotation, Line::Quotation) if rest.starts_with(char::is_lowercase) => return rest,
            (Line::Prose, Line::Prose) => {}
            _ => self.break_line(),
        }
        let number = marker.strip_suffix(['.', ')']).and_then(|number| number.parse::<u32>().ok());
        let marker = match (marker, number) {
            _ if kind != Line::Prose || !line.trim_start().contains(' ') => return line,
            ("-" | "*" | "+", _) => "•",
            // A sentence may wrap just before a year and its full stop.
            (_, Some(number)) if number == 1 || self.is_list => marker,
            _ => return line,
        };
        self.break_line();
        self.push_literal(marker);
        self.text.push(' ');
        self.is_list = true;
        rest
    }

    fn break_line(&mut self) {
        self.trim_end();
        if !self.text.is_empty() {
            self.text.push('\n');
        }
    }

    fn trim_end(&mut self) {
        if self.ends_with_a_gap() {
            self.text.pop();
        }
    }

    fn ends_with_a_gap(&self) -> bool {
        self.text.ends_with([' ', '\n']) && self.literal.last().is_none_or(|range| range.end < self.text.len())
    }

    fn push_letters(&mut self, words: &str) {
        for letter in words.chars() {
            match letter {
                ' ' | '\n' if self.text.is_empty() || self.ends_with_a_gap() => {}
                ' ' | '\n' => self.text.push(' '),
                _ => self.text.push(letter),
            }
        }
    }

    pub fn push_literal(&mut self, text: &str) {
        self.is_within_line = true;
        self.literal.push(self.text.len()..self.text.len() + text.len());
        self.text += text;
    }

    /// Returns the styled paragraph, or `None` if it has no words.
    pub fn finish(mut self) -> Option<Block> {
        self.trim_end();
        let styled = Styled::read(&self.text, &self.literal, Html::AsTyped);
        (!styled.text.is_empty()).then(|| Block::new(styled.spans(Style::default())))
    }
}
