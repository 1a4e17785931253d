//! Colours by their terminal names.

use crate::Color;

/// The sixteen terminal colours in their usual order, in shades that can be read on a dark ground.
const TERMINAL: [(&str, u32); 16] = [
    ("black", 0x767c88),
    ("red", 0xe5635b),
    ("green", 0x63c174),
    ("yellow", 0xe2b84d),
    ("blue", 0x74a7f5),
    ("magenta", 0xcf8fe6),
    ("cyan", 0x5cc8d4),
    ("white", 0xd0d4da),
    ("bright_black", 0x9299a5),
    ("bright_red", 0xff7b72),
    ("bright_green", 0x7ee787),
    ("bright_yellow", 0xffe066),
    ("bright_blue", 0x9cc4ff),
    ("bright_magenta", 0xf0a8ff),
    ("bright_cyan", 0x8beaf2),
    ("bright_white", 0xffffff),
];

/// Parses a terminal colour, `grey50` or a CSS colour. A name such as `dark_orange3` is read as `darkorange`.
pub(super) fn named(name: &str) -> Option<Color> {
    let terminal = TERMINAL.iter().find(|(known, _)| *known == name).map(|&(_, rgb)| Color::hex(rgb));
    let grey = || {
        let percent: u32 = name.strip_prefix("grey").or(name.strip_prefix("gray"))?.parse().ok()?;
        Some(Color::hex(0x01_0101 * (percent.min(100) * 255 / 100)))
    };
    let unnumbered = || Color::css(name.replace('_', "").trim_end_matches(|c: char| c.is_ascii_digit()));
    terminal.or_else(grey).or_else(|| Color::css(name)).or_else(unnumbered)
}
