//! Finds a display, or every reason why there is none.

use std::fmt;
use std::path::{Path, PathBuf};

use anyhow::Result;
use dm_core::base::Diagnosis;

use super::Panel;
use super::fbdev::Framebuffer;
use super::kms::{Held, Kms};
use super::st7796::St7796;
use crate::hal::config::DisplayDriver;
use crate::hal::config::HardwareConfig;
use crate::hal::pi::devices::numbered;
use crate::hal::pi::finding::{is_denied, join_group};

#[derive(Debug)]
pub struct NoDisplay {
    causes: Vec<String>,
    remedy: String,
}

impl NoDisplay {
    pub fn diagnosis(&self) -> Diagnosis {
        Diagnosis::broken("Display", format!("There is none: {}.", self.causes.join("; ")), &self.remedy)
    }
}

impl fmt::Display for NoDisplay {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "there is no display to draw on")?;
        self.causes.iter().try_for_each(|cause| writeln!(f, "  {cause}"))?;
        write!(f, "{}\nTo play in a window on a desktop, use `dm-console mock`.", self.remedy)
    }
}

impl std::error::Error for NoDisplay {}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Kind {
    Drm,
    Fbdev,
    Spi,
}

impl Kind {
    fn devices(self) -> (Vec<PathBuf>, &'static str) {
        match self {
            Self::Drm => (numbered("/dev/dri", "card"), "DRM: there is no /dev/dri/card*"),
            Self::Fbdev => (numbered("/dev", "fb"), "fbdev: there is no /dev/fb*"),
            Self::Spi => {
                (numbered("/dev", "spidev0.").into_iter().take(1).collect(), "SPI: there is no /dev/spidev0.*")
            }
        }
    }

    fn open(self, path: &Path, config: &HardwareConfig) -> Result<Box<dyn Panel>> {
        Ok(match self {
            Self::Drm => Box::new(Kms::open(path, config.display.mode)?),
            Self::Fbdev => Box::new(Framebuffer::open(path)?),
            Self::Spi => Box::new(St7796::open(path, config.display.spi, config.gpio_chip.as_deref())?),
        })
    }
}

pub fn find(config: &HardwareConfig) -> Result<Box<dyn Panel>, NoDisplay> {
    let named = config.display.device.as_ref();
    let (kinds, group, remedy): (&[Kind], _, _) = match config.display.driver {
        DisplayDriver::Spi => (&[Kind::Spi], "spi", "Put `dtparam=spi=on` in config.txt, and check the panel's pins."),
        DisplayDriver::Drm => (&[Kind::Drm], "video", CONNECT),
        DisplayDriver::Fbdev => (&[Kind::Fbdev], "video", CONNECT),
        DisplayDriver::Auto => match named {
            Some(path) if path.starts_with("/dev/dri") => (&[Kind::Drm], "video", CONNECT),
            Some(_) => (&[Kind::Fbdev], "video", CONNECT),
            None => (&[Kind::Drm, Kind::Fbdev], "video", CONNECT),
        },
    };
    let mut failure = NoDisplay { causes: Vec::new(), remedy: remedy.into() };
    for kind in kinds {
        let (found, if_none) = kind.devices();
        let paths = named.map_or(found, |path| vec![path.clone()]);
        failure.causes.extend(paths.is_empty().then(|| if_none.to_owned()));
        let mut is_held = false;
        for path in paths {
            let error = match kind.open(&path, config) {
                Ok(panel) => {
                    for cause in failure.causes.iter() {
                        tracing::info!("passed over {cause}");
                    }
                    return Ok(panel);
                }
                Err(error) => error,
            };
            failure.causes.push(format!("{}: {error:#}", path.display()));
            is_held |= error.is::<Held>();
            if is_denied(&error) {
                failure.remedy = join_group(group);
            }
        }
        // Do not fall back to fbdev: while a desktop holds the display, it would open but show nothing.
        if is_held {
            return Err(NoDisplay { remedy: TAKE_OVER.into(), ..failure });
        }
    }
    Err(failure)
}

const CONNECT: &str = "Connect the display and switch it on, and check [hardware.display] in the config file.";
const TAKE_OVER: &str = "Stop that program. On a stock console, `sudo dm-console setup` does so.";

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_failure_names_its_cause_and_points_to_the_mock() {
        let file = tempfile::NamedTempFile::new().unwrap();
        for (driver, cause) in
            [("fbdev", "not a framebuffer"), ("drm", "drives no display"), ("spi", "cannot be set up")]
        {
            let config =
                toml::from_str(&format!("display = {{ driver = '{driver}', device = {:?} }}", file.path())).unwrap();
            let message = find(&config).err().unwrap().to_string();
            assert!(message.contains(cause) && message.contains("dm-console mock"), "{message}");
        }
    }
}
