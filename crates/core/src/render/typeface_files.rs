//! The files of the console's own typefaces. They are built into the program, except in a browser, which is given only
//! those that its games need.

use std::borrow::Cow;
use std::collections::BTreeMap;
use std::sync::{Arc, Mutex, PoisonError};

use dm_story::look::{Look, Preset};

use crate::media::fonts::Font;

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
static PROVIDED: Mutex<BTreeMap<String, Font>> = Mutex::new(BTreeMap::new());

pub fn built_in(name: &str) -> Option<&'static [u8]> {
    NAMES.iter().zip(BUILT_IN).find(|(own, _)| **own == name).map(|(_, bytes)| *bytes)
}

pub fn provide(name: String, bytes: Vec<u8>) {
    PROVIDED.lock().unwrap_or_else(PoisonError::into_inner).insert(name, Arc::new(bytes.into()));
}

/// The names of a look's regular, bold and italic files, as far as it has them.
pub fn for_look(look: &Look) -> &'static [&'static str] {
    of_preset(look.preset).0
}

/// Also gives the factor on the font size that makes them look as large as the others.
pub(super) fn of_preset(preset: Preset) -> (&'static [&'static str], f32) {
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

pub(super) fn load(name: &str) -> Option<Font> {
    let built_in = built_in(name).map(|bytes| Arc::new(Cow::Borrowed(bytes)));
    built_in.or_else(|| PROVIDED.lock().unwrap_or_else(PoisonError::into_inner).get(name).cloned())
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
