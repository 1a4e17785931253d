//! Keeps the frame up to date with the console's view, and knows how much of it the display has been given.

use std::ops::Range;
use std::time::Duration;

use super::media_jobs::MediaJobs;
use crate::base::{Canvas, JobId, Rect, Region, Size};
use crate::console::Viewer;
use crate::media::PictureRequest;
use crate::media::fonts::FontRequest;
use crate::messages::{Job, JobResult, Outbox};
use crate::render::{Renderer, picture_request};
use crate::view::{Body, ListPlace, Measure, SLOTS, Screenful, Skin, Target, View};

/// The pause between prewarming one page and the next, in which a press can get in.
const PREWARM_PAUSE: Duration = Duration::from_millis(2);

pub(super) struct Presenter {
    renderer: Renderer,
    /// Without one, nothing is painted or measured.
    has_display: bool,
    media: MediaJobs,
    font_search: Option<(JobId, FontRequest)>,
    /// The view that is in the frame; `None` when it must be painted again whatever the view is.
    painted: Option<View>,
    /// This is kept apart from the view, since a fade moves on with nothing laid out again.
    fade: Option<f32>,
    /// The part of the frame that the display has yet to be given.
    unshown: Region,
    is_clipped: bool,
    is_cramped: bool,
    targets: Vec<(Rect, Target)>,
    list_place: ListPlace,
    /// The slots of the buttons whose pages have not been prewarmed since the last press.
    cold_slots: Range<usize>,
}

impl Presenter {
    pub fn new(display: Option<Size>) -> Self {
        Self {
            renderer: Renderer::new(display.unwrap_or(Size::new(0, 0))),
            has_display: display.is_some(),
            media: MediaJobs::default(),
            font_search: None,
            painted: None,
            fade: None,
            unshown: Region::default(),
            is_clipped: false,
            is_cramped: false,
            targets: Vec::new(),
            list_place: ListPlace::default(),
            cold_slots: 0..SLOTS,
        }
    }

    pub fn resize(&mut self, display: Size) {
        *self = Self { media: std::mem::take(&mut self.media), ..Self::new(self.has_display.then_some(display)) };
    }

    pub fn frame(&self) -> &Canvas {
        self.renderer.frame()
    }

    pub fn paint(&mut self, viewer: Viewer) {
        // A page that has waited for its save is not held up again. Its fade brings another frame soon enough.
        if !self.has_display || (!self.is_shown() && viewer.is_fading()) {
            return;
        }
        let mut view = viewer.view();
        let fade = view.motion.fade.take();
        let has_faded = std::mem::replace(&mut self.fade, fade) != fade;
        if self.painted.as_ref() == Some(&view) {
            if has_faded {
                self.unshown = self.unshown.union(self.renderer.paint(None, fade));
            }
            return;
        }
        let list = self.renderer.lay_out(&view, &self.media);
        self.unshown = self.unshown.union(self.renderer.paint(Some(list.items), fade));
        self.painted = Some(view);
        self.targets = list.targets;
        self.list_place = list.place;
        self.is_clipped = list.is_clipped;
        self.is_cramped = list.is_cramped;
        self.media.want(list.pictures, list.video, self.upcoming_pictures(viewer));
    }

    /// For a screen that is passed over without being painted.
    pub fn want_upcoming_pictures(&mut self, viewer: Viewer) {
        if self.has_display {
            self.media.want(self.upcoming_pictures(viewer), None, Vec::new());
        }
    }

    fn upcoming_pictures(&self, viewer: Viewer) -> Vec<PictureRequest> {
        let request = |(asset, framing)| picture_request(self.renderer.frame().size(), asset, framing);
        viewer.upcoming_pictures().into_iter().map(request).collect()
    }

    pub fn take_unshown(&mut self) -> Option<Region> {
        Some(std::mem::take(&mut self.unshown)).filter(|area| !area.is_empty())
    }

    pub fn is_shown(&self) -> bool {
        self.unshown.is_empty()
    }

    pub fn is_clipped(&self) -> bool {
        self.is_clipped
    }

    pub fn is_cramped(&self) -> bool {
        self.is_cramped
    }

    pub fn targets(&self) -> &[(Rect, Target)] {
        &self.targets
    }

    pub fn start_media(&mut self, outbox: &mut Outbox, now: Duration) {
        self.media.start(outbox, now);
        if self.font_search.is_none() {
            self.font_search = self.renderer.font_request().map(|it| (outbox.start(Job::FindFonts(it.clone())), it));
        }
    }

    pub fn is_finding_fonts(&self) -> bool {
        self.font_search.is_some()
    }

    pub fn awaits_fonts(&self, job: JobId) -> bool {
        self.font_search.as_ref().is_some_and(|(own, _)| *own == job)
    }

    /// Says whether text may now break differently.
    pub fn add_fonts(&mut self, result: JobResult) -> bool {
        let fonts = if let JobResult::Fonts(fonts) = result { fonts } else { Vec::new() };
        self.painted = None;
        self.font_search.take().is_some_and(|(_, request)| self.renderer.add_fonts(request, fonts))
    }

    pub fn awaits(&self, job: JobId) -> bool {
        self.media.awaits(job)
    }

    pub fn finish(&mut self, job: JobId, result: JobResult) {
        if self.media.finish(job, result) {
            self.painted = None;
        }
    }

    pub fn forget_failures(&mut self) {
        self.media.forget_failures();
    }

    pub fn lacks_a_picture(&self) -> bool {
        self.media.lacks_a_picture()
    }

    /// Shapes the text of one of the pages that can come next, if the screen is still.
    pub fn prewarm(&mut self, viewer: Viewer) {
        if self.can_prewarm()
            && let Some(view) = self.cold_slots.next().and_then(|slot| viewer.view_after(slot))
        {
            self.renderer.prewarm(&view);
        }
    }

    pub fn forget_prewarming(&mut self) {
        self.cold_slots = 0..SLOTS;
    }

    pub fn deadline(&self, now: Duration) -> Option<Duration> {
        // No picture is started while a page waits for its save, so none is due.
        let media = self.media.deadline().filter(|&deadline| self.is_shown() && deadline > now);
        media.into_iter().chain(self.can_prewarm().then_some(now + PREWARM_PAUSE)).min()
    }

    fn can_prewarm(&self) -> bool {
        self.has_display && !self.cold_slots.is_empty() && self.is_shown() && self.fade.is_none()
    }
}

impl Measure for Presenter {
    fn screens(&mut self, skin: &Skin, body: &Body) -> Vec<Screenful> {
        if self.has_display { self.renderer.screens(skin, body) } else { vec![Screenful::default()] }
    }

    fn target_at(&self, x: i32, y: i32) -> Option<Target> {
        self.targets.iter().find(|(area, _)| area.contains(Rect::new(x, y, 1, 1))).map(|(_, target)| *target)
    }

    fn list_place(&self) -> ListPlace {
        self.list_place.clone()
    }
}
