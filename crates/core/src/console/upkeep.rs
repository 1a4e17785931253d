//! The errands of the machine that the console is on: its test, its About screen, its rotation, and backups.

use std::path::PathBuf;

use dm_story::scene::{Block, Style};

use super::action::Errand;
use super::context::Context;
use super::output::Output;
use super::route::{MenuKind, Purpose, Question, Route, Text};
use crate::base::{Fact, JobId, Layer, Locale, Rotation, StickFile, UpkeepJob, UpkeepResult};
use crate::messages::{Effect, Job, JobResult};
use crate::saves::Request;
use crate::saves::archive::Archive;

#[derive(Default)]
pub(super) struct UpkeepState {
    pub jobs: Vec<JobId>,
    /// `None` where the host cannot turn its picture.
    pub rotation: Option<Rotation>,
    dropped_backup: Option<Box<Archive>>,
}

pub(super) struct Upkeep<'a> {
    pub state: &'a mut UpkeepState,
    /// The folders of the sticks that are in, the newest last.
    pub sticks: Vec<PathBuf>,
    /// Whether the player has gone back to the page, and must not be taken from it.
    pub is_on_a_page: bool,
    pub context: &'a mut Context,
    pub output: &'a mut Output,
}

impl Upkeep<'_> {
    pub fn perform(&mut self, errand: Errand) -> Option<Route> {
        match errand {
            Errand::BackUp => _ = self.context.profiles.saves.send(Request::Export),
            Errand::AskForBackup if !self.context.capabilities.sticks => self.output.outbox.push(Effect::AskForBackup),
            Errand::AskForBackup if self.sticks.is_empty() => {
                return self.tell("no-stick-title", |locale| locale.text("no-stick-to-read"));
            }
            Errand::AskForBackup => self.start(UpkeepJob::FindBackups(self.sticks.clone())),
            Errand::ReadBackup(path) if !self.sticks.iter().any(|stick| path.starts_with(stick)) => {
                return self.tell("no-stick-title", |locale| locale.text("no-stick-to-read"));
            }
            Errand::ReadBackup(path) => self.start(UpkeepJob::ReadBackup(path)),
            Errand::AskForGame => self.output.outbox.push(Effect::AskForGame),
            Errand::ImportTheDroppedBackup => {
                self.context.profiles.saves.send(Request::Import(self.state.dropped_backup.take()?));
            }
            Errand::OpenWorkbench => self.output.outbox.push(Effect::OpenWorkbench),
            Errand::Diagnose => self.start(UpkeepJob::Diagnose),
            Errand::SaveReport => return self.write_to_the_stick(StickFile::Report),
            Errand::About => self.start(UpkeepJob::Describe),
            Errand::TestSound => self.output.chime(Layer::Cue),
            Errand::Turn(quarters) => self.rotate(self.state.rotation?.turned(quarters)),
            Errand::KeepRotation => {
                self.context.profiles.change_settings(|settings| settings.rotation = self.state.rotation);
                return Some(Route::Back);
            }
            Errand::PowerOff => {
                self.output.outbox.push(Effect::PowerOff);
                return Some(Route::Farewell);
            }
            Errand::Quit => self.output.outbox.push(Effect::Exit),
        }
        None
    }

    pub fn rotate(&mut self, rotation: Rotation) {
        self.state.rotation = Some(rotation);
        self.output.outbox.push(Effect::Rotate(rotation));
    }

    /// Gives the zip of the saves to the player, in the way that the host can.
    pub fn hand_over_backup(&mut self, zip: Vec<u8>) -> Option<Route> {
        if self.context.capabilities.sticks {
            return self.write_to_the_stick(StickFile::Backup(zip));
        }
        self.output.outbox.push(Effect::OfferBackup(zip));
        None
    }

    pub fn import_backup(&mut self, name: &str, zip: Result<Vec<u8>, String>) -> Option<Route> {
        let words = |locale: Locale, cause| locale.format("backup-not-loaded", &[("file", &name), ("cause", cause)]);
        match zip.and_then(|zip| Archive::from_zip(&zip).map_err(|cause| cause.to_string())) {
            Ok(archive) => _ = self.context.profiles.saves.send(Request::Import(Box::new(archive))),
            Err(cause) if self.context.capabilities.sticks => self.notify(|locale| words(locale, &cause)),
            Err(cause) => {
                return Some(Route::Text(Text::refusal(self.context.locale(), &words(self.context.locale(), &cause))));
            }
        }
        None
    }

    /// Asks whether to load a backup that has been dropped, or says why it cannot be.
    pub fn offer_backup(&mut self, name: String, zip: &[u8]) -> Option<Route> {
        match Archive::from_zip(zip) {
            Ok(archive) => self.state.dropped_backup = Some(Box::new(archive)),
            Err(cause) => return self.import_backup(&name, Err(cause.to_string())),
        }
        Some(Route::Menu(MenuKind::Confirm(Question::LoadBackup(name))))
    }

    pub fn finish(&mut self, job: JobId, result: JobResult) -> Option<Route> {
        self.state.jobs.retain(|awaited| *awaited != job);
        let JobResult::Upkeep(result) = result else {
            self.notify(|locale| locale.text("no-answer"));
            return None;
        };
        match result {
            UpkeepResult::Backup { name, zip } => self.import_backup(&name, zip),
            UpkeepResult::Written(Ok(name)) => {
                self.tell("written-title", |locale| locale.format("written", &[("file", &name)]))
            }
            UpkeepResult::Written(Err(cause)) => {
                self.tell("not-written-title", |locale| locale.format("not-written", &[("cause", &cause)]))
            }
            _ if self.is_on_a_page => None,
            UpkeepResult::Diagnoses(diagnoses) => Some(Route::Menu(MenuKind::Doctor(diagnoses))),
            UpkeepResult::Facts(facts) => Some(about(self.context.locale(), &facts)),
            UpkeepResult::Backups(files) if files.is_empty() => {
                self.tell("no-backup-title", |locale| locale.text("no-backup"))
            }
            UpkeepResult::Backups(files) => Some(Route::Menu(MenuKind::Backups(files))),
        }
    }

    fn start(&mut self, job: UpkeepJob) {
        self.state.jobs.push(self.output.outbox.start(Job::Upkeep(job)));
    }

    /// Writes to the stick that was plugged in last.
    fn write_to_the_stick(&mut self, file: StickFile) -> Option<Route> {
        let Some(stick) = self.sticks.pop() else {
            return self.tell("no-stick-title", |locale| locale.text("no-stick-to-write"));
        };
        self.start(UpkeepJob::Write(stick, file));
        let locale = self.context.locale();
        Some(Route::Text(Text::plain(Purpose::Waiting, locale.text("writing-title"), locale.text("writing"))))
    }

    /// On a screen of its own, or in a notice over the page.
    fn tell<W: Into<String>>(&mut self, title: &'static str, words: impl Fn(Locale) -> W) -> Option<Route> {
        if self.is_on_a_page {
            self.notify(words);
            return None;
        }
        let locale = self.context.locale();
        Some(Route::reading(locale.text(title), vec![Block::plain(words(locale))]))
    }

    fn notify<W: Into<String>>(&mut self, words: impl Fn(Locale) -> W) {
        self.output.notices.replace(self.context.locale(), words);
    }
}

fn about(locale: Locale, facts: &[Fact]) -> Route {
    let block = |Fact { label, value }: &Fact| {
        let mut block = Block::styled(format!("{}\n", locale.translate(label)), Style::default().bold());
        block.spans.extend(Block::plain(value).spans);
        block
    };
    let prose = facts.iter().map(block).chain([Block::plain(locale.text("about-independent"))]).collect();
    Route::reading(locale.text("about"), prose)
}
