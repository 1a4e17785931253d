//! Shapes one paragraph into lines of glyphs, and caches recent paragraphs.

use std::collections::HashMap;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::rc::Rc;

use cosmic_text::{Align, AttrsList, CacheKey, Hinting, LayoutLine, ShapeLine, Shaping, SwashCache, SwashImage, Wrap};
use dm_story::Color;
use dm_story::scene::Span;

use super::typefaces::Typefaces;
use crate::view::Skin;

/// How many bytes of text each of the cache's two generations holds.
const CACHED_BYTES: usize = 4_000;
const LAYOUTS_KEPT: usize = 8;
const GLYPH_IMAGES_KEPT: usize = 3_000;
/// This and `STRUCK` are bit flags in a glyph's metadata.
const UNDERLINED: usize = 1;
const STRUCK: usize = 2;

#[derive(Default, PartialEq, Eq)]
pub struct Line {
    pub glyphs: Vec<Glyph>,
    pub width: i32,
    /// The line's text, including any space that follows it.
    pub text: String,
}

#[derive(Clone, PartialEq, Eq)]
pub struct Glyph {
    pub key: CacheKey,
    /// The glyph's position, relative to the start of the baseline.
    pub x: i32,
    pub y: i32,
    pub width: i32,
    pub color: Option<Color>,
    /// Where its characters start in the line's text, in bytes.
    pub offset: usize,
    pub length: usize,
    pub is_underlined: bool,
    pub is_struck: bool,
}

type Lines = Vec<Rc<Line>>;

struct Shaped {
    text: String,
    /// The shaped paragraph. It is far larger than its layouts, so it is kept only while one frame tries several sizes.
    shape: Option<ShapeLine>,
    /// The cached layouts, keyed by font size and width.
    layouts: Vec<((f32, i32), Lines)>,
}

pub struct Shaper {
    typefaces: Typefaces,
    images: SwashCache,
    recent: HashMap<Vec<Span>, Shaped>,
    older: HashMap<Vec<Span>, Shaped>,
    recent_bytes: usize,
}

impl Shaper {
    pub fn new(skin: &Skin) -> Self {
        let (recent, older) = Default::default();
        Self { typefaces: Typefaces::of(skin), images: SwashCache::new(), recent, older, recent_bytes: 0 }
    }

    pub fn suits(&self, skin: &Skin) -> bool {
        self.typefaces.are_those_of(skin)
    }

    pub fn optical_scale(&self) -> f32 {
        self.typefaces.optical_scale
    }

    pub fn middle(&self) -> f32 {
        self.typefaces.middle
    }

    /// Evicts old cache entries. Call it between frames, so that nothing is evicted during one.
    pub fn forget_old(&mut self) {
        self.recent.values_mut().for_each(|shaped| shaped.shape = None);
        if self.recent_bytes > CACHED_BYTES {
            (self.older, self.recent_bytes) = (std::mem::take(&mut self.recent), 0);
        }
        if self.images.image_cache.len() > GLYPH_IMAGES_KEPT {
            self.images.image_cache.clear();
        }
    }

    pub fn image(&mut self, key: CacheKey) -> Option<&SwashImage> {
        if !self.images.image_cache.contains_key(&key) {
            // A cartridge's font may have an outline that the rasteriser panics on.
            let draw = AssertUnwindSafe(|| self.images.get_image_uncached(&mut self.typefaces.system, key));
            let image = catch_unwind(draw).ok().flatten();
            self.images.image_cache.insert(key, image);
        }
        self.images.image_cache.get(&key)?.as_ref()
    }

    /// Shapes one paragraph and wraps it to `width`. The spans must hold no line break.
    pub fn lines(&mut self, spans: &[Span], size: f32, width: i32) -> Vec<Rc<Line>> {
        let Self { typefaces, recent, older, recent_bytes, .. } = self;
        let shaped = recent.entry(spans.to_vec()).or_insert_with(|| {
            let text = spans.iter().map(|span| span.text.as_str()).collect();
            let shaped = older.remove(spans).unwrap_or(Shaped { text, shape: None, layouts: Vec::new() });
            *recent_bytes += shaped.text.len() + 16;
            shaped
        });
        if let Some((_, lines)) = shaped.layouts.iter().find(|(key, _)| *key == (size, width)) {
            return lines.clone();
        }
        let (shape, room) = (shaped.shape.get_or_insert_with(|| shape(typefaces, spans)), Some(width.max(1) as f32));
        let layout = shape.layout(size, room, Wrap::WordOrGlyph, Some(Align::Left), None, Hinting::Disabled);
        let lines = cut_into_lines(&shaped.text, &layout);
        shaped.layouts.truncate(LAYOUTS_KEPT - 1);
        shaped.layouts.insert(0, ((size, width), lines.clone()));
        lines
    }
}

fn shape(typefaces: &mut Typefaces, spans: &[Span]) -> ShapeLine {
    let (mut text, mut attrs) = (String::new(), AttrsList::new(&typefaces.attrs(false, false)));
    for Span { text: words, style } in spans {
        let mut own = typefaces.attrs(style.bold, style.italic);
        own.color_opt = style.color.map(|Color { r, g, b }| cosmic_text::Color::rgb(r, g, b));
        own.metadata = usize::from(style.underline) * UNDERLINED + usize::from(style.strike) * STRUCK;
        attrs.add_span(text.len()..text.len() + words.len(), &own);
        text.push_str(words);
    }
    let mut shape = ShapeLine::new(&mut typefaces.system, &text, &attrs, Shaping::Advanced, 4);
    // A character that no typeface has would be drawn as an empty box, so U+FFFD replaces it.
    let mut replacement = None;
    for glyph in glyphs(&mut shape).filter(|glyph| glyph.glyph_id == 0) {
        let sign = replacement.get_or_insert_with(|| {
            let attrs = AttrsList::new(&typefaces.attrs(false, false));
            ShapeLine::new(&mut typefaces.system, "\u{FFFD}", &attrs, Shaping::Advanced, 4)
        });
        if let Some(sign) = glyphs(sign).next() {
            (glyph.font_id, glyph.glyph_id, glyph.x_advance) = (sign.font_id, sign.glyph_id, sign.x_advance);
        }
    }
    shape
}

fn glyphs(shape: &mut ShapeLine) -> impl Iterator<Item = &mut cosmic_text::ShapeGlyph> {
    shape.spans.iter_mut().flat_map(|span| &mut span.words).flat_map(|word| &mut word.glyphs)
}

fn cut_into_lines(text: &str, layout: &[LayoutLine]) -> Vec<Rc<Line>> {
    let layout: Vec<_> = layout.iter().filter(|line| !line.glyphs.is_empty()).collect();
    let start_of = |at: usize| layout.get(at).and_then(|line| line.glyphs.iter().map(|glyph| glyph.start).min());
    let line = |(at, line): (usize, &&LayoutLine)| {
        let start = start_of(at).unwrap_or(0);
        let inked = || line.glyphs.iter().filter(|g| !text.get(g.start..g.end).unwrap_or("").trim().is_empty());
        // A right-to-left line is laid out from the right edge, so its glyphs are shifted to start at 0.
        let left = line.glyphs.iter().map(|glyph| glyph.x).fold(f32::MAX, f32::min);
        let glyphs = line.glyphs.iter().map(|glyph| {
            let placed = glyph.physical((-left, 0.0), 1.0);
            let color = glyph.color_opt.map(|color| Color::hex(color.0));
            Glyph {
                key: placed.cache_key,
                x: placed.x,
                y: placed.y,
                width: glyph.w.ceil() as i32,
                color,
                offset: glyph.start - start,
                length: glyph.end - glyph.start,
                is_underlined: glyph.metadata & UNDERLINED != 0,
                is_struck: glyph.metadata & STRUCK != 0,
            }
        });
        Rc::new(Line {
            glyphs: glyphs.collect(),
            width: inked().map(|glyph| glyph.x + glyph.w - left).fold(0.0, f32::max) as i32,
            text: text.get(start..start_of(at + 1).unwrap_or(text.len())).unwrap_or("").to_owned(),
        })
    };
    layout.iter().enumerate().map(line).collect()
}
