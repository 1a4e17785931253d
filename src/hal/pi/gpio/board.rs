//! What buttons, lights and panels need of GPIO, whichever library provides it.

use std::time::Duration;

use anyhow::{Result, anyhow};

use super::cdev::Chip;
use super::rppal::Registers;

pub trait Board {
    /// The name of this GPIO backend, worded to follow "through" in a diagnosis.
    fn name(&self) -> String;

    fn output(&self, pin: u8, is_high: bool) -> Result<Box<dyn Output>>;

    /// Creates an empty set of input pins.
    fn inputs(&self) -> Box<dyn Inputs>;
}

pub trait Output: Send {
    fn set(&mut self, is_high: bool) -> Result<()>;
}

/// Pins that one thread can wait on together.
pub trait Inputs: Send {
    fn add(&mut self, pin: u8, pull_up: bool) -> Result<Sensing>;

    fn is_high(&self, pin: u8) -> Result<bool>;

    /// Sleeps until the next edge, or the timeout.
    fn next_edge(&mut self, timeout: Option<Duration>) -> Result<Option<Edge>>;
}

/// How changes to an input are detected.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Sensing {
    Edges,
    /// The kernel will not report the pin's edges, so its level must be read at intervals.
    Polling,
}

pub struct Edge {
    pub pin: u8,
    pub is_high: bool,
    /// When the edge happened, on the kernel's monotonic clock.
    pub at: Duration,
}

/// Opens a named chip through the character device. With no name, it tries rppal first and then the character device.
pub fn open(chip: Option<&str>) -> Result<Box<dyn Board>> {
    if chip.is_some() {
        return Ok(Box::new(Chip::find(chip)?));
    }
    match Registers::open() {
        Ok(registers) => Ok(Box::new(registers)),
        Err(first) => match Chip::find(None) {
            Ok(chip) => Ok(Box::new(chip)),
            Err(second) => Err(second.context(anyhow!("rppal says \"{first}\", and the character device failed too"))),
        },
    }
}
