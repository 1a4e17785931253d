//! The terminal player. It prints the core's view as a [`Prompt`], which a [`Frontend`] puts to the player: on a full
//! screen, or line by line. All the rules, menus and saves are the core's.

mod full_screen;
mod lines;
mod list;
mod page;
mod prompt;
#[cfg(test)]
mod tests;

use std::io;
use std::time::Duration;

use dm_core::view::{Body, Screen};
use dm_core::{Core, Event};

use self::page::Arrival;
use self::prompt::{Answer, Back, Choice, Prompt};
use crate::executor::{Executor, Start};
use crate::hal::Hardware;
use crate::hal::headless::Headless;

pub use self::full_screen::FullScreen;
pub use self::lines::Lines;

/// Shows a prompt and waits for the answer.
pub trait Frontend {
    /// It never answers with a choice that is locked or missing.
    fn ask(&mut self, prompt: &Prompt) -> Result<Answer, Exit>;

    /// Whether it can change what it has shown, and so can be given a page before its elements have answered.
    fn can_redraw(&self) -> bool;
}

/// Why play stops. Every step is saved before it shows, so nothing is left to do.
pub enum Exit {
    Quit,
    Failed(io::Error),
}

impl From<io::Error> for Exit {
    fn from(error: io::Error) -> Self {
        Self::Failed(error)
    }
}

/// Plays until the player quits or the input ends.
pub fn play(frontend: &mut dyn Frontend, start: Start) -> io::Result<()> {
    let mut terminal = Terminal {
        executor: Executor::new(Headless::default(), start),
        notices: Vec::new(),
        last_turn: None,
        was_on_the_page: false,
    };
    loop {
        terminal.settle(frontend.can_redraw());
        let event = match frontend.ask(&terminal.prompt()) {
            Ok(Answer::Choice(index)) => Event::Picked(index),
            Ok(Answer::Text(text)) => Event::Typed(text),
            Ok(Answer::Back) => Event::Back,
            Ok(Answer::NotYet) => continue,
            Err(Exit::Quit) => return Ok(()),
            Err(Exit::Failed(error)) => return Err(error),
        };
        terminal.notices.clear();
        // The core has not heard the time while the player was thinking, and the sleep timer may have run out.
        let screen = terminal.executor.core.viewer().screen();
        let _ = terminal.executor.handle(Event::Timeout);
        if terminal.executor.core.viewer().screen() == screen && terminal.executor.handle(event).is_break() {
            return Ok(());
        }
    }
}

struct Terminal {
    executor: Executor<Headless>,
    /// These stay until the prompt that shows them is answered.
    notices: Vec<String>,
    /// The turn of the last page that was shown.
    last_turn: Option<u64>,
    was_on_the_page: bool,
}

impl Terminal {
    /// Takes in what has happened while the player was thinking, and waits for what the next prompt depends on.
    fn settle(&mut self, can_redraw: bool) {
        while let Some(event) = self.executor.hardware.wait(Some(Duration::ZERO)) {
            let _ = self.executor.handle(event);
        }
        // A page can be shown before its elements have answered, and then drawn again. A list is drawn only once.
        let can_go_ahead = |core: &Core| can_redraw && core.viewer().page_action().is_some();
        let must_wait = |core: &Core| {
            core.is_saving() || core.viewer().holds_the_frame() || (core.is_waiting() && !can_go_ahead(core))
        };
        while must_wait(&self.executor.core) {
            let _ = self.executor.turn();
        }
        while let Some(notice) = self.executor.core.view().motion.notice {
            self.notices.push(notice);
            let _ = self.executor.handle(Event::NoticeRead);
        }
    }

    fn prompt(&mut self) -> Prompt {
        let view = self.executor.core.view();
        let locale = view.skin.locale;
        let was_on_the_page = std::mem::replace(&mut self.was_on_the_page, matches!(view.body, Body::Page(_)));
        self.last_turn.take_if(|_| view.screen == Screen::Library);
        let mut prompt = match &view.body {
            Body::Page(page) => {
                let arrival = match self.last_turn.replace(page.turn) {
                    turn if turn != Some(page.turn) => Arrival::Afresh,
                    _ if was_on_the_page => Arrival::ByAControl,
                    _ => Arrival::FromTheMenu,
                };
                self.notices.extend(dm_core::wording::page::changes(page).filter(|_| arrival == Arrival::Afresh));
                Prompt { is_provisional: self.executor.core.is_waiting(), ..page::prompt(locale, page, arrival) }
            }
            Body::List(list) if view.bar.opens_the_menu => {
                Prompt { back: Back::Menu, ..list::prompt(locale, &list.list, view.screen) }
            }
            Body::List(list) => list::prompt(locale, &list.list, view.screen),
            Body::Reader(reader) if view.screen == Screen::Sleep => Prompt {
                prose: reader.document.prose.clone(),
                ..Prompt::list(&reader.document.title, [Choice::new(&view.bar.action)])
            },
            Body::Reader(reader) => Prompt::reading(locale, &reader.document.title, reader.document.prose.clone()),
            Body::Cover(cover) => Prompt::reading(locale, &cover.title, Vec::new()),
        };
        for (choice, option) in prompt.choices.iter_mut().zip(view.body.options()) {
            choice.id = option.id.map(str::to_owned);
        }
        if let (Some(player), Screen::Page | Screen::Special | Screen::Result | Screen::Resume) =
            (view.player, view.screen)
        {
            prompt.title = locale.format("terminal-whose-game", &[("title", &prompt.title), ("name", &player)]);
        }
        Prompt { locale, notices: self.notices.clone(), ..prompt }
    }
}
