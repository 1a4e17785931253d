//! A console's real drivers on the real clock, but with a panel in memory, no GPIO pins and no sound card.

use std::sync::mpsc::Sender;
use std::time::{Duration, Instant};

use dm_core::Event;
use dm_core::base::{Canvas, Layer, LightLevels, Location, Region, Rotation, Size, SoundCommand};

use super::display::Display;
use super::gpio::Lights;
use crate::hal::speaker::Speaker;
use crate::hal::{Hardware, Inbox};

pub struct BenchHardware {
    inbox: Inbox,
    screen: Display,
    lights: Lights,
    speaker: Speaker,
    woke_at: Instant,
    /// Whether a button's event was the last thing to wake the loop.
    pub woke_for_a_button: bool,
    pub last_frame: Option<Frame>,
    /// When the mixer was first given a sentence, since the voice was last stopped.
    pub spoke_at: Option<Instant>,
}

pub struct Frame {
    pub handed_over_at: Instant,
    /// The time from when the loop woke until the rotated frame was in the panel's memory.
    pub cost: Duration,
}

impl BenchHardware {
    /// Imitates the stock panel, which is a landscape panel mounted on its side.
    pub fn stock() -> Self {
        let mut screen = Display::in_memory(Rotation::Quarter.upright(Size::STOCK)).0;
        screen.set_rotation(Rotation::Quarter);
        Self {
            inbox: Inbox::default(),
            screen,
            lights: Lights::unwired(),
            speaker: Speaker::unplugged().0,
            woke_at: Instant::now(),
            woke_for_a_button: false,
            last_frame: None,
            spoke_at: None,
        }
    }
}

impl Hardware for BenchHardware {
    fn display_size(&self) -> Size {
        self.screen.size()
    }

    fn now(&self) -> Duration {
        self.inbox.now()
    }

    fn events(&self) -> Sender<Event> {
        self.inbox.sender()
    }

    fn wait(&mut self, deadline: Option<Duration>) -> Option<Event> {
        let event = self.inbox.wait(deadline);
        self.woke_at = Instant::now();
        self.woke_for_a_button = matches!(event, Some(Event::Pressed(_) | Event::Released(_)));
        event
    }

    fn present(&mut self, frame: &Canvas, changed: Region) {
        let handed_over_at = Instant::now();
        self.screen.present(frame, changed);
        self.last_frame = Some(Frame { handed_over_at, cost: self.woke_at.elapsed() });
    }

    fn set_lights(&mut self, levels: LightLevels) {
        self.lights.set(levels);
    }

    fn play(&mut self, command: SoundCommand) {
        match &command {
            SoundCommand::Start(sound) if matches!(sound.clip.location(), Location::Memory(_)) => {
                _ = self.spoke_at.get_or_insert_with(Instant::now)
            }
            SoundCommand::Stop(Layer::Narration) => self.spoke_at = None,
            _ => {}
        }
        self.speaker.play(command);
    }
}
