//! An author's edits, while the game is being played.

use dm_core::Event;
use dm_core::base::Jump;
use dm_core::view::Screen;
use dm_story::{Route, Step};

use crate::harness::*;

fn save(home: &Home, driver: &mut Driver, game: String) -> Report {
    home.write("game/game.json", game);
    driver.send(Event::Reloaded(home.game()));
    driver.steps("wait:1")
}

#[test]
fn an_edit_keeps_the_players_place_even_by_way_of_a_fault() {
    let home = Home::with_game(&cave());
    let mut driver = home.play();
    driver.steps("1");
    assert_eq!(save(&home, &mut driver, "{\"pages\": {".into()).screen, Screen::Fault);
    let report = save(&home, &mut driver, cave().to_string().replace("A hall.", "A great hall."));
    assert_eq!((report.screen, report.text.as_str(), report.items["lamp"]), (Screen::Page, "A great hall.", 1));
}

#[test]
fn a_game_that_is_broken_at_the_start_opens_on_its_page_once_mended() {
    let home = Home::new();
    home.write("game/game.json", "{");
    let mut driver = home.play_with(SMALL, |setup| setup.first_page = Some("troll".into()));
    assert_eq!(driver.screen(), Screen::Fault);
    assert!(save(&home, &mut driver, cave().to_string()).is_on("troll"));
}

#[test]
fn a_jump_goes_to_a_page_or_along_a_route_with_what_it_gathers() {
    let home = Home::with_game(&cave());
    let mut driver = home.play();
    driver.send(Event::Jumped(Jump::ToPage("troll".into())));
    assert!(driver.steps("wait:1").is_on("troll"));
    let mut route = Route::default();
    route.steps.push(Step::Choose(0));
    driver.send(Event::Jumped(Jump::Along(route)));
    let report = driver.steps("wait:1");
    assert_eq!((report.text.as_str(), report.items["lamp"]), ("A hall.", 1));
}
