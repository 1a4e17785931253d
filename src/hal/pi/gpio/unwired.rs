//! Lights that are timed as real ones are, on pins that lead nowhere.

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
