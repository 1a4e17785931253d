//! The plain frontend: lines out and numbers in, with no colour, motion or corruption.

use std::io::{self, BufRead, Write};

use dm_core::wording::page::labelled;

use super::prompt::{Answer, Ask, Back, Prompt};
use super::{Exit, Frontend};
use dm_core::base::is_printable;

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

    fn tell(&mut self, prompt: &Prompt) -> io::Result<()> {
        let title = (prompt.title != self.title).then(|| prompt.title.clone());
        self.title.clone_from(&prompt.title);
        let prose = prompt.prose.iter().map(|block| labelled(prompt.locale, block));
        let paragraphs =
            title.into_iter().chain([prompt.notices.join("\n")]).chain(prose).chain([prompt.status.join("\n")]);
        for paragraph in paragraphs.filter(|paragraph| !paragraph.trim().is_empty()) {
            self.say("")?;
            self.say(&paragraph)?;
        }
        if prompt.asks != Ask::Choice {
            return Ok(());
        }
        self.say("")?;
        for (number, choice) in (1..).zip(&prompt.choices) {
            let detail = choice.detail.as_deref().or(choice.is_locked.then_some(prompt.locale.text("terminal-locked")));
            let detail = detail
                .map(|detail| format!(" ({})", detail.replace(".\n", "\n").replace('\n', ". ")))
                .unwrap_or_default();
            self.say(&format!("{number}. {}{detail}", choice.spoken.as_ref().unwrap_or(&choice.label)))?;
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

impl<R: BufRead, W: Write> Frontend for Lines<R, W> {
    fn can_redraw(&self) -> bool {
        false
    }

    fn ask(&mut self, prompt: &Prompt) -> Result<Answer, Exit> {
        self.tell(prompt)?;
        let locale = prompt.locale;
        let (back_key, question) = match prompt.back {
            Back::Previous => (Some("b"), "terminal-ask-or-back"),
            Back::Menu => (Some("m"), "terminal-ask-or-menu"),
            Back::Nowhere => (None, "terminal-ask"),
        };
        let wanted = match prompt.asks {
            Ask::Name | Ask::Number => {
                let name = self.read(locale.text(if prompt.asks == Ask::Name {
                    "terminal-type-name"
                } else {
                    "terminal-type-answer"
                }))?;
                let goes_back = name.eq_ignore_ascii_case("q") || (prompt.asks == Ask::Number && name == "b");
                return Ok(if goes_back { Answer::Back } else { Answer::Text(name) });
            }
            Ask::Attention if !self.is_attended => return Ok(Answer::Choice(0)),
            Ask::Attention => locale.text("terminal-press-enter"),
            Ask::Choice => locale.text("terminal-type-number"),
        };
        loop {
            let line = self.read(&locale.format(question, &[("wanted", &wanted)]))?.to_lowercase();
            let only = (line.is_empty() && prompt.choices.len() == 1).then_some(0);
            let numbered = line.parse::<usize>().ok().and_then(|number| number.checked_sub(1));
            let named = prompt.choices.iter().position(|choice| choice.id.as_ref() == Some(&line));
            match numbered.or(named).or(only) {
                Some(choice) if prompt.is_open(choice) => return Ok(Answer::Choice(choice)),
                Some(choice) if choice < prompt.choices.len() => self.say(locale.text("terminal-is-locked"))?,
                _ if line == "q" => return Err(Exit::Quit),
                _ if Some(&*line) == back_key => return Ok(Answer::Back),
                _ => {
                    self.say(locale.text("terminal-no-such-number"))?;
                    let ids: Vec<_> = prompt.choices.iter().filter_map(|choice| choice.id.as_deref()).collect();
                    if line.starts_with(char::is_alphabetic) && !ids.is_empty() {
                        self.say(&locale.format("terminal-row-ids", &[("ids", &ids.join(", "))]))?;
                    }
                }
            }
        }
    }
}
