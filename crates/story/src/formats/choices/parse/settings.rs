//! Reads a `settings.json` over the defaults. An unusable value keeps its default without affecting the others.

use super::values::{fraction, switch, word};
use crate::formats::choices::color;
use crate::formats::choices::settings::{BLOCKS, CorruptionSettings, Mode, NoteStyle, Settings};
use crate::json::{Document, Node};
use crate::scene::Pace;
use crate::source::read_text;
use crate::{Fault, Source};

/// The limit on a style's prefix, which is copied to every passage in that style.
const LONGEST_PREFIX: usize = 40;
/// The limit on the list of punctuation, which the typewriter searches for every character.
const MOST_PUNCTUATION: usize = 64;

pub(super) fn load(source: &dyn Source, file: &str, warnings: &mut Vec<Fault>) -> Settings {
    let parsed = read_text(source, file).and_then(|text| {
        let document = Document::parse(file, &text, &[])?;
        Ok((merge(document.root()), document.take_warnings()))
    });
    let (settings, faults) = parsed.unwrap_or_else(|fault| (Settings::default(), vec![fault]));
    warnings.extend(faults);
    settings
}

fn merge(root: Node) -> Settings {
    let mut settings = Settings { player_name: root.get("player_name").and_then(Node::name), ..Settings::default() };
    if let Some(typewriter) = root.get("typewriter") {
        let is_enabled = switch(typewriter, "enabled").unwrap_or(true);
        settings.pace = settings.pace.filter(|_| is_enabled).map(|usual| pace(typewriter, usual));
    }
    if let Some(overlay) = root.get("overlay") {
        restyle(overlay, &mut settings.overlay);
    }
    for (name, style) in root.get("styles").map(Node::entries).unwrap_or_default() {
        restyle(style, settings.styles.entry(name).or_insert_with(|| settings.overlay.clone()));
    }
    if let Some(section) = root.get("corruption") {
        settings.corruption = corruption(section, settings.corruption);
    }
    settings
}

fn pace(section: Node, mut pace: Pace) -> Pace {
    for (mark, ms) in section.get("punctuation_pauses").map(Node::entries).unwrap_or_default() {
        if let (Ok(mark), Some(ms)) = (mark.parse::<char>(), ms.integer()) {
            pace.punctuation_ms.retain(|&(other, _)| other != mark);
            pace.punctuation_ms.push((mark, ms.clamp(0, 2000) as u32));
            pace.punctuation_ms.truncate(MOST_PUNCTUATION);
        }
    }
    Pace {
        character_ms: amount(section, "delay_ms", 5, 200).unwrap_or(pace.character_ms),
        pause_ms: amount(section, "pause_ms", 0, 10_000).unwrap_or(pace.pause_ms),
        ..pace
    }
}

fn restyle(section: Node, NoteStyle { style, prefix }: &mut NoteStyle) {
    style.color = word(section, "color", "a colour such as \"cyan\"", color::named).or(style.color);
    for (key, setting) in [
        ("dim", &mut style.dim),
        ("italic", &mut style.italic),
        ("bold", &mut style.bold),
        ("underline", &mut style.underline),
        ("strike", &mut style.strike),
    ] {
        *setting = switch(section, key).unwrap_or(*setting);
    }
    if let Some(text) = text_even_if_empty(section, "prefix") {
        *prefix = text.chars().take(LONGEST_PREFIX).collect();
    }
}

fn corruption(section: Node, usual: CorruptionSettings) -> CorruptionSettings {
    let custom = text_even_if_empty(section, "custom_chars");
    let glyphs = match section.get("charset").and_then(Node::keyword).as_deref() {
        _ if switch(section, "enabled") == Some(false) => "",
        Some("symbols") => "#@!?&*~",
        Some("diacritics") => "\u{308}\u{30a}\u{303}\u{302}\u{304}",
        Some("custom") => custom.as_deref().unwrap_or(BLOCKS),
        _ => BLOCKS,
    };
    CorruptionSettings {
        is_animated: switch(section, "animate").unwrap_or(usual.is_animated),
        intensity: section.get("intensity").and_then(fraction).unwrap_or(usual.intensity),
        multiplier: section.get("intensity_multiplier").and_then(fraction).unwrap_or(usual.multiplier),
        mode: word(section, "mode", "consistent or random", Mode::named).unwrap_or(usual.mode),
        glyphs: glyphs.chars().collect(),
        scramble_frames: amount(section, "scramble_frames", 1, 200).unwrap_or(usual.scramble_frames),
        scramble_frame_ms: amount(section, "scramble_delay_ms", 0, 1000).unwrap_or(usual.scramble_frame_ms),
        resolve_frames: amount(section, "resolve_frames", 1, 200),
        resolve_frame_ms: amount(section, "resolve_delay_ms", 0, 1000),
        cascade_stagger_ms: amount(section, "cascade_stagger_ms", 0, 1000),
    }
}

fn amount(section: Node, key: &str, least: i32, most: i32) -> Option<u32> {
    Some(section.get(key)?.integer()?.clamp(least, most) as u32)
}

/// Reads a string field, even a blank one, and removes its line breaks.
fn text_even_if_empty(section: Node, key: &str) -> Option<String> {
    let (_, field) = section.entries().into_iter().find(|(name, field)| name == key && field.is_string())?;
    Some(field.text()?.replace('\n', ""))
}
