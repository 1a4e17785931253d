//! Saves as files, whole and damaged.

use std::fs;
use std::path::PathBuf;

use super::harness::*;

/// On the troll's page, having been on the hall's.
fn two_steps_in() -> Home {
    let home = Home::with_game(&cave());
    home.play().steps("1 1");
    home
}

fn save_file(home: &Home) -> PathBuf {
    let mut files = fs::read_dir(home.path("data/saves")).unwrap().map(|file| file.unwrap().path());
    files.find(|file| file.extension().unwrap() == "json").unwrap()
}

#[test]
fn every_truncation_of_a_save_falls_back_to_the_copy_before_it() {
    let home = two_steps_in();
    let file = save_file(&home);
    let whole = fs::read(save_file(&home)).unwrap();
    for length in 0..whole.len() {
        fs::write(&file, &whole[..length]).unwrap();
        let report = home.play().report();
        assert!(report.is_on("hall") && report.has_notice("damaged"), "cut to {length} bytes");
    }
    home.play().steps("1");
    let report = home.play().report();
    assert!(report.is_on("troll") && report.notice.is_none());
}

#[test]
fn a_write_that_was_cut_short_is_passed_over_and_a_whole_one_is_used() {
    let home = two_steps_in();
    let file = save_file(&home);
    let newest = fs::read(&file).unwrap();
    let older = fs::read(file.with_extension("json.prev")).unwrap();
    fs::write(&file, older).unwrap();
    for (length, page) in [(0, "hall"), (newest.len() / 2, "hall"), (newest.len(), "troll")] {
        fs::write(file.with_extension("json.new"), &newest[..length]).unwrap();
        let report = home.play().report();
        assert!(report.is_on(page) && report.notice.is_none());
    }
}

#[test]
fn a_save_that_cannot_be_read_starts_a_new_game_and_is_left_as_it_is() {
    for spoilt in ["garbage", r#"{"version": 2, "from": "a later release"}"#] {
        let home = two_steps_in();
        let file = save_file(&home);
        for copy in [file.clone(), file.with_extension("json.prev")] {
            fs::write(copy, spoilt).unwrap();
        }
        let mut driver = home.play();
        assert!(driver.report().has_notice("could not be read"));
        driver.steps("1");
        assert_eq!((home.play().page(), fs::read_to_string(file).unwrap().as_str()), ("hall", spoilt));
    }
}

#[test]
fn every_clearing_can_be_brought_back_until_it_is_erased_for_good() {
    let home = two_steps_in();
    let mut driver = home.play();
    driver.menu(&["Players", "New player", "A", "Done", "Go in"]);
    driver.menu(&["Players", "Remove A", "Remove"]);
    assert!(driver.pass_the_gate().has_notice("A is removed"));
    for _ in 0..2 {
        driver.menu(&["Settings", "Clear all saves", "Clear all"]);
        driver.pass_the_gate();
        driver.select(&["Go in"]);
    }
    assert!(driver.menu(&["Settings", "Bring back cleared saves"]).is_on("troll"));
    assert!(driver.menu(&["Settings"]).labels().contains(&"Bring back A"));
    driver.select(&["For grown-ups"]);
    driver.pass_the_gate();
    assert!(driver.select(&["Erase for good", "Cleared saves", "Erase for good"]).has_notice("erased"));
    assert_eq!(fs::read_dir(home.path("data/cleared")).unwrap().count(), 0);
}

#[test]
fn nothing_is_written_beside_the_game() {
    assert_eq!(fs::read_dir(two_steps_in().path("game")).unwrap().count(), 1);
}
