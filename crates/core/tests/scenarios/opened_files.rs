//! Files that the player picks or drops, on a host that keeps them.

use dm_core::Event;
use dm_core::view::Screen;

use crate::harness::*;

fn browser(home: &Home) -> Driver {
    home.play_with(SMALL, |setup| setup.capabilities.game_files = true)
}

fn open(driver: &mut Driver, home: &Home, folder: &str) -> Report {
    driver.send(Event::FilesOpened(folder.into(), vec![home.game_in(folder)]));
    driver.settle();
    driver.report()
}

#[test]
fn files_with_no_game_that_plays_are_refused_on_a_screen_over_the_game() {
    let home = Home::with_game(&cave());
    home.write("broken/game.json", "{");
    let mut driver = browser(&home);
    driver.steps("pick:1");
    driver.send(Event::FilesOpened("photo".into(), Vec::new()));
    assert!(driver.steps("wait:60000").text.contains("There is no game in what you opened."));
    assert!(driver.steps("a").is_on("hall"));
    assert_eq!(open(&mut driver, &home, "broken").screen, Screen::Fault);
    assert!(driver.steps("a").is_on("hall"));
}

#[test]
fn games_stay_until_they_are_removed_and_a_new_edition_replaces_the_old() {
    let home = Home::with_game(&cave());
    let mut driver = browser(&home);
    for (folder, title) in [("one", "Owl"), ("two", "Newt"), ("three", "Owl")] {
        home.write_game(folder, title);
        open(&mut driver, &home, folder);
    }
    assert_eq!(driver.steps("hold pick:library pick:remove-game").labels(), ["Owl", "Newt"]);
    let library = driver.steps("pick:2 pick:yes");
    assert!(library.labels().contains(&"Owl") && !library.labels().contains(&"Newt"), "{library:?}");
}
