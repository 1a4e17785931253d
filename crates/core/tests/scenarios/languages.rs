//! The console's own words in each language. `own_screens.rs` has the test that they fit.

use std::collections::BTreeSet;

use dm_core::Mounting;
use dm_core::base::{Argument, Locale, Rotation};
use dm_core::view::Screen;
use dm_story::{Dice, Playthrough};

use crate::harness::*;

/// The names of a message's placeholders.
fn placeholders(locale: Locale, id: &str) -> BTreeSet<&'static str> {
    let mut lines = locale.source().lines().skip_while(|line| !line.starts_with(&format!("{id} =")));
    let lines = lines.next().into_iter().chain(lines.take_while(|line| line.starts_with([' ', '}'])));
    let name = |rest: &'static str| rest.split(|c: char| !c.is_ascii_alphanumeric()).next().unwrap();
    lines.flat_map(|line| line.split('$').skip(1)).map(name).collect()
}

#[test]
fn each_has_every_message_with_the_same_placeholders() {
    let english = Locale::default();
    assert!(Locale::all().count() >= 5);
    for locale in Locale::all() {
        let ids = BTreeSet::from_iter(locale.ids());
        let all = BTreeSet::from_iter(english.ids());
        let tag = locale.language();
        assert_eq!(
            Vec::from_iter(ids.symmetric_difference(&all)),
            [] as [&&str; 0],
            "{tag} lacks these, or alone has them"
        );
        for id in ids {
            let names = placeholders(english, id);
            assert_eq!(placeholders(locale, id), names, "{tag}: {id}");
            let arguments: Vec<_> = names.iter().map(|&name| (name, &2 as &dyn std::fmt::Display)).collect();
            let text =
                locale.phrasebook().translate(id, &arguments).unwrap_or_else(|| panic!("{tag}: {id} is not valid"));
            assert!(!names.is_empty() || locale.text(id) == text, "{tag}: {id} must be plain text on one line");
        }
    }
}

#[test]
fn a_number_picks_its_plural() {
    let saves = |count: u32| Locale::default().format("saves", &[("count", &count as &dyn Argument)]);
    assert_eq!([1, 2].map(saves), ["1 save", "2 saves"]);
}

#[test]
fn the_runtimes_own_english_is_that_of_the_catalogue() {
    for name in bundled_names() {
        let game = bundled(name, &Default::default());
        let story = &game.cartridge().unwrap().story;
        let [mut own, mut worded] = [0; 2].map(|seed| Playthrough::new(story, Dice::seeded(seed)));
        worded.set_phrasebook(Locale::default().phrasebook());
        for step in 0..300_usize {
            let scene = own.scene();
            assert_eq!(scene, worded.scene());
            for play in [&mut own, &mut worded] {
                let _ = play
                    .choose(step * step / 3 % scene.options.len().max(1))
                    .map(drop)
                    .or_else(|_| play.roll().map(drop));
            }
        }
        assert_eq!(own.history(), worded.history());
    }
}

#[test]
fn the_first_start_asks_for_one_before_anything_else_and_only_once() {
    let home = Home::with_game(&cave());
    let switch_on =
        || home.appliance_with(SMALL, Mounting::Guessed(Rotation::None), |setup| setup.asks_language = true);
    let mut driver = switch_on();
    assert_eq!(driver.insert(home.path("game")).labels(), ["English", "Deutsch", "Español", "Français", "Svenska"]);
    let asked_next = driver.select(&["Deutsch"]);
    assert!(asked_next.screen == Screen::Rotation && asked_next.text.contains("oben"), "{}", asked_next.text);
    assert!(driver.steps("2 wait:2500").is_on("mouth"));
    drop(driver);
    let library = switch_on().report();
    assert_eq!((library.screen, library.action.as_str()), (Screen::Library, "Menü"));
}

#[test]
fn a_console_that_is_in_use_is_not_asked() {
    let home = Home::with_game(&cave());
    home.play().steps("1");
    let driver = home.appliance_with(SMALL, Mounting::Configured(Rotation::None), |setup| setup.asks_language = true);
    assert_eq!(driver.screen(), Screen::Library);
}

#[test]
fn a_change_of_language_rewords_the_page_that_is_open() {
    let home = Home::with_game(&cave());
    let mut driver = home.play();
    assert_eq!(driver.steps("pick:3").labels()[0], "Play again");
    driver.menu(&["Settings", "Language", "Svenska"]);
    let page = driver.steps("a a");
    assert_eq!((page.text.as_str(), page.labels()[0]), ("Dark.", "Spela igen"));
}

#[test]
fn keywords_match_in_the_consoles_language_and_in_english_unless_the_game_names_its_own() {
    let music = |language: Option<&str>, text: &str| {
        let mut game = cave();
        game["language"] = language.into();
        game["pages"]["mouth"]["text"] = text.into();
        let home = Home::with_game(&game);
        home.write("game/sounds/combat.mp3", "");
        home.settle_on(|settings| settings.language = Some("de".into()));
        !home.play().report().sounds.is_empty()
    };
    assert!(music(None, "Ein Kampf.") && music(None, "A fight.") && music(Some("es"), "Una batalla."));
    assert!(!music(Some("en"), "Ein Kampf."));
}
