//! A maker's own display, behind the interface of the built-in panels.

use anyhow::{Result, ensure};
use dm_core::base::{Canvas, Region, Size};

use super::turn::RotatedFrame;
use super::{Display, Panel, is_usable};
use crate::hal::pi::custom;

struct CustomPanel {
    device: Box<dyn custom::Display>,
    /// The whole picture as the panel has it, after any rotation.
    pixels: Canvas,
}

impl Display {
    pub fn custom(device: Box<dyn custom::Display>) -> Result<Self> {
        let (width, height) = device.size();
        let size = Size::new(width.into(), height.into());
        ensure!(is_usable(size), "the display is {width}x{height}, but must be from 320x480 to 4096x4096");
        Ok(Self::on(Box::new(CustomPanel { device, pixels: Canvas::new(size) })))
    }
}

impl Panel for CustomPanel {
    fn size(&self) -> Size {
        self.pixels.size()
    }

    fn route(&self) -> String {
        "its maker's own driver".into()
    }

    fn show(&mut self, frame: RotatedFrame<'_>, changed: Region) -> Result<()> {
        let width = self.size().width as usize;
        let pixels = self.pixels.pixels_mut();
        frame.each_run(changed, |x, y, run| pixels[y * width + x..][..run.len()].copy_from_slice(run));
        let rows = changed.bounds();
        Ok(self.device.show(pixels, rows.y as usize..rows.bottom() as usize)?)
    }
}
