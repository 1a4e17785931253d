//! Clears saves into one file, from which they can be brought back until the next clearing.

use std::io;

use serde::{Deserialize, Serialize};

use super::slot::{Contents, Document, Flaw};
use super::{Record, Store};

const FILE: &str = "cleared.json";
const VERSION: u64 = 2;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Whose {
    Everybody,
    /// This player's, along with their name.
    Player(String),
}

/// What was cleared, without the saves themselves.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
pub struct Clearing {
    pub whose: Whose,
}

#[derive(Serialize, Deserialize)]
struct Cleared {
    version: u64,
    whose: Whose,
    records: Vec<Record>,
}

impl Document for Clearing {
    const VERSION: u64 = VERSION;
    const SKIPPED_KEY: Option<&str> = Some("records");

    fn parse(json: &[u8], _: u64) -> Result<Self, Flaw> {
        Ok(serde_json::from_slice(json)?)
    }
}

impl Document for Cleared {
    const VERSION: u64 = VERSION;

    fn parse(json: &[u8], _: u64) -> Result<Self, Flaw> {
        Ok(serde_json::from_slice(json)?)
    }
}

impl Store {
    pub(super) fn last_clearing(&self) -> Option<Clearing> {
        self.read(FILE).usable()
    }

    /// Nothing is erased until its copy is synced. Files that cannot be read are left as they are.
    pub(super) fn clear(&mut self, whose: Whose) -> io::Result<()> {
        if matches!(self.read::<Clearing>(FILE), Contents::Unusable(Flaw::Later)) {
            return Err(io::Error::other(format!("{FILE} is from a later release")));
        }
        let is_meant = |record: &Record| match &whose {
            Whose::Everybody => true,
            Whose::Player(name) => record.player.as_ref() == Some(name),
        };
        let (files, records): (Vec<_>, Vec<_>) = self.all_records().filter(|(_, record)| is_meant(record)).unzip();
        // Clearing nothing must not cost what was cleared before.
        if records.is_empty() && (whose == Whose::Everybody || self.catalogue.cleared.is_some()) {
            return Ok(());
        }
        self.write(FILE, &Cleared { version: VERSION, whose: whose.clone(), records }, &|| ())?;
        self.catalogue.cleared = Some(Clearing { whose });
        files.iter().try_for_each(|file| self.erase_record(file))
    }

    /// Returns whose saves had been cleared, and the names of the players who are back.
    pub(super) fn restore(&mut self) -> io::Result<(Whose, Vec<String>)> {
        let Some(Cleared { whose, records, .. }) = self.read(FILE).usable() else {
            return Err(io::Error::other(format!("{FILE} cannot be read")));
        };
        let mut players: Vec<_> = records.iter().filter_map(|record| record.player.clone()).collect();
        if let Whose::Player(name) = &whose {
            players.push(name.clone());
        }
        self.merge(records)?;
        self.storage.erase(FILE)?;
        self.catalogue.cleared = None;
        Ok((whose, players))
    }

    /// Every record that can be read, with its file.
    pub(super) fn all_records(&mut self) -> impl Iterator<Item = (String, Record)> + use<> {
        self.scan();
        let record = |file: &String| Some((file.clone(), self.read(file).usable()?));
        self.catalogue.records.keys().filter_map(record).collect::<Vec<_>>().into_iter()
    }
}
