//! An appliance's own errands: backups and reports on a stick, and the About screen.

use dm_core::Event;
use dm_core::view::Screen;

use super::harness::*;

const BACK_UP: [&str; 2] = ["Settings", "Back up to a stick"];

fn restore(driver: &mut Driver) -> Report {
    driver.menu(&["Settings", "Restore from a stick"]);
    driver.pass_the_gate()
}

/// In the hall of the cave, which is on a stick, with large text.
fn played(home: &Home) -> Driver {
    home.settle_on(|settings| settings.guest.text_size = 125);
    let mut driver = home.appliance();
    driver.insert(home.path("game"));
    assert!(driver.steps("1").is_on("hall"));
    driver
}

#[test]
fn a_backup_on_a_stick_brings_the_place_and_the_settings_to_another_console() {
    let home = Home::with_game(&cave());
    let fresh = Home::new();
    let mut driver = played(&home);
    assert!(driver.menu(&BACK_UP).text.contains("dm-console-backup-1.zip"));
    assert_eq!(driver.steps("a").screen, Screen::Settings);
    assert!(driver.select(&BACK_UP[1..]).text.contains("dm-console-backup-2.zip"));

    let mut other = fresh.appliance();
    other.insert(home.path("game"));
    assert_eq!(restore(&mut other).labels(), ["dm-console-backup-2.zip", "dm-console-backup-1.zip"]);
    assert_eq!(other.row("dm-console-backup-2.zip").detail.unwrap(), "1 save");
    assert!(other.steps("2").has_notice("The backup is loaded"));
    assert!(other.select(&["Continue"]).is_on("hall"));
    other.menu(&["Settings"]);
    assert_eq!(other.row("Text size").value.unwrap(), "125%");
}

#[test]
fn a_renamed_backup_is_found_a_cut_off_one_is_named_and_other_zips_are_passed_over() {
    let home = Home::with_game(&cave());
    let mut driver = played(&home);
    driver.menu(&BACK_UP);
    let zip = std::fs::read(home.path("game/dm-console-backup-1.zip")).unwrap();
    home.write("game/dm-console-backup-1.zip", &zip[..zip.len() / 2]);
    home.write("game/Holiday.ZIP", &zip);
    home.write("game/._Holiday.ZIP", &zip);
    home.write("game/photos.zip", "PK");
    assert_eq!(restore(&mut driver).labels(), ["dm-console-backup-1.zip", "Holiday.ZIP"]);
    assert!(driver.steps("2").text.contains("cut off"));
    std::fs::remove_file(home.path("game/Holiday.ZIP")).unwrap();
    driver.steps("a");
    assert!(driver.select(&["Holiday.ZIP"]).has_notice("nothing has changed"));
}

#[test]
fn with_no_stick_no_backup_or_a_stick_that_cannot_be_written_it_says_so() {
    let home = Home::new();
    let mut driver = home.appliance();
    assert!(driver.menu(&BACK_UP).text.contains("Plug in a USB stick"));
    assert!(restore(&mut driver).text.contains("Plug in the USB stick"));
    driver.send(Event::StickInserted(home.path("no such folder")));
    assert!(restore(&mut driver).text.contains("There is no backup"));
    assert!(driver.menu(&BACK_UP).text.contains("could not be written"));
}

#[test]
fn the_about_screen_and_a_report_say_what_the_console_is() {
    let home = Home::with_game(&cave());
    let mut driver = played(&home);
    assert!(driver.menu(&["Settings", "About this console"]).text.contains("Board\nA mock"));
    assert!(driver.menu(&["Test the console", "Save a report to a stick"]).text.contains("dm-console-report-1.txt"));
    let report = std::fs::read_to_string(home.path("game/dm-console-report-1.txt")).unwrap();
    assert!(report.contains("Board: A mock") && report.contains("ok     Display: A mock panel"), "{report}");
}
