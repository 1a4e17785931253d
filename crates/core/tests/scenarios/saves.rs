//! Saves and settings, as they are found at the next start.

use dm_core::view::Screen;
use serde_json::json;

use crate::harness::*;

/// On the troll's page, having been on the hall's.
fn two_steps_in() -> Home {
    let home = Home::with_game(&cave());
    home.play().steps("1 1");
    home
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
    home.remove("game/game.json");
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
    home.write("game/game.json", include_str!("../../../../tests/fixtures/version-1/game.json"));
    home.write("data/settings.json", include_str!("../../../../tests/fixtures/version-1/settings.json"));
    home.write("data/saves/save.json", include_str!("../../../../tests/fixtures/version-1/save.json"));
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
fn a_bad_value_a_byte_order_mark_or_a_comment_costs_no_other_setting() {
    let json = r#"{"code": 2580, "volume_limit": "50", "typewriter": "brisk", "players": ["A", null], "player": "A",
        "personal": {"A": {"text_size": -1, "undo": true, "hidden_games": ["x"]}}}"#;
    let utf_16: Vec<_> = "\u{feff}".encode_utf16().chain(json.encode_utf16()).flat_map(u16::to_le_bytes).collect();
    let by_hand = format!("// Ours\n{},}}", json.trim_end().strip_suffix('}').unwrap());
    for bytes in [format!("\u{feff}{json}").into_bytes(), utf_16, by_hand.into_bytes()] {
        let home = Home::with_game(&cave());
        home.write("data/settings.json", bytes);
        let settings = home.setup().stored.settings;
        let own = settings.of(Some("A"));
        assert_eq!((settings.code.as_deref(), settings.volume_limit, own.text_size), (Some("2580"), 50, 100));
        assert!(own.undo && own.hidden_games.contains("x") && settings.players == ["A"]);
        assert!(home.play().report().has_notice("settings were damaged"));
    }
}

#[test]
fn the_systems_wish_for_less_motion_is_followed_and_not_stored() {
    let home = Home::with_game(&cave());
    let mut driver = home.play_with(SMALL, |setup| setup.prefers_reduced_motion = true);
    driver.menu(&["Settings", "High contrast"]);
    assert_eq!(driver.row("Reduce motion").value.unwrap(), "On");
    assert!(!home.setup().stored.settings.reduced_motion);
    driver.select(&["Reduce motion"]);
    assert_eq!(driver.row("Reduce motion").value.unwrap(), "Off");
}
