//! The plain face: lines out and numbers in, with no colour, motion or corruption.

use std::io::{self, BufRead, Write};

use dm_story::scene::Block;

use super::card::{Answer, Ask, Back, Card};
use super::{Exit, Face};
use crate::printable::is_printable;

/// A gauge only repeats the number beside it, and a screen reader would name every square.
const GAUGE: [char; 2] = ['■', '□'];

pub struct Lines<R, W> {
    input: R,
    output: W,
    /// A script cannot know when there will be something to acknowledge, so it is not asked to.
    is_attended: bool,
    title: String,
}

impl<R: BufRead, W: Write> Lines<R, W> {
    pub fn new(input: R, output: W, is_attended: bool) -> Self {
        Self { input, output, is_attended, title: String::new() }
    }

    fn say(&mut self, text: &str) -> io::Result<()> {
        let text: String = text.chars().filter(|&c| (c == '\n' || is_printable(c)) && !GAUGE.contains(&c)).collect();
        writeln!(self.output, "{}", text.replace('\u{a0}', " ").trim_matches('\n'))
    }

    fn tell(&mut self, card: &Card) -> io::Result<()> {
        let title = (card.title != self.title).then(|| card.title.clone());
        self.title.clone_from(&card.title);
        let labelled =
            |block: &Block| block.label.map_or_else(|| block.text(), |label| format!("{label}: {}", block.text()));
        let prose = card.prose.iter().map(labelled);
        let paragraphs =
            title.into_iter().chain([card.notices.join("\n")]).chain(prose).chain([card.status.join("\n")]);
        for paragraph in paragraphs.filter(|paragraph| !paragraph.trim().is_empty()) {
            self.say("")?;
            self.say(&paragraph)?;
        }
        if card.asks != Ask::Entry {
            return Ok(());
        }
        self.say("")?;
        for (number, entry) in (1..).zip(&card.entries) {
            let detail = entry.detail.as_deref().or(entry.is_locked.then_some("locked"));
            let detail = detail
                .map(|detail| format!(" ({})", detail.replace(".\n", "\n").replace('\n', ". ")))
                .unwrap_or_default();
            self.say(&format!("{number}. {}{detail}", entry.spoken.as_ref().unwrap_or(&entry.label)))?;
        }
        Ok(())
    }

    /// The end of the input quits.
    fn read(&mut self, prompt: &str) -> Result<String, Exit> {
        self.say(prompt)?;
        self.output.flush()?;
        let mut line = Vec::new();
        match self.input.read_until(b'\n', &mut line)? {
            0 => Err(Exit::Quit),
            _ => Ok(String::from_utf8_lossy(&line).trim().to_owned()),
        }
    }
}

impl<R: BufRead, W: Write> Face for Lines<R, W> {
    fn ask(&mut self, card: &Card) -> Result<Answer, Exit> {
        self.tell(card)?;
        let (back_key, back) = match card.back {
            Back::Previous => (Some("b"), ", b to go back"),
            Back::Menu => (Some("m"), ", m for the menu"),
            Back::Nowhere => (None, ""),
        };
        let wanted = match card.asks {
            Ask::Name => {
                let name = self.read("Type a name and press Enter, or q to go back.")?;
                return Ok(if name.eq_ignore_ascii_case("q") { Answer::Back } else { Answer::Name(name) });
            }
            Ask::Attention if !self.is_attended => return Ok(Answer::Entry(0)),
            Ask::Attention => "Press Enter to go on",
            Ask::Entry => "Type a number",
        };
        loop {
            let line = self.read(&format!("{wanted}{back}, or q to quit."))?.to_lowercase();
            let only = (line.is_empty() && card.entries.len() == 1).then_some(0);
            match line.parse::<usize>().ok().and_then(|number| number.checked_sub(1)).or(only) {
                Some(entry) if card.is_open(entry) => return Ok(Answer::Entry(entry)),
                Some(entry) if entry < card.entries.len() => self.say("That one is locked.")?,
                _ if line == "q" => return Err(Exit::Quit),
                _ if Some(&*line) == back_key => return Ok(Answer::Back),
                _ => self.say("That is not one of the numbers.")?,
            }
        }
    }
}
