//! Hardware with no devices and a virtual clock, which records what it is asked to do.

use std::sync::mpsc::{self, Receiver, Sender};
use std::time::Duration;

use dm_core::base::{Canvas, Capabilities, LightLevels, Region, Size, Sound, SoundCommand, Utterance};
use dm_core::{Event, JobResult};

use super::mock_appliance::MockAppliance;
use super::{Appliance, Hardware};

/// The real time after which work that the stopped clock is waiting for is taken to be stuck.
const PATIENCE: Duration = Duration::from_secs(60);
/// Limits the record of light levels, which a long wait on a page with a pulsing light would grow without end.
const MOST_LIGHTS_RECORDED: usize = 10_000;

pub struct Mock {
    now: Duration,
    channel: (Sender<Event>, Receiver<Event>),
    pub clock: Clock,
    /// Tells the `Driver` not to wait for other threads, because one of them is meant to be stuck.
    pub skips_waiting: bool,
    /// What the display shows. As on a real display, only the changed part of each frame is copied in.
    pub frame: Canvas,
    pub frames_presented: usize,
    /// All that has been presented since this was last taken.
    pub changed: Region,
    /// Each level that was set, and when.
    pub lights: Vec<(Duration, LightLevels)>,
    pub sounds: Vec<SoundCommand>,
    /// Every text that it was asked to speak.
    pub spoken: Vec<Utterance>,
    /// When this is set, the mock acts as a real console, with a panel to rotate and power to switch off.
    pub appliance: Option<MockAppliance>,
}

/// What `wait` does when no event is ready.
#[derive(Clone, Copy)]
pub enum Clock {
    /// The clock stands still while work on other threads finishes.
    Stopped,
    /// The clock jumps to the deadline, but no later than this time.
    RunsUntil(Duration),
    /// The clock jumps to this time, past any deadline, as on a machine that is slow to draw.
    JumpsTo(Duration),
}

impl Mock {
    pub fn new(size: Size) -> Self {
        Self {
            now: Duration::ZERO,
            channel: mpsc::channel(),
            clock: Clock::Stopped,
            skips_waiting: false,
            frame: Canvas::new(size),
            frames_presented: 0,
            changed: Region::default(),
            lights: Vec::new(),
            sounds: Vec::new(),
            spoken: Vec::new(),
            appliance: None,
        }
    }

    pub fn of(appliance: MockAppliance) -> Self {
        let size = appliance.display_size();
        Self { appliance: Some(appliance), ..Self::new(size) }
    }
}

impl Hardware for Mock {
    fn capabilities(&self) -> Capabilities {
        if self.appliance.is_some() { Capabilities::APPLIANCE } else { Capabilities::PLAYER }
    }

    fn display_size(&self) -> Size {
        self.appliance.as_ref().map_or(self.frame.size(), MockAppliance::display_size)
    }

    fn now(&self) -> Duration {
        self.now
    }

    fn events(&self) -> Sender<Event> {
        self.channel.0.clone()
    }

    fn wait(&mut self, deadline: Option<Duration>) -> Option<Event> {
        let deadline = deadline.filter(|_| !matches!(self.clock, Clock::JumpsTo(_)));
        let (event, limit) = match self.clock {
            Clock::Stopped => (self.channel.1.recv_timeout(PATIENCE).ok(), self.now + PATIENCE),
            Clock::RunsUntil(limit) | Clock::JumpsTo(limit) => (self.channel.1.try_recv().ok(), limit),
        };
        if event.is_none() {
            self.now = deadline.unwrap_or(limit).min(limit).max(self.now);
        }
        event
    }

    /// This is stricter than a real device: it panics on a frame that a device would show wrongly.
    fn present(&mut self, frame: &Canvas, changed: Region) {
        assert_eq!(frame.size(), self.display_size(), "a frame has the display's size");
        assert!(frame.size().rect().contains(changed.bounds()), "{changed:?} is not on the display");
        if self.frame.size() != frame.size() {
            self.frame = Canvas::new(frame.size());
        }
        self.frame.copy_from(frame, changed);
        self.frames_presented += 1;
        self.changed = self.changed.union(changed);
    }

    fn set_lights(&mut self, levels: LightLevels) {
        if self.lights.len() == MOST_LIGHTS_RECORDED {
            self.lights.drain(..MOST_LIGHTS_RECORDED / 2);
        }
        self.lights.push((self.now, levels));
    }

    fn play(&mut self, command: SoundCommand) {
        // Nothing is heard, so the console lets each sound last as long as its words would.
        if let SoundCommand::Start(Sound { job: Some(job), .. }) = command {
            let _ = self.channel.0.send(Event::Finished(job, JobResult::Nothing));
        }
        self.sounds.push(command);
    }

    fn note_speech(&mut self, speech: Vec<Utterance>) {
        self.spoken.extend(speech);
    }

    fn appliance(&mut self) -> Option<&mut dyn Appliance> {
        Some(self.appliance.as_mut()?)
    }
}
