//! The full-screen frontend.

mod colors;
mod draw;
mod keys;
mod mode;
mod prose;
#[cfg(test)]
mod tests;
mod wrap;

use std::io::{self, Stdout};
use std::time::{Duration, Instant};

use dm_story::scene::{LightPattern, Typing};
use ratatui::Terminal;
use ratatui::backend::CrosstermBackend;
use ratatui::crossterm::event::{self, Event, KeyEventKind};

use self::mode::RawMode;
use super::prompt::{Answer, Prompt};
use super::{Exit, Frontend};

const TUMBLE: Duration = Duration::from_millis(700);
const TYPING_FRAME: Duration = Duration::from_millis(25);
const LIGHT_FRAME: Duration = Duration::from_millis(100);

pub struct FullScreen {
    terminal: Terminal<CrosstermBackend<Stdout>>,
    has_true_color: bool,
    is_typewriter_on: bool,
    /// The cursor's index and the first visible line when the last prompt ended.
    place: (usize, usize),
    _mode: RawMode,
}

/// A prompt, and how far the player has got with it.
struct Showing<'a> {
    prompt: &'a Prompt,
    typing: Typing,
    elapsed: Duration,
    /// Whether the typing and the tumbling of dice are over, having either finished or been skipped with a key.
    is_settled: bool,
    is_typewriter_on: bool,
    cursor: usize,
    name: String,
    /// The index of the first visible line of prose.
    top: usize,
    /// `page` is how many lines of prose were visible at the last draw, and `below` is how many more lay below them.
    page: usize,
    below: usize,
}

impl FullScreen {
    pub fn open() -> io::Result<Self> {
        let mode = RawMode::enter()?;
        let has_true_color = std::env::var("COLORTERM").is_ok_and(|kind| kind == "truecolor" || kind == "24bit");
        let terminal = Terminal::new(CrosstermBackend::new(io::stdout()))?;
        Ok(Self { terminal, has_true_color, is_typewriter_on: true, place: (0, 0), _mode: mode })
    }
}

impl Frontend for FullScreen {
    fn can_redraw(&self) -> bool {
        true
    }

    fn ask(&mut self, prompt: &Prompt) -> Result<Answer, Exit> {
        let mut showing = Showing::new(prompt, self.is_typewriter_on);
        let began = Instant::now();
        if prompt.keeps_place {
            showing.cursor = self.place.0.min(prompt.choices.len().saturating_sub(1));
            showing.top = self.place.1;
        }
        loop {
            showing.advance(began.elapsed());
            self.terminal.draw(|frame| {
                showing.draw(frame);
                if !self.has_true_color {
                    colors::reduce_to_256_colors(frame.buffer_mut());
                }
            })?;
            if prompt.is_provisional && !event::poll(LIGHT_FRAME)? {
                self.place = (showing.cursor, showing.top);
                return Ok(Answer::NotYet);
            }
            if let Some(frame) = showing.next_frame()
                && !event::poll(frame)?
            {
                continue;
            }
            if let Event::Key(key) = event::read()?
                && key.kind == KeyEventKind::Press
            {
                let answer = showing.press(key)?;
                self.is_typewriter_on = showing.is_typewriter_on;
                if let Some(answer) = answer {
                    let cursor = if let Answer::Choice(choice) = answer { choice } else { showing.cursor };
                    self.place = (cursor, showing.top);
                    return Ok(answer);
                }
            }
        }
    }
}

impl<'a> Showing<'a> {
    fn new(prompt: &'a Prompt, is_typewriter_on: bool) -> Self {
        let typing = prompt.effects.as_ref().map(|effects| {
            Typing::new(&prompt.prose, effects.pace.as_deref().filter(|_| is_typewriter_on), effects.seed)
        });
        Self {
            prompt,
            is_settled: typing.is_none(),
            typing: typing.unwrap_or_default(),
            elapsed: Duration::ZERO,
            is_typewriter_on,
            cursor: (0..prompt.choices.len()).find(|&choice| prompt.is_open(choice)).unwrap_or(0),
            name: String::new(),
            top: 0,
            page: 1,
            below: 0,
        }
    }

    fn advance(&mut self, elapsed: Duration) {
        self.elapsed = elapsed;
        self.is_settled |= elapsed >= if self.prompt.dice.is_empty() { self.typing.end() } else { TUMBLE };
    }

    /// How long until the screen changes by itself, if it will.
    fn next_frame(&self) -> Option<Duration> {
        let moves =
            self.prompt.light.is_some_and(|light| matches!(light.pattern, LightPattern::Pulse | LightPattern::Blink));
        if self.is_settled {
            (moves && self.prompt.effects.is_some()).then_some(LIGHT_FRAME)
        } else {
            Some(TYPING_FRAME)
        }
    }
}
