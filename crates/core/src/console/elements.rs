//! The jobs that run a page's interactive elements. The console never waits for one.

use std::collections::VecDeque;
use std::time::Duration;

use dm_story::Playthrough;
use dm_story::elements::Face;

use crate::base::JobId;
use crate::messages::{Effect, Job, Outbox};

/// A page is kept from the screen for this long at most, so that it need not flicker as its elements answer.
const MOST_FRAME_HOLD: Duration = Duration::from_millis(150);

#[derive(Default)]
pub(super) struct ElementJobs {
    running: Vec<Running>,
    /// When they were last asked for anything.
    asked_at: Duration,
}

struct Running {
    job: JobId,
    /// The playthrough's number for it.
    element: usize,
    awaited: Option<Asked>,
    /// The controls that were pressed before the game was resumed, and are yet to be pressed again.
    earlier_presses: VecDeque<usize>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Asked {
    Start,
    Press,
}

impl ElementJobs {
    /// Stops the last page's elements, and starts this one's. They start together, and so share one time limit.
    pub fn restart(&mut self, play: &mut Playthrough, now: Duration, outbox: &mut Outbox) {
        self.stop(outbox);
        let components = play.start_elements();
        let presses = play.element_presses();
        let start = |(element, component)| Running {
            job: outbox.start(Job::RunElement(component)),
            element,
            awaited: Some(Asked::Start),
            earlier_presses: presses.iter().filter(|(own, _)| *own == element).map(|(_, control)| *control).collect(),
        };
        self.running = components.into_iter().map(start).collect();
        self.asked_at = now;
    }

    pub fn stop(&mut self, outbox: &mut Outbox) {
        for running in self.running.drain(..) {
            outbox.push(Effect::Cancel(running.job));
        }
    }

    /// Says whether the option was an element's control.
    pub fn press(&mut self, option: usize, play: &mut Playthrough, now: Duration, outbox: &mut Outbox) -> bool {
        let Some((element, control)) = play.press_element(option) else { return false };
        for running in self.running.iter_mut().filter(|running| running.element == element) {
            running.awaited = Some(Asked::Press);
            outbox.push(Effect::PressControl(running.job, control));
        }
        self.asked_at = now;
        true
    }

    pub fn has(&self, job: JobId) -> bool {
        self.running.iter().any(|running| running.job == job)
    }

    /// Gives the answer to the playthrough, and says what it was an answer to, if anything.
    pub fn answer(
        &mut self,
        job: JobId,
        face: Result<Face, String>,
        play: &mut Playthrough,
        outbox: &mut Outbox,
    ) -> Option<Asked> {
        let running = self.running.iter_mut().find(|running| running.job == job)?;
        let is_open =
            |control: &usize| face.as_ref().is_ok_and(|face| face.controls.get(*control).is_some_and(|it| it.enabled));
        if let Some(control) = running.earlier_presses.pop_front().filter(is_open) {
            outbox.push(Effect::PressControl(job, control));
            return None;
        }
        // An element that its author has changed may not take them all.
        running.earlier_presses.clear();
        let asked = running.awaited.take()?;
        play.show_element(running.element, face);
        Some(asked)
    }

    pub fn are_awaited(&self) -> bool {
        self.running.iter().any(|running| running.awaited.is_some())
    }

    pub fn frame_held_until(&self) -> Option<Duration> {
        self.are_awaited().then(|| self.asked_at + MOST_FRAME_HOLD)
    }
}
