//! Drives the console on mock hardware as a player would. `replay`, `preview` and the tests all use it.

mod report;
mod step;

use std::sync::Arc;
use std::time::Duration;

use dm_core::base::{Button, Sound};
use dm_core::view::{Body, ListView, SLOTS, Screen, Speller};
use dm_core::{Event, PageAction};
use dm_story::StepError;
use dm_story::scene::Throw;

use crate::executor::{Executor, Start};
use crate::hal::Hardware;
use crate::hal::mock::{Clock, Mock};

#[cfg(test)]
pub use report::{Report, options};
pub use step::Step;

/// How long Action is held to open the menu. The second wait is needed only where Action would roll the dice.
const HOLDS: [Duration; 2] = [Duration::from_millis(800), Duration::from_millis(1200)];
/// The clock's step while animations settle. Nobody watches them, so they are drawn only this often.
const STRIDE: Duration = Duration::from_millis(200);

pub struct Driver {
    pub executor: Executor<Mock>,
    /// The throw of the dice made since the last report.
    throw: Option<Arc<Throw>>,
    /// The looping background sound, as of the last report.
    music: Option<Sound>,
}

/// Why a step could not be taken.
#[derive(Debug, PartialEq, Eq)]
pub enum Refusal {
    /// The screen does not allow it, for this reason.
    NotAllowed(String),
    /// A preset roll names a face that the die does not have.
    Dice(StepError),
}

impl Driver {
    /// Starts the console, and lets it settle.
    pub fn new(mock: Mock, start: Start) -> Self {
        let mut driver = Self { executor: Executor::new(mock, start), throw: None, music: None };
        driver.settle();
        driver
    }

    pub fn take(&mut self, step: Step) -> Result<(), Refusal> {
        match step {
            Step::Press(button) => self.tap(button),
            Step::Hold => self.hold(),
            Step::Pick(number) => self.pick(number.get() - 1)?,
            Step::Roll => self.roll()?,
            Step::Wait(time) => self.wait(time),
        }
        self.settle();
        self.executor.core.take_refused_throw().map_or(Ok(()), |error| Err(Refusal::Dice(error)))
    }

    /// Lets the loop take in one event, with no time passing.
    pub fn send(&mut self, event: Event) {
        let throw_before = self.executor.core.console().current_throw().cloned();
        self.finish_work();
        let _ = self.executor.handle(event);
        let is_new = |throw: &&Arc<Throw>| throw_before.as_ref().is_none_or(|before| !Arc::ptr_eq(before, throw));
        self.throw = self.executor.core.console().current_throw().filter(is_new).cloned().or(self.throw.take());
    }

    pub fn tap(&mut self, button: Button) {
        self.send(Event::Pressed(button));
        self.send(Event::Released(button));
        self.settle();
    }

    pub fn wait(&mut self, time: Duration) {
        self.finish_work();
        let until = self.executor.hardware.now().saturating_add(time);
        while self.executor.hardware.now() < until {
            self.tick(Clock::RunsUntil(until));
        }
    }

    /// Advances the clock until dice, typing, fades and pop-ups have come to rest.
    pub fn settle(&mut self) {
        self.finish_work();
        while !self.executor.core.console().is_settled() {
            self.skip(STRIDE);
        }
    }

    /// Lets time pass in one jump, with nothing drawn on the way.
    pub fn skip(&mut self, time: Duration) {
        let until = self.executor.hardware.now().saturating_add(time);
        while self.executor.hardware.now() < until {
            self.tick(Clock::JumpsTo(until));
        }
    }

    fn tick(&mut self, clock: Clock) {
        self.executor.hardware.clock = clock;
        let _ = self.executor.turn();
        self.finish_work();
    }

    /// Waits for work on other threads with the virtual clock stopped, so that every run is the same.
    pub fn finish_work(&mut self) {
        self.executor.hardware.clock = Clock::Stopped;
        while self.executor.core.is_waiting() && !self.executor.hardware.skips_waiting {
            let _ = self.executor.turn();
        }
    }

    fn hold(&mut self) {
        self.send(Event::Pressed(Button::Action));
        for time in HOLDS {
            self.wait(time);
            if self.executor.core.console().screen() == Screen::Menu {
                break;
            }
        }
        self.send(Event::Released(Button::Action));
    }

    fn pick(&mut self, option: usize) -> Result<(), Refusal> {
        let options = report::options(self.executor.core.console());
        let Some(wanted) = options.get(option) else {
            return Err(Refusal::NotAllowed(format!(
                "the screen has {}",
                dm_core::wording::count(options.len(), "option")
            )));
        };
        if !wanted.enabled {
            return Ok(());
        }
        loop {
            let console = self.executor.core.console();
            let is_unread = console.page_action().is_some_and(PageAction::reads_on);
            let (button, takes_it) = match console.view().body {
                Body::List(ListView { speller: Some(speller), .. }) => towards_key(&speller, option),
                Body::List(list) if !list.list.shape.has_cursor() => (Button::CHOICES[option % SLOTS], true),
                Body::List(list) if list.cursor < option => (Button::Three, false),
                Body::List(list) if list.cursor > option => (Button::One, false),
                Body::Page(page) if is_unread || page.option_page != option / SLOTS => (Button::Action, false),
                Body::Page(_) => (Button::CHOICES[option % SLOTS], true),
                _ => (Button::Two, true),
            };
            self.tap(button);
            if takes_it {
                return Ok(());
            }
        }
    }

    fn roll(&mut self) -> Result<(), Refusal> {
        if !report::is_awaiting_roll(self.executor.core.console()) {
            return Err(Refusal::NotAllowed("the screen asks for no roll".into()));
        }
        while self.executor.core.console().page_action() == Some(PageAction::MoreText) {
            self.tap(Button::Action);
        }
        self.tap(Button::Action);
        if self.executor.core.console().screen() == Screen::Result {
            self.tap(Button::Action);
        }
        Ok(())
    }
}

/// The button that leads to the key for this row, and whether it takes that key.
fn towards_key(speller: &Speller, row: usize) -> (Button, bool) {
    let group = Button::CHOICES
        .into_iter()
        .zip(&speller.groups)
        .find(|(_, keys)| keys.iter().any(|key| key.rows.contains(&row)));
    match group {
        Some((button, keys)) => (button, matches!(&keys[..], [only] if only.rows == [row])),
        None => (Button::Action, speller.action_row == Some(row)),
    }
}
