//! What a layout draws on: it collects items, and notes any text that does not fit.

use std::sync::Arc;

use dm_story::Color;
use dm_story::look::Look;
use tiny_skia::{Path, PathBuilder};

use super::display_item::{ByIdentity, DisplayItem, Primitive};
use super::text::{Pen, Shaper};
use super::theme::Theme;
use crate::base::{Canvas, Rect, Size};
use crate::media::{PictureRequest, ThemeAssets};
use crate::view::{Screenful, Skin};

/// Gives the pictures that are ready.
pub trait PictureSource {
    fn still(&self, request: &PictureRequest) -> Option<Arc<Canvas>>;
    fn video_frame(&self, request: &PictureRequest) -> Option<Arc<Canvas>>;
}

/// What laying a screen out yields.
#[derive(Default)]
pub struct DisplayList {
    pub items: Vec<DisplayItem>,
    pub pictures: Vec<PictureRequest>,
    pub video: Option<PictureRequest>,
    pub screens: Vec<Screenful>,
    /// Whether any text left its box, lay over other text, or was cut and is nowhere in full.
    pub is_clipped: bool,
}

/// A skin, with what is slow to work out from it.
pub struct SkinCache {
    pub skin: Skin,
    pub shaper: Shaper,
    themes: [Theme; 2],
}

impl SkinCache {
    pub fn new(skin: Skin) -> Self {
        Self { shaper: Shaper::new(&skin), themes: Theme::of(&skin), skin }
    }

    pub fn change_to(&mut self, skin: Skin) {
        if !self.shaper.suits(&skin) {
            self.shaper = Shaper::new(&skin);
        }
        (self.themes, self.skin) = (Theme::of(&skin), skin);
    }
}

pub struct DisplayListBuilder<'a> {
    pub size: Size,
    pub skin: &'a Skin,
    /// For what is drawn next.
    pub theme: Theme,
    /// For what lies on the backdrop or over a picture.
    pub dark_theme: Theme,
    pub shaper: &'a mut Shaper,
    pub pictures: Option<&'a dyn PictureSource>,
    pub list: DisplayList,
    /// Of the words and shapes that are drawn next.
    pub opacity: f32,
    /// Where words are, on the topmost layer.
    written: Vec<Rect>,
}

impl<'a> DisplayListBuilder<'a> {
    pub fn new(size: Size, skin_cache: &'a mut SkinCache, pictures: Option<&'a dyn PictureSource>) -> Self {
        let (list, written) = Default::default();
        let (skin, shaper, [theme, dark_theme]) = (&skin_cache.skin, &mut skin_cache.shaper, skin_cache.themes);
        Self { size, skin, theme, dark_theme, shaper, pictures, list, opacity: 1.0, written }
    }

    /// The author's wishes, unless the player has asked for the plain, legible look.
    pub fn theme_assets(&self) -> Option<&'a ThemeAssets> {
        Some(&*self.skin.theme_assets).filter(|_| !self.skin.high_contrast)
    }

    pub fn look_setting<T>(&self, of: impl FnOnce(&Look) -> Option<T>) -> Option<T> {
        of(&self.theme_assets()?.look)
    }

    /// Pixels to one unit of the design space. A small panel has large pixels, so it is not scaled all the way down.
    pub fn unit(&self) -> f32 {
        let Size { width, height } = self.size;
        ((self.size.area() as f32).sqrt() / 960.0).min(width.min(height) as f32 / 600.0).max(0.56)
    }

    pub fn px(&self, units: f32) -> i32 {
        (units * self.unit()).round().max(1.0) as i32
    }

    /// For text that is there to be read, which follows the player's text size.
    pub fn pen(&self, units: f32, color: Color) -> Pen {
        // Any larger, and a line would hold a single word.
        let largest = self.size.width.min(self.size.height) as f32 / 9.0;
        Pen::new((units * self.unit() * self.skin.text_scale).min(largest) * self.shaper.optical_scale(), color)
    }

    /// For labels round the edges, which grow less so as to leave room for the story.
    pub fn label_pen(&self, units: f32, color: Color) -> Pen {
        Pen::new((units * self.unit() * self.label_scale()).max(11.0) * self.shaper.optical_scale(), color)
    }

    pub fn label_scale(&self) -> f32 {
        1.0 + (self.skin.text_scale - 1.0) * 0.4
    }

    pub fn is_landscape(&self) -> bool {
        self.size.width > self.size.height
    }

    pub fn add(&mut self, area: Rect, primitive: Primitive) {
        self.list.items.push(DisplayItem { area, primitive });
    }

    pub fn fill(&mut self, area: Rect, color: Color) {
        self.add(area, Primitive::Fill(color));
    }

    pub fn wash(&mut self, area: Rect, color: Color, top: f32, bottom: f32) {
        self.add(area, Primitive::Wash { color, top, bottom });
    }

    /// Asks for a picture, draws it if it is ready, and says whether it was.
    pub fn picture(&mut self, request: PictureRequest, area: Rect) -> bool {
        let picture = self.pictures.and_then(|pictures| pictures.still(&request));
        self.list.pictures.push(request);
        picture.map(|picture| self.add(area, Primitive::Picture(ByIdentity(picture)))).is_some()
    }

    pub fn shape(&mut self, path: Option<Path>, color: Color, opacity: f32, stroke: Option<f32>) {
        let Some(path) = path else { return };
        let (bounds, reach) = (path.bounds(), -(stroke.unwrap_or(0.0) as i32 + 2));
        let area =
            Rect::between(bounds.left() as i32, bounds.top() as i32, bounds.right() as i32, bounds.bottom() as i32);
        self.add(area.inset(reach, reach), Primitive::Shape { path, color, opacity: opacity * self.opacity, stroke });
    }

    /// A box with rounded corners.
    pub fn plate(&mut self, area: Rect, radius: i32, fill: Option<Color>, edge: Option<Color>) {
        if let Some(fill) = fill {
            self.shape(rounded(area, 0.0, radius as f32), fill, 1.0, None);
        }
        if let Some(edge) = edge {
            let width = self.px(1.4) as f32;
            self.shape(rounded(area, width / 2.0, radius as f32), edge, 1.0, Some(width));
        }
    }

    /// What is written from now on lies on plates of its own, over the rest.
    pub fn start_layer(&mut self) {
        self.written.clear();
    }

    /// Notes that words take up `taken`, and should stay within `area`.
    pub fn claim(&mut self, taken: Rect, area: Rect) {
        let collides = self.written.iter().any(|other| !other.intersection(taken).is_empty());
        self.list.is_clipped |= collides || !area.intersection(self.size.rect()).contains(taken);
        self.written.push(taken);
    }
}

fn rounded(area: Rect, inset: f32, radius: f32) -> Option<Path> {
    let [left, top] = [area.x, area.y].map(|edge| edge as f32 + inset);
    let [right, bottom] = [area.right(), area.bottom()].map(|edge| edge as f32 - inset);
    let radius = radius.min((right - left) / 2.0).min((bottom - top) / 2.0);
    // How far from the corner a cubic's control points stand, to make a quarter circle.
    let pull = radius * 0.448;
    let mut path = PathBuilder::new();
    path.move_to(left + radius, top);
    path.line_to(right - radius, top);
    path.cubic_to(right - pull, top, right, top + pull, right, top + radius);
    path.line_to(right, bottom - radius);
    path.cubic_to(right, bottom - pull, right - pull, bottom, right - radius, bottom);
    path.line_to(left + radius, bottom);
    path.cubic_to(left + pull, bottom, left, bottom - pull, left, bottom - radius);
    path.line_to(left, top + radius);
    path.cubic_to(left, top + pull, left + pull, top, left + radius, top);
    path.close();
    path.finish()
}
