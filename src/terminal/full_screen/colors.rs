//! Colours and styles. Stories choose their colours for a dark background, so the player paints one.

use std::collections::HashMap;
use std::time::Duration;

use dm_story::scene::{self, Light, LightColor, LightPattern};
use ratatui::buffer::Buffer;
use ratatui::style::{Color, Modifier, Style};

type Rgb = dm_story::Color;

const GROUND: Rgb = Rgb::hex(0x121212);
const TEXT: Rgb = Rgb::hex(0xe6e1d6);

pub const PAGE: Style = Style::new().fg(color(TEXT)).bg(color(GROUND));
pub const FAINT: Style = Style::new().fg(color(Rgb::hex(0x949494)));
pub const RULE: Style = Style::new().fg(color(Rgb::hex(0x4e4e4e)));
pub const ACCENT: Style = Style::new().fg(color(Rgb::hex(0x5cc8d4)));
pub const NOTICE: Style = Style::new().fg(color(Rgb::hex(0xe2b84d)));

const fn color(Rgb { r, g, b }: Rgb) -> Color {
    Color::Rgb(r, g, b)
}

/// The colour that lies `share` of the way from one colour to another.
fn blend(from: Rgb, to: Rgb, share: f32) -> Rgb {
    let mix = |from: u8, to: u8| (f32::from(from) + (f32::from(to) - f32::from(from)) * share) as u8;
    Rgb { r: mix(from.r, to.r), g: mix(from.g, to.g), b: mix(from.b, to.b) }
}

/// Lightens a colour that is too dark to read on the background.
fn legible(rgb: Rgb) -> Rgb {
    let luma = 0.3 * f32::from(rgb.r) + 0.59 * f32::from(rgb.g) + 0.11 * f32::from(rgb.b);
    if luma < 80.0 { blend(rgb, TEXT, 0.45) } else { rgb }
}

pub fn colored(rgb: Rgb) -> Style {
    Style::new().fg(color(legible(rgb)))
}

pub fn of_span(style: scene::Style) -> Style {
    let full = style.color.map_or(TEXT, legible);
    let modifiers = [
        (style.bold, Modifier::BOLD),
        (style.italic, Modifier::ITALIC),
        (style.underline, Modifier::UNDERLINED),
        (style.strike, Modifier::CROSSED_OUT),
    ];
    let modifiers = modifiers.into_iter().filter_map(|(is_on, modifier)| is_on.then_some(modifier)).collect();
    Style::new().fg(color(if style.dim { blend(full, GROUND, 0.2) } else { full })).add_modifier(modifiers)
}

/// The style of the mark that stands for the console's lights. It is steady if no time is given.
pub fn of_light(light: Light, elapsed: Option<Duration>) -> Style {
    let lit = Rgb::hex(match light.color {
        LightColor::Red => 0xff4040,
        LightColor::Orange => 0xff9a2e,
        LightColor::Blue => 0x4d8dff,
        LightColor::Green => 0x3ddc6a,
    });
    let steady = f32::from(light.pattern != LightPattern::Off);
    let level = elapsed.map_or(steady, |elapsed| dm_core::base::light_wave(light, elapsed));
    Style::new().fg(color(blend(GROUND, lit, 0.25 + 0.75 * level)))
}

/// For terminals that do not claim 24-bit colour.
pub fn reduce_to_256_colors(buffer: &mut Buffer) {
    // Each is searched for among the 256, and a screen has few different ones.
    let mut nearest = HashMap::new();
    for color in buffer.content.iter_mut().flat_map(|cell| [&mut cell.fg, &mut cell.bg]) {
        if let Color::Rgb(r, g, b) = *color {
            let index = nearest.entry(*color).or_insert_with(|| anstyle_lossy::rgb_to_xterm((r, g, b).into()).index());
            *color = Color::Indexed(*index);
        }
    }
}
