//! Lights that run the real PWM timing but drive no pins.

use anyhow::Result;

use super::Lights;
use super::board::Output;

struct Nowhere;

impl Output for Nowhere {
    fn set(&mut self, _: bool) -> Result<()> {
        Ok(())
    }
}

impl Lights {
    pub fn unwired() -> Self {
        Self::start(|_, _| Ok(Box::new(Nowhere)), Default::default())
    }
}
