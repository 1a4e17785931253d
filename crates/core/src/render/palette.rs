//! The colours of each preset.

use dm_story::Color;
use dm_story::look::Preset;

#[derive(Clone, Copy)]
pub struct Palette {
    pub backdrop: Color,
    pub panel: Color,
    pub text: Color,
    pub muted: Color,
    /// The colour of frames and headings.
    pub accent: Color,
    /// The colour of the buttons' numbers.
    pub highlight: Color,
    /// A light panel colour, used when the author's text is dark.
    pub paper: Color,
}

impl Palette {
    pub const HIGH_CONTRAST: Self = Self::new([0x000000, 0x000000, 0xFFFFFF, 0xDDDDDD, 0xFFE14D, 0xFFE14D, 0xFFFFFF]);

    pub fn of(preset: Preset) -> Self {
        Self::new(match preset {
            Preset::Scifi => [0x030A12, 0x071826, 0xCDF3FA, 0x76AFC2, 0x2FD5EC, 0xFF9A3D, 0xE4F3F6],
            Preset::Horror => [0x0B050E, 0x1A0D20, 0xE3D8DF, 0xA692AC, 0xB98AD6, 0xE5484D, 0xE8DFD8],
            Preset::Dungeon => [0x121214, 0x232326, 0xE8E2D6, 0xA8A39A, 0xF0A24A, 0xF0A24A, 0xE3DED2],
            Preset::Noir => [0x000000, 0x101010, 0xF2F2F2, 0xA3A3A3, 0xE6E6E6, 0xF0453F, 0xF1F0EC],
            Preset::Wasteland => [0x1A110A, 0x2E2014, 0xF0DFC0, 0xBCA37D, 0xE2803F, 0xE2803F, 0xEAD6AE],
            Preset::Steampunk => [0x180C08, 0x2C1810, 0xF0DBBC, 0xBF9C74, 0xD6A534, 0xD6A534, 0xEFDFC0],
            _ => [0x080D1E, 0x111B38, 0xF1E9D6, 0xA3AECB, 0xE2B95B, 0xE2B95B, 0xF2E7CD],
        })
    }

    /// The stock console's colours, which a cartridge's bezel was drawn to go with.
    pub fn stock(preset: Preset) -> Self {
        Self::new(match preset {
            Preset::Scifi => [0x0A1628, 0x0F1E37, 0x00FFFF, 0x64C8FF, 0x0088FF, 0x0088FF, 0xE4F3F6],
            Preset::Horror => [0x120808, 0x1E0F0F, 0xCCCCCC, 0xA0A0A0, 0x8B0000, 0x8B0000, 0xE8DFD8],
            Preset::Steampunk => [0x2C1810, 0x3C2319, 0xD4A574, 0xB48C64, 0xB8860B, 0xB8860B, 0xEFDFC0],
            _ => [0x1C1C1C, 0x2C2C2C, 0xE8E3D9, 0xB8B3A9, 0xD97757, 0xD97757, 0xF2E7CD],
        })
    }

    const fn new([backdrop, panel, text, muted, accent, highlight, paper]: [u32; 7]) -> Self {
        Self {
            backdrop: Color::hex(backdrop),
            panel: Color::hex(panel),
            text: Color::hex(text),
            muted: Color::hex(muted),
            accent: Color::hex(accent),
            highlight: Color::hex(highlight),
            paper: Color::hex(paper),
        }
    }
}
