//! Carries out a console's requests on a storage that other programs may be using too.

use std::io;
use std::sync::Arc;

use serde::Serialize;

use super::key::{Kinship, SAVES_FOLDER};
use super::slot::{self, Contents, Document};
use super::{Answer, Catalogue, GameKey, Memory, Record, Reply, Request, Storage, Stored, Summary};
use crate::base::Settings;

pub struct Store {
    pub(super) storage: Box<dyn Storage>,
    /// As of the last look. A file is read again, under the lock, before it is written.
    pub(super) catalogue: Catalogue,
    /// The settings as this program last read or wrote them, to tell its own changes from another program's.
    pub(super) settings: Settings,
}

impl Default for Store {
    fn default() -> Self {
        Self::new(Box::new(Memory::default()))
    }
}

impl Store {
    pub fn new(storage: Box<dyn Storage>) -> Self {
        Self { storage, catalogue: Catalogue::default(), settings: Settings::default() }
    }

    /// Reads what a console starts from. Nothing in the storage can stop the start.
    pub fn load(&mut self) -> Stored {
        let _lock = self.storage.lock(true);
        self.scan();
        let (settings, settings_fault) = self.read_settings();
        self.settings = settings;
        Stored {
            settings: self.with_every_player(self.settings.clone()),
            settings_fault,
            catalogue: self.catalogue.clone(),
        }
    }

    /// `written` is called as soon as a step would outlive the process, which is before it is synced.
    pub fn serve(&mut self, request: Request, written: &dyn Fn()) -> Reply {
        // These two take the lock for themselves.
        let _lock = (!matches!(request, Request::Export | Request::Import(_))).then(|| self.storage.lock(false));
        let settle = |result: io::Result<Answer>| match result {
            Ok(answer) => (answer, Ok(())),
            Err(error) => (Answer::Refused, Err(error)),
        };
        let (answer, outcome) = match request {
            Request::Open { player, game, bring_back } => {
                let (opened, outcome) = self.open(player, game, bring_back);
                (Answer::Opened(Box::new(opened)), outcome)
            }
            Request::Put { record, continues } => (Answer::Stored, self.put(*record, continues, written)),
            Request::Settings(settings) => (Answer::Stored, self.change_settings(*settings, written)),
            Request::Rename { old, new } => settle(self.rename(old.as_deref(), &new).map(|()| Answer::Stored)),
            Request::Clear(whose) => settle(self.clear(whose.clone()).map(|()| Answer::Cleared(whose))),
            Request::Restore => settle(self.restore().map(|(whose, players)| Answer::Restored(whose, players))),
            Request::Export => settle(self.export().0.to_zip().map(Answer::Exported).map_err(io::Error::other)),
            Request::Import(archive) => {
                settle(self.import(*archive).map(|merged| Answer::Imported(merged, Box::new(self.load().settings))))
            }
        };
        Reply { answer, failure: outcome.err(), catalogue: self.catalogue.clone() }
    }

    /// Players keep their saves even if the settings, and their names with them, are lost.
    pub(super) fn with_every_player(&self, mut settings: Settings) -> Settings {
        self.catalogue.players().flatten().for_each(|name| settings.add_player(name));
        settings
    }

    pub(super) fn scan(&mut self) {
        let summary = |file: String| Some((file.clone(), Arc::new(self.read::<Summary>(&file).usable()?)));
        let records = self.storage.list(SAVES_FOLDER).into_iter().filter_map(summary).collect();
        self.catalogue = Catalogue { records, cleared: self.last_clearing() };
    }

    pub(super) fn read<T: Document>(&self, file: &str) -> Contents<T> {
        slot::read(self.storage.as_ref(), file)
    }

    /// The record that this game may write over, and its file.
    pub(super) fn own_record(&self, player: Option<&str>, game: &GameKey) -> Option<(String, Record)> {
        let is_own = |kinship| matches!(kinship, Some(Kinship::Own(_)));
        let mut own = self.catalogue.candidates(player, game).into_iter().filter(|it| is_own(Some(it.kinship)));
        own.find_map(|candidate| {
            // Another program may have cleared the file, and given its name to another game.
            let record = self.read::<Record>(&candidate.file).usable().filter(|it| is_own(it.game.kinship(game)))?;
            Some((candidate.file, record))
        })
    }

    /// The first name for this record that no file has, whether or not that file can be read.
    pub(super) fn free_file(&self, record: &Record) -> String {
        let mut files = file_names(record.player.as_deref(), &record.game);
        files.find(|file| matches!(self.read::<Summary>(file), Contents::Empty)).unwrap_or_default()
    }

    /// Gives the record the next sequence number.
    pub(super) fn write_record(&mut self, file: &str, record: &mut Record, written: &dyn Fn()) -> io::Result<()> {
        record.sequence = self.catalogue.next_sequence();
        self.write(file, record, written)?;
        self.catalogue.records.insert(file.to_owned(), Arc::new(record.summary()));
        Ok(())
    }

    pub(super) fn write(&mut self, file: &str, value: &impl Serialize, written: &dyn Fn()) -> io::Result<()> {
        self.storage.write(file, &serde_json::to_vec(value)?)?;
        written();
        self.storage.sync(file)
    }

    pub(super) fn erase_record(&mut self, file: &str) -> io::Result<()> {
        self.storage.erase(file)?;
        self.catalogue.records.remove(file);
        Ok(())
    }
}

/// Names to try, in order.
pub(super) fn file_names(player: Option<&str>, game: &GameKey) -> impl Iterator<Item = String> {
    let stem = game.file_stem(player);
    (1..).map(move |n: u32| if n == 1 { format!("{stem}.json") } else { format!("{stem}-{n}.json") })
}
