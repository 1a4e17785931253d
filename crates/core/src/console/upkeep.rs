//! An appliance's own errands: its test, its About screen, and backups on a stick.

use dm_story::scene::{Block, Style};

use super::Console;
use super::menu::MenuKind;
use super::panels::{Panel, Purpose};
use crate::base::{Fact, Locale, StickFile, Upkeep, UpkeepResult};
use crate::messages::{Effect, Job, JobResult};

impl Console {
    pub(super) fn start_upkeep(&mut self, upkeep: Upkeep) {
        self.upkeep_jobs.push(self.services.outbox.start(Job::Upkeep(upkeep)));
    }

    /// Gives the zip of the saves to the player, in the way that this host can.
    pub(super) fn hand_over_backup(&mut self, zip: Vec<u8>) {
        if self.services.host.is_appliance() {
            self.write_to_the_stick(StickFile::Backup(zip));
        } else {
            self.services.outbox.push(Effect::OfferBackup(zip));
        }
    }

    pub(super) fn ask_for_a_backup(&mut self) {
        let sticks = self.library.stick_roots();
        if !self.services.host.is_appliance() {
            self.services.outbox.push(Effect::AskForBackup);
        } else if sticks.is_empty() {
            self.tell("no-stick-title", |locale| locale.text("no-stick-to-read"));
        } else {
            self.start_upkeep(Upkeep::FindBackups(sticks));
        }
    }

    /// Writes to the stick that was plugged in last.
    pub(super) fn write_to_the_stick(&mut self, file: StickFile) {
        let Some(stick) = self.library.stick_roots().pop() else {
            return self.tell("no-stick-title", |locale| locale.text("no-stick-to-write"));
        };
        self.start_upkeep(Upkeep::Write(stick, file));
        let locale = self.services.locale();
        let advice = vec![Block::plain(locale.text("writing"))];
        self.panels.open(Panel::reader(Purpose::Waiting, locale.text("writing-title"), advice), &mut self.services);
    }

    pub(super) fn upkeep_finished(&mut self, result: JobResult) {
        self.panels.close_all_for(Purpose::Waiting);
        let JobResult::Upkeep(result) = result else {
            return self.services.notify_now(|locale| locale.text("no-answer"));
        };
        match result {
            UpkeepResult::Backup { name, zip } => self.import_saves(&name, zip.as_deref().map_err(String::clone)),
            UpkeepResult::Written(Ok(name)) => {
                self.tell("written-title", |locale| locale.format("written", &[("file", &name)]))
            }
            UpkeepResult::Written(Err(cause)) => {
                self.tell("not-written-title", |locale| locale.format("not-written", &[("cause", &cause)]))
            }
            // The player has not waited for it, and must not be taken from the page.
            _ if self.visible_session().is_some() => {}
            UpkeepResult::Diagnoses(diagnoses) => self.open_menu(MenuKind::Doctor(diagnoses)),
            UpkeepResult::Facts(facts) => self.show_about(&facts),
            UpkeepResult::Backups(files) if files.is_empty() => {
                self.tell("no-backup-title", |locale| locale.text("no-backup"))
            }
            UpkeepResult::Backups(files) => self.open_menu(MenuKind::Backups(files)),
        }
    }

    fn show_about(&mut self, facts: &[Fact]) {
        let locale = self.services.locale();
        let block = |Fact { label, value }: &Fact| {
            let mut block = Block::styled(format!("{}\n", locale.translate(label)), Style::default().bold());
            block.spans.extend(Block::plain(value).spans);
            block
        };
        let prose = facts.iter().map(block).chain([Block::plain(locale.text("about-independent"))]).collect();
        self.panels.open(Panel::reader(Purpose::Reading, locale.text("about"), prose), &mut self.services);
    }

    /// On a screen of its own, or in a notice if the player has gone back to the page.
    fn tell<W: Into<String>>(&mut self, title: &'static str, words: impl Fn(Locale) -> W) {
        let locale = self.services.locale();
        if self.visible_session().is_some() {
            self.services.notify_now(words);
        } else {
            let panel = Panel::reader(Purpose::Reading, locale.text(title), vec![Block::plain(words(locale))]);
            self.panels.open(panel, &mut self.services);
        }
    }
}
