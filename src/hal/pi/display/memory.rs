//! A panel in ordinary memory, which is written in the same way as a DRM buffer.

use std::cell::RefCell;
use std::rc::Rc;

use anyhow::{Result, ensure};
use dm_core::base::{Canvas, Region, Size};

use super::turn::RotatedFrame;
use super::{Display, Panel};

pub struct MemoryPanel {
    pub pixels: Canvas,
    pub refuses_frames: bool,
}

impl Display {
    /// Makes a display in memory, and also returns its panel for the caller to inspect or to break.
    pub fn in_memory(size: Size) -> (Self, Rc<RefCell<MemoryPanel>>) {
        let panel = Rc::new(RefCell::new(MemoryPanel { pixels: Canvas::new(size), refuses_frames: false }));
        (Self::on(Box::new(panel.clone())), panel)
    }
}

impl Panel for Rc<RefCell<MemoryPanel>> {
    fn size(&self) -> Size {
        self.borrow().pixels.size()
    }

    fn route(&self) -> String {
        "memory".into()
    }

    fn show(&mut self, frame: RotatedFrame<'_>, changed: Region) -> Result<()> {
        let width = self.size().width as usize;
        let mut panel = self.borrow_mut();
        ensure!(!panel.refuses_frames, "it has been broken on purpose");
        let pixels = panel.pixels.pixels_mut();
        frame.each_run(changed, |x, y, run| pixels[y * width + x..][..run.len()].copy_from_slice(run));
        Ok(())
    }
}
