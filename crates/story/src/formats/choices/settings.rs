//! How text is presented: the defaults, which a `settings.json` beside the story may change.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::color;
use crate::scene::{Pace, Style};

pub(super) const DEFAULT_NAME: &str = "Felix";
pub(super) const BLOCKS: &str = "█▓▒░";

pub(super) struct Settings {
    pub player_name: Option<String>,
    /// The typewriter's pace, or `None` if text is shown at once.
    pub pace: Option<Pace>,
    /// The style of an overlay that names none, and of any note whose style is unknown.
    pub overlay: NoteStyle,
    pub styles: BTreeMap<String, NoteStyle>,
    pub corruption: CorruptionSettings,
}

#[derive(Clone)]
pub(super) struct NoteStyle {
    pub style: Style,
    pub prefix: String,
}

pub(super) struct CorruptionSettings {
    pub is_animated: bool,
    pub intensity: f64,
    pub multiplier: f64,
    pub mode: Mode,
    /// The characters that replace corrupted text. It is empty when corruption is off.
    pub glyphs: Arc<[char]>,
    pub scramble_frames: u32,
    pub scramble_frame_ms: u32,
    pub resolve_frames: Option<u32>,
    pub resolve_frame_ms: Option<u32>,
    pub cascade_stagger_ms: Option<u32>,
}

/// The corruption settings that a span or a node gives. Those that are `None` are inherited.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) struct Damage {
    pub intensity: Option<f64>,
    pub mode: Option<Mode>,
    pub clearing: Option<Clearing>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Mode {
    Consistent,
    Random,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Clearing {
    Decay,
    Cascade,
}

impl Mode {
    pub fn named(name: &str) -> Option<Self> {
        match name {
            "consistent" => Some(Self::Consistent),
            "random" => Some(Self::Random),
            _ => None,
        }
    }
}

impl Clearing {
    pub fn named(name: &str) -> Option<Self> {
        match name {
            "decay" => Some(Self::Decay),
            "cascade" => Some(Self::Cascade),
            _ => None,
        }
    }
}

impl NoteStyle {
    /// The style of an inset that names none.
    pub fn quiet() -> Self {
        Self { style: Style { dim: true, italic: true, ..Style::default() }, prefix: String::new() }
    }

    fn new(style: Style, color: &str, prefix: &str) -> Self {
        Self { style: Style { color: color::named(color), ..style }, prefix: prefix.to_owned() }
    }
}

impl Default for Settings {
    fn default() -> Self {
        let quiet = NoteStyle::quiet().style;
        let styles = [
            ("whisper", NoteStyle::new(quiet, "cyan", "✦ ")),
            ("echo", NoteStyle::new(quiet, "blue", "~ ")),
            ("warning", NoteStyle::new(Style::default().bold(), "yellow", "⚠ ")),
            ("memory", NoteStyle::new(quiet, "magenta", "◈ ")),
            ("system", NoteStyle::new(Style { italic: false, ..quiet }, "white", "")),
        ];
        let punctuation_ms = vec![('.', 550), ('!', 250), ('?', 350), ('…', 700), ('—', 600)];
        Self {
            player_name: None,
            pace: Some(Pace { punctuation_ms, ..Pace::steady(35) }),
            overlay: NoteStyle::new(quiet, "cyan", "✦ "),
            styles: styles.into_iter().map(|(name, style)| (name.to_owned(), style)).collect(),
            corruption: CorruptionSettings {
                is_animated: true,
                intensity: 0.6,
                multiplier: 1.0,
                mode: Mode::Consistent,
                glyphs: BLOCKS.chars().collect(),
                scramble_frames: 85,
                scramble_frame_ms: 40,
                resolve_frames: None,
                resolve_frame_ms: None,
                cascade_stagger_ms: None,
            },
        }
    }
}
