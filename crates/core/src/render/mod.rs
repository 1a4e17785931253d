//! Turns a view into pixels. It knows nothing of game rules or devices.

mod bar;
mod builder;
mod color;
mod compositor;
mod cover;
mod display_item;
mod drawings;
pub mod enclosure;
mod flow;
mod keys;
mod last_resort;
mod list;
mod magnified;
mod ornament;
mod overlay;
mod page;
mod palette;
mod placards;
mod prose;
mod question;
mod reader;
mod scenery;
mod scrolling;
mod shelf;
mod speller;
mod test_card;
mod text;
mod theme;
mod touch_bar;
mod writing;

pub use builder::{DisplayList, PictureSource};
pub use page::picture_request;
pub use placards::{emblem, placard};
pub use test_card::test_card;

use std::panic::{AssertUnwindSafe, catch_unwind};

use self::builder::{DisplayListBuilder, SkinCache};
use self::compositor::Compositor;
use self::display_item::{DisplayItem, Primitive};
use crate::base::{Canvas, Rect, Region, Size};
use crate::media::fonts::{FontRequest, FoundFont};
use crate::view::{Body, Measure, Motion, Screenful, Skin, View};

pub struct Renderer {
    skin_cache: Option<SkinCache>,
    compositor: Compositor,
}

impl Renderer {
    pub fn new(size: Size) -> Self {
        Self { skin_cache: None, compositor: Compositor::new(size) }
    }

    pub fn frame(&self) -> &Canvas {
        self.compositor.frame()
    }

    pub fn lay_out(&mut self, view: &View, pictures: &dyn PictureSource) -> DisplayList {
        let list = self.build(&view.skin, Some(pictures), |mut builder| {
            let popups = draw_body(&mut builder, &view.body, &view.motion);
            bar::draw(&mut builder, &view.bar);
            overlay::draw(&mut builder, &view.motion, popups);
            builder.list
        });
        list.unwrap_or_else(|| last_resort::lay_out(view, self.frame().size()))
    }

    /// Shapes a view's text and rasterises its glyphs ahead of time, so that they are cached when it is shown.
    pub fn prewarm(&mut self, view: &View) {
        self.build(&view.skin, None, |mut builder| {
            draw_body(&mut builder, &view.body, &Motion::default());
            for item in &builder.list.items {
                if let Primitive::Words { line, .. } = &item.primitive {
                    for glyph in &line.glyphs {
                        builder.shaper.image(glyph.key);
                    }
                }
            }
            builder.shaper.forget_old();
        });
    }

    /// Brings `frame` up to date with new items, if any, and returns the part of it that changed.
    pub fn paint(&mut self, items: Option<Vec<DisplayItem>>, fade: Option<f32>) -> Region {
        let mut shaper = self.skin_cache.as_mut().map(|cache| &mut cache.shaper);
        let changed = self.compositor.paint(items, fade, shaper.as_deref_mut());
        if let Some(shaper) = shaper {
            shaper.forget_old();
        }
        changed
    }

    /// Asks for the characters that have been laid out with no font of their own. They are left blank meanwhile.
    pub fn font_request(&self) -> Option<FontRequest> {
        self.skin_cache.as_ref()?.shaper.font_request()
    }

    /// Says whether text may now be laid out differently.
    pub fn add_fonts(&mut self, request: FontRequest, fonts: Vec<FoundFont>) -> bool {
        self.skin_cache.as_mut().is_some_and(|cache| cache.shaper.add_fonts(request, fonts))
    }

    /// Runs `work` with a builder for `skin`. Returns `None` on a panic, which a cartridge's font can cause in the
    /// shaper.
    fn build<T>(
        &mut self,
        skin: &Skin,
        pictures: Option<&dyn PictureSource>,
        work: impl FnOnce(DisplayListBuilder) -> T,
    ) -> Option<T> {
        let attempt = || {
            if let Some(cache) = self.skin_cache.as_mut().filter(|cache| cache.skin != *skin) {
                cache.change_to(skin.clone());
                // Glyphs of another typeface may have the same ids, so the old items cannot be compared with new ones.
                self.compositor.forget_items();
            }
            let cache = self.skin_cache.get_or_insert_with(|| SkinCache::new(skin.clone()));
            work(DisplayListBuilder::new(self.compositor.frame().size(), cache, pictures))
        };
        let result = catch_unwind(AssertUnwindSafe(attempt)).ok();
        if result.is_none() {
            self.skin_cache = None;
            self.compositor.forget_items();
        }
        result
    }
}

impl Measure for Renderer {
    fn screens(&mut self, skin: &Skin, body: &Body) -> Vec<Screenful> {
        let screens = self.build(skin, None, |mut builder| {
            draw_body(&mut builder, body, &Motion::default());
            builder.list.screens
        });
        screens.unwrap_or_else(|| vec![Screenful { text: body.text(), start: 0 }])
    }
}

/// Draws the body, and returns the part of the screen where pop-ups would hide the least.
fn draw_body(builder: &mut DisplayListBuilder, body: &Body, motion: &Motion) -> Rect {
    let room = bar::above(builder);
    match body {
        Body::Page(view) => return page::draw(builder, view, motion, room),
        Body::Cover(view) => cover::fill_screen(builder, view, room),
        Body::List(view) => list::draw(builder, view, room),
        Body::Reader(view) => reader::draw(builder, view, room),
    }
    room
}
