//! Turns a paragraph's Markdown into styled text: asterisks, lists and line breaks.
//!
//! This runs after conditions, since emphasis may span one, and is told which characters are the author's, since a
//! player's name is never markup.

use crate::scene::{Block, Span, Style};

#[derive(Default)]
pub(super) struct Paragraph {
    marks: Vec<Mark>,
    /// Whether anything but spaces has come since the author's last line end.
    is_within_line: bool,
    is_list: bool,
}

#[derive(Clone, Copy, PartialEq)]
enum Mark {
    Letter(char),
    Space,
    LineBreak,
    Star,
    /// An asterisk that has found its partner.
    Opens(Weight),
    Closes(Weight),
    /// The second asterisk of a matched `**`.
    Spent,
}

#[derive(Clone, Copy, PartialEq)]
enum Weight {
    Italic,
    Bold,
}

impl Paragraph {
    /// A line end is a space, unless two spaces or a backslash come before it, or a list's item after it.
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

    /// Starts a list's item if the line is one, and returns what is left of the line.
    fn begin_line<'a>(&mut self, line: &'a str) -> &'a str {
        let Some((marker, rest)) = line.trim_start().split_once(' ') else { return line };
        let number = marker.strip_suffix(['.', ')']).and_then(|number| number.parse::<u32>().ok());
        let marker = match (marker, number) {
            // A row of three or more is a rule between scenes.
            ("-" | "*", _) if rest.split_whitespace().take(2).eq([marker; 2]) => return line,
            ("-" | "*" | "+", _) => "•",
            // A sentence may wrap just before a year and its full stop.
            (_, Some(number)) if number == 1 || self.is_list => marker,
            _ => return line,
        };
        self.break_line();
        self.push_literal(marker);
        self.marks.push(Mark::Space);
        self.is_list = true;
        rest
    }

    fn break_line(&mut self) {
        self.trim_end();
        if !self.marks.is_empty() {
            self.marks.push(Mark::LineBreak);
        }
    }

    fn trim_end(&mut self) {
        self.marks.pop_if(|mark| matches!(mark, Mark::Space | Mark::LineBreak));
    }

    fn push_letters(&mut self, words: &str) {
        let mut letters = words.chars().peekable();
        while let Some(letter) = letters.next() {
            match letter {
                '\\' if letters.next_if_eq(&'*').is_some() => self.marks.push(Mark::Letter('*')),
                '*' => self.marks.push(Mark::Star),
                ' ' | '\n' if matches!(self.marks.last(), None | Some(Mark::Space | Mark::LineBreak)) => {}
                ' ' | '\n' => self.marks.push(Mark::Space),
                _ => self.marks.push(Mark::Letter(letter)),
            }
        }
    }

    pub fn push_literal(&mut self, text: &str) {
        self.is_within_line = true;
        self.marks.extend(text.chars().map(Mark::Letter));
    }

    /// Returns the styled paragraph, or `None` if it has no words.
    pub fn finish(mut self) -> Option<Block> {
        self.trim_end();
        self.pair_stars();
        let mut spans: Vec<Span> = Vec::new();
        let mut depths = [0_usize; 2];
        for mark in self.marks {
            let letter = match mark {
                Mark::Letter(letter) => letter,
                Mark::Space => ' ',
                Mark::LineBreak => '\n',
                Mark::Star => '*',
                Mark::Opens(weight) | Mark::Closes(weight) => {
                    let depth = &mut depths[weight as usize];
                    *depth = if mark == Mark::Opens(weight) { *depth + 1 } else { *depth - 1 };
                    continue;
                }
                Mark::Spent => continue,
            };
            let [italic, bold] = depths.map(|depth| depth > 0);
            let style = Style { italic, bold, ..Style::default() };
            match spans.last_mut() {
                Some(span) if span.style == style => span.text.push(letter),
                _ => spans.push(Span { text: letter.into(), style }),
            }
        }
        (!spans.is_empty()).then(|| Block::new(spans))
    }

    /// Matches up asterisks. A run of them closes emphasis if it follows a word. Any left open it if a word follows.
    fn pair_stars(&mut self) {
        let marks = &mut self.marks;
        let mut open: Vec<usize> = Vec::new();
        let mut at = 0;
        while at < marks.len() {
            let end = at + marks[at..].iter().take_while(|mark| **mark == Mark::Star).count();
            let follows_word = at > 0 && matches!(marks[at - 1], Mark::Letter(_));
            while follows_word
                && at < end
                && let Some(opener) = open.pop()
            {
                let is_double = at + 1 < end && open.pop_if(|before| *before + 1 == opener).is_some();
                let weight = if is_double { Weight::Bold } else { Weight::Italic };
                (marks[opener], marks[at]) = (Mark::Opens(weight), Mark::Closes(weight));
                if is_double {
                    (marks[opener - 1], marks[at + 1]) = (Mark::Spent, Mark::Spent);
                }
                at += 1 + usize::from(is_double);
            }
            if matches!(marks.get(end), Some(Mark::Letter(_))) {
                open.extend(at..end);
            }
            at = end + 1;
        }
    }
}
