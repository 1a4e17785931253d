//! A panel in ordinary memory, which is written in the same way as a DRM buffer.

use anyhow::Result;
use dm_core::base::{Canvas, Region, Size};

use super::turn::RotatedFrame;
use super::{Display, Panel};

impl Display {
    pub fn in_memory(panel: Size) -> Self {
        Self::on(Box::new(Canvas::new(panel)))
    }
}

impl Panel for Canvas {
    fn size(&self) -> Size {
        Canvas::size(self)
    }

    fn route(&self) -> String {
        "memory".into()
    }

    fn show(&mut self, frame: RotatedFrame<'_>, changed: Region) -> Result<()> {
        let (width, pixels) = (Canvas::size(self).width as usize, self.pixels_mut());
        frame.each_run(changed, |x, y, run| pixels[y * width + x..][..run.len()].copy_from_slice(run));
        Ok(())
    }
}
