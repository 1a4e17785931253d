//! How the mock box is built: what it takes from the owner's config, and what it cannot.

use std::path::PathBuf;

use dm_core::base::{Rotation, Size};

use crate::hal::config::{DisplayDriver, HardwareConfig};

const SPI_PANEL: Size = Size::new(320, 480);
/// The other keys of `[hardware]` name pins and devices that a laptop does not have.
const HONOURED_KEYS: [&str; 2] = ["hardware.sticks_dir", "hardware.display.mode"];

#[derive(Clone)]
pub struct Plan {
    /// The panel's own size, before any rotation.
    pub panel: Size,
    /// The rotation that shows the picture upright in the box.
    pub mounting: Rotation,
    pub sticks_dir: PathBuf,
    /// `None` where saves are kept in memory.
    pub data_dir: Option<PathBuf>,
    /// The keys of the config that have no effect here.
    pub unused_keys: Vec<String>,
}

impl Plan {
    /// `keys` are those that the owner has changed. `upright` is the size of the screen as the player sees it, and
    /// overrides any size in the config.
    pub fn new(hardware: &HardwareConfig, keys: &[String], rotation: Option<Rotation>, upright: Option<Size>) -> Self {
        let spi_panel = (hardware.display.driver == DisplayDriver::Spi).then_some(SPI_PANEL);
        let configured = spi_panel.or(hardware.display.mode).filter(|_| upright.is_none());
        // Any panel but a configured one lies on its side, as the stock one does. The rotation that the settings have
        // stored then suits every size.
        let mounting = rotation.unwrap_or(configured.map_or(Rotation::Quarter, Rotation::guess));
        let asked_for = upright.map(|size| mounting.upright(size));
        let is_unused = |key: &&String| key.starts_with("hardware.") && !HONOURED_KEYS.contains(&key.as_str());
        Self {
            panel: configured.or(asked_for).unwrap_or(Rotation::Quarter.upright(Size::STOCK)),
            mounting,
            sticks_dir: hardware.sticks_dir.clone(),
            data_dir: None,
            unused_keys: keys.iter().filter(is_unused).cloned().collect(),
        }
    }

    /// The size of the screen as it stands in the box.
    pub fn upright(&self) -> Size {
        self.mounting.upright(self.panel)
    }

    /// A sentence that names the keys which have no effect, if there are any.
    pub fn remark(&self) -> Option<String> {
        let keys = self.unused_keys.join(", ");
        (!keys.is_empty()).then(|| format!("The mock has no real pins or devices, so it cannot honour {keys}."))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_screen_follows_the_size_that_was_asked_for_or_else_the_config() {
        let cases = [
            ("", None, None, "720x1280"),
            ("", Some(Rotation::None), None, "1280x720"),
            ("display.mode = '1024x600'", None, None, "600x1024"),
            ("display.mode = '1024x600'", Some(Rotation::Half), None, "1024x600"),
            ("display.driver = 'spi'", None, None, "320x480"),
            ("display.mode = '1024x600'", Some(Rotation::ThreeQuarters), Some("800x480"), "800x480"),
            ("", None, Some("800x480"), "800x480"),
        ];
        for (config, rotation, asked_for, expected) in cases {
            let asked_for = asked_for.map(|size| size.parse().unwrap());
            let plan = Plan::new(&toml::from_str(config).unwrap(), &[], rotation, asked_for);
            assert_eq!(plan.upright(), expected.parse().unwrap(), "{config}");
        }
    }
}
