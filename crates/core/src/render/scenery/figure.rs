//! Finds the figure that some words ask for, and draws one.

use std::collections::HashMap;
use std::sync::LazyLock;

use dm_story::Color;

use super::figures::{FIGURES, Figure, Ink};
use crate::base::Rect;
use crate::render::builder::DisplayListBuilder;
use crate::render::color::{BLACK, blend};
use crate::render::ornament::{path, placed};

const CREAM: Color = Color::hex(0xFFF4DC);
/// A shorter word would too often be found inside another by chance.
const SHORTEST_INSIDE_A_WORD: usize = 5;

static BY_WORD: LazyLock<HashMap<&str, &Figure>> = LazyLock::new(|| {
    FIGURES.iter().flat_map(|figure| figure.words.split(' ').map(move |word| (word, figure))).collect()
});

impl Figure {
    /// The figures that the text names, in its order.
    pub fn named_in(text: &str) -> impl Iterator<Item = &'static Self> {
        text.split(|c: char| !c.is_alphabetic()).filter_map(|word| BY_WORD.get(word.to_lowercase().as_str()).copied())
    }

    /// A title may also have the word as a part of a longer one, as `Salzkönigin` has.
    pub fn for_title(title: &str) -> Option<&'static Self> {
        Self::named_in(title).next().or_else(|| {
            let title = title.to_lowercase();
            let words = BY_WORD.iter().filter(|(word, _)| word.chars().count() >= SHORTEST_INSIDE_A_WORD);
            words
                .filter(|(word, _)| title.contains(**word))
                .max_by_key(|(word, _)| (word.len(), **word))
                .map(|(_, it)| *it)
        })
    }

    /// Its first word, which is English.
    pub fn name(&self) -> &'static str {
        self.words.split(' ').next().unwrap_or_default()
    }

    pub fn draw(&self, builder: &mut DisplayListBuilder, area: Rect, body: Color) {
        self.draw_in(builder, area, |ink| match ink {
            Ink::Body => body,
            Ink::Shade => blend(body, BLACK, 0.35),
            Ink::Light => CREAM,
            Ink::Dark => Color::hex(0x1A1424),
        });
    }

    /// Draws it as it is seen against the light, with `lighter` for its windows and other light parts.
    pub fn draw_silhouette(&self, builder: &mut DisplayListBuilder, area: Rect, color: Color, lighter: Color) {
        self.draw_in(builder, area, |ink| if matches!(ink, Ink::Light) { lighter } else { color });
    }

    fn draw_in(&self, builder: &mut DisplayListBuilder, area: Rect, color_of: impl Fn(Ink) -> Color) {
        for &(ink, outline) in self.shapes {
            builder.shape(path(outline, placed(area)), color_of(ink), 1.0, None);
        }
    }
}
