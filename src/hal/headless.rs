//! A backend with a clock and no devices. The terminal player uses it, and prints the core's view itself.

use std::sync::mpsc::Sender;
use std::time::Duration;

use dm_core::Event;
use dm_core::base::{Canvas, Capabilities, LightLevels, Region, Size, SoundCommand};

use super::{Hardware, Inbox};

#[derive(Default)]
pub struct Headless(Inbox);

impl Hardware for Headless {
    fn capabilities(&self) -> Capabilities {
        Capabilities { quit: true, ..Capabilities::NONE }
    }

    fn display_size(&self) -> Size {
        Size::new(0, 0)
    }

    fn now(&self) -> Duration {
        self.0.now()
    }

    fn events(&self) -> Sender<Event> {
        self.0.sender()
    }

    fn wait(&mut self, deadline: Option<Duration>) -> Option<Event> {
        self.0.wait(deadline)
    }

    fn present(&mut self, _: &Canvas, _: Region) {}

    fn set_lights(&mut self, _: LightLevels) {}

    fn play(&mut self, _: SoundCommand) {}
}
