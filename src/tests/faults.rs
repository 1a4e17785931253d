//! Devices that fail or hang, while the buttons go on answering.

use std::io::{self, ErrorKind};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Sender};

use dm_core::saves::{Generation, Lock, Storage, Store};
use dm_core::view::Screen;

use super::harness::*;
use crate::files::Disk;
use crate::hal::mock::Mock;
use dm_core::Event::{Pressed, Released};
use dm_core::base::Button::{Action, One};

/// The home's disk, on which each write and each sync first does `hinder`.
struct Hindered<F>(Disk, F);

impl<F: FnMut() -> io::Result<()> + Send> Storage for Hindered<F> {
    fn lock(&self, is_urgent: bool) -> Lock {
        self.0.lock(is_urgent)
    }

    fn list(&self, folder: &str) -> Vec<String> {
        self.0.list(folder)
    }

    fn read(&self, file: &str, generation: Generation, limit: usize) -> io::Result<Option<Vec<u8>>> {
        self.0.read(file, generation, limit)
    }

    fn write(&mut self, file: &str, json: &[u8]) -> io::Result<()> {
        self.1().and_then(|()| self.0.write(file, json))
    }

    fn sync(&mut self, file: &str) -> io::Result<()> {
        self.1().and_then(|()| self.0.sync(file))
    }

    fn erase(&mut self, file: &str) -> io::Result<()> {
        self.0.erase(file)
    }
}

fn hindered(home: &Home, hinder: impl FnMut() -> io::Result<()> + Send + 'static) -> Option<Store> {
    Some(Store::new(Box::new(Hindered(Disk::new(home.path("data")), hinder))))
}

/// Each write and each sync waits for leave, until the sender is dropped.
fn on_a_gated_disk(home: &Home) -> (Driver, Sender<()>) {
    let (leave, gate) = mpsc::channel();
    let mut driver = home.play_with(SMALL, |start| {
        start.store = hindered(home, move || gate.recv().or(Ok(())));
        start.setup.loaded_faces = vec![1, 20];
    });
    driver.rig.hardware.skips_waiting = true;
    (driver, leave)
}

/// Lets the disk do one thing, and the loop hear of it.
fn let_through(driver: &mut Driver, leave: &Sender<()>) {
    leave.send(()).unwrap();
    driver.rig.hardware.clock = crate::hal::mock::Clock::Stopped;
    let _ = driver.rig.turn();
}

#[test]
fn a_full_or_read_only_disk_gives_one_notice_and_play_goes_on() {
    for (kind, words) in [(ErrorKind::StorageFull, "full"), (ErrorKind::ReadOnlyFilesystem, "read-only")] {
        let home = Home::with_game(&cave());
        let mut driver = home.play_with(SMALL, |start| {
            start.store = hindered(&home, move || Err(kind.into()));
            start.setup.loaded_faces = vec![20, 1];
        });
        assert!(driver.steps("1").has_notice(words));
        let end = driver.steps("wait:8000 1 roll");
        assert!(end.is_on("gold") && end.notice.is_none());
    }
}

#[test]
fn each_spell_of_failure_has_a_notice_and_a_mark_and_what_was_refused_is_written_afterwards() {
    let home = Home::with_game(&cave());
    let is_full = Arc::new(AtomicBool::new(true));
    let seen = is_full.clone();
    let hinder = move || if seen.load(Ordering::Relaxed) { Err(ErrorKind::StorageFull.into()) } else { Ok(()) };
    let mut driver = home.play_with(SMALL, |start| start.store = hindered(&home, hinder));
    assert!(driver.steps("1 1 wait:8000").unsaved);
    driver.menu(&["Settings", "High contrast"]);
    driver.menu(&["Start over", "Start over"]);
    assert_eq!(driver.menu(&["Bring back an earlier game"]).labels(), ["After 2 steps"]);
    is_full.store(false, Ordering::Relaxed);
    assert!(!driver.menu(&["Resume"]).unsaved);
    is_full.store(true, Ordering::Relaxed);
    assert!(driver.steps("1").has_notice("full"));
    let mut driver = home.play();
    assert!(driver.menu(&["Bring back an earlier game", "After 2 steps"]).is_on("troll"));
    assert!(driver.core().view().skin.high_contrast);
}

#[test]
fn what_the_disk_refused_is_still_there_until_the_console_is_switched_off_and_nothing_is_cleared() {
    let home = Home::with_game(&cave());
    home.play().steps("1");
    let mut driver =
        home.play_with(SMALL, |start| start.store = hindered(&home, || Err(ErrorKind::StorageFull.into())));
    driver.steps("1 wait:8000");
    assert!(driver.menu(&["Library", "The Cave"]).is_on("troll"));
    driver.menu(&["Settings", "Clear all saves", "Clear all"]);
    assert!(driver.pass_the_gate().has_notice("could not be changed"));
    assert_eq!(home.play().page(), "hall");
}

#[test]
fn a_game_begun_afresh_because_the_disk_did_not_answer_sets_the_real_save_aside() {
    let home = Home::with_game(&cave());
    home.play().steps("1 1");
    let start = home.start(Some("game"));
    let mut mock = Mock::new(SMALL);
    let other_program = Disk::new(home.path("data")).lock(false);
    mock.skips_waiting = true;
    let mut driver = drive(mock, start);
    assert!(driver.steps("wait:4500").is_on("mouth"));
    driver.steps("1");
    drop(other_program);
    driver.rig.hardware.skips_waiting = false;
    // The console has given up on the disk, so it waits for nothing until it hears from it again.
    while !driver.menu(&[]).labels().contains(&"Bring back an earlier game") {
        std::thread::yield_now();
    }
    assert!(driver.select(&["Bring back an earlier game", "After 2 steps"]).is_on("troll"));
}

#[test]
fn a_data_folder_that_cannot_be_made_gives_the_notice_too() {
    let home = Home::with_game(&cave());
    home.write("data", "a file, in the folder's place");
    let report = home.play().steps("1");
    assert!(report.is_on("hall") && report.has_notice("cannot be saved"));
}

#[test]
fn a_page_is_not_shown_until_it_is_written_and_does_not_wait_for_the_sync() {
    let home = Home::with_game(&cave());
    let (mut driver, leave) = on_a_gated_disk(&home);
    let frames = driver.rig.hardware.frames_presented;
    driver.send(Pressed(One));
    driver.wait_ms(100);
    assert_eq!(driver.rig.hardware.frames_presented, frames);
    let_through(&mut driver, &leave);
    assert_eq!(driver.rig.hardware.frames_presented, frames + 1);
}

#[test]
fn a_second_press_while_a_slow_save_holds_the_page_takes_nothing_unseen() {
    let home = Home::with_game(&cave());
    let (mut driver, leave) = on_a_gated_disk(&home);
    driver.steps("1 wait:500 1");
    let_through(&mut driver, &leave);
    assert_eq!(driver.page(), "hall");
}

#[test]
fn a_throw_tumbles_while_it_syncs_and_is_not_revealed_before() {
    let home = Home::with_game(&cave());
    home.play().steps("1 1");
    let (mut driver, leave) = on_a_gated_disk(&home);
    for event in [Pressed(Action), Released(Action)] {
        driver.send(event);
    }
    let_through(&mut driver, &leave);
    let frames = driver.rig.hardware.frames_presented;
    assert_eq!(driver.steps("wait:1500 1").stats["health"], 100, "neither time nor a press reveals it");
    assert!(driver.rig.hardware.frames_presented > frames + 10);
    let_through(&mut driver, &leave);
    assert_eq!((driver.screen(), driver.report().stats["health"]), (Screen::Result, 90));
}

#[test]
fn a_disk_that_hangs_is_given_up_on() {
    let home = Home::with_game(&cave());
    let (mut driver, _leave) = on_a_gated_disk(&home);
    assert!(driver.steps("1 wait:3000").has_notice("does not answer"));
    let frames = driver.rig.hardware.frames_presented;
    driver.send(Pressed(One));
    assert_eq!(driver.rig.hardware.frames_presented, frames + 1);
    assert!(driver.steps("wait:300 roll").is_on("hall"));
}

#[test]
fn a_cartridge_that_vanishes_unannounced_plays_on_without_its_media() {
    let home = Home::with_game(&cave());
    home.picture("game/images/troll.png", (8, 8), [255, 0, 0, 255]);
    let mut driver = home.play_rolling(&[20, 1]);
    std::fs::remove_dir_all(home.path("game")).unwrap();
    assert!(driver.steps("1 1").is_on("troll") && driver.pixel(160, 20) != 0xFF0000);
    assert!(driver.steps("roll").is_on("gold"));
}

/// Opening a named pipe blocks until it has a writer, as a read from a dying stick does.
#[cfg(unix)]
#[test]
fn a_cartridge_that_stalls_delays_its_pictures_and_never_a_button() {
    let home = Home::with_game(&cave());
    let picture = "game/images/troll.png";
    home.write(picture, "");
    let mut driver = home.play_with(SMALL, |start| {
        start.store = None;
        start.setup.loaded_faces = vec![20, 1];
    });
    std::fs::remove_file(home.path(picture)).unwrap();
    assert!(std::process::Command::new("mkfifo").arg(home.path(picture)).status().unwrap().success());
    driver.rig.hardware.skips_waiting = true;
    assert!(driver.steps("1 1").is_on("troll") && driver.core().is_waiting(), "the picture has not come");
    assert!(driver.steps("roll").is_on("gold"));
    assert_eq!(driver.steps("hold").screen, Screen::Menu);
}
