//! Picks a skin's typefaces, from the console's own and the cartridge's.

use std::collections::BTreeSet;
use std::sync::Arc;

use cosmic_text::fontdb::{self, Database, FaceInfo, ID, Source};
use cosmic_text::skrifa::instance::{LocationRef, Size};
use cosmic_text::skrifa::{FontRef, MetadataProvider};
use cosmic_text::{Attrs, CacheKeyFlags, Fallback, Family, FontSystem, ShapeGlyph};
use unicode_script::Script;

use crate::base::{Asset, Language};
use crate::media::fonts::{Font, FontRequest, FoundFont, has_glyph, needs_a_glyph};
use crate::media::typography::{self, PLAIN};
use crate::view::Skin;

/// The families that are tried in turn for what the typeface lacks: games' fonts, and then the console's two. The
/// system's fonts are in no list, so they are tried last.
const FALLBACKS: [&str; 18] =
    ["0", "1", "2", "3", "4", "5", "6", "7", "8", "9", "10", "11", "12", "13", "14", "15", "emoji", "fallback"];
const MOST_GAME_FONTS: usize = FALLBACKS.len() - 2;

/// The typefaces of one skin. Each is its own family, so that matching by weight never picks another.
pub struct Typefaces {
    pub system: FontSystem,
    files: Vec<Font>,
    fallbacks: Vec<Font>,
    fallback_ids: Vec<ID>,
    pub language: Language,
    pub word_breaks: fn(&str) -> Vec<usize>,
    /// The files in which to look for characters, those that are yet to be looked for, and those that have been.
    game_files: Arc<[Asset]>,
    wanted: BTreeSet<char>,
    looked_for: BTreeSet<char>,
    game_fonts: usize,
    /// A factor on the font size that makes different typefaces look equally large.
    pub optical_scale: f32,
    /// How far above the baseline the middle of a capital or digit is, as a fraction of the font size.
    pub middle: f32,
}

impl Typefaces {
    pub fn of(skin: &Skin) -> Self {
        let (files, optical_scale) = choose(skin);
        let mut database = Database::new();
        for (at, family) in ["regular", "bold", "italic"].into_iter().enumerate() {
            add(&mut database, family, files.get(at).unwrap_or(&files[0]).clone(), 0);
        }
        let fallbacks = fallbacks(skin);
        let families = &FALLBACKS[FALLBACKS.len() - fallbacks.len()..];
        let ids = families.iter().zip(&fallbacks).map(|(family, font)| add(&mut database, family, font.clone(), 0));
        let fallback_ids = ids.skip(families.len().saturating_sub(2)).collect();
        Self {
            system: FontSystem::new_with_locale_and_db_and_fallback("en".into(), database, Fallbacks),
            optical_scale,
            middle: middle(&files[0]).unwrap_or(0.33),
            files,
            fallbacks,
            fallback_ids,
            language: skin.language.clone(),
            word_breaks: skin.typography.word_breaks,
            game_files: skin.fonts.clone(),
            wanted: BTreeSet::new(),
            looked_for: BTreeSet::new(),
            game_fonts: 0,
        }
    }

    pub fn are_those_of(&self, skin: &Skin) -> bool {
        let wanted = choose(skin).0.into_iter().chain(fallbacks(skin)).map(|font| font.as_ptr());
        wanted.eq(self.files.iter().chain(&self.fallbacks).map(|font| font.as_ptr()))
            && (&self.language, &self.game_files) == (&skin.language, &skin.fonts)
    }

    /// Notes the characters of a glyph that has no font, or that a game's font may draw better than the console's
    /// fallback does. Says whether any is yet to be looked for.
    pub fn note_lack(&mut self, glyph: &ShapeGlyph, text: &str) -> bool {
        let is_missing = glyph.glyph_id == 0;
        if !is_missing && (self.game_files.is_empty() || !self.fallback_ids.contains(&glyph.font_id)) {
            return false;
        }
        let is_new = |c: &char| !self.looked_for.contains(c) && !has_glyph(&self.files[0], *c);
        let wanted = text.chars().filter(|&c| needs_a_glyph(c) && (is_missing || c.is_alphabetic())).filter(is_new);
        wanted.map(|character| self.wanted.insert(character)).count() > 0
    }

    pub fn request(&self) -> Option<FontRequest> {
        let files = self.game_files.clone();
        let language = self.language.clone();
        (!self.wanted.is_empty()).then(|| FontRequest { characters: self.wanted.clone(), files, language })
    }

    /// Says whether the request was for these typefaces.
    pub fn add_found(&mut self, request: FontRequest, fonts: Vec<FoundFont>) -> bool {
        if (&request.language, &request.files) != (&self.language, &self.game_files) {
            return false;
        }
        for font in fonts {
            match font {
                // The last of those families is kept for a game's own typeface.
                FoundFont::OfAGame(_) if self.game_fonts + 1 == MOST_GAME_FONTS => {}
                FoundFont::OfAGame(font) => {
                    add(self.system.db_mut(), FALLBACKS[self.game_fonts], font, 0);
                    self.game_fonts += 1;
                }
                FoundFont::OfTheSystem(file, index) => _ = add(self.system.db_mut(), "system", file, index),
            }
        }
        self.looked_for.extend(request.characters);
        self.wanted.clear();
        true
    }

    pub fn attrs(&self, bold: bool, italic: bool) -> Attrs<'static> {
        let (family, is_slanted) = match (bold, italic) {
            (true, _) => ("bold", italic),
            (false, true) => ("italic", self.files.len() < 3),
            (false, false) => ("regular", false),
        };
        // Hinting runs a program from the font at every new size, and these screens are sharp enough without it.
        let mut flags = CacheKeyFlags::DISABLE_HINTING;
        flags.set(CacheKeyFlags::FAKE_ITALIC, is_slanted);
        let mut features = cosmic_text::FontFeatures::new();
        // Lining figures are used because an old-style 0 looks like an o on a die or in a stat.
        features.enable(cosmic_text::FeatureTag::new(b"lnum"));
        Attrs::new().family(Family::Name(family)).cache_key_flags(flags).font_features(features)
    }
}

/// Under high contrast, a game's own typeface comes first among them.
fn fallbacks(skin: &Skin) -> Vec<Font> {
    let load = |name: &str| skin.typography.typefaces.get(name).cloned();
    let own = typography::FALLBACKS.into_iter().filter_map(|name| load(name).or_else(|| load(PLAIN[0])));
    skin.theme_assets.font.clone().filter(|_| skin.high_contrast).into_iter().chain(own).collect()
}

/// Returns the skin's regular, bold and italic fonts, as far as it has them, and their optical scale.
fn choose(skin: &Skin) -> (Vec<Font>, f32) {
    let load = |name: &str| skin.typography.typefaces.get(name).cloned();
    let loaded =
        |(names, scale): (&[&str], f32)| Some((names.iter().map(|name| load(name)).collect::<Option<_>>()?, scale));
    let own = || Some((vec![skin.theme_assets.font.clone()?], 1.0));
    let styled = own().or_else(|| loaded(typography::of_preset(skin.theme_assets.look.preset)));
    styled
        .filter(|_| !skin.high_contrast)
        .or_else(|| loaded((&PLAIN, 1.04)))
        .expect("every host has the plain typeface")
}

fn middle(font: &Font) -> Option<f32> {
    let font = FontRef::from_index(font, 0).ok()?;
    let bounds = font.glyph_metrics(Size::new(1000.0), LocationRef::default()).bounds(font.charmap().map('E')?)?;
    Some(((bounds.y_min + bounds.y_max) / 2000.0 - 0.02).clamp(0.2, 0.4))
}

fn add(database: &mut Database, family: &str, font: Arc<dyn AsRef<[u8]> + Send + Sync>, index: u32) -> ID {
    database.push_face_info(FaceInfo {
        id: ID::dummy(),
        source: Source::Binary(font),
        index,
        families: vec![(family.to_owned(), fontdb::Language::English_UnitedStates)],
        post_script_name: family.to_owned(),
        style: Default::default(),
        weight: Default::default(),
        stretch: Default::default(),
        monospaced: false,
    })
}

struct Fallbacks;

impl Fallback for Fallbacks {
    fn common_fallback(&self) -> &[&'static str] {
        &FALLBACKS
    }

    fn forbidden_fallback(&self) -> &[&'static str] {
        &[]
    }

    fn script_fallback(&self, _: Script, _: &str) -> &[&'static str] {
        &[]
    }
}
