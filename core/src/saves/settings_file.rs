//! Reads and writes the settings, keeping what another program or a later release has put there.

use std::io;

use super::slot::{Contents, Document, Flaw};
use super::{Generation, Store};
use crate::base::{SETTINGS_VERSION, Settings};

const FILE: &str = "settings.json";
/// Takes this release's changes while the usual file is a later one's.
const FILE_BESIDE_A_LATER_ONE: &str = "settings-version-1.json";

/// Why the settings may not be as they were left.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SettingsFault {
    Damaged,
    FromALaterRelease,
}

impl Document for Settings {
    const VERSION: u64 = SETTINGS_VERSION as u64;

    fn parse(json: &[u8], _: u64) -> Result<Self, Flaw> {
        Ok(serde_json::from_slice(json)?)
    }
}

impl Store {
    pub(super) fn read_settings(&self) -> (Settings, Option<SettingsFault>) {
        match self.settings_file() {
            (_, Contents::Whole(settings)) => (settings, None),
            (FILE, Contents::Empty) => (Settings::default(), None),
            (_, Contents::Empty) => (self.later_settings().unwrap_or_default(), Some(SettingsFault::FromALaterRelease)),
            (_, Contents::Recovered(settings)) => (settings, Some(SettingsFault::Damaged)),
            (file, Contents::Unusable(flaw)) => {
                tracing::warn!("{file}: {flaw:?}; the default settings are used");
                (Settings::default(), Some(SettingsFault::Damaged))
            }
        }
    }

    /// Writes only what this program has changed, over what is stored now.
    pub(super) fn change_settings(&mut self, settings: Settings, written: &dyn Fn()) -> io::Result<()> {
        let stored = self.settings_file().1.usable();
        let merged = stored.map_or_else(|| settings.clone(), |stored| stored.with_changes(&self.settings, &settings));
        self.write_settings(&merged, written)?;
        self.settings = settings;
        Ok(())
    }

    pub(super) fn write_settings(&mut self, settings: &Settings, written: &dyn Fn()) -> io::Result<()> {
        let file = self.settings_file().0;
        self.storage.write(file, &serde_json::to_vec_pretty(settings)?)?;
        written();
        self.storage.sync(file)
    }

    fn settings_file(&self) -> (&'static str, Contents<Settings>) {
        match self.read(FILE) {
            Contents::Unusable(Flaw::Later) => (FILE_BESIDE_A_LATER_ONE, self.read(FILE_BESIDE_A_LATER_ONE)),
            contents => (FILE, contents),
        }
    }

    /// As far as this release understands them, so that the screen at least stays the right way up.
    fn later_settings(&self) -> Option<Settings> {
        let json = self.storage.read(FILE, Generation::Current, usize::MAX).ok()??;
        Some(Settings { version: SETTINGS_VERSION, ..serde_json::from_slice(&json).ok()? })
    }
}
