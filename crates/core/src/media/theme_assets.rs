//! The art that a game's layout and colours depend on, which is loaded before its first page.

use anyhow::Result;
use dm_story::look::Look;
use image::RgbaImage;

use super::MediaReader;
use super::bezel::Bezel;
use super::fonts::{Font, checked_font, load_font};
use crate::base::Asset;
use crate::cartridge::{Cartridge, MediaKind};

#[derive(Default)]
pub struct ThemeAssets {
    pub look: Look,
    pub font: Option<Font>,
    pub bezel: Option<Bezel>,
    pub roll_bezel: Option<Bezel>,
}

impl ThemeAssets {
    /// Returns a game's look without loading its font or bezels.
    pub fn bare(cartridge: &Cartridge) -> Self {
        Self::with_bezel(cartridge, None)
    }

    fn with_bezel(cartridge: &Cartridge, bezel: Option<Bezel>) -> Self {
        let look = cartridge.story.look();
        Self { look: if bezel.is_some() { look } else { look.without_bezel() }.clone(), bezel, ..Self::default() }
    }

    /// Loads a game's font and bezels. A file that cannot be used is left out, with a warning.
    pub fn load(reader: &dyn MediaReader, cartridge: &Cartridge) -> Self {
        fn tolerate<T>(asset: Option<Asset>, load: impl FnOnce(&Asset) -> Result<T>) -> Option<T> {
            let asset = asset?;
            load(&asset).inspect_err(|error| tracing::warn!("{asset:?} is left out: {error}")).ok()
        }
        let [font, bezel, roll_bezel] = Self::files(cartridge);
        Self {
            font: tolerate(font, |asset| load_font(reader, asset)),
            roll_bezel: tolerate(roll_bezel, |asset| Bezel::load(reader, asset, true)),
            ..Self::with_bezel(cartridge, tolerate(bezel, |asset| Bezel::load(reader, asset, false)))
        }
    }

    /// A game's font, bezel and roll bezel.
    pub fn files(cartridge: &Cartridge) -> [Option<Asset>; 3] {
        let look = cartridge.story.look();
        [(&look.font, MediaKind::Font), (&look.bezel, MediaKind::Picture), (&look.roll_bezel, MediaKind::Picture)]
            .map(|(candidates, kind)| cartridge.find(candidates, kind))
    }

    /// Makes the assets from the [`files`](Self::files) that a host has read and decoded itself.
    pub fn from_decoded(
        cartridge: &Cartridge,
        font: Option<Vec<u8>>,
        [bezel, roll_bezel]: [Option<RgbaImage>; 2],
    ) -> Self {
        Self {
            font: font.and_then(|bytes| checked_font(bytes.into()).ok()),
            roll_bezel: roll_bezel.and_then(|picture| Bezel::place(picture.into(), true).ok()),
            ..Self::with_bezel(cartridge, bezel.and_then(|picture| Bezel::place(picture.into(), false).ok()))
        }
    }
}

/// Theme assets are compared by identity, since comparing fonts and bezels would be slow.
impl PartialEq for ThemeAssets {
    fn eq(&self, other: &Self) -> bool {
        std::ptr::eq(self, other)
    }
}
