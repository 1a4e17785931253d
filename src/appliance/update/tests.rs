//! Updates between folders that stand for a card's partitions, with real packages.

use std::panic::{AssertUnwindSafe, catch_unwind};

use tempfile::TempDir;

use super::*;
use crate::appliance::run as system;

#[derive(Clone, Copy, PartialEq)]
enum Fate {
    Works,
    DoesNotComeUp,
    PowerIsCutOnTrial,
    HasNoDisplay,
    CardIsDamaged,
}

struct Card {
    home: TempDir,
    folders: Folders,
    fate: Fate,
    shown: Vec<String>,
    /// The contents of each program that the service was started with.
    started: Vec<String>,
}

impl Card {
    fn new() -> Self {
        let home = TempDir::new().unwrap();
        let [packages, firmware, run] = ["boot", "firmware", "run"].map(|name| home.path().join(name));
        for folder in [&packages, &firmware, &run] {
            fs::create_dir(folder).unwrap();
        }
        Self { home, folders: Folders { packages, firmware, run }, fate: Fate::Works, shown: vec![], started: vec![] }
    }

    /// The program in it is its version, and then enough to be worth cutting off.
    fn copy_package(&self, file: &str, name: &str, version: &str) -> PathBuf {
        let script = r#"cd "$(mktemp -d -p "$0")" && mkdir -p DEBIAN usr/bin usr/share/dm-console && chmod 755 DEBIAN &&
            printf 'Package: %s\nVersion: %s\nArchitecture: arm64\nMaintainer: x\nDescription: x\n' $2 $3 >DEBIAN/control &&
            { echo $3; seq 9999; } >usr/bin/dm-console && sha256sum usr/bin/dm-console >usr/share/dm-console/program.sha256 &&
            dpkg-deb -Znone --root-owner-group --build . "$1""#;
        let path = self.folders.packages.join(file);
        system("sh", ["-c", script, self.home.path().to_str().unwrap(), path.to_str().unwrap(), name, version])
            .unwrap();
        path
    }

    fn start_the_service(&mut self) {
        let found = [&self.folders.run, &self.folders.firmware].map(|folder| fs::read_to_string(folder.join(PROGRAM)));
        let program = found.into_iter().flatten().next().unwrap_or("the card's own".into());
        self.started.push(program.lines().next().unwrap().to_owned());
    }

    /// Gives the program that is left running, and the text of the news.
    fn boot(&mut self, fate: Fate) -> (String, String) {
        let Folders { packages, firmware, run: memory } = &self.folders;
        fs::remove_dir_all(memory).and_then(|()| fs::create_dir(memory)).unwrap();
        let folders = Folders { packages: packages.clone(), firmware: firmware.clone(), run: memory.clone() };
        self.fate = fate;
        self.shown = vec![];
        self.started = vec![];
        let _ = catch_unwind(AssertUnwindSafe(|| run(&folders, self)));
        if self.started.is_empty() {
            self.start_the_service();
        }
        (self.started.last().unwrap().clone(), fs::read_to_string(folders.run.join(NEWS)).unwrap_or_default())
    }

    fn assert_boots(&mut self, fate: Fate, program: &str, words: &str) {
        let (running, news) = self.boot(fate);
        assert!(running == program && news.contains(words) && news.is_empty() == words.is_empty(), "{running}: {news}");
    }

    /// On version 2, with that package still on the card.
    fn updated() -> Self {
        let mut card = Self::new();
        card.copy_package("a.deb", "dm-console", "2");
        card.assert_boots(Fate::Works, "2", "Version 2 is installed");
        card
    }
}

impl Machine for Card {
    fn unlock(&mut self) -> Result<()> {
        anyhow::ensure!(self.fate != Fate::CardIsDamaged);
        Ok(())
    }

    fn show(&mut self, news: &News) -> Result<()> {
        anyhow::ensure!(self.fate != Fate::HasNoDisplay);
        self.shown.push(news.title.clone());
        Ok(())
    }

    fn try_the_console(&mut self) -> bool {
        self.start_the_service();
        assert!(self.fate != Fate::PowerIsCutOnTrial, "the power is cut");
        self.fate == Fate::Works
    }

    fn restart_the_console(&mut self) -> Result<()> {
        self.start_the_service();
        Ok(())
    }
}

#[test]
fn a_package_is_installed_once_and_stays_when_it_is_deleted() {
    let mut card = Card::updated();
    assert_eq!(card.shown, ["Updating"]);
    card.assert_boots(Fate::CardIsDamaged, "2", "");
    assert!(card.shown.is_empty() && card.folders.run.join(LAST_UPDATE).exists());
    fs::remove_file(card.folders.packages.join("a.deb")).unwrap();
    card.assert_boots(Fate::Works, "2", "");
    assert_eq!(card.folders.firmware.read_dir().unwrap().count(), 2, "only the program and the record are left");
}

#[test]
fn only_the_newest_of_several_is_tried_and_a_macs_companion_is_not_one() {
    let mut card = Card::new();
    card.copy_package("dm-console_2_arm64.deb", "dm-console", "2");
    card.copy_package("dm-console_3_arm64 (1).DEB", "dm-console", "3");
    fs::write(card.folders.packages.join("._dm-console_3_arm64 (1).DEB"), "Mac OS X").unwrap();
    card.assert_boots(Fate::Works, "3", "Version 3");
    card.assert_boots(Fate::Works, "3", "");
}

#[test]
fn a_file_that_is_cut_off_or_changed_is_refused_and_a_good_copy_is_then_taken() {
    let mut card = Card::updated();
    let path = card.copy_package("b.deb", "dm-console", "3");
    let whole = fs::read(&path).unwrap();
    let mut changed = whole.clone();
    changed[whole.len() / 2] ^= 1;
    for bytes in [&[][..], &whole[..100], &whole[..whole.len() / 2], &changed] {
        fs::write(&path, bytes).unwrap();
        card.assert_boots(Fate::Works, "2", "The file b.deb is cut off or damaged");
        card.assert_boots(Fate::Works, "2", "");
    }
    fs::remove_file(path).unwrap();
    card.copy_package("c.deb", "dm-console", "3");
    card.assert_boots(Fate::Works, "3", "Version 3");
}

#[test]
fn another_programs_package_is_refused() {
    let mut card = Card::updated();
    card.copy_package("b.deb", "other", "3");
    card.assert_boots(Fate::Works, "2", "is not dm-console");
}

#[test]
fn a_firmware_that_does_not_come_up_gives_way_to_the_one_before_it() {
    let mut card = Card::updated();
    card.copy_package("b.deb", "dm-console", "3");
    card.assert_boots(Fate::DoesNotComeUp, "2", "Version 3 did not start");
    assert_eq!(card.started, ["3", "2"]);
    card.assert_boots(Fate::Works, "2", "");
}

#[test]
fn after_a_power_cut_the_old_firmware_runs_and_the_start_after_that_tries_again() {
    let mut card = Card::updated();
    card.copy_package("b.deb", "dm-console", "3");
    card.boot(Fate::PowerIsCutOnTrial);
    card.assert_boots(Fate::Works, "2", "The power went off");
    card.assert_boots(Fate::Works, "3", "Version 3 is installed");
}

#[test]
fn a_power_cut_is_not_held_against_another_package() {
    let mut card = Card::updated();
    let first = card.copy_package("b.deb", "dm-console", "3");
    card.boot(Fate::PowerIsCutOnTrial);
    fs::remove_file(first).unwrap();
    card.copy_package("c.deb", "dm-console", "4");
    card.assert_boots(Fate::Works, "4", "Version 4 is installed");
}

#[test]
fn a_power_cut_just_after_the_rename_counts_as_done() {
    let mut card = Card::updated();
    card.copy_package("b.deb", "dm-console", "3");
    card.boot(Fate::PowerIsCutOnTrial);
    fs::rename(card.folders.firmware.join(PROGRAM_ON_TRIAL), card.folders.firmware.join(PROGRAM)).unwrap();
    card.assert_boots(Fate::Works, "3", "Version 3 is installed");
    card.assert_boots(Fate::Works, "3", "");
}

#[test]
fn a_package_is_not_blamed_for_a_missing_display_or_a_damaged_card() {
    let mut card = Card::new();
    card.copy_package("a.deb", "dm-console", "2");
    card.assert_boots(Fate::HasNoDisplay, "the card's own", "");
    card.assert_boots(Fate::CardIsDamaged, "the card's own", "make a new card");
    card.assert_boots(Fate::Works, "2", "Version 2");
}
