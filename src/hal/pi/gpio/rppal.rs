//! GPIO through rppal, which writes to the Pi's registers. The crate is retired, so only this file names it.

use std::time::Duration;

use anyhow::{Context, Result};
use rppal::gpio::{Gpio, InputPin, OutputPin, Trigger};

use super::board::{Board, Edge, Inputs, Output, Sensing};

pub struct Registers(Gpio);

impl Registers {
    pub fn open() -> Result<Self> {
        Ok(Self(Gpio::new()?))
    }
}

impl Board for Registers {
    fn name(&self) -> String {
        "rppal".into()
    }

    fn output(&self, pin: u8, is_high: bool) -> Result<Box<dyn Output>> {
        let pin = self.0.get(pin)?;
        let mut output = if is_high { pin.into_output_high() } else { pin.into_output_low() };
        // If the pin were reset to an input it would float, and a light behind a transistor could glow.
        output.set_reset_on_drop(false);
        Ok(Box::new(output))
    }

    fn inputs(&self) -> Box<dyn Inputs> {
        Box::new(InputPins { gpio: self.0.clone(), with_edges: Vec::new(), polled: Vec::new() })
    }
}

impl Output for OutputPin {
    fn set(&mut self, is_high: bool) -> Result<()> {
        self.write(is_high.into());
        Ok(())
    }
}

struct InputPins {
    gpio: Gpio,
    with_edges: Vec<InputPin>,
    polled: Vec<InputPin>,
}

impl Inputs for InputPins {
    fn add(&mut self, pin: u8, pull_up: bool) -> Result<Sensing> {
        let pin = self.gpio.get(pin)?;
        let mut input = if pull_up { pin.into_input_pullup() } else { pin.into_input_pulldown() };
        input.set_reset_on_drop(false);
        // This avoids `set_async_interrupt`, which reports success even where the kernel refuses.
        let has_edges = input.set_interrupt(Trigger::Both, None).is_ok();
        if has_edges { &mut self.with_edges } else { &mut self.polled }.push(input);
        Ok(if has_edges { Sensing::Edges } else { Sensing::Polling })
    }

    fn is_high(&self, pin: u8) -> Result<bool> {
        let input = self.with_edges.iter().chain(&self.polled).find(|input| input.pin() == pin);
        Ok(input.context("the pin is not an input")?.is_high())
    }

    fn next_edge(&mut self, timeout: Option<Duration>) -> Result<Option<Edge>> {
        // rppal rounds the timeout down to whole milliseconds, so the caller would spin through the last one.
        let timeout = timeout.map(|timeout| timeout + Duration::from_millis(1));
        let pins: Vec<_> = self.with_edges.iter().collect();
        let found = match self.gpio.poll_interrupts(&pins, false, timeout) {
            Err(rppal::gpio::Error::Io(error)) if error.kind() == std::io::ErrorKind::Interrupted => None,
            found => found?,
        };
        Ok(found.map(|(input, event)| Edge {
            pin: input.pin(),
            is_high: event.trigger == Trigger::RisingEdge,
            at: event.timestamp,
        }))
    }
}
