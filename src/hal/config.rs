//! The `[hardware]` table of the config file. Its defaults are the stock wiring; `pi/config.toml` explains each key.

use std::path::PathBuf;

use dm_core::base::{Button, Size};
use dm_story::scene::LightColor;
use serde::{Deserialize, Deserializer};

/// The text of the config file that the package installs.
pub const SHIPPED: &str = include_str!("pi/config.toml");

/// That file, if it exists. It is used when a command names no other.
pub fn installed_config() -> Option<PathBuf> {
    Some(PathBuf::from("/etc/dm-console/config.toml")).filter(|file| file.exists())
}

#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct HardwareConfig {
    pub sticks_dir: PathBuf,
    pub gpio_chip: Option<String>,
    pub sound_card: Option<String>,
    pub buttons: ButtonsConfig,
    pub lights: LightsConfig,
    pub display: DisplayConfig,
}

impl Default for HardwareConfig {
    fn default() -> Self {
        Self {
            sticks_dir: "/media/dm-console".into(),
            gpio_chip: None,
            sound_card: None,
            buttons: ButtonsConfig::default(),
            lights: LightsConfig::default(),
            display: DisplayConfig::default(),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct ButtonsConfig {
    one: u8,
    two: u8,
    three: u8,
    action: u8,
    pub active_low: bool,
    pub debounce_ms: u8,
}

impl Default for ButtonsConfig {
    fn default() -> Self {
        Self { one: 5, two: 6, three: 13, action: 19, active_low: true, debounce_ms: 15 }
    }
}

impl ButtonsConfig {
    pub fn pin(self, button: Button) -> u8 {
        match button {
            Button::One => self.one,
            Button::Two => self.two,
            Button::Three => self.three,
            Button::Action => self.action,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct LightsConfig {
    green: u8,
    blue: u8,
    orange: u8,
    red: u8,
    pub active_low: bool,
}

impl Default for LightsConfig {
    fn default() -> Self {
        Self { green: 16, blue: 26, orange: 20, red: 21, active_low: false }
    }
}

impl LightsConfig {
    pub fn pin(self, color: LightColor) -> u8 {
        match color {
            LightColor::Green => self.green,
            LightColor::Blue => self.blue,
            LightColor::Orange => self.orange,
            LightColor::Red => self.red,
        }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct DisplayConfig {
    pub driver: DisplayDriver,
    pub device: Option<PathBuf>,
    #[serde(deserialize_with = "parse_size")]
    pub mode: Option<Size>,
    pub spi: SpiConfig,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum DisplayDriver {
    #[default]
    Auto,
    Drm,
    Fbdev,
    Spi,
}

#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct SpiConfig {
    pub speed_hz: u32,
    pub data_command: u8,
    pub reset: u8,
    pub backlight: Option<u8>,
    pub bgr: bool,
    pub inverted: bool,
    pub mirrored: bool,
}

impl Default for SpiConfig {
    fn default() -> Self {
        let speed_hz = 32_000_000;
        Self { speed_hz, data_command: 24, reset: 25, backlight: None, bgr: true, inverted: false, mirrored: true }
    }
}

fn parse_size<'de, D: Deserializer<'de>>(from: D) -> Result<Option<Size>, D::Error> {
    String::deserialize(from)?.parse().map(Some).map_err(serde::de::Error::custom)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::config::Config;

    #[test]
    fn the_shipped_file_states_the_defaults() {
        assert_eq!(toml::from_str::<Config>(SHIPPED).unwrap().hardware, HardwareConfig::default());
    }

    #[test]
    fn every_key_that_the_shipped_file_comments_out_is_real() {
        let all = SHIPPED.replace("\n# ", "\n ## ").replace("\n#", "\n");
        let hardware = toml::from_str::<Config>(&all).unwrap().hardware;
        assert_eq!(hardware.display.mode, Some(Size::new(1280, 720)));
        assert_eq!(hardware.display.spi.backlight, Some(18));
    }

    #[test]
    fn one_pin_changes_alone() {
        let buttons = toml::from_str::<HardwareConfig>("buttons.two = 17").unwrap().buttons;
        assert_eq!(Button::ALL.map(|button| buttons.pin(button)), [5, 17, 13, 19]);
    }

    #[test]
    fn mistakes_are_refused_and_named() {
        for (text, named) in [("lights.gren = 4", "gren"), ("lights.red = -1", "-1"), ("display.mode = '1x1'", "320")] {
            let error = toml::from_str::<HardwareConfig>(text).unwrap_err();
            assert!(error.message().contains(named), "{error}");
        }
    }
}
