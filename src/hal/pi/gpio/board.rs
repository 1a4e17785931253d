//! What buttons, lights and panels need of GPIO, whichever library provides it.

use std::time::Duration;

use anyhow::{Result, anyhow};

use super::cdev::Chip;
use super::rppal::Registers;

pub trait Board {
    /// Completes "through …".
    fn name(&self) -> String;

    fn output(&self, pin: u8, is_high: bool) -> Result<Box<dyn Output>>;

    /// An empty set.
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

/// How changes to an input come to be known.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Sensing {
    Edges,
    /// The kernel will not report its edges, but it can be read.
    Polling,
}

pub struct Edge {
    pub pin: u8,
    pub is_high: bool,
    /// On the kernel's monotonic clock.
    pub at: Duration,
}

/// A chip that the owner names is driven through the character device; otherwise rppal has the first try.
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
