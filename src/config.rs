//! The owner's TOML file: what the menu does not offer.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use dm_core::base::{Language, Locale, Rotation};
use dm_story::Rules;
use serde::Deserialize;

use crate::helpers::speech::Engine;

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
    #[cfg(target_os = "linux")]
    pub hardware: crate::hal::pi::HardwareConfig,
    /// Passed over, so that a console's own file can be used on any laptop.
    #[cfg(not(target_os = "linux"))]
    hardware: serde::de::IgnoredAny,
}

impl Default for Config {
    fn default() -> Self {
        Self {
            luck_on_dice: true,
            assets_dir: None,
            rotation: None,
            language: None,
            speech: Engine::Auto,
            hardware: Default::default(),
        }
    }
}

impl Config {
    /// The defaults, if no file is named.
    pub fn load(path: Option<&Path>) -> Result<Self> {
        let Some(path) = path else { return Ok(Self::default()) };
        let text = std::fs::read_to_string(path).with_context(|| format!("{} cannot be read", path.display()))?;
        let mut config: Self = toml::from_str(&text).with_context(|| path.display().to_string())?;
        let known = || Locale::all().map(|locale| locale.language().to_string()).collect::<Vec<_>>().join(", ");
        ensure!(
            config.language.is_none() || config.locale().is_some(),
            "{}: `language` must be one of {}",
            path.display(),
            known()
        );
        // A relative folder is beside the file, wherever the program was started.
        config.assets_dir = config.assets_dir.map(|folder| path.with_file_name("").join(folder));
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
