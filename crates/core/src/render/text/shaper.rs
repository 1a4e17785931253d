//! Shapes one paragraph into lines of glyphs, and caches recent paragraphs.

use std::collections::HashMap;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::rc::Rc;

use cosmic_text::{
    Align, AttrsList, CacheKey, Hinting, LayoutLine, ShapeGlyph, ShapeLine, Shaping, SwashCache, SwashImage, Wrap,
};
use dm_story::Color;
use dm_story::scene::Span;

use super::breaks::{self, SOFT_HYPHEN};
use super::typefaces::Typefaces;
use crate::media::fonts::{FontRequest, FoundFont};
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
    /// Whether its paragraph is.
    pub is_right_to_left: bool,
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
        Self {
            typefaces: Typefaces::of(skin),
            images: SwashCache::new(),
            recent: Default::default(),
            older: Default::default(),
            recent_bytes: 0,
        }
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

    pub fn font_request(&self) -> Option<FontRequest> {
        self.typefaces.request()
    }

    /// Says whether they were for these typefaces. If so, all text is shaped again.
    pub fn add_fonts(&mut self, request: FontRequest, fonts: Vec<FoundFont>) -> bool {
        let are_taken = self.typefaces.add_found(request, fonts);
        if are_taken {
            self.recent = Default::default();
            self.older = Default::default();
            self.recent_bytes = Default::default();
        }
        are_taken
    }

    /// Evicts old cache entries. Call it between frames, so that nothing is evicted during one.
    pub fn forget_old(&mut self) {
        for shaped in self.recent.values_mut() {
            shaped.shape = None;
        }
        if self.recent_bytes > CACHED_BYTES {
            self.older = std::mem::take(&mut self.recent);
            self.recent_bytes = 0;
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
        let shape = shaped.shape.get_or_insert_with(|| shape(typefaces, spans));
        let hyphen = shaped.text.contains(SOFT_HYPHEN).then(|| sign(typefaces, "-")).flatten();
        let room = Some((width as f32 - hyphen.as_ref().map_or(0.0, |hyphen| hyphen.x_advance * size)).max(1.0));
        let mut layout = shape.layout(size, room, Wrap::WordOrGlyph, Some(Align::Left), None, Hinting::Disabled);
        if let Some(hyphen) = &hyphen {
            breaks::show_hyphens(&mut layout, &shaped.text, hyphen);
        }
        let lines = cut_into_lines(&shaped.text, &layout, shape.rtl);
        shaped.layouts.truncate(LAYOUTS_KEPT - 1);
        shaped.layouts.insert(0, ((size, width), lines.clone()));
        lines
    }
}

fn shape(typefaces: &mut Typefaces, spans: &[Span]) -> ShapeLine {
    let mut text = String::new();
    let mut attrs = AttrsList::new(&typefaces.attrs(false, false));
    for Span { text: words, style } in spans {
        let mut own = typefaces.attrs(style.bold, style.italic);
        own.color_opt = style.color.map(|Color { r, g, b }| cosmic_text::Color::rgb(r, g, b));
        own.metadata = usize::from(style.underline) * UNDERLINED + usize::from(style.strike) * STRUCK;
        attrs.add_span(text.len()..text.len() + words.len(), &own);
        text.push_str(words);
    }
    let mut shape = ShapeLine::new(&mut typefaces.system, &text, &attrs, Shaping::Advanced, 4);
    keep_runs_in_order(&mut shape);
    // A character that no font has would be drawn as an empty box. It is blank while one is looked for, and then U+FFFD.
    let mut stand_ins = [None, None];
    for glyph in glyphs(&mut shape) {
        let is_looked_for = typefaces.note_lack(glyph, text.get(glyph.start..glyph.end).unwrap_or_default());
        if glyph.glyph_id == 0 {
            let shape_it = || sign(typefaces, if is_looked_for { "\u{2003}" } else { "\u{FFFD}" });
            if let Some(sign) = stand_ins[usize::from(is_looked_for)].get_or_insert_with(shape_it) {
                glyph.font_id = sign.font_id;
                glyph.glyph_id = sign.glyph_id;
                glyph.x_advance = sign.x_advance;
            }
        }
    }
    breaks::regroup_words(&mut shape, &text, &typefaces.language, typefaces.word_breaks);
    shape
}

/// Where the style changes inside a right-to-left word, the shaper puts its runs in left-to-right order.
fn keep_runs_in_order(shape: &mut ShapeLine) {
    let is_reversed = shape.rtl;
    for word in shape.spans.iter_mut().filter(|span| span.level.is_rtl()).flat_map(|span| &mut span.words) {
        word.glyphs.sort_by(|a, b| if is_reversed { a.start.cmp(&b.start) } else { b.start.cmp(&a.start) });
    }
}

fn sign(typefaces: &mut Typefaces, text: &str) -> Option<ShapeGlyph> {
    let attrs = AttrsList::new(&typefaces.attrs(false, false));
    glyphs(&mut ShapeLine::new(&mut typefaces.system, text, &attrs, Shaping::Advanced, 4)).next().cloned()
}

fn glyphs(shape: &mut ShapeLine) -> impl Iterator<Item = &mut ShapeGlyph> {
    shape.spans.iter_mut().flat_map(|span| &mut span.words).flat_map(|word| &mut word.glyphs)
}

fn cut_into_lines(text: &str, layout: &[LayoutLine], is_right_to_left: bool) -> Vec<Rc<Line>> {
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
            is_right_to_left,
        })
    };
    layout.iter().enumerate().map(line).collect()
}
