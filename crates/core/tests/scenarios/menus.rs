use dm_core::base::Capabilities;
use dm_core::driver::Refusal;
use dm_core::view::Screen;
use serde_json::json;

use crate::harness::*;

#[test]
fn the_inventory_gives_each_items_bonuses() {
    let home = Home::with_game(&cave());
    let mut driver = home.play();
    driver.steps("1");
    driver.menu(&["Inventory"]);
    assert_eq!(driver.row("Lamp").detail.unwrap(), "+2\u{a0}Luck");
    assert!(driver.steps("a pick:1").is_on("hall"));
}

#[test]
fn a_restart_is_asked_twice() {
    let home = Home::with_game(&cave());
    let mut driver = home.play();
    driver.steps("1");
    assert_eq!(driver.menu(&["Start over"]).screen, Screen::Confirm);
    assert!(driver.steps("2 a").is_on("hall"), "the first answer is the harmless one");
    let restarted = driver.menu(&["Start over", "Start over"]);
    assert!(restarted.is_on("mouth") && restarted.items.is_empty());
    assert_eq!(home.play().page(), "mouth");
}

#[test]
fn the_history_has_the_pages_read_and_the_choices_made() {
    let home = Home::with_game(&cave());
    let mut driver = home.play_rolling(&[3, 9]);
    driver.steps("1 1 roll");
    assert_eq!(driver.menu(&["History"]).labels(), ["Rolled 3 against 9: failure", "On", "Go in"]);
    assert!(driver.select(&["Go in"]).text.contains("A cave."));
}

#[test]
fn undo_is_off_until_it_is_allowed_and_then_winds_the_dice_back() {
    let home = Home::with_game(&cave());
    let mut driver = home.play();
    let first = driver.steps("1 1 roll").roll;
    assert!(!driver.menu(&[]).labels().contains(&"Undo the last step"));
    driver.select(&["Settings", "Allow undo"]);
    driver.steps("a");
    assert!(driver.select(&["Undo the last step"]).is_on("troll"));
    assert_eq!(driver.steps("roll").roll, first);
}

#[test]
fn endings_stay_found_and_the_library_counts_them() {
    let home = Home::with_game(&cave());
    let mut driver = home.play_rolling(&[20, 1]);
    assert_eq!(driver.menu(&["Endings"]).labels(), ["Not found yet"]);
    driver.steps("a a 1 1 roll");
    let mut driver = home.play();
    driver.steps("1");
    assert!(driver.menu(&["Endings", "Rich"]).text.contains("Gold."));
    driver.menu(&["Library"]);
    let row = driver.row("The Cave");
    assert_eq!(row.detail.unwrap().replace('\u{a0}', " "), "5 pages · about 1 min · 1 of 1 ending");
    assert_eq!(row.value.as_deref(), Some("Resume"));
}

#[test]
fn each_player_has_a_name_spelt_on_four_buttons_and_their_own_saves() {
    let home = Home::with_game(&cave());
    let mut driver = home.play();
    driver.steps("1");
    driver.menu(&["Players", "New player", "A", "D", "X", "Delete"]);
    assert!(driver.select(&["A", "Done"]).is_on("mouth"));
    driver.steps("1 1");

    let mut driver = home.play();
    assert_eq!(driver.page(), "troll");
    assert_eq!(driver.menu(&["Players"]).labels(), ["Guest", "Ada", "New player", "Rename Ada", "Remove Ada"]);
    assert!(driver.select(&["Guest"]).is_on("hall"));
    driver.menu(&["Players", "Ada"]);
    driver.menu(&["Players", "Remove Ada", "Remove"]);
    assert!(driver.pass_the_gate().is_on("hall"));
    assert_eq!(home.play().menu(&["Players"]).labels(), ["Guest", "New player", "Rename Guest", "Bring back Ada"]);
}

#[test]
fn clearing_all_saves_is_asked_twice_and_lasts() {
    let home = Home::with_game(&cave());
    let mut driver = home.play();
    driver.steps("1");
    driver.menu(&["Settings", "Clear all saves", "Keep them"]);
    assert_eq!(home.play().page(), "hall");
    driver.select(&["Clear all saves", "Clear all"]);
    assert!(driver.pass_the_gate().is_on("mouth"));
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
        ("Second chances", "Off"),
    ];
    let home = Home::with_game(&cave());
    let mut driver = home.play();
    driver.menu(&["Settings"]);
    for (setting, value) in changes {
        assert_ne!(driver.row(setting).value.unwrap(), value);
        if driver.select(&[setting]).text == setting {
            driver.select(&[value]);
        }
    }
    let mut driver = home.play();
    driver.menu(&["Settings"]);
    for (setting, value) in changes.iter() {
        assert_eq!(driver.row(setting).value.unwrap(), *value, "{setting}");
    }
}

#[test]
fn a_story_gives_its_warnings_and_asks_for_a_name_before_a_fresh_start_only() {
    let home = Home::with_game(&json!({
        "meta": {"id": "tale", "title": "Tale", "version": "1", "author": "Anon", "start_node": "a",
                 "warnings": ["Spiders"], "name_prompt": "Who goes there?", "name_default": "Robin"},
        "nodes": {"a": {"text": "Hello, {player_name}.", "choices": [{"label": "Stay", "next": "a"}]}}
    }));
    let mut driver = home.switch_on();
    assert_eq!(driver.report().labels(), ["Play it", "Choose another story"]);
    assert!(driver.screen() == Screen::Warnings && driver.report().text.contains("Contains: Spiders."));
    let prompt = driver.select(&["Play it"]);
    assert!(prompt.text.contains("Who goes there?") && prompt.labels() == ["Robin", "Spell a name"]);
    assert_eq!(driver.select(&["Spell a name", "J", "O", "Done"]).text, "Hello, Jo.");
    driver.steps("1");
    assert_eq!(home.switch_on().select(&["Continue"]).text, "Hello, Jo.");
    assert_eq!(home.switch_on().select(&["Start over", "Start over", "Play it", "Robin"]).text, "Hello, Robin.");
}

fn ids(report: Report) -> Vec<String> {
    report.options.into_iter().map(|option| option.id.unwrap()).collect()
}

#[test]
fn the_rows_have_the_same_ids_and_order_on_every_host_and_in_every_language() {
    let everywhere =
        ["resume", "read-again", "inventory", "history", "endings", "library", "players", "settings", "start-over"];
    let terminal = Capabilities { quit: true, ..Capabilities::NONE };
    for (capabilities, language, its_own) in [
        (Capabilities::PLAYER, "en", &["bedtime", "volume"][..]),
        (Capabilities::APPLIANCE, "sv", &["bedtime", "volume", "test", "power-off"]),
        (terminal, "de", &["quit"]),
    ] {
        let home = Home::with_game(&cave());
        home.settle_on(|settings| settings.language = Some(language.into()));
        let mut driver = home.play_with(SMALL, |setup| setup.capabilities = capabilities);
        let (shared, own): (Vec<_>, Vec<_>) =
            ids(driver.steps("hold")).into_iter().partition(|id| everywhere.contains(&&**id));
        assert_eq!(shared, everywhere);
        assert_eq!(own, its_own);
        let settings = ids(driver.steps("pick:settings"));
        assert_eq!([&settings[0], settings.last().unwrap()], ["language", "clear-saves"]);
    }
}

#[test]
fn an_id_that_the_screen_lacks_is_refused_with_those_that_it_has() {
    let mut driver = Home::with_game(&cave()).play();
    driver.steps("hold pick:start-over");
    let refusal = driver.take(&"pick:settings".parse().unwrap()).unwrap_err();
    assert_eq!(refusal, Refusal::NotAllowed("the screen has no such row; it has no, yes".into()));
}

#[test]
fn a_host_with_no_buttons_names_none() {
    let home = Home::with_game(&cave());
    home.settle_on(|settings| settings.guest.self_voicing = true);
    let mut driver = home.play_with(SMALL, |setup| {
        setup.capabilities.buttons = false;
        setup.skips_opening = false;
    });
    assert_eq!(driver.core().view().bar.aside, None);
    let page = driver.steps("wait:2000").said();
    assert!(page.contains("Option 1: Go in. Option 2 is locked:") && !page.contains("Button"), "{page}");
    assert_eq!(driver.steps("hold").said(), "The Cave. Back. Resume.");
    assert_eq!(driver.steps("pick:volume").text, "Volume");
}
