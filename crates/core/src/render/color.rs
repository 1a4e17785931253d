//! Mixing colours, and keeping them legible.

use dm_story::Color;

use crate::base::{mix, pack};

pub const BLACK: Color = Color::hex(0x000000);
pub const WHITE: Color = Color::hex(0xFFFFFF);
/// The contrast ratio that WCAG requires of ordinary text.
pub const LEGIBLE: f32 = 4.5;

pub fn blend(from: Color, to: Color, amount: f32) -> Color {
    Color::hex(mix(pack(from), pack(to), (amount.clamp(0.0, 1.0) * 256.0) as u32))
}

fn luminance(Color { r, g, b }: Color) -> f32 {
    let linear = |channel: u8| match f32::from(channel) / 255.0 {
        low if low <= 0.04045 => low / 12.92,
        high => ((high + 0.055) / 1.055).powf(2.4),
    };
    0.2126 * linear(r) + 0.7152 * linear(g) + 0.0722 * linear(b)
}

/// Returns the WCAG contrast ratio of two colours, from 1 to 21.
pub fn contrast(one: Color, other: Color) -> f32 {
    let one = luminance(one) + 0.05;
    let other = luminance(other) + 0.05;
    one.max(other) / one.min(other)
}

/// Black or white, whichever stands out more from `ground`.
pub fn opposite(ground: Color) -> Color {
    if contrast(WHITE, ground) >= contrast(BLACK, ground) { WHITE } else { BLACK }
}

/// Returns `color`, lightened or darkened just enough to have a contrast of `ratio` with `ground`.
pub fn ensure_contrast(color: Color, ground: Color, ratio: f32) -> Color {
    let limit = opposite(ground);
    let mut steps = (0..32).map(|step| blend(color, limit, step as f32 / 32.0));
    steps.find(|&step| contrast(step, ground) >= ratio).unwrap_or(limit)
}
