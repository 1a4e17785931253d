//! The console's real display driver, on a panel that can be made to fail and to return.

use std::cell::RefCell;
use std::rc::Rc;
use std::time::Duration;

use anyhow::{Result, ensure};
use dm_core::base::Size;

use crate::hal::Hardware;
use crate::hal::mock::Mock;
use crate::hal::pi::{Display, MemoryPanel};

/// A panel that has returned must show the right picture after this long.
pub const RECOVERY: Duration = Duration::from_secs(1);

pub struct FaultyDisplay {
    display: Display,
    panel: Rc<RefCell<MemoryPanel>>,
}

impl FaultyDisplay {
    pub fn new(size: Size) -> Self {
        let (display, panel) = Display::in_memory(size);
        Self { display, panel }
    }

    /// Shows what the mock has been given since the last call. A new size is a new panel.
    pub fn follow(&mut self, mock: &mut Mock) {
        if self.display.size() != mock.frame.size() {
            let is_broken = self.is_broken();
            *self = Self::new(mock.frame.size());
            self.set_broken(is_broken);
        }
        self.display.present(&mock.frame, std::mem::take(&mut mock.changed));
        self.display.retry(mock.now());
    }

    pub fn is_broken(&self) -> bool {
        self.panel.borrow().refuses_frames
    }

    pub fn set_broken(&mut self, is_broken: bool) {
        self.panel.borrow_mut().refuses_frames = is_broken;
    }

    pub fn ensure_it_shows(&self, mock: &Mock) -> Result<()> {
        ensure!(self.panel.borrow().pixels.pixels() == mock.frame.pixels(), "the display shows an old picture");
        Ok(())
    }
}
