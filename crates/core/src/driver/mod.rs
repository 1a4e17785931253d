//! Works a console as a player would, on a virtual clock. `replay`, `preview` and the tests all use it.

mod report;
mod step;

use std::sync::Arc;
use std::time::Duration;

use crate::base::{Button, Canvas, Sound, SoundCommand, Utterance};
use crate::console::PageAction;
use crate::main_loop::Core;
use crate::messages::Event;
use crate::view::{Body, ListShape, ListView, SLOTS, Screen, Speller};
use dm_story::StepError;
use dm_story::scene::Throw;

pub use report::Report;
pub use step::Step;

/// How long Action is held to open the menu. The second wait is needed only where Action would roll the dice.
const HOLDS: [Duration; 2] = [Duration::from_millis(800), Duration::from_millis(1200)];
/// The clock's step while animations settle. Nobody watches them, so they are drawn only this often.
const STRIDE: Duration = Duration::from_millis(200);

/// A host with a virtual clock, which records what it is asked to play.
pub trait Rig {
    fn core(&self) -> &Core;

    fn core_mut(&mut self) -> &mut Core;

    fn now(&self) -> Duration;

    /// What has been presented, which lags behind the core's frame while a page waits for its save.
    fn display(&self) -> &Canvas;

    /// Hands the core an event and carries out its effects, with no time passing.
    fn send(&mut self, event: Event);

    /// Waits for any slow work with the clock stopped, so that every run is the same.
    fn finish_work(&mut self);

    /// Lets the core hear of one event, or else of the time, which moves on to `until` at the latest.
    fn tick(&mut self, until: Duration, pace: Pace);

    fn take_sounds(&mut self) -> Vec<SoundCommand>;

    fn take_speech(&mut self) -> Vec<Utterance>;
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Pace {
    /// The clock stops at each of the core's deadlines.
    EveryDeadline,
    /// The clock passes them all, as on a machine that is slow to draw.
    OneJump,
}

pub struct Driver<R> {
    pub rig: R,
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

impl<R: Rig> Driver<R> {
    /// Lets a console that has just started settle.
    pub fn new(rig: R) -> Self {
        let mut driver = Self { rig, throw: None, music: None };
        driver.settle();
        driver
    }

    pub fn take(&mut self, step: &Step) -> Result<(), Refusal> {
        match *step {
            Step::Press(button) => self.tap(button),
            Step::Hold => self.hold(),
            Step::Pick(number) => self.pick(number.get() - 1)?,
            Step::PickRow(ref id) => self.pick(self.row_with_id(id)?)?,
            Step::Roll => self.roll()?,
            Step::Listen => self.listen(),
            Step::Wait(time) => self.wait(time),
        }
        self.settle();
        self.rig.core_mut().take_refused_throw().map_or(Ok(()), |error| Err(Refusal::Dice(error)))
    }

    /// Lets the console take in one event, with no time passing.
    pub fn send(&mut self, event: Event) {
        let throw_before = self.core().viewer().current_throw().cloned();
        self.rig.finish_work();
        self.rig.send(event);
        let is_new = |throw: &&Arc<Throw>| throw_before.as_ref().is_none_or(|before| !Arc::ptr_eq(before, throw));
        self.throw = self.core().viewer().current_throw().filter(is_new).cloned().or(self.throw.take());
    }

    pub fn tap(&mut self, button: Button) {
        self.send(Event::Pressed(button));
        self.send(Event::Released(button));
        self.settle();
    }

    pub fn wait(&mut self, time: Duration) {
        self.rig.finish_work();
        self.pass(time, Pace::EveryDeadline);
    }

    /// Advances the clock until dice, typing, fades and pop-ups have come to rest.
    pub fn settle(&mut self) {
        self.rig.finish_work();
        while !self.core().viewer().is_settled() {
            self.pass(STRIDE, Pace::OneJump);
        }
    }

    pub fn pass(&mut self, time: Duration, pace: Pace) {
        let until = self.rig.now().saturating_add(time);
        while self.rig.now() < until {
            self.rig.tick(until, pace);
            self.rig.finish_work();
        }
    }

    pub fn core(&self) -> &Core {
        self.rig.core()
    }

    fn hold(&mut self) {
        self.send(Event::Pressed(Button::Action));
        for time in HOLDS {
            self.wait(time);
            if matches!(self.core().viewer().screen(), Screen::Menu | Screen::Gate) {
                break;
            }
        }
        self.send(Event::Released(Button::Action));
    }

    fn listen(&mut self) {
        while self.core().viewer().is_speaking() {
            self.wait(STRIDE);
        }
    }

    fn row_with_id(&self, id: &str) -> Result<usize, Refusal> {
        let view = self.core().view();
        let options = view.body.options();
        options.iter().position(|option| option.id == Some(id)).ok_or_else(|| {
            let ids: Vec<_> = options.iter().filter_map(|option| option.id).collect();
            let rows = if ids.is_empty() { "none of the console's own".to_owned() } else { ids.join(", ") };
            Refusal::NotAllowed(format!("the screen has no such row; it has {rows}"))
        })
    }

    fn pick(&mut self, option: usize) -> Result<(), Refusal> {
        let options = report::options(self.core().viewer());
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
            let viewer = self.core().viewer();
            let is_unread = viewer.page_action().is_some_and(PageAction::reads_on);
            let (button, takes_it) = match viewer.view().body {
                Body::List(ListView { speller: Some(speller), .. }) => towards_key(&speller, option),
                Body::List(list) if list.list.shape == ListShape::Covers && list.cursor / SLOTS != option / SLOTS => {
                    (Button::Action, false)
                }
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
        if !report::is_awaiting_roll(self.core().viewer()) {
            return Err(Refusal::NotAllowed("the screen asks for no roll".into()));
        }
        while self.core().viewer().page_action() == Some(PageAction::MoreText) {
            self.tap(Button::Action);
        }
        self.tap(Button::Action);
        if self.core().viewer().screen() == Screen::Result {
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
