//! Turns a view into pixels. It knows no rules and no devices.

mod bar;
mod canvas;
mod color;
mod easel;
mod figures;
mod film;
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

pub use canvas::{Canvas, pack};
pub use film::Film;
pub use page::picture_request;
pub use sheet::{Gallery, Layout};

use self::easel::Easel;
use self::mark::{Ink, Mark};
use self::sheet::{Kit, Sheet};
use crate::geometry::{Rect, Size};
use crate::view::{Body, Measure, Motion, Screenful, Skin, View};

pub struct Renderer {
    kit: Option<Kit>,
    easel: Easel,
}

impl Renderer {
    pub fn new(size: Size) -> Self {
        Self { kit: None, easel: Easel::new(size) }
    }

    pub fn frame(&self) -> &Canvas {
        self.easel.frame()
    }

    pub fn lay_out(&mut self, view: &View, gallery: &dyn Gallery) -> Layout {
        let mut sheet = self.sheet(&view.skin, Some(gallery));
        let popups = draw_body(&mut sheet, &view.body, &view.motion);
        bar::draw(&mut sheet, &view.bar);
        overlay::draw(&mut sheet, &view.motion, popups);
        sheet.layout
    }

    /// Sets a view's words and draws their glyphs, and keeps them for when it is shown.
    pub fn rehearse(&mut self, view: &View) {
        let mut sheet = self.sheet(&view.skin, None);
        draw_body(&mut sheet, &view.body, &Motion::default());
        for mark in &sheet.layout.marks {
            if let Ink::Words { line, .. } = &mark.ink {
                line.glyphs.iter().for_each(|glyph| _ = sheet.shaper.image(glyph.key));
            }
        }
        sheet.shaper.forget_old();
    }

    /// Brings `frame` up to date with new marks, if any, and returns the part of it that changed.
    pub fn paint(&mut self, marks: Option<Vec<Mark>>, fade: Option<f32>) -> Rect {
        let Some(Kit { shaper, .. }) = &mut self.kit else { return Rect::default() };
        let changed = self.easel.paint(marks, fade, shaper);
        shaper.forget_old();
        changed
    }

    fn sheet<'a>(&'a mut self, skin: &Skin, gallery: Option<&'a dyn Gallery>) -> Sheet<'a> {
        if let Some(kit) = self.kit.as_mut().filter(|kit| kit.skin != *skin) {
            kit.change_to(skin.clone());
            // Another typeface's glyphs may have the same numbers.
            self.easel.forget_marks();
        }
        Sheet::new(self.easel.frame().size(), self.kit.get_or_insert_with(|| Kit::new(skin.clone())), gallery)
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
