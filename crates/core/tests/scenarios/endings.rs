//! How a story closes, and the second chance after a death.

use dm_core::view::{Body, PagePart, Screen};
use serde_json::{Value, json};

use crate::harness::*;

fn part(driver: &Driver) -> PagePart {
    let Body::Page(page) = driver.core().view().body else { panic!("no page is showing") };
    page.part
}

/// Five pages in a row, and then a fight that is fatal to lose.
fn road(has_an_inn: bool) -> Value {
    let mut game = json!({"start_page": "p0", "pages": {
        "p5": {"text": "A giant.", "action": {"type": "combat", "enemy_damage": 100, "success_page": "won", "failure_page": "p4"}},
        "won": {"text": "[ENDING: Tall]"},
        "game_over": {"text": "Dark.", "choices": [{"text": "From the top", "target": "p0"}]}
    }});
    for at in 0..5 {
        game["pages"][format!("p{at}")] =
            json!({"text": format!("Mile {at}."), "choices": [{"text": "On", "target": format!("p{}", at + 1)}]});
    }
    if has_an_inn {
        game["pages"]["p1"]["page_type"] = json!("sanctuary");
        game["pages"]["p1"]["display_name"] = json!("The Inn");
    }
    game
}

fn die(home: &Home) -> Driver {
    let mut driver = home.play_rolling(&[1, 20]);
    assert!(driver.steps("1 1 1 1 1 roll").is_on("game_over"));
    driver
}

#[test]
fn an_ending_shows_its_picture_then_its_text_and_then_a_card_that_counts_it() {
    let home = Home::with_game(&cave());
    home.picture("game/images/gold.png", (8, 8), [255, 0, 0, 255]);
    let mut driver = home.play_rolling(&[20, 1]);
    assert_eq!(driver.steps("1 1 roll").labels(), ["Play again", "Library", "Read your story"]);
    assert_eq!((part(&driver), driver.pixel(160, 300)), (PagePart::Picture, 0xFF0000));
    assert_eq!((driver.steps("1").action.as_str(), part(&driver)), ("Finish", PagePart::Text));
    driver.steps("a");
    let Body::Page(page) = driver.core().view().body else { panic!("no page is showing") };
    let card = page.closing_card.unwrap();
    assert_eq!(
        (card.title.as_str(), card.tally.as_deref()),
        ("Rich", Some("A new ending! You have found 1 of 1 ending."))
    );
    assert_eq!(driver.steps("3").labels(), ["A cave.", "A hall.", "A troll."]);
    driver.menu(&["Endings"]);
    assert!(driver.row("Rich").picture.is_some());
    driver.menu(&["Resume"]);
    assert!(driver.steps("1").is_on("mouth"));
}

#[test]
fn no_one_button_pressed_again_and_again_restarts_a_finished_game() {
    for button in ["1", "2", "3", "a"] {
        let home = Home::with_game(&cave());
        let mut driver = home.play_rolling(&[20, 1]);
        driver.steps("1 1 roll");
        for _ in 0..9 {
            assert_eq!(driver.steps(button).page.as_deref(), Some("gold"), "{button}");
        }
    }
}

#[test]
fn a_second_chance_follows_the_authors_options_and_goes_back_to_the_last_sanctuary() {
    let home = Home::with_game(&road(true));
    let mut driver = die(&home);
    assert_eq!(driver.report().labels(), ["From the top", "Try again from The Inn", "Library"]);
    let again = driver.steps("pick:2");
    assert!(again.is_on("p1") && again.stats["health"] == 100);
    assert_eq!(home.play().page(), "p1");
}

#[test]
fn with_no_sanctuary_it_goes_back_a_few_choices_and_the_dice_are_fresh() {
    let mut game = road(false);
    game["pages"]["p5"]["action"]["enemy_bonus"] = json!(100);
    let home = Home::with_game(&game);
    let mut driver = home.play();
    let first = driver.steps("1 1 1 1 1 roll").roll.unwrap();
    assert!(driver.select(&["Try again from a little earlier"]).is_on("p3"));
    assert_ne!(driver.steps("1 1 roll").roll.unwrap().faces, first.faces);
}

#[test]
fn a_second_chance_outlasts_the_plug() {
    let home = Home::with_game(&road(true));
    drop(die(&home));
    let mut driver = home.switch_on();
    assert_eq!(driver.screen(), Screen::Resume);
    assert_eq!(driver.report().labels(), ["Try again from The Inn", "Start from the beginning"]);
    assert!(driver.steps("a").is_on("p1"));
}

#[test]
fn a_setting_turns_second_chances_off() {
    let home = Home::with_game(&road(true));
    home.settle_on(|settings| settings.second_chances = false);
    assert!(!die(&home).report().labels().concat().contains("Try again"));
    assert!(home.switch_on().report().is_on("p0"));
}

#[test]
fn beside_a_second_chance_a_restart_says_that_it_goes_back_to_the_beginning() {
    let home = Home::with_game(&road(true));
    let Body::Page(page) = die(&home).core().view().body else { panic!("no page is showing") };
    assert_eq!(page.scene.options[0].detail.as_deref(), Some("From the very beginning."));
}
