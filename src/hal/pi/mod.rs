//! A real console: a Raspberry Pi, or any Linux machine with a display and no desktop.

pub mod about;
pub mod custom;
mod devices;
mod display;
mod finding;
mod gpio;
mod keys;
mod rivals;
mod service;
mod sound;
#[cfg(feature = "bench")]
mod stand_in;
pub mod stick_writer;
mod sticks;
pub mod system;

use std::path::PathBuf;
use std::sync::mpsc::Sender;
use std::time::Duration;

use anyhow::{Context, Result};
use dm_core::Event;
use dm_core::base::{Canvas, Capabilities, Diagnosis, Fact, LightLevels, Region, Rotation, Size, SoundCommand};

use self::custom::{OwnButtons, OwnLights, Parts};
use self::service::Service;
use super::speaker::{Output, Speaker};
use super::{Appliance, Hardware, Inbox, StickWriter};

pub use self::display::Display;
#[cfg(feature = "bench")]
pub use self::display::MemoryPanel;
pub use self::gpio::{Controls, Wiring};
pub use self::keys::Keys;
pub use self::rivals::{ConflictingProcess, ConflictingProcesses};
pub use self::service::quit_on_signals;
pub use self::sound::diagnose_sound;
#[cfg(feature = "bench")]
pub use self::stand_in::BenchHardware;
pub use self::sticks::Sticks;
use super::config::HardwareConfig;

/// The service starts before the display's driver, and some panels are slow to answer.
pub const DISPLAY_PATIENCE: Duration = Duration::from_secs(20);
pub const DISPLAY_PAUSE: Duration = Duration::from_millis(100);

/// The hardware of a real console. Dropping it switches the lights off and releases the display.
pub struct Pi {
    inbox: Inbox,
    controls: Controls,
    own_buttons: Option<OwnButtons>,
    own_lights: Option<OwnLights>,
    screen: Display,
    speaker: Speaker,
    keys: Keys,
    sticks: Sticks,
    sticks_at_the_start: Vec<PathBuf>,
    service: Service,
    config: HardwareConfig,
    data_dir: PathBuf,
}

impl Pi {
    /// Fails if there is no display. Any other device may be missing.
    pub fn open(config: &HardwareConfig, parts: Parts, data_dir: PathBuf) -> Result<Self> {
        let inbox = Inbox::default();
        quit_on_signals(inbox.sender()).context("signals cannot be caught")?;
        let pause = || {
            let has_time = Service::is_awaited() && inbox.now() < DISPLAY_PATIENCE;
            has_time && !matches!(inbox.wait(Some(inbox.now() + DISPLAY_PAUSE)), Some(Event::Quit))
        };
        let screen = match parts.display {
            Some(open) => Display::custom(open().context("the display cannot be opened")?)?,
            None => Display::wait_for(config, pause)?,
        };
        screen.watch_for_hotplug(inbox.sender());
        let wiring = Wiring { has_buttons: parts.buttons.is_none(), has_lights: parts.lights.is_none() };
        let sticks = Sticks::at(&config.sticks_dir);
        let mut pi = Self {
            controls: Controls::open(config, wiring, inbox.sender()),
            own_buttons: parts.buttons.map(|listen| OwnButtons::start(listen, inbox.sender())),
            own_lights: parts.lights.map(OwnLights::open),
            screen,
            speaker: Speaker::start(Output::Console { named: config.sound_card.clone() }).answering_to(inbox.sender()),
            keys: Keys::watch(inbox.sender()),
            sticks_at_the_start: sticks.watch(inbox.sender()),
            sticks,
            service: Service::from_environment(),
            inbox,
            config: config.clone(),
            data_dir,
        };
        for diagnosis in pi.diagnose_the_front() {
            diagnosis.log();
        }
        pi.run_chores();
        Ok(pi)
    }

    /// Reports on the display, the buttons and the lights.
    fn diagnose_the_front(&self) -> Vec<Diagnosis> {
        let mut all = self.screen.diagnose();
        all.extend(self.controls.diagnose());
        all.extend(self.own_buttons.as_ref().map(OwnButtons::diagnose));
        all.extend(self.own_lights.as_ref().map(OwnLights::diagnose));
        all
    }

    /// Does the periodic tasks that are due, and returns the time of the next. They run on the loop's own thread, so
    /// that the watchdog is not fed when the loop hangs.
    fn run_chores(&mut self) -> Option<Duration> {
        let now = self.inbox.now();
        if self.screen.follow_hotplug(&self.config, now) {
            let _ = self.events().send(Event::Resized(self.screen.size()));
        }
        [self.service.feed_watchdog(now), self.controls.retry(now), self.screen.retry(now)].into_iter().flatten().min()
    }
}

impl Hardware for Pi {
    fn capabilities(&self) -> Capabilities {
        Capabilities::APPLIANCE
    }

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
        let next_chore = self.run_chores();
        self.inbox.wait(deadline.into_iter().chain(next_chore).min())
    }

    fn present(&mut self, frame: &Canvas, changed: Region) {
        self.screen.present(frame, changed);
        self.service.announce_ready();
    }

    fn set_lights(&mut self, levels: LightLevels) {
        match &mut self.own_lights {
            Some(lights) => lights.set(levels),
            None => self.controls.set_lights(levels),
        }
    }

    fn play(&mut self, command: SoundCommand) {
        self.speaker.play(command);
    }

    fn appliance(&mut self) -> Option<&mut dyn Appliance> {
        Some(self)
    }
}

impl Appliance for Pi {
    fn panel_size(&self) -> Size {
        self.screen.panel_size()
    }

    fn set_rotation(&mut self, rotation: Rotation) {
        self.screen.set_rotation(rotation);
    }

    fn sticks_at_the_start(&self) -> Vec<PathBuf> {
        self.sticks_at_the_start.clone()
    }

    fn diagnose(&mut self) -> Vec<Diagnosis> {
        let mut all = self.diagnose_the_front();
        all.push(diagnose_sound(self.speaker.probe(), self.config.sound_card.as_deref()));
        all.extend([self.keys.diagnose(), self.sticks.diagnose()]);
        all.extend(system::diagnose(&self.data_dir));
        all.extend(ConflictingProcesses::find().diagnose());
        all
    }

    fn describe(&self) -> Vec<Fact> {
        about::facts(&self.data_dir)
    }

    fn stick_writer(&self) -> StickWriter {
        stick_writer::write
    }

    fn power_off(&mut self) {
        self.service.request_power_off();
    }
}
