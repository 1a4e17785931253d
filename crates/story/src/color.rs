/// An opaque sRGB colour.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Color {
    /// The red channel.
    pub r: u8,
    /// The green channel.
    pub g: u8,
    /// The blue channel.
    pub b: u8,
}

impl Color {
    /// Makes a colour from `0xRRGGBB`. The top byte is ignored.
    pub const fn hex(rgb: u32) -> Self {
        Self { r: (rgb >> 16) as u8, g: (rgb >> 8) as u8, b: rgb as u8 }
    }

    /// Parses any CSS colour, dropping its transparency.
    pub(crate) fn css(text: &str) -> Option<Self> {
        let [r, g, b, _] = csscolorparser::parse(text).ok()?.to_rgba8();
        Some(Self { r, g, b })
    }
}
