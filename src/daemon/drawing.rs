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
    /// Kept apart from the view, since a fade moves on with nothing laid out again.
    fade: Option<f32>,
    /// The part of the frame that the display has yet to be given.
    unshown: Rect,
    pub is_clipped: bool,
}

impl Drawing {
    pub fn new(size: Size) -> Self {
        Self { renderer: Renderer::new(size), painted: None, fade: None, unshown: Rect::default(), is_clipped: false }
    }

    /// A picture in the frame is no longer the one to show.
    pub fn outdate(&mut self) {
        self.painted = None;
    }

    /// Says whether the screen had to be laid out.
    pub fn paint(&mut self, mut view: View, media: &mut Media) -> bool {
        let fade = view.motion.fade.take();
        // A page that has waited for its save is not held up again. Its fade brings another frame soon enough.
        if !self.is_shown() && fade.is_some() {
            return false;
        }
        let has_faded = std::mem::replace(&mut self.fade, fade) != fade;
        if self.painted.as_ref() == Some(&view) {
            if has_faded {
                self.unshown = self.unshown.union(self.renderer.paint(None, fade));
            }
            return false;
        }
        let layout = self.renderer.lay_out(&view, media);
        self.unshown = self.unshown.union(self.renderer.paint(Some(layout.marks), fade));
        media.want_now(layout.pictures, layout.video);
        (self.painted, self.is_clipped) = (Some(view), layout.is_clipped);
        true
    }

    pub fn show(&mut self, hardware: &mut impl Hardware) {
        if !self.is_shown() {
            hardware.present(self.renderer.frame(), std::mem::take(&mut self.unshown));
        }
    }

    pub fn is_still(&self) -> bool {
        self.is_shown() && self.fade.is_none()
    }

    pub fn is_shown(&self) -> bool {
        self.unshown.is_empty()
    }
}
