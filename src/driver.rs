//! The core's driver on the firmware's own loop, with mock hardware. `replay` and `preview` use it.

use std::time::Duration;

use dm_core::base::{Canvas, SoundCommand, Utterance};
use dm_core::driver::{Pace, Rig};
use dm_core::{Core, Event};

use crate::executor::{Executor, Start};
use crate::hal::Hardware;
use crate::hal::mock::{Clock, Mock};

pub type Driver = dm_core::driver::Driver<Executor<Mock>>;

/// Starts a console on the mock, and lets it settle.
pub fn drive(mock: Mock, start: Start) -> Driver {
    Driver::new(Executor::new(mock, start))
}

impl Rig for Executor<Mock> {
    fn core(&self) -> &Core {
        &self.core
    }

    fn core_mut(&mut self) -> &mut Core {
        &mut self.core
    }

    fn now(&self) -> Duration {
        self.hardware.now()
    }

    fn display(&self) -> &Canvas {
        &self.hardware.frame
    }

    fn send(&mut self, event: Event) {
        let _ = self.handle(event);
    }

    fn finish_work(&mut self) {
        self.hardware.clock = Clock::Stopped;
        while self.core.is_waiting() && !self.hardware.skips_waiting {
            let _ = self.turn();
        }
    }

    fn tick(&mut self, until: Duration, pace: Pace) {
        self.hardware.clock = match pace {
            Pace::EveryDeadline => Clock::RunsUntil(until),
            Pace::OneJump => Clock::JumpsTo(until),
        };
        let _ = self.turn();
    }

    fn take_sounds(&mut self) -> Vec<SoundCommand> {
        std::mem::take(&mut self.hardware.sounds)
    }

    fn take_speech(&mut self) -> Vec<Utterance> {
        std::mem::take(&mut self.hardware.spoken)
    }
}
