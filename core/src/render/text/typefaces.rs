//! Picks a skin's typefaces, from the console's own and the cartridge's.

use cosmic_text::fontdb::{Database, FaceInfo, ID, Language, Source};
use cosmic_text::skrifa::instance::{LocationRef, Size};
use cosmic_text::skrifa::{FontRef, MetadataProvider};
use cosmic_text::{Attrs, CacheKeyFlags, Fallback, Family, FontSystem};
use unicode_script::Script;

use crate::media::Font;
use crate::render::typeface_files::{self, PLAIN, load};
use crate::view::Skin;

const FALLBACKS: [&str; 2] = ["emoji", "fallback"];

/// The typefaces of one skin. Each is its own family, so that matching by weight never picks another.
pub struct Typefaces {
    pub system: FontSystem,
    files: Vec<Font>,
    fallbacks: Vec<Font>,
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
            add(&mut database, family, files.get(at).unwrap_or(&files[0]).clone());
        }
        let fallbacks = fallbacks();
        for (family, font) in FALLBACKS.into_iter().zip(&fallbacks) {
            add(&mut database, family, font.clone());
        }
        let system = FontSystem::new_with_locale_and_db_and_fallback("en".into(), database, Fallbacks);
        Self { system, optical_scale, middle: middle(&files[0]).unwrap_or(0.33), files, fallbacks }
    }

    pub fn are_those_of(&self, skin: &Skin) -> bool {
        let wanted = choose(skin).0.into_iter().chain(fallbacks()).map(|font| font.as_ptr());
        wanted.eq(self.files.iter().chain(&self.fallbacks).map(|font| font.as_ptr()))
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

fn fallbacks() -> Vec<Font> {
    typeface_files::FALLBACKS.into_iter().filter_map(|name| load(name).or_else(|| load(PLAIN[0]))).collect()
}

/// Returns the skin's regular, bold and italic fonts, as far as it has them, and their optical scale.
fn choose(skin: &Skin) -> (Vec<Font>, f32) {
    let loaded =
        |(names, scale): (&[&str], f32)| Some((names.iter().map(|name| load(name)).collect::<Option<_>>()?, scale));
    let own = || Some((vec![skin.theme_assets.font.clone()?], 1.0));
    let styled = own().or_else(|| loaded(typeface_files::of_preset(skin.theme_assets.look.preset)));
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

fn add(database: &mut Database, family: &str, font: Font) {
    database.push_face_info(FaceInfo {
        id: ID::dummy(),
        source: Source::Binary(font),
        index: 0,
        families: vec![(family.to_owned(), Language::English_UnitedStates)],
        post_script_name: family.to_owned(),
        style: Default::default(),
        weight: Default::default(),
        stretch: Default::default(),
        monospaced: false,
    });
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
