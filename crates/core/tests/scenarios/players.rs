//! Several children on one console.

use dm_core::base::{Button, Rotation};
use dm_core::view::Screen;
use dm_core::{Event, Mounting};

use crate::harness::*;

const UPRIGHT: Mounting = Mounting::Configured(Rotation::None);

#[test]
fn a_name_with_an_accent_takes_fewer_than_twenty_five_presses() {
    let home = Home::with_game(&cave());
    let mut driver = home.play();
    driver.menu(&["Players", "New player"]);
    let presses = "1 1 3  1 3 2  2 1 3  2 2 3  1 2 2  3 3 3 3 1  a";
    assert!(presses.split_whitespace().count() < 25 && driver.steps(presses).is_on("mouth"));
    assert_eq!(driver.core().view().player.unwrap(), "Chloé");
}

#[test]
fn a_keyboard_types_a_name_and_its_letters_do_nothing_elsewhere() {
    let home = Home::with_game(&cave());
    let mut driver = home.play();
    driver.send(Event::Letter('x'));
    driver.menu(&["Players", "New player"]);
    for letter in "zoëx".chars() {
        driver.send(Event::Letter(letter));
    }
    driver.send(Event::Erase);
    driver.tap(Button::Action);
    assert_eq!(driver.core().view().player.unwrap(), "Zoë");
}

#[test]
fn with_more_than_one_player_it_asks_who_is_playing_even_with_a_stick_in() {
    let home = Home::with_game(&cave());
    home.play().menu(&["Players", "New player", "A", "Done", "Go in"]);
    assert_eq!(home.appliance(UPRIGHT).screen(), Screen::Library);
    home.play().menu(&["Players", "New player", "B", "Done"]);
    let mut driver = home.appliance(UPRIGHT);
    assert_eq!(driver.insert(home.path("game")).labels(), ["A", "B"]);
    assert!(driver.steps("1 1").is_on("hall"));
}

#[test]
fn text_size_contrast_the_voice_and_undo_belong_to_the_player() {
    let own = ["Read aloud", "High contrast", "Allow undo"];
    let home = Home::with_game(&cave());
    let mut driver = home.play();
    driver.menu(&["Players", "New player", "A", "Done"]);
    driver.menu(&["Settings", "Text size", "150%"]);
    driver.select(&own);
    for (player, size, switch) in [("Guest", "100%", "Off"), ("A", "150%", "On")] {
        home.play().menu(&["Players", player]);
        let mut driver = home.play();
        driver.menu(&["Settings"]);
        assert_eq!(driver.row("Text size").value.unwrap(), size);
        for setting in own {
            assert_eq!(driver.row(setting).value.unwrap(), switch);
        }
    }
}

#[test]
fn a_renamed_player_keeps_their_place_and_settings_and_cannot_take_anothers_name() {
    let home = Home::with_game(&cave());
    let mut driver = home.play();
    driver.menu(&["Players", "New player", "A", "Done"]);
    driver.menu(&["Players", "New player", "B", "Done", "Go in"]);
    driver.menu(&["Settings", "High contrast"]);
    driver.menu(&["Players", "Rename B"]);
    driver.pass_the_gate();
    assert!(driver.select(&["A", "Done"]).has_notice("already"));
    assert!(driver.select(&["Delete", "C", "Done"]).is_on("hall"));
    let mut driver = home.play();
    assert!(driver.page() == "hall" && driver.core().view().skin.high_contrast);
    assert_eq!(driver.menu(&["Players"]).labels()[..4], ["Guest", "A", "C", "New player"]);
}

#[test]
fn a_new_player_cannot_have_anothers_name_in_any_case_or_form() {
    let home = Home::with_game(&cave());
    home.settle_on(|settings| settings.add_player("Zoë"));
    let mut driver = home.play();
    driver.menu(&["Players", "New player"]);
    for name in ["ZOË", "zoe\u{308}", "guest"] {
        driver.send(Event::Typed(name.into()));
        assert!(driver.report().has_notice("already a player") && driver.screen() == Screen::Name, "{name}");
    }
}

#[test]
fn a_removed_player_takes_their_settings_along_and_comes_back_beside_a_namesake() {
    let home = Home::with_game(&cave());
    let mut driver = home.play();
    driver.menu(&["Players", "New player", "A", "Done", "Go in"]);
    driver.menu(&["Settings", "High contrast"]);
    driver.menu(&["Players", "Remove A", "Remove"]);
    driver.pass_the_gate();
    assert!(!String::from_utf8(home.contents("data/settings.json").unwrap()).unwrap().contains("\"A\""));
    assert!(driver.menu(&["Players", "New player", "A", "Done"]).is_on("mouth"));
    assert!(!driver.core().view().skin.high_contrast);
    assert!(driver.menu(&["Players", "Bring back A"]).has_notice("A 2 is back"));
    assert!(driver.menu(&["Players", "A 2"]).is_on("hall") && driver.core().view().skin.high_contrast);
}
