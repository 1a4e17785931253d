//! Loads fonts, and picks those that have the characters which a typeface lacks.

use std::borrow::Cow;
use std::collections::BTreeSet;
use std::sync::Arc;

use anyhow::{Context, Result};
use cosmic_text::skrifa::raw::TableProvider;
use cosmic_text::skrifa::{FontRef, MetadataProvider};

use super::MediaReader;
use crate::base::{Asset, Language};

const LARGEST_FONT_MIB: usize = 32;
/// The most files that one search reads. It also stops once the fonts that it has kept reach `MOST_BYTES_KEPT`.
pub const MOST_FONTS_READ: usize = 64;
const MOST_BYTES_KEPT: usize = LARGEST_FONT_MIB << 20;
/// The ranges of characters that the console's own typefaces have in every theme, for hosts that lack their files.
const COVERAGE: &str = include_str!("../../../../assets/fonts/coverage.txt");

/// The bytes of a typeface.
pub type Font = Arc<Cow<'static, [u8]>>;

/// Asks for fonts that have these characters: among games' files first, and then among the system's.
#[derive(Clone)]
pub struct FontRequest {
    pub characters: BTreeSet<char>,
    pub files: Arc<[Asset]>,
    /// The text's language, since Chinese, Japanese and Korean draw many of the same characters differently.
    pub language: Language,
}

pub enum FoundFont {
    OfAGame(Font),
    /// A system font's file, and the font's index in that file, which may hold several.
    OfTheSystem(Arc<dyn AsRef<[u8]> + Send + Sync>, u32),
}

pub fn load_font(reader: &dyn MediaReader, asset: &Asset) -> Result<Font> {
    checked_font(reader.read(asset, LARGEST_FONT_MIB)?)
}

pub fn checked_font(bytes: Cow<'static, [u8]>) -> Result<Font> {
    let font = FontRef::from_index(&bytes, 0).ok().context("it is not a TrueType or OpenType font")?;
    anyhow::ensure!(is_drawable(&font), "it is damaged");
    Ok(Arc::new(bytes))
}

fn is_drawable(font: &FontRef) -> bool {
    let has_metrics = font.head().is_ok_and(|head| head.units_per_em() > 0) && font.hmtx().is_ok();
    has_metrics && font.charmap().has_map() && font.outline_glyphs().format().is_some()
}

/// Those of the characters that the font at this index of a file can draw.
pub fn drawn_by(font: &[u8], index: u32, characters: &BTreeSet<char>) -> BTreeSet<char> {
    let Some(charmap) = FontRef::from_index(font, index).ok().filter(is_drawable).map(|font| font.charmap()) else {
        return BTreeSet::new();
    };
    characters.iter().copied().filter(|&character| charmap.map(character).is_some()).collect()
}

pub fn has_glyph(font: &[u8], character: char) -> bool {
    FontRef::from_index(font, 0).is_ok_and(|font| font.charmap().map(character).is_some())
}

/// Keeps each file that has any of the characters which are still `wanted`, and strikes those off.
pub fn useful_fonts(
    wanted: &mut BTreeSet<char>,
    files: &[Asset],
    mut load: impl FnMut(&Asset) -> Option<Font>,
) -> Vec<Font> {
    let mut kept: Vec<Font> = Vec::new();
    for file in files.iter().take(MOST_FONTS_READ) {
        if wanted.is_empty() || kept.iter().map(|font| font.len()).sum::<usize>() >= MOST_BYTES_KEPT {
            break;
        }
        let Some(font) = load(file) else { continue };
        let drawn = drawn_by(&font, 0, wanted);
        wanted.retain(|character| !drawn.contains(character));
        kept.extend((!drawn.is_empty()).then_some(font));
    }
    kept
}

/// Those of the characters that no typeface of the console's own has.
pub fn not_built_in(characters: &BTreeSet<char>) -> BTreeSet<char> {
    let number = |hex| u32::from_str_radix(hex, 16).ok();
    let range =
        |line: &'static str| line.split_once('-').and_then(|(first, last)| Some(number(first)?..=number(last)?));
    let ranges: Vec<_> = COVERAGE.split_whitespace().filter_map(range).collect();
    characters.iter().copied().filter(|&c| !ranges.iter().any(|range| range.contains(&c.into()))).collect()
}

/// False for spaces, and for the marks that only steer shaping, such as joiners and variation selectors.
pub fn needs_a_glyph(character: char) -> bool {
    let steers = matches!(character, '\u{ad}' | '\u{34f}' | '\u{61c}' | '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}')
        || matches!(character, '\u{2060}'..='\u{206f}' | '\u{fe00}'..='\u{fe0f}' | '\u{feff}' | '\u{e0000}'..='\u{e0fff}');
    !(steers || character.is_whitespace() || character.is_control())
}
