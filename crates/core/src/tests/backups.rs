//! A backup holds everything, is merged whole or not at all, and loosens no rule.

use super::game;
use super::program::{Machine, Program, SharedStorage};
use crate::Event;
use crate::base::{Rotation, Settings};
use crate::saves::Storage;

fn with_settings(adjust: impl FnOnce(&mut Settings)) -> SharedStorage {
    let mut storage = SharedStorage::default();
    let mut settings = Settings::default();
    adjust(&mut settings);
    storage.write("settings.json", &serde_json::to_vec(&settings).unwrap()).unwrap();
    storage
}

/// With so many steps in each of two games.
fn played(storage: &SharedStorage, steps: usize) -> Program {
    let mut program = Program::start(storage, Machine::Browser, &["Ash", "Birch"].map(game));
    if program.offers("Guest") {
        program.pick(&["Guest"]);
    }
    for title in ["Ash", "Birch"] {
        program.open(title);
        program.pick(&vec!["On"; steps]);
    }
    program
}

fn page_in(program: &mut Program, title: &str) -> String {
    program.open(title);
    if program.offers("Continue") {
        program.pick(&["Continue"]);
    }
    program.console.viewer().scene().unwrap().id.clone()
}

#[test]
fn a_backup_holds_the_steps_and_settings_that_the_storage_has_refused() {
    let full = SharedStorage::default();
    full.shared().room = Some(0);
    let mut program = played(&full, 2);
    program.menu(&["Settings", "High contrast"]);
    let mut other = played(&SharedStorage::default(), 0);
    assert!(other.load_backup(&program.download_backup()).contains("2 saves added"));
    assert!(page_in(&mut other, "Birch") == "p2" && other.console.viewer().view().skin.high_contrast);
}

#[test]
fn an_import_that_runs_out_of_room_or_of_power_changes_nothing() {
    let backup = played(&with_settings(|settings| settings.volume = 50), 5).download_backup();
    for limit in 0.. {
        let full = SharedStorage::default();
        let cut = SharedStorage::default();
        let [mut short_of_room, mut short_of_power] = [&full, &cut].map(|storage| played(storage, 1));
        let before = full.shared().files.clone();
        full.shared().room = Some(before.values().map(Vec::len).sum::<usize>() + limit * 1000);
        let is_loaded = short_of_room.load_backup(&backup).contains("is loaded");
        assert_eq!(full.shared().files == before, !is_loaded, "{limit}");

        cut.shared().changes_left = Some(limit);
        short_of_power.load_backup(&backup);
        cut.shared().changes_left = None;
        let mut restarted = played_on(&cut);
        let found = (page_in(&mut restarted, "Ash"), page_in(&mut restarted, "Birch"), cut.settings().volume);
        let is_whole = found == ("p5".into(), "p5".into(), 50);
        assert!(is_whole || found == ("p1".into(), "p1".into(), 100), "{limit}: {found:?}");
        if is_loaded && is_whole {
            return assert!(limit > 3);
        }
    }
}

fn played_on(storage: &SharedStorage) -> Program {
    Program::start(storage, Machine::Browser, &["Ash", "Birch"].map(game))
}

#[test]
fn an_import_joins_each_players_settings_and_leaves_the_consoles_own_rules_as_strict() {
    let theirs = with_settings(|settings| {
        settings.code = Some("1111".into());
        settings.rotation = Some(Rotation::None.turned(1));
        settings.volume_limit = 80;
        for name in ["ada", "Bo"] {
            settings.add_player(name);
        }
        let ada = settings.of_mut(Some("ada"));
        ada.self_voicing = true;
        ada.hidden_games = ["theirs".into()].into();
    });
    let own = with_settings(|settings| {
        settings.volume_limit = 40;
        settings.guest.hidden_games = ["own".into()].into();
        settings.add_player("Ada");
        settings.of_mut(Some("Ada")).text_size = 150;
    });
    played(&own, 1).load_backup(&played(&theirs, 1).download_backup());
    let joined = own.settings();
    assert_eq!((&joined.code, joined.rotation, joined.volume_limit), (&None, None, 40));
    let ada = joined.of(Some("Ada"));
    assert!(joined.players == ["Ada", "Bo"] && ada.self_voicing && ada.text_size == 150);
    assert_eq!([&ada.hidden_games, &joined.of(Some("Bo")).hidden_games].map(|games| games.len()), [2, 1]);
}

#[test]
fn the_page_of_one_game_touches_no_other_games_saves() {
    let storage = SharedStorage::default();
    played(&storage, 2);
    let of_birch =
        || Vec::from_iter(storage.shared().files.clone().into_iter().filter(|(name, _)| name.contains("birch")));
    let before = of_birch();
    let mut page = Program::start(&storage, Machine::PageOfOneGame, &[game("Ash")]);
    assert!(played(&SharedStorage::default(), 0).load_backup(&page.download_backup()).contains("1 save added"));
    page.load_backup(&played(&SharedStorage::default(), 5).download_backup());
    page.menu(&["Players", "Rename Guest"]);
    page.pass_the_gate();
    page.send(Event::Typed("Ada".into()));
    assert_eq!(page_in(&mut page, "Ash"), "p5");
    page.menu(&["Settings", "Clear all saves", "Clear all"]);
    page.pass_the_gate();
    page.menu(&["Settings", "For grown-ups"]);
    page.pass_the_gate();
    page.pick(&["Erase for good"]);
    assert_eq!(page.labels(), ["Download a backup", "Cleared saves"]);
    assert_eq!((page_in(&mut page, "Ash").as_str(), of_birch()), ("p0", before));
}
