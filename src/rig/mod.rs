//! The console on mock hardware, worked as a player would work it. `replay`, `preview` and the tests all use it.

mod report;
mod step;

use std::sync::Arc;
use std::time::Duration;

use dm_story::StepError;
use dm_story::scene::Throw;
#[cfg(test)]
pub use report::{Report, options};
pub use step::Step;

use crate::console::{PageAction, Screen};
use crate::daemon::{Daemon, Start};
use crate::event::{Button, Event};
use crate::hal::Hardware;
use crate::hal::mock::{Clock, Mock};
use crate::sound::Sound;
use crate::view::{Body, SLOTS};

/// The time that a hold is given to open the menu, in two goes: it takes longer where Action would roll.
const HOLDS: [Duration; 2] = [Duration::from_millis(800), Duration::from_millis(1200)];
/// Nobody watches things settle, so they are drawn only this often.
const STRIDE: Duration = Duration::from_millis(200);

pub struct Rig {
    pub daemon: Daemon<Mock>,
    /// The throw made since the last report.
    throw: Option<Arc<Throw>>,
    /// The background loop, as of the last report.
    music: Option<Sound>,
}

/// Why a step could not be taken.
#[derive(Debug, PartialEq, Eq)]
pub enum Refusal {
    /// The screen does not allow it, for this reason.
    NotAllowed(String),
    /// A loaded face is not on the die.
    Dice(StepError),
}

impl Rig {
    /// Starts the console, and lets it settle.
    pub fn new(mock: Mock, start: Start) -> Self {
        let mut rig = Self { daemon: Daemon::new(mock, start), throw: None, music: None };
        rig.settle();
        rig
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
        self.daemon.console.take_refused_throw().map_or(Ok(()), |error| Err(Refusal::Dice(error)))
    }

    /// Lets the loop take in one event, with no time passing.
    pub fn send(&mut self, event: Event) {
        let throw_before = self.daemon.console.current_throw().cloned();
        self.finish_work();
        self.daemon.hardware.post(event);
        let _ = self.daemon.turn();
        let is_new = |throw: &&Arc<Throw>| throw_before.as_ref().is_none_or(|before| !Arc::ptr_eq(before, throw));
        self.throw = self.daemon.console.current_throw().filter(is_new).cloned().or(self.throw.take());
    }

    pub fn tap(&mut self, button: Button) {
        self.send(Event::Pressed(button));
        self.send(Event::Released(button));
        self.settle();
    }

    pub fn wait(&mut self, time: Duration) {
        self.finish_work();
        let until = self.daemon.hardware.now().saturating_add(time);
        while self.daemon.hardware.now() < until {
            self.tick(Clock::RunsUntil(until));
        }
    }

    /// Until dice, typing, fades and pop-ups have come to rest.
    pub fn settle(&mut self) {
        self.finish_work();
        while !self.daemon.console.is_settled() {
            self.skip(STRIDE);
        }
    }

    /// Lets time pass in one jump, with nothing drawn on the way.
    pub fn skip(&mut self, time: Duration) {
        let until = self.daemon.hardware.now().saturating_add(time);
        while self.daemon.hardware.now() < until {
            self.tick(Clock::JumpsTo(until));
        }
    }

    fn tick(&mut self, clock: Clock) {
        self.daemon.hardware.clock = clock;
        let _ = self.daemon.turn();
        self.finish_work();
    }

    /// Work on other threads takes no time on the virtual clock, so that every run is the same.
    fn finish_work(&mut self) {
        self.daemon.hardware.clock = Clock::Stopped;
        while self.daemon.is_waiting() && !self.daemon.hardware.is_hasty {
            let _ = self.daemon.turn();
        }
    }

    fn hold(&mut self) {
        self.send(Event::Pressed(Button::Action));
        for time in HOLDS {
            self.wait(time);
            if self.daemon.console.screen() == Screen::Menu {
                break;
            }
        }
        self.send(Event::Released(Button::Action));
    }

    fn pick(&mut self, option: usize) -> Result<(), Refusal> {
        let options = report::options(&self.daemon.console);
        let Some(wanted) = options.get(option) else {
            return Err(Refusal::NotAllowed(format!(
                "the screen has {}",
                crate::wording::count(options.len(), "option")
            )));
        };
        if !wanted.enabled {
            return Ok(());
        }
        loop {
            let is_special = self.daemon.console.screen() == Screen::Special && options.len() == 1;
            let is_unread = self.daemon.console.page_action() == Some(PageAction::MoreText);
            let (button, takes_it) = match self.daemon.console.view().body {
                Body::List(list) if list.cursor < option => (Button::Three, false),
                Body::List(list) if list.cursor > option => (Button::One, false),
                Body::Page(page) if page.option_page != option / SLOTS || (is_special && is_unread) => {
                    (Button::Action, false)
                }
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
        if !report::is_awaiting_roll(&self.daemon.console) {
            return Err(Refusal::NotAllowed("the screen asks for no roll".into()));
        }
        while self.daemon.console.page_action() == Some(PageAction::MoreText) {
            self.tap(Button::Action);
        }
        self.tap(Button::Action);
        if self.daemon.console.screen() == Screen::Result {
            self.tap(Button::Action);
        }
        Ok(())
    }
}
