//! The owner's TOML file: what the menu does not offer.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow, bail, ensure};
use dm_core::base::{Language, Locale, Rotation};
use dm_story::Rules;
use serde::Deserialize;

use crate::hal::config::{HardwareConfig, SHIPPED};
use crate::helpers::speech::Engine;

const CURLY_QUOTES: [char; 5] = ['“', '”', '„', '‘', '’'];

#[derive(Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Config {
    pub luck_on_dice: bool,
    /// Bezels, fonts, splash and idle art for all games.
    pub assets_dir: Option<PathBuf>,
    /// Spares the question at the first boot. A rotation chosen in the menu comes before it.
    pub rotation: Option<Rotation>,
    /// The same for the console's language.
    language: Option<String>,
    pub speech: Engine,
    pub hardware: HardwareConfig,
    /// Each key that differs from the shipped file's, with its tables, such as `hardware.buttons.one`.
    #[serde(skip)]
    pub changed_keys: Vec<String>,
}

impl Default for Config {
    fn default() -> Self {
        Self {
            luck_on_dice: true,
            assets_dir: None,
            rotation: None,
            language: None,
            speech: Engine::Auto,
            hardware: HardwareConfig::default(),
            changed_keys: Vec::new(),
        }
    }
}

impl Config {
    /// The defaults, if no file is named.
    pub fn load(path: Option<&Path>) -> Result<Self> {
        let Some(path) = path else { return Ok(Self::default()) };
        let bytes = std::fs::read(path).with_context(|| format!("{} cannot be read", path.display()))?;
        let mut config = Self::parse(&bytes).with_context(|| path.display().to_string())?;
        // A relative folder is beside the file, wherever the program was started.
        let beside = path.with_file_name("");
        config.assets_dir = config.assets_dir.map(|folder| beside.join(folder));
        config.hardware.sticks_dir = beside.join(&config.hardware.sticks_dir);
        Ok(config)
    }

    fn parse(bytes: &[u8]) -> Result<Self> {
        let text = encoding_rs::UTF_8.decode(bytes).0;
        let is_unreadable = |line: &str| line.split('#').next().unwrap_or_default().contains(['\u{FFFD}', '\0']);
        if let Some(index) = text.lines().position(is_unreadable) {
            bail!("line {} is not in UTF-8; choose that encoding in the editor's Save As", index + 1);
        }
        let mut config: Self = toml::from_str(&text).map_err(|error| explain(&error, &text))?;
        let known = || Locale::all().map(|locale| locale.language().to_string()).collect::<Vec<_>>().join(", ");
        ensure!(config.language.is_none() || config.locale().is_some(), "`language` must be one of {}", known());
        config.changed_keys = changed_keys(&toml::from_str(&text)?, &toml::from_str(SHIPPED)?);
        Ok(config)
    }

    pub fn locale(&self) -> Option<Locale> {
        Locale::of(&Language::parse(self.language.as_deref()?)?)
    }

    pub fn rules(&self) -> Rules {
        let mut rules = Rules::default();
        rules.luck_on_dice = self.luck_on_dice;
        rules
    }
}

/// Adds the cause to the parser's message, where that is a habit of a text editor or of Windows.
fn explain(error: &toml::de::Error, text: &str) -> anyhow::Error {
    let index = error.span().and_then(|span| text.get(..span.start)).map(|before| before.matches('\n').count());
    let line = index.and_then(|index| text.lines().nth(index)).unwrap_or_default();
    let advice = if text.starts_with("{\\rtf") {
        "The file was saved as rich text. Save it as plain text."
    } else if line.contains(CURLY_QUOTES) {
        "That line has curly quotes. Type straight ones (\") in their place."
    } else if line.contains('\\') {
        "That line has a backslash. Write / between the parts of a folder's name."
    } else {
        ""
    };
    anyhow!("{error}{advice}")
}

fn changed_keys(table: &toml::Table, shipped: &toml::Table) -> Vec<String> {
    let nothing = toml::Table::new();
    let mut keys = Vec::new();
    for (name, value) in table.iter().filter(|(name, value)| shipped.get(*name) != Some(value)) {
        let shipped = shipped.get(name).and_then(toml::Value::as_table).unwrap_or(&nothing);
        match value.as_table() {
            Some(inner) => keys.extend(changed_keys(inner, shipped).iter().map(|key| format!("{name}.{key}"))),
            None => keys.push(name.clone()),
        }
    }
    keys
}

#[cfg(test)]
mod tests {
    use super::*;

    const TEXT: &str = "# Zoë's\r\nrotation = 180\r\n[hardware.buttons]\r\none = 4\r\ntwo = 6\r\n";

    #[test]
    fn it_loads_in_every_encoding_that_notepad_offers() {
        let marked = format!("\u{FEFF}{TEXT}");
        let utf16 = |order: fn(u16) -> [u8; 2]| marked.encode_utf16().flat_map(order).collect::<Vec<_>>();
        let ansi = encoding_rs::WINDOWS_1252.encode(TEXT).0.into_owned();
        for bytes in [TEXT.into(), marked.clone().into(), utf16(u16::to_le_bytes), utf16(u16::to_be_bytes), ansi] {
            let config = Config::parse(&bytes).unwrap();
            assert_eq!(config.rotation, Some(Rotation::Half));
            assert_eq!(config.changed_keys, ["hardware.buttons.one", "rotation"]);
        }
    }

    #[test]
    fn what_cannot_load_is_named_with_its_line_and_cause() {
        let cases: [(&[u8], &str); 4] = [
            (b"\nassets_dir = \"Zo\xEB\"", "UTF-8"),
            ("\nlanguage = “de”".as_bytes(), "curly quotes"),
            (b"\nassets_dir = \"C:\\Users\\art\"", "backslash"),
            (b"\nrotation = 45", "0, 90, 180 or 270"),
        ];
        for (bytes, cause) in cases {
            let message = Config::parse(bytes).err().unwrap().to_string();
            assert!(message.contains("line 2") && message.contains(cause), "{message}");
        }
    }
}
