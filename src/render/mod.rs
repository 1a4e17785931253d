//! Turns a view into pixels. It knows no rules and no devices.

mod bar;
mod canvas;
mod color;
mod figures;
mod flow;
mod keys;
mod list;
mod mark;
mod ornament;
mod overlay;
mod page;
mod palette;
mod prose;
mod reader;
mod sheet;
#[cfg(feature = "window")]
pub mod shell;
mod text;
mod theme;
mod writing;

pub use canvas::Canvas;
pub use page::picture_request;
pub use sheet::{Gallery, Layout};

use self::mark::Mark;
use self::sheet::Sheet;
use self::text::Shaper;
use crate::geometry::{Rect, Size};
use crate::view::{Body, Measure, Motion, Screenful, Skin, View};

/// How much of a new screen its first frame shows, so that a press is answered at once.
const FADE_HEAD_START: f32 = 0.3;

pub struct Renderer {
    /// With the skin that it was made for.
    shaper: Option<(Skin, Shaper)>,
    marks: Vec<Mark>,
    /// The marks, painted.
    painted: Canvas,
    /// What the display shows during a cross-fade, and how much of `painted` is in it.
    faded: Canvas,
    fade: Option<f32>,
}

impl Renderer {
    pub fn new(size: Size) -> Self {
        Self { shaper: None, marks: Vec::new(), painted: Canvas::new(size), faded: Canvas::new(size), fade: None }
    }

    pub fn frame(&self) -> &Canvas {
        if self.fade.is_some() { &self.faded } else { &self.painted }
    }

    pub fn lay_out(&mut self, view: &View, gallery: &dyn Gallery) -> Layout {
        let mut sheet = self.sheet(&view.skin, Some(gallery));
        let popups = draw_body(&mut sheet, &view.body, &view.motion);
        bar::draw(&mut sheet, &view.bar);
        overlay::draw(&mut sheet, &view.motion, popups);
        sheet.layout
    }

    /// Brings `frame` up to date, and returns the part of it that changed.
    pub fn paint(&mut self, marks: Vec<Mark>, fade: Option<f32>) -> Rect {
        let whole = self.painted.size().rect();
        let fade = fade.map(|progress| FADE_HEAD_START + (1.0 - FADE_HEAD_START) * progress.min(1.0));
        let mut changed = mark::difference(&self.marks, &marks);
        if fade.is_some() && self.fade.is_none() {
            std::mem::swap(&mut self.painted, &mut self.faded);
            changed = whole;
        }
        let band = mark::band_for(changed, &marks, whole);
        if let Some((_, shaper)) = &mut self.shaper {
            marks.iter().for_each(|mark| mark.paint(&mut self.painted, band, shaper));
            shaper.forget_old();
        }
        self.marks = marks;
        let before = std::mem::replace(&mut self.fade, fade);
        if let Some(now) = fade {
            // A fade that starts during another goes on from what is showing.
            let before = before.filter(|&before| before <= now).unwrap_or(0.0);
            self.faded.blend_towards(&self.painted, (now - before) / (1.0 - before).max(f32::EPSILON));
        }
        if fade.or(before).is_some() { whole } else { band }
    }

    fn sheet<'a>(&'a mut self, skin: &'a Skin, gallery: Option<&'a dyn Gallery>) -> Sheet<'a> {
        if self.shaper.take_if(|(made_for, _)| made_for != skin).is_some() {
            // Another skin's glyphs may have the same numbers.
            self.marks.clear();
        }
        let (_, shaper) = self.shaper.get_or_insert_with(|| (skin.clone(), Shaper::new(skin)));
        Sheet::new(self.painted.size(), skin, shaper, gallery)
    }
}

impl Measure for Renderer {
    fn screens(&mut self, skin: &Skin, body: &Body) -> Vec<Screenful> {
        let mut sheet = self.sheet(skin, None);
        draw_body(&mut sheet, body, &Motion::default());
        sheet.layout.screens
    }
}

/// Returns the part of the screen where pop-ups hide least.
fn draw_body(sheet: &mut Sheet, body: &Body, motion: &Motion) -> Rect {
    let room = bar::above(sheet);
    match body {
        Body::Page(view) => return page::draw(sheet, view, motion.tumble, room),
        Body::Cover(view) => reader::cover(sheet, view, room),
        Body::List(view) => list::draw(sheet, view, room),
        Body::Reader(view) => reader::draw(sheet, view, room),
    }
    room
}
