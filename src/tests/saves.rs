use std::fs;
use std::path::PathBuf;

use dm_core::view::Screen;
use serde_json::json;

use super::harness::{Home, SMALL, cave};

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
fn switching_on_offers_continue_or_start_over() {
    let home = two_steps_in();
    let mut driver = home.switch_on();
    assert_eq!(driver.report().labels(), ["Continue", "Start over"]);
    assert_eq!(driver.row("Continue").detail.unwrap(), "A troll.");
    assert!(driver.steps("1").is_on("troll"));
    assert!(home.switch_on().select(&["Start over", "Start over"]).is_on("mouth"));
    assert!(home.switch_on().report().is_on("mouth"));
    assert_eq!(fs::read_dir(home.path("game")).unwrap().count(), 1, "nothing is written beside the game");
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
        for copy in [file.clone(), file.with_extension("json.prev")].iter() {
            fs::write(copy, spoilt).unwrap();
        }
        let mut driver = home.play();
        assert!(driver.report().has_notice("could not be read"));
        driver.steps("1");
        assert_eq!((home.play().page(), fs::read_to_string(file).unwrap().as_str()), ("hall", spoilt));
    }
}

#[test]
fn damaged_settings_stop_nothing() {
    let home = two_steps_in();
    home.write("data/settings.json", "{\"text_size\": ");
    let report = home.play().report();
    assert!(report.is_on("troll") && report.has_notice("settings"));
}

#[test]
fn a_save_follows_its_game_to_another_folder_and_through_edits() {
    let home = two_steps_in();
    let mut edited = cave();
    edited["pages"]["aaa"] = json!({"text": "A new page."});
    edited["pages"]["troll"]["text"] = json!("A larger troll.");
    fs::remove_dir_all(home.path("game")).unwrap();
    home.write("game/moved/game.json", edited.to_string());
    let report = home.play().report();
    assert_eq!((report.text.as_str(), report.items["lamp"], report.notice), ("A larger troll.", 1, None));
}

#[test]
fn a_page_that_is_gone_gives_way_to_the_last_one_visited() {
    let home = two_steps_in();
    home.write("game/game.json", cave().to_string().replace("\"troll\"", "\"ogre\""));
    let report = home.play().report();
    assert!(report.is_on("hall") && report.has_notice("earlier"));
}

#[test]
fn two_editions_whose_pages_have_other_ids_keep_their_own_saves() {
    let home = two_steps_in();
    let other = ["hall", "troll", "gold", "game_over"]
        .iter()
        .fold(cave().to_string(), |game, id| game.replace(&format!("\"{id}\""), &format!("\"other_{id}\"")));
    home.write("game/game.json", other);
    let mut driver = home.play();
    assert!(driver.report().has_notice("starts again") && driver.page() == "mouth");
    driver.steps("1");
    assert_eq!(home.play().page(), "other_hall");
    home.write("game/game.json", cave().to_string());
    assert_eq!(home.play().page(), "troll");
}

/// These files are never to be changed: they stand for what is on players' cards.
#[test]
fn version_1_opens_whole() {
    let home = Home::new();
    home.write("game/game.json", include_str!("../../tests/fixtures/version-1/game.json"));
    home.write("data/settings.json", include_str!("../../tests/fixtures/version-1/settings.json"));
    home.write("data/saves/save.json", include_str!("../../tests/fixtures/version-1/save.json"));
    let mut driver = home.switch_on();
    assert_eq!((driver.screen(), driver.report().text.as_str()), (Screen::Resume, "The Fixture\n\nWelcome back, Ada."));
    let report = driver.select(&["Continue"]);
    assert!(report.is_on("bridge") && report.notice.is_none());
    assert_eq!(
        json!([report.stats, report.items, report.flags]),
        json!([
            {"health": 85, "strength": 2, "luck": 0, "nerve": 4}, {"sword": 1, "coin": 3}, {"paid": true, "password": "heron", "visits": 2}
        ])
    );
    assert_eq!(driver.steps("roll").roll.unwrap().faces, [39]);
    assert_eq!(driver.menu(&["History"]).options.len(), 3);
    driver.steps("a");
    assert_eq!(driver.select(&["Endings"]).labels(), ["Home"]);
    driver.steps("a");
    driver.select(&["Settings"]);
    for (setting, value) in
        [("Text size", "125%"), ("Music and effects", "60%"), ("Typewriter text", "Off"), ("Allow undo", "On")]
    {
        assert_eq!(driver.row(setting).value.unwrap(), value);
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
fn a_bad_value_a_byte_order_mark_or_a_comment_costs_no_other_setting() {
    let json = r#"{"code": 2580, "volume_limit": "50", "typewriter": "brisk", "players": ["A", null], "player": "A",
        "personal": {"A": {"text_size": -1, "undo": true, "hidden_games": ["x"]}}}"#;
    let utf_16: Vec<_> = "\u{feff}".encode_utf16().chain(json.encode_utf16()).flat_map(u16::to_le_bytes).collect();
    let by_hand = format!("// Ours\n{},}}", json.trim_end().strip_suffix('}').unwrap());
    for bytes in [format!("\u{feff}{json}").into_bytes(), utf_16, by_hand.into_bytes()] {
        let home = Home::with_game(&cave());
        home.write("data/settings.json", bytes);
        let settings = home.start(None).setup.stored.settings;
        let own = settings.of(Some("A"));
        assert_eq!((settings.code.as_deref(), settings.volume_limit, own.text_size), (Some("2580"), 50, 100));
        assert!(own.undo && own.hidden_games.contains("x") && settings.players == ["A"]);
        assert!(home.play().report().has_notice("settings were damaged"));
    }
}

#[test]
fn the_systems_wish_for_less_motion_is_followed_and_not_stored() {
    let home = Home::with_game(&cave());
    let mut driver = home.play_with(SMALL, |start| start.setup.prefers_reduced_motion = true);
    driver.menu(&["Settings", "High contrast"]);
    assert_eq!(driver.row("Reduce motion").value.unwrap(), "On");
    assert!(!home.start(None).setup.stored.settings.reduced_motion);
    driver.select(&["Reduce motion"]);
    assert_eq!(driver.row("Reduce motion").value.unwrap(), "Off");
}
