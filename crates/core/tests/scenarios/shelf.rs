//! A library of many games, and the rules that grown-ups set for it.

use dm_core::Mounting;
use dm_core::base::{Rotation, Size};
use dm_core::cartridge::Listings;
use dm_core::view::{Body, Screen};

use crate::harness::*;

fn shelf(titles: &[&str], language: &str) -> (Home, Driver) {
    let home = Home::new();
    home.settle_on(|settings| settings.language = Some(language.into()));
    for (at, title) in titles.iter().enumerate() {
        home.write_game(&format!("stick/{at:03}"), title);
    }
    let driver = switch_on(&home);
    (home, driver)
}

fn switch_on(home: &Home) -> Driver {
    home.appliance_with(Size::STOCK, Mounting::Configured(Rotation::None), |setup| {
        setup.bundled = Listings::default();
        setup.sticks = vec![home.path("stick")];
    })
}

fn at_cursor(driver: &Driver) -> String {
    let Body::List(view) = driver.core().view().body else { panic!("no list is showing") };
    view.list.rows[view.cursor].label.clone()
}

fn forty() -> Vec<String> {
    (0..40_u8).rev().map(|at| format!("{} tale {at}", char::from(b'A' + at % 26))).collect()
}

#[test]
fn titles_are_in_the_order_of_the_consoles_alphabet_with_numbers_by_their_value() {
    let titles = ["Zebra", "Tale 10", "Ärger", "“bear”", "Tale 2", "Apple"];
    assert_eq!(shelf(&titles, "de").1.report().labels(), ["Apple", "Ärger", "“bear”", "Tale 2", "Tale 10", "Zebra"]);
    assert_eq!(shelf(&titles, "sv").1.report().labels(), ["Apple", "“bear”", "Tale 2", "Tale 10", "Zebra", "Ärger"]);
}

#[test]
fn the_game_under_way_and_then_the_recent_ones_come_first() {
    let (home, mut driver) = shelf(&["Ash", "Birch", "Cedar", "Damson"], "en");
    for (title, steps) in [("Birch", "1"), ("Damson", "1"), ("Cedar", "3")] {
        driver.select(&[title]);
        driver.steps(&format!("wait:2500 {steps} hold pick:library"));
    }
    let mut driver = switch_on(&home);
    assert_eq!(driver.report().labels(), ["Damson", "Cedar", "Birch", "Ash"]);
    assert_eq!(at_cursor(&driver), "Damson");
}

#[test]
fn three_presses_find_a_letter_among_forty_games() {
    let (_, mut driver) = shelf(&Vec::from_iter(forty().iter().map(String::as_str)), "en");
    assert!(at_cursor(&driver) == "A tale 0" && driver.core().targets().len() > 7);
    assert_eq!(driver.steps("1 2 3 1 2").screen, Screen::Library);
    assert_eq!(at_cursor(&driver), "T tale 19");
}

#[test]
fn a_long_title_is_whole_on_a_shelf_of_any_length() {
    let long =
        "Mr. Badger and the Extraordinarily Long and Really Rather Muddy Walk to the Other Side of Nether Wallop Wood";
    for others in [1, 10, 40] {
        let titles = forty();
        let (_, mut driver) =
            shelf(&Vec::from_iter(titles.iter().map(String::as_str).take(others).chain([long])), "en");
        while at_cursor(&driver) != long {
            driver.steps("3");
        }
        assert!(!driver.core().is_cramped() && !driver.core().is_clipped(), "among {others}");
    }
}

#[test]
fn a_grown_up_allows_only_chosen_games_or_hides_all_with_warnings() {
    let (home, _) = shelf(&["Ash", "Birch"], "en");
    let mut scary = cave();
    scary["content_warnings"] = ["Trolls"].into();
    home.write("stick/scary/game.json", scary.to_string());
    let shown_after = |labels: &[&str]| {
        let mut driver = switch_on(&home);
        driver.menu(&["Settings", "For grown-ups"]);
        driver.pass_the_gate();
        driver.select(&[&["Hide games"], labels].concat());
        switch_on(&home).report().labels().join(", ")
    };
    assert_eq!(shown_after(&["Hide all with warnings", "The Cave"]), "Ash, Birch");
    assert_eq!(shown_after(&["Only games that I choose", "Birch"]), "Birch");
    home.write_game("stick/new", "Cedar");
    assert_eq!(shown_after(&[]), "Birch", "a game that comes later is not chosen");
    assert_eq!(shown_after(&["Only games that I choose", "Hide all with warnings"]), "Ash, Birch, Cedar, The Cave");
}
