//! Knows what has been painted, and how much of that the display has been given.

use super::media::Media;
use crate::geometry::{Rect, Size};
use crate::hal::Hardware;
use crate::render::Renderer;
use crate::view::View;

pub struct Drawing {
    pub renderer: Renderer,
    /// What is in the frame; `None` when it must be painted again whatever the view is.
    painted: Option<View>,
    /// The part of the frame that the display has yet to be given.
    unshown: Rect,
    pub is_clipped: bool,
}

impl Drawing {
    pub fn new(size: Size) -> Self {
        Self { renderer: Renderer::new(size), painted: None, unshown: Rect::default(), is_clipped: false }
    }

    /// A picture in the frame is no longer the one to show.
    pub fn outdate(&mut self) {
        self.painted = None;
    }

    /// Says whether there was anything new to paint.
    pub fn paint(&mut self, view: View, media: &mut Media) -> bool {
        // A page that has waited for its save is not held up again. Its fade brings another frame soon enough.
        let can_wait = !self.is_shown() && view.motion.fade.is_some();
        if can_wait || self.painted.as_ref() == Some(&view) {
            return false;
        }
        let layout = self.renderer.lay_out(&view, media);
        self.unshown = self.unshown.union(self.renderer.paint(layout.marks, view.motion.fade));
        media.want_now(layout.pictures, layout.video);
        (self.painted, self.is_clipped) = (Some(view), layout.is_clipped);
        true
    }

    pub fn show(&mut self, hardware: &mut impl Hardware) {
        if !self.is_shown() {
            hardware.present(self.renderer.frame(), std::mem::take(&mut self.unshown));
        }
    }

    pub fn is_shown(&self) -> bool {
        self.unshown.is_empty()
    }
}
