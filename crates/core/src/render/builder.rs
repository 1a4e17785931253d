//! Collects the display items of a screen as it is laid out, and notes any text that does not fit.

use std::sync::{Arc, Weak};

use dm_story::Color;
use dm_story::look::Look;
use tiny_skia::{Path, PathBuilder};

use super::display_item::{ByIdentity, DisplayItem, Primitive, ShapeStyle};
use super::text::{Pen, Shaper};
use super::theme::Theme;
use crate::base::{Canvas, Rect, Size};
use crate::media::{PictureRequest, ThemeAssets};
use crate::view::{ListPlace, Screenful, Skin, Target};

/// A fingertip covers this many points. A point is a browser's CSS pixel.
const FINGERTIP_POINTS: f32 = 44.0;
/// The least sizes on a screen that is touched, in points.
const LEAST_UNIT: f32 = 0.64;
const LEAST_PROSE: f32 = 16.0;
const LEAST_LABEL: f32 = 12.0;

/// Supplies the pictures that have finished loading.
pub trait PictureSource {
    fn still(&self, request: &PictureRequest) -> Option<Arc<Canvas>>;
    fn video_frame(&self, request: &PictureRequest) -> Option<Arc<Canvas>>;
}

/// The result of laying out a screen.
#[derive(Default)]
pub struct DisplayList {
    pub items: Vec<DisplayItem>,
    pub pictures: Vec<PictureRequest>,
    pub video: Option<PictureRequest>,
    pub screens: Vec<Screenful>,
    pub targets: Vec<(Rect, Target)>,
    pub place: ListPlace,
    /// Whether any text ends in an ellipsis or breaks inside a word, which a good translation never causes.
    pub is_cramped: bool,
    /// Whether any text overflowed its box, overlapped other text, or was truncated without appearing in full
    /// elsewhere.
    pub is_clipped: bool,
}

/// A skin, with the shaper and the themes that are slow to derive from it.
pub struct SkinCache {
    pub skin: Skin,
    pub shaper: Shaper,
    themes: [Theme; 2],
    shrunk: ShrunkPicture,
}

/// The last picture that was too large for its box, and its smaller copy.
pub type ShrunkPicture = Option<(Weak<Canvas>, Arc<Canvas>)>;

impl SkinCache {
    pub fn new(skin: Skin) -> Self {
        Self { shaper: Shaper::new(&skin), themes: Theme::of(&skin), skin, shrunk: None }
    }

    pub fn change_to(&mut self, skin: Skin) {
        if !self.shaper.suits(&skin) {
            self.shaper = Shaper::new(&skin);
        }
        self.themes = Theme::of(&skin);
        self.skin = skin;
    }
}

pub struct DisplayListBuilder<'a> {
    pub size: Size,
    pub skin: &'a Skin,
    /// The theme for whatever is drawn next.
    pub theme: Theme,
    /// The theme for anything drawn on the backdrop or over a picture.
    pub dark_theme: Theme,
    pub shaper: &'a mut Shaper,
    pub pictures: Option<&'a dyn PictureSource>,
    pub shrunk: &'a mut ShrunkPicture,
    pub list: DisplayList,
    /// The opacity of the text and shapes that are drawn next.
    pub opacity: f32,
    /// The areas that text occupies on the topmost layer, kept to detect overlaps.
    written: Vec<Rect>,
}

impl<'a> DisplayListBuilder<'a> {
    pub fn new(size: Size, skin_cache: &'a mut SkinCache, pictures: Option<&'a dyn PictureSource>) -> Self {
        let skin = &skin_cache.skin;
        let shaper = &mut skin_cache.shaper;
        let [theme, dark_theme] = skin_cache.themes;
        Self {
            size,
            skin,
            theme,
            dark_theme,
            shaper,
            pictures,
            shrunk: &mut skin_cache.shrunk,
            list: Default::default(),
            opacity: 1.0,
            written: Default::default(),
        }
    }

    /// Returns the game's look and art, or `None` if the player has turned on high contrast.
    pub fn theme_assets(&self) -> Option<&'a ThemeAssets> {
        Some(&*self.skin.theme_assets).filter(|_| !self.skin.high_contrast)
    }

    pub fn look_setting<T>(&self, of: impl FnOnce(&Look) -> Option<T>) -> Option<T> {
        of(&self.theme_assets()?.look)
    }

    /// Returns the pixels per design unit. A small display has large pixels, so the scale has a lower limit.
    pub fn unit(&self) -> f32 {
        let Size { width, height } = self.size;
        ((self.size.area() as f32).sqrt() / 960.0)
            .min(width.min(height) as f32 / 600.0)
            .max(0.56)
            .max(self.points(LEAST_UNIT))
    }

    /// The least height and width of a target, which is 0 unless the screen is touched.
    pub fn fingertip(&self) -> i32 {
        self.skin.fingertip.unwrap_or(0)
    }

    fn points(&self, points: f32) -> f32 {
        self.fingertip() as f32 * points / FINGERTIP_POINTS
    }

    /// The least size of prose and options, in pixels. Only the player's own setting makes them smaller.
    pub fn least_prose_size(&self) -> f32 {
        self.points(LEAST_PROSE) * self.skin.text_scale.min(1.0)
    }

    pub fn px(&self, units: f32) -> i32 {
        (units * self.unit()).round().max(1.0) as i32
    }

    /// The pen for body text, whose size follows the player's text size setting.
    pub fn pen(&self, units: f32, color: Color) -> Pen {
        // At any larger size, a line would hold only one word.
        let largest = self.size.width.min(self.size.height) as f32 / 9.0;
        Pen::new((units * self.unit() * self.skin.text_scale).min(largest) * self.shaper.optical_scale(), color)
    }

    /// The pen for labels round the edges. They grow less with the text size setting, to leave room for the story.
    pub fn label_pen(&self, units: f32, color: Color) -> Pen {
        let least = self.points(LEAST_LABEL).max(11.0);
        Pen::new((units * self.unit() * self.label_scale()).max(least) * self.shaper.optical_scale(), color)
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

    /// Runs `draw`, and keeps only the part of its work that is within the rows of `window`.
    pub fn cropped(&mut self, window: Rect, draw: impl FnOnce(&mut Self)) {
        let first = self.list.items.len();
        let was_clipped = self.list.is_clipped;
        draw(self);
        for item in self.list.items.split_off(first) {
            let area = item.area.intersection(item.area.rows(window.y, window.bottom()));
            self.add(area, Primitive::Cropped(Box::new(item)));
        }
        self.list.is_clipped = was_clipped;
        self.start_layer();
    }

    pub fn target(&mut self, area: Rect, target: Target) {
        self.list.targets.push((area, target));
    }

    pub fn fill(&mut self, area: Rect, color: Color) {
        self.add(area, Primitive::Fill(color));
    }

    pub fn gradient(&mut self, area: Rect, color: Color, top: f32, bottom: f32) {
        self.add(area, Primitive::Gradient { color, top, bottom });
    }

    /// Requests a picture, and returns it if it is ready.
    pub fn request(&mut self, request: PictureRequest) -> Option<Arc<Canvas>> {
        let picture = self.pictures.and_then(|pictures| pictures.still(&request));
        self.list.pictures.push(request);
        picture
    }

    /// Requests a picture, draws it if it is ready, and returns whether it was.
    pub fn picture(&mut self, request: PictureRequest, area: Rect) -> bool {
        self.request(request).map(|picture| self.add(area, Primitive::Picture(ByIdentity(picture)))).is_some()
    }

    pub fn shape(&mut self, path: Option<Path>, color: Color, opacity: f32, stroke: Option<f32>) {
        self.styled_shape(path, color, opacity, stroke.map_or(ShapeStyle::Fill, ShapeStyle::Stroke));
    }

    pub fn styled_shape(&mut self, path: Option<Path>, color: Color, opacity: f32, style: ShapeStyle) {
        let Some(path) = path else { return };
        let stroke = if let ShapeStyle::Stroke(width) = style { width as i32 } else { 0 };
        let bounds = path.bounds();
        let reach = -(stroke + 2);
        let area =
            Rect::between(bounds.left() as i32, bounds.top() as i32, bounds.right() as i32, bounds.bottom() as i32);
        self.add(area.inset(reach, reach), Primitive::Shape { path, color, opacity: opacity * self.opacity, style });
    }

    /// Draws a plate, which is a box with rounded corners.
    pub fn plate(&mut self, area: Rect, radius: i32, fill: Option<Color>, edge: Option<Color>) {
        if let Some(fill) = fill {
            self.shape(rounded(area, 0.0, radius as f32), fill, 1.0, None);
        }
        if let Some(edge) = edge {
            let width = self.px(1.4) as f32;
            self.shape(rounded(area, width / 2.0, radius as f32), edge, 1.0, Some(width));
        }
    }

    /// Lights the circle in a square `area`, and `reach` pixels round it. `level` is from 0 to 1.
    pub fn glow(&mut self, area: Rect, color: Color, level: f32, reach: i32) {
        if level > 0.0 {
            self.add(area.inset(-reach, -reach), Primitive::Glow { color, opacity: level * 0.65, feather: reach });
        }
    }

    /// Starts a layer whose text has its own background, so that covering earlier text does not count as an overlap.
    pub fn start_layer(&mut self) {
        self.written.clear();
    }

    /// Records that text occupies `taken`, and flags the list as clipped if it leaves `area` or overlaps other text.
    pub fn record_text_bounds(&mut self, taken: Rect, area: Rect) {
        let collides = self.written.iter().any(|other| !other.intersection(taken).is_empty());
        self.list.is_clipped |= collides || !area.intersection(self.size.rect()).contains(taken);
        self.written.push(taken);
    }
}

fn rounded(area: Rect, inset: f32, radius: f32) -> Option<Path> {
    let [left, top] = [area.x, area.y].map(|edge| edge as f32 + inset);
    let [right, bottom] = [area.right(), area.bottom()].map(|edge| edge as f32 - inset);
    let radius = radius.min((right - left) / 2.0).min((bottom - top) / 2.0);
    // A cubic approximates a quarter circle when its control points are this far from the corner.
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
