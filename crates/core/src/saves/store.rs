//! Carries out a console's requests on a storage that other programs may be using too.

use std::io;
use std::sync::Arc;

use serde::Serialize;

use super::backlog::Backlog;
use super::slot::{self, Contents, Document};
use super::transaction::Staging;
use super::{Answer, Catalogue, Memory, Record, Refusal, Reply, Request, SAVES_FOLDER, Storage, Stored, Summary};
use crate::base::{GameKey, Kinship, Settings};

pub struct Store {
    pub(super) storage: Staging,
    /// As of the last look. A file is read again, under the lock, before it is written.
    pub(super) catalogue: Catalogue,
    /// As they were last read.
    pub(super) settings: Settings,
    pub(super) backlog: Backlog,
    /// The only game whose saves it may touch, if there is such a limit.
    pub(super) scope: Option<Arc<GameKey>>,
}

impl Default for Store {
    fn default() -> Self {
        Self::new(Box::new(Memory::default()))
    }
}

impl Store {
    pub fn new(storage: Box<dyn Storage>) -> Self {
        Self {
            storage: Staging::new(storage),
            catalogue: Catalogue::default(),
            settings: Settings::default(),
            backlog: Backlog::default(),
            scope: None,
        }
    }

    /// For the page of one game, which may share its storage with other authors' games.
    pub fn limit_to(&mut self, game: Arc<GameKey>) {
        self.scope = Some(game);
    }

    /// Reads what a console starts from. Nothing in the storage can stop the start.
    pub fn load(&mut self) -> Stored {
        let _lock = self.storage.lock(true);
        self.scan();
        let (mut settings, settings_fault) = self.read_settings();
        self.settings = settings.clone();
        self.catalogue.list_players_in(&mut settings);
        Stored { settings, settings_fault, catalogue: self.catalogue.clone() }
    }

    /// `written` is called as soon as a step would outlive the process, which is before it is synced.
    pub fn serve(&mut self, request: Request, written: &dyn Fn()) -> Reply {
        let _lock = self.storage.lock(false);
        self.undo_unfinished_transaction();
        let (answer, failure) = match request {
            Request::Put(step) => {
                self.backlog.add_step(*step);
                (Answer::Done, self.write_backlog(written).err())
            }
            Request::Settings(changes) => {
                self.backlog.add_changes(changes);
                (Answer::Done, self.write_backlog(written).err())
            }
            Request::Refresh => (Answer::Done, self.write_backlog(&|| ()).err()),
            Request::Open { player, game, bring_back } => {
                self.scan();
                let open = |store: &mut Self| store.open(player.as_deref(), &game, bring_back.as_deref());
                // A record is given even if it cannot be written.
                match self.write_backlog(&|| ()).and_then(|()| open(self)) {
                    Ok(opened) => (Answer::Opened(Box::new(opened)), None),
                    Err(failure) => (Answer::Opened(Box::new(self.dry_run(open).unwrap_or_default())), Some(failure)),
                }
            }
            Request::Export => self.after_trying_the_backlog(|store, _| {
                let (zip, _) = store.dry_run(|store| store.archive().0).to_zip().map_err(io::Error::other)?;
                Ok(Answer::Exported(zip))
            }),
            Request::Erase(erasure) => {
                // Erasing is what makes room for the backlog, so it comes first.
                self.scan();
                let erased = self.erase(&erasure).map_err(partly_done);
                self.after_trying_the_backlog(|_, _| erased.map(|()| Answer::Erased))
            }
            Request::Rename { old, new } => self.after_writing_the_backlog(|store| {
                store.transact(|store| store.rename(old.as_deref(), &new)).map(|()| Answer::Renamed(new))
            }),
            Request::Clear(whose) => {
                self.after_writing_the_backlog(|store| store.clear(&whose).map(|()| Answer::Cleared(whose)))
            }
            Request::Restore(whose) => self
                .after_writing_the_backlog(|store| store.transact(|store| store.restore(&whose)).map(Answer::Restored)),
            Request::Import(archive) => self.after_writing_the_backlog(|store| {
                store.transact(|store| store.merge_archive(*archive)).map(Answer::Imported)
            }),
        };
        let settings = self.read_settings().0;
        // Another program has renamed or removed a player, and moved their saves.
        if settings.players != self.settings.players {
            self.scan();
        }
        self.settings = settings;
        let catalogue = match self.backlog.is_empty() {
            true => self.catalogue.clone(),
            false => self.dry_run(|store| store.catalogue.clone()),
        };
        Reply { answer, failure, catalogue, settings: self.backlog.apply_changes(self.settings.clone()) }
    }

    /// `work` is told why the backlog could not be written, if so. That reason is also returned, beside the answer.
    fn after_trying_the_backlog(
        &mut self,
        work: impl FnOnce(&mut Self, Option<&io::Error>) -> Result<Answer, Refusal>,
    ) -> (Answer, Option<io::Error>) {
        self.scan();
        let failure = self.write_backlog(&|| ()).err();
        let answer = work(self, failure.as_ref());
        self.scan();
        (answer.unwrap_or_else(Answer::Refused), failure)
    }

    /// Refuses `work` while anything is unwritten, since it would pass over that.
    fn after_writing_the_backlog(
        &mut self,
        work: impl FnOnce(&mut Self) -> Result<Answer, Refusal>,
    ) -> (Answer, Option<io::Error>) {
        self.after_trying_the_backlog(|store, failure| match failure {
            Some(failure) => Err(io::Error::new(failure.kind(), failure.to_string()).into()),
            None => work(store),
        })
    }

    pub(super) fn scan(&mut self) {
        let records = self.summaries().filter(|(_, record)| self.is_in_scope(record));
        let records = records.map(|(file, record)| (file, Arc::new(record))).collect();
        self.catalogue = Catalogue { is_of_one_game: self.scope.is_some(), records, clearings: self.clearings() };
    }

    /// Every record that can be read, of any game, with its file.
    pub(super) fn summaries(&self) -> impl Iterator<Item = (String, Summary)> {
        let summary = |file: String| Some((file.clone(), self.read(&file).usable()?));
        self.storage.list(SAVES_FOLDER).into_iter().filter_map(summary)
    }

    /// Every record in the catalogue that can be read, with its file.
    pub(super) fn all_records(&self) -> impl Iterator<Item = (String, Record)> {
        self.catalogue.records.keys().filter_map(|file| Some((file.clone(), self.read(file).usable()?)))
    }

    pub(super) fn is_in_scope<Run>(&self, record: &Record<Run>) -> bool {
        self.scope.as_ref().is_none_or(|game| record.is_of(game))
    }

    pub(super) fn read<T: Document>(&self, file: &str) -> Contents<T> {
        slot::read(&self.storage, file)
    }

    /// The record that this game may write over, and its file.
    pub(super) fn own_record(&self, player: Option<&str>, game: &GameKey) -> Option<(String, Record)> {
        let mut own = self.catalogue.candidates(player, game).into_iter().filter(|it| it.kinship == Kinship::Own);
        own.find_map(|candidate| {
            // Another program may have cleared the file, and given its name to another game.
            let record = self.read::<Record>(&candidate.file).usable()?;
            (record.game.kinship(game) == Some(Kinship::Own)).then_some((candidate.file, record))
        })
    }

    /// The first name for this record that no file has, whether or not that file can be read.
    pub(super) fn free_file(&self, record: &Record) -> String {
        let mut files = file_names(record.file_stem());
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

fn partly_done(cause: io::Error) -> Refusal {
    Refusal { cause, is_partly_done: true }
}

/// Names to try, in order.
pub(super) fn file_names(stem: String) -> impl Iterator<Item = String> {
    (1..).map(move |n: u32| if n == 1 { format!("{stem}.json") } else { format!("{stem}-{n}.json") })
}
