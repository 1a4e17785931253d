use serde_json::json;

use super::harness::{Home, cave};
use crate::console::Screen;

#[test]
fn the_inventory_gives_each_items_bonuses() {
    let home = Home::with_game(&cave());
    let mut rig = home.play();
    rig.steps("1");
    rig.menu(&["Inventory"]);
    assert_eq!(rig.row("Lamp").detail.unwrap(), "+2\u{a0}Luck");
    assert!(rig.steps("a pick:1").is_on("hall"));
}

#[test]
fn a_restart_is_asked_twice() {
    let home = Home::with_game(&cave());
    let mut rig = home.play();
    rig.steps("1");
    assert_eq!(rig.menu(&["Start over"]).screen, Screen::Confirm);
    assert!(rig.steps("2 a").is_on("hall"), "the cursor starts on the harmless answer");
    let restarted = rig.menu(&["Start over", "Start over"]);
    assert!(restarted.is_on("mouth") && restarted.items.is_empty());
    assert_eq!(home.play().page(), "mouth");
}

#[test]
fn the_history_has_the_pages_read_and_the_choices_made() {
    let home = Home::with_game(&cave());
    let mut rig = home.play_rolling(&[3, 9]);
    rig.steps("1 1 roll");
    assert_eq!(rig.menu(&["History"]).labels(), ["Rolled 3 against 9: failure", "On", "Go in"]);
    assert!(rig.select(&["Go in"]).text.contains("A cave."));
}

#[test]
fn undo_is_off_until_it_is_allowed_and_then_winds_the_dice_back() {
    let home = Home::with_game(&cave());
    let mut rig = home.play();
    let first = rig.steps("1 1 roll").roll;
    assert!(!rig.menu(&[]).labels().contains(&"Undo the last step"));
    rig.select(&["Settings", "Allow undo"]);
    rig.steps("a");
    assert!(rig.select(&["Undo the last step"]).is_on("troll"));
    assert_eq!(rig.steps("roll").roll, first);
}

#[test]
fn endings_stay_found_and_the_library_counts_them() {
    let home = Home::with_game(&cave());
    let mut rig = home.play_rolling(&[20, 1]);
    assert_eq!(rig.menu(&["Endings"]).labels(), ["Not found yet"]);
    rig.steps("a a 1 1 roll");
    let mut rig = home.play();
    rig.steps("1");
    assert!(rig.menu(&["Endings", "Rich"]).text.contains("Gold."));
    rig.menu(&["Library"]);
    let row = rig.row("The Cave");
    assert_eq!(row.detail.unwrap().replace('\u{a0}', " "), "5 pages · about 1 min · 1 of 1 ending");
    assert_eq!(row.value.as_deref(), Some("Resume"));
}

#[test]
fn each_player_has_a_name_spelt_on_four_buttons_and_their_own_saves() {
    let home = Home::with_game(&cave());
    let mut rig = home.play();
    rig.steps("1");
    rig.menu(&["Players", "New player", "A", "D", "X"]);
    rig.steps("a");
    assert!(rig.select(&["A", "Done"]).is_on("mouth"));
    rig.steps("1 1");

    let mut rig = home.play();
    assert_eq!(rig.page(), "troll");
    assert_eq!(rig.menu(&["Players"]).labels(), ["Guest", "Ada", "New player", "Remove Ada"]);
    assert!(rig.select(&["Guest"]).is_on("hall"));
    rig.menu(&["Players", "Ada"]);
    rig.menu(&["Players", "Remove Ada", "Remove"]);
    assert!(rig.pass_the_gate().is_on("hall"));
    assert_eq!(home.play().menu(&["Players"]).labels(), ["Guest", "New player", "Bring back Ada"]);
}

#[test]
fn clearing_all_saves_is_asked_twice_and_lasts() {
    let home = Home::with_game(&cave());
    let mut rig = home.play();
    rig.steps("1");
    rig.menu(&["Settings", "Clear all saves", "Keep them"]);
    assert_eq!(home.play().page(), "hall");
    rig.select(&["Clear all saves", "Clear all"]);
    assert!(rig.pass_the_gate().is_on("mouth"));
    assert_eq!(home.play().page(), "mouth");
}

#[test]
fn every_setting_is_kept_across_a_restart() {
    let changes = [
        ("Read aloud", "On"),
        ("Text size", "200%"),
        ("High contrast", "On"),
        ("Narration volume", "40%"),
        ("Music and effects", "Off"),
        ("Light brightness", "20%"),
        ("Reduce motion", "On"),
        ("Typewriter text", "Fast"),
        ("Show the chance", "Off"),
        ("Allow undo", "On"),
        ("Dim when idle", "Never"),
    ];
    let home = Home::with_game(&cave());
    let mut rig = home.play();
    rig.menu(&["Settings"]);
    for (setting, value) in changes {
        assert_ne!(rig.row(setting).value.unwrap(), value);
        if rig.select(&[setting]).text == setting {
            rig.select(&[value]);
        }
    }
    let mut rig = home.play();
    rig.menu(&["Settings"]);
    changes.iter().for_each(|(setting, value)| assert_eq!(rig.row(setting).value.unwrap(), *value, "{setting}"));
}

#[test]
fn a_story_gives_its_warnings_and_asks_for_a_name_before_a_fresh_start_only() {
    let home = Home::with_game(&json!({
        "meta": {"id": "tale", "title": "Tale", "version": "1", "author": "Anon", "start_node": "a",
                 "warnings": ["Spiders"], "name_prompt": "Who goes there?", "name_default": "Robin"},
        "nodes": {"a": {"text": "Hello, {player_name}.", "choices": [{"label": "Stay", "next": "a"}]}}
    }));
    let mut rig = home.switch_on();
    assert!(rig.screen() == Screen::Warnings && rig.row("Spiders").has_warning);
    let prompt = rig.select(&["Play it"]);
    assert!(prompt.text.contains("Who goes there?") && prompt.labels() == ["Robin", "Spell a name"]);
    assert_eq!(rig.select(&["Spell a name", "J", "O", "Done"]).text, "Hello, Jo.");
    rig.steps("1");
    assert_eq!(home.switch_on().select(&["Continue"]).text, "Hello, Jo.");
    assert_eq!(home.switch_on().select(&["Start over", "Start over", "Play it", "Robin"]).text, "Hello, Robin.");
}
