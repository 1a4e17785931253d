//! The four buttons, on one thread that sleeps until an edge.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::Sender;
use std::time::Duration;

use anyhow::Result;
use dm_core::Event;
use dm_core::base::{Button, Diagnosis};
use rustix::time::{ClockId, clock_gettime};

use super::PIN_REMEDY;
use super::board::{Board, Inputs, Sensing};
use super::debounce::Debouncer;
use crate::hal::config::ButtonsConfig;
use crate::hal::pi::devices;

const POLL_EVERY: Duration = Duration::from_millis(10);

struct Switch {
    button: Button,
    pin: u8,
    debouncer: Debouncer,
    is_stuck: Arc<AtomicBool>,
}

pub struct Buttons {
    faults: Vec<String>,
    /// Each button's name, and whether it has been down ever since the start.
    stuck: Vec<(String, Arc<AtomicBool>)>,
    is_polled: bool,
}

impl Buttons {
    pub fn start(board: &dyn Board, config: ButtonsConfig, events: Sender<Event>) -> Self {
        let mut buttons = Self { faults: Vec::new(), stuck: Vec::new(), is_polled: false };
        let mut inputs = board.inputs();
        let mut switches = Vec::new();
        for button in Button::ALL {
            let pin = config.pin(button);
            let name = format!("{button:?} (GPIO {pin})");
            match inputs.add(pin, config.active_low) {
                Ok(sensing) => {
                    let debouncer = Debouncer::new(Duration::from_millis(config.debounce_ms.into()), now());
                    let is_stuck = Arc::<AtomicBool>::default();
                    buttons.is_polled |= sensing == Sensing::Polling;
                    buttons.stuck.push((name, is_stuck.clone()));
                    switches.push(Switch { button, pin, debouncer, is_stuck });
                }
                Err(error) => buttons.faults.push(format!("{name} cannot be read: {error:#}.")),
            }
        }
        let poll_every = buttons.is_polled.then_some(POLL_EVERY);
        devices::spawn("buttons", move || follow(&mut *inputs, switches, config.active_low, poll_every, &events));
        buttons
    }

    pub fn diagnose(&self, board: &str) -> Diagnosis {
        let stuck = self.stuck.iter().filter(|(_, is_stuck)| is_stuck.load(Ordering::Relaxed));
        let stuck: Vec<_> = stuck.map(|(name, _)| format!("{name} has been down since the start.")).collect();
        if !self.faults.is_empty() {
            Diagnosis::broken("Buttons", self.faults.join(" "), PIN_REMEDY)
        } else if !stuck.is_empty() {
            let remedy = "Look for a short or a switch wired to its NC leg, and check `active_low` in the config file.";
            Diagnosis::broken("Buttons", stuck.join(" "), remedy)
        } else {
            let verb = if self.is_polled { "polled" } else { "read" };
            Diagnosis::well("Buttons", format!("All four are {verb} through {board}."))
        }
    }
}

fn follow(
    inputs: &mut dyn Inputs,
    mut switches: Vec<Switch>,
    active_low: bool,
    poll_every: Option<Duration>,
    events: &Sender<Event>,
) -> Result<()> {
    loop {
        let deadline = switches.iter().filter_map(|switch| switch.debouncer.deadline()).min();
        let timeout = deadline.map(|deadline| deadline.saturating_sub(now())).into_iter().chain(poll_every).min();
        let edge = inputs.next_edge(timeout)?;
        for switch in &mut switches {
            let change = match &edge {
                Some(edge) if edge.pin == switch.pin => switch.debouncer.edge(edge.is_high != active_low, edge.at),
                Some(_) => None,
                None => switch.debouncer.reading(inputs.is_high(switch.pin)? != active_low, now()),
            };
            switch.is_stuck.store(switch.debouncer.is_stuck(), Ordering::Relaxed);
            let event = change.map(|is_down| if is_down { Event::Pressed } else { Event::Released }(switch.button));
            if event.is_some_and(|event| events.send(event).is_err()) {
                return Ok(());
            }
        }
    }
}

/// Reads the clock that the kernel stamps edges with.
fn now() -> Duration {
    clock_gettime(ClockId::Monotonic).try_into().unwrap_or_default()
}
