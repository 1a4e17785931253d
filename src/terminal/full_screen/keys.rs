//! What each key does.

use dm_story::limits::NAME_CHARACTERS;
use ratatui::crossterm::event::{KeyCode, KeyEvent, KeyModifiers};

use super::Showing;
use crate::terminal::Exit;
use crate::terminal::prompt::{Answer, Ask, Back};

impl Showing<'_> {
    pub(super) fn press(&mut self, key: KeyEvent) -> Result<Option<Answer>, Exit> {
        let prompt = self.prompt;
        match key.code {
            KeyCode::Char('c' | 'd') if key.modifiers == KeyModifiers::CONTROL => return Err(Exit::Quit),
            _ if key.modifiers == KeyModifiers::CONTROL => {}
            KeyCode::Esc if prompt.back != Back::Nowhere => return Ok(Some(Answer::Back)),
            code if prompt.asks.is_typed() => return Ok(self.type_name(code)),
            KeyCode::Char('q' | 'Q') => return Err(Exit::Quit),
            KeyCode::Char('m') if prompt.back == Back::Menu => return Ok(Some(Answer::Back)),
            KeyCode::Char('t') if self.has_typewriter() => {
                self.is_typewriter_on = !self.is_typewriter_on;
                self.is_settled = true;
            }
            _ if !self.is_settled => self.is_settled = true,
            KeyCode::Char(digit @ '1'..='9') => return Ok(self.take(digit as usize - '1' as usize)),
            KeyCode::Enter | KeyCode::Char(' ') if self.below == 0 => return Ok(self.take(self.cursor)),
            KeyCode::Enter | KeyCode::Char(' ') | KeyCode::PageDown | KeyCode::Right => self.top += self.stride(),
            KeyCode::PageUp | KeyCode::Left => self.top = self.top.saturating_sub(self.stride()),
            KeyCode::Up | KeyCode::Char('k') => self.move_cursor(prompt.choices.len().saturating_sub(1)),
            KeyCode::Down | KeyCode::Char('j') => self.move_cursor(1),
            _ => {}
        }
        Ok(None)
    }

    /// The keys that do something now, the most useful first.
    pub(super) fn hints(&self) -> Vec<&'static str> {
        let prompt = self.prompt;
        let main: &[_] = match (prompt.asks, prompt.choices.len()) {
            (Ask::Name | Ask::Number, _) => return ["key-go-on", "key-back"].map(|id| prompt.locale.text(id)).into(),
            _ if !self.is_settled => &["key-skip"],
            _ if self.below > 0 => &["key-more"],
            (_, 0) => &[],
            (_, 1) => &["key-go-on"],
            _ => &["key-choose"],
        };
        let back = match prompt.back {
            Back::Previous => Some("key-back"),
            Back::Menu => Some("key-menu"),
            Back::Nowhere => None,
        };
        let typewriter = if self.is_typewriter_on { "key-typing-off" } else { "key-typing-on" };
        let others = [
            back,
            Some("key-quit"),
            (self.top > 0).then_some("key-earlier"),
            self.has_typewriter().then_some(typewriter),
        ];
        main.iter().copied().chain(others.into_iter().flatten()).map(|id| prompt.locale.text(id)).collect()
    }

    fn has_typewriter(&self) -> bool {
        self.prompt.effects.as_ref().is_some_and(|effects| effects.pace.is_some())
    }

    fn take(&self, choice: usize) -> Option<Answer> {
        self.prompt.is_open(choice).then_some(Answer::Choice(choice))
    }

    /// How many lines one scroll moves: a page, less one line that stays in sight.
    fn stride(&self) -> usize {
        self.page.saturating_sub(1).max(1)
    }

    fn move_cursor(&mut self, steps: usize) {
        self.cursor = (self.cursor + steps) % self.prompt.choices.len().max(1);
    }

    fn type_name(&mut self, code: KeyCode) -> Option<Answer> {
        match code {
            KeyCode::Enter => return Some(Answer::Text(std::mem::take(&mut self.name))),
            KeyCode::Backspace => drop(self.name.pop()),
            KeyCode::Char(letter) if self.name.chars().count() < NAME_CHARACTERS => self.name.push(letter),
            _ => {}
        }
        None
    }
}
