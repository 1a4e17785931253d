//! The buttons and lights on the GPIO header.

pub mod board;
mod buttons;
mod cdev;
mod debounce;
mod lights;
mod rppal;
#[cfg(feature = "bench")]
mod unwired;

use std::sync::mpsc::Sender;
use std::time::Duration;

use anyhow::Result;
use dm_core::Event;
use dm_core::base::{Diagnosis, LightLevels};

use self::buttons::Buttons;
use super::HardwareConfig;
use super::finding::{is_denied, join_group};

pub use self::lights::Lights;

const PIN_REMEDY: &str = "Check the pin's number in the config file, and stop whatever else uses that pin.";
/// How long to keep looking for GPIO. The service starts early in boot, perhaps before the chip is there or udev has
/// given the group access to it.
const RETRY_FOR: Duration = Duration::from_secs(60);
const RETRY_EVERY: Duration = Duration::from_secs(1);

/// Which parts are on the header. The pins of any other are left alone.
#[derive(Clone, Copy)]
pub struct Wiring {
    pub has_buttons: bool,
    pub has_lights: bool,
}

impl Wiring {
    pub const STOCK: Self = Self { has_buttons: true, has_lights: true };
}

#[derive(Default)]
struct Wired {
    board: String,
    buttons: Option<Buttons>,
    lights: Option<Lights>,
}

impl Wired {
    fn open(config: &HardwareConfig, wiring: Wiring, events: &Sender<Event>) -> Result<Self> {
        if !wiring.has_buttons && !wiring.has_lights {
            return Ok(Self::default());
        }
        let board = board::open(config.gpio_chip.as_deref())?;
        let buttons = wiring.has_buttons.then(|| Buttons::start(&*board, config.buttons, events.clone()));
        let lights = wiring.has_lights.then(|| Lights::start(|pin, is_high| board.output(pin, is_high), config.lights));
        Ok(Self { board: board.name(), buttons, lights })
    }
}

/// The buttons and lights. With no GPIO at all they do nothing, and `diagnose` says why.
pub struct Controls {
    wired: Result<Wired>,
    config: HardwareConfig,
    wiring: Wiring,
    events: Sender<Event>,
    levels: LightLevels,
    next_try: Duration,
}

impl Controls {
    pub fn open(config: &HardwareConfig, wiring: Wiring, events: Sender<Event>) -> Self {
        let wired = Wired::open(config, wiring, &events);
        Self { wired, config: config.clone(), wiring, events, levels: LightLevels::default(), next_try: RETRY_EVERY }
    }

    /// Tries again to open missing GPIO if a try is due, and returns the time of the next try.
    pub fn retry(&mut self, now: Duration) -> Option<Duration> {
        if self.wired.is_ok() || self.next_try > RETRY_FOR {
            return None;
        }
        if now >= self.next_try {
            self.next_try = now + RETRY_EVERY;
            self.wired = Wired::open(&self.config, self.wiring, &self.events);
            if self.is_wired() {
                self.set_lights(self.levels);
                for diagnosis in self.diagnose() {
                    diagnosis.log();
                }
            }
        }
        Some(self.next_try)
    }

    pub fn is_wired(&self) -> bool {
        self.wired.is_ok()
    }

    pub fn set_lights(&mut self, levels: LightLevels) {
        self.levels = levels;
        if let Ok(Wired { lights: Some(lights), .. }) = &self.wired {
            lights.set(levels);
        }
    }

    pub fn diagnose(&self) -> Vec<Diagnosis> {
        match &self.wired {
            Ok(Wired { board, buttons, lights }) => {
                let buttons = buttons.as_ref().map(|buttons| buttons.diagnose(board));
                let lights = lights.as_ref().map(|lights| lights.diagnose(board));
                [buttons, lights].into_iter().flatten().collect()
            }
            Err(error) => {
                let name_it = || "On a board other than a Raspberry Pi, set `gpio_chip` in the config file.".to_owned();
                let remedy = if is_denied(error) { join_group("gpio") } else { name_it() };
                vec![Diagnosis::broken("Buttons and lights", format!("There is no GPIO: {error:#}."), remedy)]
            }
        }
    }
}
