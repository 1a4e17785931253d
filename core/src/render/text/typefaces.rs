//! The typefaces: those built into the program, and a cartridge's own.

use std::sync::Arc;

use cosmic_text::fontdb::{Database, FaceInfo, ID, Language, Source};
use cosmic_text::skrifa::instance::{LocationRef, Size};
use cosmic_text::skrifa::{FontRef, MetadataProvider};
use cosmic_text::{Attrs, CacheKeyFlags, Fallback, Family, FontSystem};
use dm_story::look::Preset;
use unicode_script::Script;

use crate::media::Font;
use crate::view::Skin;

macro_rules! font {
    ($stem:literal) => {
        include_bytes!(concat!("../../../../fonts/", $stem, ".ttf")).as_slice()
    };
}

const FALLBACKS: [&str; 2] = ["emoji", "fallback"];
static SPECTRAL: [&[u8]; 3] =
    [font!("Spectral_500Medium"), font!("Spectral_700Bold"), font!("Spectral_500Medium_Italic")];
static ORBITRON: [&[u8]; 2] = [font!("Orbitron_500Medium"), font!("Orbitron_700Bold")];
static SPECIAL_ELITE: [&[u8]; 1] = [font!("SpecialElite_400Regular")];
static ALEGREYA: [&[u8]; 2] = [font!("Alegreya_500Medium"), font!("Alegreya_700Bold")];
static ZILLA_SLAB: [&[u8]; 2] = [font!("ZillaSlab_500Medium"), font!("ZillaSlab_700Bold")];
static PLAYFAIR: [&[u8]; 2] = [font!("PlayfairDisplay_500Medium"), font!("PlayfairDisplay_700Bold")];
static ATKINSON: [&[u8]; 2] = [font!("AtkinsonHyperlegible_400Regular"), font!("AtkinsonHyperlegible_700Bold")];
static FALLBACK_FILES: [&[u8]; 2] = [font!("NotoEmoji_400Regular"), font!("DejaVuSans")];

/// The typefaces of one skin. Each is its own family, so that matching by weight never picks another.
pub struct Typefaces {
    pub system: FontSystem,
    files: Vec<Font>,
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
        for (family, bytes) in FALLBACKS.into_iter().zip(FALLBACK_FILES) {
            add(&mut database, family, built_in(bytes));
        }
        let system = FontSystem::new_with_locale_and_db_and_fallback("en".into(), database, Fallbacks);
        Self { system, optical_scale, middle: middle(&files[0]).unwrap_or(0.33), files }
    }

    pub fn are_those_of(&self, skin: &Skin) -> bool {
        choose(skin).0.iter().map(|font| font.as_ptr()).eq(self.files.iter().map(|font| font.as_ptr()))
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

fn built_in(bytes: &'static [u8]) -> Font {
    Arc::new(bytes.into())
}

/// Returns the skin's regular, bold and italic fonts, as far as it has them, and their optical scale.
fn choose(skin: &Skin) -> (Vec<Font>, f32) {
    let (files, optical_scale): (&[&[u8]], f32) = match skin.theme_assets.look.preset {
        _ if skin.high_contrast => (&ATKINSON, 1.04),
        Preset::Scifi => (&ORBITRON, 0.84),
        Preset::Horror => (&[SPECIAL_ELITE[0], ALEGREYA[1]], 0.92),
        Preset::Dungeon => (&ALEGREYA, 1.08),
        Preset::Noir => (&[SPECIAL_ELITE[0], PLAYFAIR[1]], 0.92),
        Preset::Wasteland => (&ZILLA_SLAB, 1.03),
        Preset::Steampunk => (&PLAYFAIR, 0.97),
        _ => (&SPECTRAL, 1.0),
    };
    match skin.theme_assets.font.clone().filter(|_| !skin.high_contrast) {
        Some(own) => (vec![own], 1.0),
        None => (files.iter().copied().map(built_in).collect(), optical_scale),
    }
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
