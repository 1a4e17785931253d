//! A run that is replaced, for whatever reason, can be brought back from any edition of its game.

use dm_core::view::Screen;
use serde_json::{Map, Value, json};

use crate::harness::*;

const EARLIER: &str = "Bring back an earlier game";

/// Pages `p0` to `pN` in a line.
fn edition(pages: usize, words: &str) -> Value {
    let page = |number: usize| {
        let choices = json!([{"text": "On", "target": format!("p{}", (number + 1) % pages)}]);
        (format!("p{number}"), json!({"text": format!("{words} {number}."), "choices": choices}))
    };
    json!({"id": "cave", "title": "Cave", "start_page": "p0", "pages": (0..pages).map(page).collect::<Map<_, _>>()})
}

fn play_edition(home: &Home, game: &Value) -> Driver {
    home.write("game/game.json", game.to_string());
    home.play()
}

fn walk(driver: &mut Driver, steps: usize) -> Report {
    driver.steps(&"pick:1 ".repeat(steps))
}

#[test]
fn the_place_that_was_played_last_wins_in_every_edition() {
    let home = Home::new();
    walk(&mut play_edition(&home, &edition(10, "Room")), 1);
    walk(&mut play_edition(&home, &edition(16, "Room")), 8);
    assert_eq!(play_edition(&home, &edition(11, "Room")).page(), "p9");
    let mut oldest = play_edition(&home, &edition(10, "Room"));
    assert!(oldest.report().has_notice("copied") && oldest.page() == "p9");
    assert!(oldest.menu(&[EARLIER, "After 1 step"]).is_on("p1"));
}

#[test]
fn a_run_that_was_set_aside_is_offered_by_a_later_edition() {
    let home = Home::new();
    let mut driver = play_edition(&home, &edition(10, "Room"));
    walk(&mut driver, 7);
    driver.menu(&["Start over", "Start over"]);
    assert!(play_edition(&home, &edition(16, "Room")).menu(&[EARLIER, "After 7 steps"]).is_on("p7"));
}

#[test]
fn a_rewrite_says_that_it_starts_again_and_can_go_on_from_the_old_place() {
    let home = Home::new();
    walk(&mut play_edition(&home, &edition(10, "Room")), 2);
    let mut driver = play_edition(&home, &edition(10, "Cavern"));
    assert!(driver.report().has_notice("starts again") && driver.page() == "p0");
    assert_eq!(driver.menu(&[EARLIER, "After 2 steps"]).text, "Cavern 2.");
    assert_eq!(play_edition(&home, &edition(10, "Room")).page(), "p2");
}

#[test]
fn a_run_whose_page_has_gone_is_kept_for_when_the_page_is_back() {
    let home = Home::new();
    walk(&mut play_edition(&home, &edition(10, "Room")), 9);
    assert!(walk(&mut play_edition(&home, &edition(8, "Room")), 1).is_on("p0"));
    assert!(play_edition(&home, &edition(10, "Room")).menu(&[EARLIER, "After 9 steps"]).is_on("p9"));
}

#[test]
fn an_item_that_an_edit_renames_is_told_of_once_and_play_can_go_back_to_before_it() {
    let with_item = |name: &str| {
        let mut game = edition(6, "Room");
        game["pages"]["p1"]["add_item"] = name.into();
        game["pages"]["p4"]["choices"][0]["requires_item"] = name.into();
        game
    };
    let home = Home::new();
    walk(&mut play_edition(&home, &with_item("key")), 2);
    let mut driver = play_edition(&home, &with_item("brass_key"));
    assert!(driver.report().has_notice("something that you had is gone"));
    walk(&mut driver, 2);
    assert_eq!(home.play().report().notice, None);
    assert_eq!(play_edition(&home, &with_item("key")).report().items["key"], 1, "it was carried along");
    assert!(play_edition(&home, &with_item("brass_key")).select(&["Go back"]).is_on("p0"));
    home.play().menu(&[EARLIER, "After 2 steps"]);
    assert!(home.play().menu(&["Go back to before the change"]).is_on("p0"));
}

#[test]
fn a_quality_whose_file_is_missing_for_a_step_keeps_its_level() {
    let home = Home::new();
    home.write("game/content/areas/home.md", "Home.");
    home.write("game/content/qualities/pears.md", "Pears.");
    home.write(
        "game/content/storylets/pick.md",
        "---\nbranches:\n  Pick:\n    success:\n      effects: pears +3\n---\n## Pick",
    );
    assert_eq!(home.play().steps("1 1").stats["pears"], 3);
    let pears = home.remove("game/content/qualities/pears.md").unwrap();
    assert!(home.play().steps("1").has_notice("no longer in it"));
    home.write("game/content/qualities/pears.md", pears);
    assert_eq!(home.play().report().stats["pears"], 3);
}

#[test]
fn a_run_that_died_is_kept_with_its_second_chance_whichever_way_the_game_starts_again() {
    let ways: [fn(&Home, &mut Driver); 3] = [
        |_, driver| drop(driver.select(&["Play again"])),
        |home, _| drop(home.switch_on().select(&["Start from the beginning"])),
        |home, _| drop(home.play().steps("1")),
    ];
    for start_again in ways {
        let home = Home::with_game(&cave());
        let mut driver = home.play();
        driver.select(&["Jump"]);
        start_again(&home, &mut driver);
        let mut driver = home.play();
        assert_eq!(driver.menu(&[EARLIER]).screen, Screen::EarlierRuns);
        assert_eq!(driver.row("After 1 step").value.unwrap(), "Ended");
        assert!(driver.select(&["After 1 step"]).labels().contains(&"Try again from a little earlier"));
    }
}

#[test]
fn the_health_gauge_keeps_its_top_through_a_resume() {
    let mut game = edition(4, "Room");
    game["pages"]["p1"]["stat_mods"] = json!({"health": 50});
    game["pages"]["p2"]["stat_mods"] = json!({"health": -120});
    let home = Home::new();
    walk(&mut play_edition(&home, &game), 3);
    assert_eq!(home.play().core().view().motion.most_health, 150);
}
