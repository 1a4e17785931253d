//! A panel that is only memory, written as a DRM buffer is.

use anyhow::Result;

use super::turn::Turned;
use super::{Panel, Screen};
use crate::geometry::{Rect, Size};
use crate::render::Canvas;

impl Screen {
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

    fn show(&mut self, frame: Turned<'_>, changed: Rect) -> Result<()> {
        let (width, pixels) = (Canvas::size(self).width as usize, self.pixels_mut());
        frame.each_run(changed, |x, y, run| pixels[y * width + x..][..run.len()].copy_from_slice(run));
        Ok(())
    }
}
