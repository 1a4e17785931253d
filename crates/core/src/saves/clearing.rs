//! Clears saves into a file of their own, from which they can be brought back until they are erased for good.

use std::io;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::slot::{Document, Flaw};
use super::{Catalogue, Record, Refusal, Storage, Store, Summary};
use crate::base::{GameKey, Personal};

/// Each clearing is a numbered file in this folder.
const FOLDER: &str = "cleared";
/// A data folder may have one from the time when only the last clearing was kept.
const UNNUMBERED_FILE: &str = "cleared.json";
const VERSION: u64 = 2;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Whose {
    Everybody,
    /// This player's, along with their name and their settings.
    Player(String),
}

/// What is erased for good.
#[derive(Clone, PartialEq)]
pub enum Erasure {
    Cleared,
    RunsSetAside,
    /// Every player's saves of this game.
    Game(Arc<GameKey>),
}

/// A clearing, without the saves themselves.
#[derive(Deserialize)]
struct Heading {
    whose: Whose,
}

#[derive(Serialize, Deserialize)]
struct Clearing {
    version: u64,
    whose: Whose,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    personal: Option<Personal>,
    records: Vec<Record>,
}

impl Document for Heading {
    const VERSION: u64 = VERSION;
    const SKIPPED_KEY: Option<&str> = Some("records");

    fn parse(json: &[u8], _: u64) -> Result<Self, Flaw> {
        Ok(serde_json::from_slice(json)?)
    }
}

impl Document for Clearing {
    const VERSION: u64 = VERSION;

    fn parse(json: &[u8], _: u64) -> Result<Self, Flaw> {
        let mut clearing: Self = serde_json::from_slice(json)?;
        for record in &mut clearing.records {
            record.count_steps();
        }
        Ok(clearing)
    }
}

impl Store {
    pub fn has_cleared_saves(&self) -> bool {
        !self.catalogue.cleared().is_empty()
    }

    /// Those that hold something of this store's, oldest first.
    pub(super) fn clearings(&self) -> Vec<(String, Whose)> {
        let mut files = self.storage.list(FOLDER);
        files.sort_by_key(|file| number_of(file));
        let whose = |file: &str| match self.scope {
            None => Some(self.read::<Heading>(file).usable()?.whose),
            Some(_) => {
                let Clearing { whose, records, .. } = self.read(file).usable()?;
                (records.is_empty() || records.iter().any(|record| self.is_in_scope(record))).then_some(whose)
            }
        };
        let files = [UNNUMBERED_FILE.to_owned()].into_iter().chain(files);
        files.filter_map(|file| Some((file.clone(), whose(&file)?))).collect()
    }

    /// Nothing is erased until its copy is synced. Files that cannot be read are left as they are.
    pub(super) fn clear(&mut self, whose: &Whose) -> Result<(), Refusal> {
        let player = if let Whose::Player(name) = whose { Some(name) } else { None };
        let is_meant = |record: &Record| player.is_none() || record.player.as_ref() == player;
        let (files, records): (Vec<_>, Vec<_>) = self.all_records().filter(|(_, record)| is_meant(record)).unzip();
        if records.is_empty() && player.is_none() {
            return Ok(());
        }
        let mut settings = self.read_settings().0;
        let personal = player.map(|name| settings.of(Some(name)).clone());
        let number = self.storage.list(FOLDER).iter().map(|file| number_of(file)).max().unwrap_or(0).saturating_add(1);
        let clearing = Clearing { version: VERSION, whose: whose.clone(), personal, records };
        self.write(&format!("{FOLDER}/{number}.json"), &clearing, &|| ())?;
        let mut finish = || {
            files.iter().try_for_each(|file| self.erase_record(file))?;
            let Some(name) = player else { return Ok(()) };
            let before = settings.clone();
            settings.remove_player(name);
            self.keep_for_other_games(name, &before, &mut settings);
            self.write_settings(&settings, &|| ())
        };
        finish().map_err(|cause| Refusal { cause, is_partly_done: true })
    }

    /// Brings back every clearing of all saves, or the player of this name who was removed last. Returns whose they now are.
    pub(super) fn restore(&mut self, whose: &Whose) -> io::Result<Whose> {
        let files = self.catalogue.clearings.iter().filter(|(_, own)| own == whose).map(|(file, _)| file.clone());
        let mut files: Vec<_> = files.collect();
        if *whose != Whose::Everybody {
            files.drain(..files.len().saturating_sub(1));
        }
        let mut restored = whose.clone();
        for file in files {
            let mut clearing = self.read_clearing(&file)?;
            let mut records: Vec<_> = clearing.records.extract_if(.., |record| self.is_in_scope(record)).collect();
            if let Whose::Player(name) = whose {
                let name = self.bring_player_back(name, clearing.personal.clone())?;
                for record in &mut records {
                    record.player = Some(name.clone());
                }
                restored = Whose::Player(name);
            }
            self.merge(records)?;
            self.write_what_is_left(&file, &clearing)?;
        }
        Ok(restored)
    }

    pub(super) fn erase(&mut self, erasure: &Erasure) -> io::Result<()> {
        let is_meant = |record: &Summary| match erasure {
            Erasure::Cleared => false,
            Erasure::RunsSetAside => record.set_aside,
            Erasure::Game(game) => record.is_of(game),
        };
        let Catalogue { records, clearings, .. } = self.catalogue.clone();
        records.iter().filter(|(_, record)| is_meant(record)).try_for_each(|(file, _)| self.erase_record(file))?;
        for (file, _) in clearings.iter().filter(|_| *erasure == Erasure::Cleared) {
            let mut clearing = self.read_clearing(file)?;
            clearing.records.retain(|record| !self.is_in_scope(record));
            self.write_what_is_left(file, &clearing)?;
        }
        Ok(())
    }

    /// A player's cleared saves follow them to a new name.
    pub(super) fn rename_in_clearings(&mut self, old: Option<&str>, new: &str) -> io::Result<()> {
        for (file, _) in self.catalogue.clearings.clone().iter().filter(|(_, whose)| *whose == Whose::Everybody) {
            let Some(mut clearing) = self.read::<Clearing>(file).usable() else { continue };
            let is_theirs = |record: &Record| record.player.as_deref() == old && self.is_in_scope(record);
            if clearing.records.iter().any(is_theirs) {
                for record in clearing.records.iter_mut().filter(|record| is_theirs(record)) {
                    record.player = Some(new.to_owned());
                }
                self.write(file, &clearing, &|| ())?;
            }
        }
        Ok(())
    }

    /// Gives the name that they now have, which is another if someone has taken theirs.
    fn bring_player_back(&mut self, name: &str, personal: Option<Personal>) -> io::Result<String> {
        let mut settings = self.read_settings().0;
        let mut names = [name.to_owned()].into_iter().chain((2..).map(|number| format!("{name} {number}")));
        let name = names.find(|name| settings.namesake(name).is_none()).unwrap_or_default();
        settings.personal.extend(personal.map(|personal| (name.clone(), personal)));
        settings.list_player(&name);
        self.write_settings(&settings, &|| ())?;
        Ok(name)
    }

    fn read_clearing(&self, file: &str) -> io::Result<Clearing> {
        self.read(file).usable().ok_or_else(|| io::Error::other(format!("{file} cannot be read")))
    }

    fn write_what_is_left(&mut self, file: &str, clearing: &Clearing) -> io::Result<()> {
        if clearing.records.is_empty() { self.storage.erase(file) } else { self.write(file, clearing, &|| ()) }
    }
}

fn number_of(file: &str) -> u64 {
    file.trim_matches(|c: char| !c.is_ascii_digit()).parse().unwrap_or(0)
}
