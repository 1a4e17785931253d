//! Reads and writes the settings, keeping what another program or a later release has put there.

use std::borrow::Cow;
use std::io;

use super::slot::{Contents, Document, Flaw};
use super::{Generation, Storage, Store};
use crate::base::{SETTINGS_VERSION, Settings};

const FILE: &str = "settings.json";
/// The file that takes this release's changes while the usual file belongs to a later release.
const FILE_BESIDE_A_LATER_ONE: &str = "settings-version-1.json";

/// Why the settings may not be as they were left.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SettingsFault {
    Damaged,
    FromALaterRelease,
}

pub(super) struct SettingsFile {
    pub settings: Settings,
    has_a_bad_value: bool,
}

impl Document for SettingsFile {
    const VERSION: u64 = SETTINGS_VERSION as u64;

    /// Turns the file into plain JSON. An editor may add a byte-order mark, and its user a comment or a trailing comma.
    fn decode(bytes: &[u8]) -> Cow<'_, [u8]> {
        let text = dm_story::text_of(bytes).0;
        let value = jsonc_parser::parse_to_serde_value::<serde_json::Value>(&text, &Default::default());
        value.map_or(bytes.into(), |value| value.to_string().into_bytes().into())
    }

    fn parse(json: &[u8], _: u64) -> Result<Self, Flaw> {
        let (settings, has_a_bad_value) = Settings::from_json(json)?;
        Ok(Self { settings: Settings { version: SETTINGS_VERSION, ..settings }, has_a_bad_value })
    }
}

impl Store {
    /// Reads the settings. If the file is gone or spoilt, this program goes on with the settings that it read last.
    pub(super) fn read_settings(&self) -> (Settings, Option<SettingsFault>) {
        match self.settings_file() {
            (_, Contents::Whole(file)) => (file.settings, file.has_a_bad_value.then_some(SettingsFault::Damaged)),
            (_, Contents::Recovered(file)) => (file.settings, Some(SettingsFault::Damaged)),
            (_, Contents::Unusable(_)) => (self.settings.clone(), Some(SettingsFault::Damaged)),
            (FILE, Contents::Empty) => (self.settings.clone(), None),
            (_, Contents::Empty) => (self.later_settings().unwrap_or_default(), Some(SettingsFault::FromALaterRelease)),
        }
    }

    pub(super) fn write_settings(&mut self, settings: &Settings, written: &dyn Fn()) -> io::Result<()> {
        let file = self.settings_file().0;
        self.storage.write(file, &serde_json::to_vec_pretty(settings)?)?;
        written();
        self.storage.sync(file)
    }

    fn settings_file(&self) -> (&'static str, Contents<SettingsFile>) {
        match self.read(FILE) {
            Contents::Unusable(Flaw::Later) => (FILE_BESIDE_A_LATER_ONE, self.read(FILE_BESIDE_A_LATER_ONE)),
            contents => (FILE, contents),
        }
    }

    /// Reads what it can of a later release's settings, so that the screen stays upright and the rules hold.
    fn later_settings(&self) -> Option<Settings> {
        let bytes = self.storage.read(FILE, Generation::Current, usize::MAX).ok()??;
        Some(SettingsFile::parse(&SettingsFile::decode(&bytes), 0).ok()?.settings)
    }
}
