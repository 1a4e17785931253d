//! An appliance's own errands: its test, its About screen, and backups on a stick.

use dm_story::scene::{Block, Style};

use super::Console;
use super::menu::MenuKind;
use super::panels::{Panel, Purpose};
use crate::base::{Fact, StickFile, Upkeep, UpkeepResult};
use crate::messages::{Effect, Job, JobResult};
use crate::wording::upkeep as words;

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
            self.tell(words::NO_STICK, words::PLUG_IN_THE_BACKUP);
        } else {
            self.start_upkeep(Upkeep::FindBackups(sticks));
        }
    }

    /// Writes to the stick that was plugged in last.
    pub(super) fn write_to_the_stick(&mut self, file: StickFile) {
        let Some(stick) = self.library.stick_roots().pop() else {
            return self.tell(words::NO_STICK, words::PLUG_IN_A_STICK);
        };
        self.start_upkeep(Upkeep::Write(stick, file));
        let advice = vec![Block::plain(words::LEAVE_IT_IN)];
        self.panels.open(Panel::reader(Purpose::Waiting, words::WRITING, advice), &mut self.services);
    }

    pub(super) fn upkeep_finished(&mut self, result: JobResult) {
        self.panels.close_all_for(Purpose::Waiting);
        let JobResult::Upkeep(result) = result else { return self.services.notices.replace(words::NO_ANSWER) };
        match result {
            UpkeepResult::Backup { name, zip } => self.import_saves(&name, zip.as_deref().map_err(String::clone)),
            UpkeepResult::Written(Ok(name)) => self.tell(words::WRITTEN, &words::written(&name)),
            UpkeepResult::Written(Err(cause)) => self.tell(words::NOT_WRITTEN, &words::not_written(&cause)),
            // The player has not waited for it, and must not be taken from the page.
            _ if self.visible_session().is_some() => {}
            UpkeepResult::Diagnoses(diagnoses) => self.open_menu(MenuKind::Doctor(diagnoses)),
            UpkeepResult::Facts(facts) => self.show_about(&facts),
            UpkeepResult::Backups(files) if files.is_empty() => self.tell(words::NO_BACKUP, words::WHERE_BACKUPS_ARE),
            UpkeepResult::Backups(files) => self.open_menu(MenuKind::Backups(files)),
        }
    }

    fn show_about(&mut self, facts: &[Fact]) {
        let block = |Fact { label, value }: &Fact| {
            let mut block = Block::styled(format!("{label}\n"), Style::default().bold());
            block.spans.extend(Block::plain(value).spans);
            block
        };
        let prose = facts.iter().map(block).chain([Block::plain(words::INDEPENDENT)]).collect();
        self.panels.open(Panel::reader(Purpose::Reading, words::ABOUT, prose), &mut self.services);
    }

    /// On a screen of its own, or in a notice if the player has gone back to the page.
    fn tell(&mut self, title: &str, text: &str) {
        if self.visible_session().is_some() {
            self.services.notices.replace(text);
        } else {
            self.panels.open(Panel::reader(Purpose::Reading, title, vec![Block::plain(text)]), &mut self.services);
        }
    }
}
