//! Wraps the text of reports, and colours it when the output is a terminal.

use std::io::IsTerminal;

use crate::printable::inert;

/// The width that prose is wrapped to.
pub const WIDTH: usize = 110;

#[derive(Clone, Copy)]
pub enum Tone {
    Strong = 1,
    Faint = 2,
    Red = 31,
    Green = 32,
    Yellow = 33,
    Blue = 34,
}

#[derive(Clone, Copy)]
pub struct Colors {
    pub is_colored: bool,
}

impl Colors {
    pub fn for_stdout() -> Self {
        let is_refused = std::env::var_os("NO_COLOR").is_some_and(|value| !value.is_empty());
        Self { is_colored: std::io::stdout().is_terminal() && !is_refused }
    }

    pub fn paint(self, tone: Tone, text: &str) -> String {
        if self.is_colored { format!("\x1b[{}m{}\x1b[0m", tone as u8, inert(text)) } else { inert(text) }
    }
}

/// Breaks text that starts in column `indent` at spaces, into lines of at most [`WIDTH`] characters.
pub fn wrapped(text: &str, indent: usize) -> String {
    let mut lines = String::new();
    let mut column = indent;
    for (index, word) in inert(text).split(' ').enumerate() {
        let length = word.chars().count();
        if index > 0 && column + 1 + length > WIDTH {
            lines += &format!("\n{:indent$}", "");
            column = indent;
        } else if index > 0 {
            lines.push(' ');
            column += 1;
        }
        lines += word;
        column += length;
    }
    lines
}
