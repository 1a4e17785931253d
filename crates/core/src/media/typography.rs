//! What text is set with: the console's own typefaces, and a way to find words in scripts that have no spaces.
//!
//! Both are built into the program, except in a browser, which brings only what its games need.

use std::borrow::Cow;
use std::collections::BTreeMap;
use std::sync::Arc;

use dm_story::look::{Look, Preset};

use crate::media::fonts::Font;

use crate::base::Language;

/// For high contrast. It also stands in for any typeface that a browser has not been given.
pub const PLAIN: [&str; 2] = ["AtkinsonHyperlegible_400Regular", "AtkinsonHyperlegible_700Bold"];
/// For the characters that a game's typeface lacks, in the order in which they are tried.
pub const FALLBACKS: [&str; 2] = ["NotoEmoji_400Regular", "DejaVuSans"];

macro_rules! files {
    ($($name:literal),*) => {
        pub const NAMES: &[&str] = &[$($name),*];
        #[cfg(target_arch = "wasm32")]
        static BUILT_IN: &[&[u8]] = &[];
        #[cfg(not(target_arch = "wasm32"))]
        static BUILT_IN: &[&[u8]] = &[$(include_bytes!(concat!("../../../../assets/fonts/", $name, ".ttf"))),*];
    };
}

files!(
    "Spectral_500Medium",
    "Spectral_700Bold",
    "Spectral_500Medium_Italic",
    "Orbitron_500Medium",
    "Orbitron_700Bold",
    "SpecialElite_400Regular",
    "Alegreya_500Medium",
    "Alegreya_700Bold",
    "ZillaSlab_500Medium",
    "ZillaSlab_700Bold",
    "PlayfairDisplay_500Medium",
    "PlayfairDisplay_700Bold",
    "AtkinsonHyperlegible_400Regular",
    "AtkinsonHyperlegible_700Bold",
    "NotoEmoji_400Regular",
    "DejaVuSans"
);

#[derive(Clone)]
pub struct Typography {
    /// By their [`NAMES`].
    pub typefaces: BTreeMap<String, Font>,
    /// Gives the byte offsets at which a line may break, in order.
    pub word_breaks: fn(&str) -> Vec<usize>,
    pub alphabetical_order: AlphabeticalOrder,
}

/// Gives the indices of the titles, in the order of a language's alphabet and with numbers by their value.
pub type AlphabeticalOrder = fn(&Language, &[&str]) -> Vec<usize>;

impl Default for Typography {
    fn default() -> Self {
        let typeface = |(name, bytes): (&&str, &&'static [u8])| (name.to_string(), Arc::new(Cow::Borrowed(*bytes)));
        Self { typefaces: NAMES.iter().zip(BUILT_IN).map(typeface).collect(), word_breaks, alphabetical_order }
    }
}

/// Compared by identity, since it is compared for each frame.
impl PartialEq for Typography {
    fn eq(&self, other: &Self) -> bool {
        std::ptr::eq(self, other)
    }
}

#[cfg(not(target_arch = "wasm32"))]
fn word_breaks(text: &str) -> Vec<usize> {
    icu_segmenter::LineSegmenter::new_lstm(Default::default()).segment_str(text).collect()
}

/// The model that finds words would be a tenth of a game's download, and a browser has its own.
#[cfg(target_arch = "wasm32")]
fn word_breaks(_: &str) -> Vec<usize> {
    Vec::new()
}

#[cfg(not(target_arch = "wasm32"))]
fn alphabetical_order(language: &Language, titles: &[&str]) -> Vec<usize> {
    use icu_collator::options::CollatorOptions;
    let mut order: Vec<_> = (0..titles.len()).collect();
    let locale = format!("{}-u-kn", language.code()).parse().unwrap_or(icu_locale_core::Locale::UNKNOWN);
    if let Ok(collator) = icu_collator::Collator::try_new(locale.into(), CollatorOptions::default()) {
        order.sort_by(|&a, &b| collator.compare(titles[a], titles[b]));
    }
    order
}

/// The tables of the alphabets are larger than a game's whole download, and a browser has its own.
#[cfg(target_arch = "wasm32")]
fn alphabetical_order(_: &Language, titles: &[&str]) -> Vec<usize> {
    (0..titles.len()).collect()
}

pub fn built_in(name: &str) -> Option<&'static [u8]> {
    NAMES.iter().zip(BUILT_IN).find(|(own, _)| **own == name).map(|(_, bytes)| *bytes)
}

/// The names of a look's regular, bold and italic files, as far as it has them.
pub fn for_look(look: &Look) -> &'static [&'static str] {
    of_preset(look.preset).0
}

/// Also gives the factor on the font size that makes them look as large as the others.
pub(crate) fn of_preset(preset: Preset) -> (&'static [&'static str], f32) {
    match preset {
        Preset::Scifi => (&["Orbitron_500Medium", "Orbitron_700Bold"], 0.84),
        Preset::Horror => (&["SpecialElite_400Regular", "Alegreya_700Bold"], 0.92),
        Preset::Dungeon => (&["Alegreya_500Medium", "Alegreya_700Bold"], 1.08),
        Preset::Noir => (&["SpecialElite_400Regular", "PlayfairDisplay_700Bold"], 0.92),
        Preset::Wasteland => (&["ZillaSlab_500Medium", "ZillaSlab_700Bold"], 1.03),
        Preset::Steampunk => (&["PlayfairDisplay_500Medium", "PlayfairDisplay_700Bold"], 0.97),
        _ => (&["Spectral_500Medium", "Spectral_700Bold", "Spectral_500Medium_Italic"], 1.0),
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;
    use crate::media::fonts::drawn_by;

    #[test]
    fn the_list_of_characters_is_that_of_the_fallbacks() {
        let all: BTreeSet<char> = ('\0'..=char::MAX).collect();
        let drawn = |name| drawn_by(built_in(name).unwrap(), 0, &all);
        let numbers = Vec::from_iter(BTreeSet::from_iter(FALLBACKS.into_iter().flat_map(drawn).map(u32::from)));
        let ranges = numbers.chunk_by(|a, b| a + 1 == *b).map(|run| format!("{:X}-{:X}", run[0], run[run.len() - 1]));
        let listed = include_str!("../../../../assets/fonts/coverage.txt").split_whitespace();
        assert_eq!(Vec::from_iter(listed).join(" "), Vec::from_iter(ranges).join(" "));
    }
}
