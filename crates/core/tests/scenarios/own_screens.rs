//! A tour of the firmware's own screens. With `DM_FRAMES` naming a folder, it leaves a picture of each there.

use dm_core::base::{Locale, Rotation, Size};
use dm_core::{Event, Mounting};
use dm_story::look::Preset;
use serde_json::json;

use crate::harness::*;

const VISITS: [&[&str]; 13] = [
    &["Inventory", "Lamp"],
    &["History", "Go in"],
    &["Endings"],
    &["Start over"],
    &["Players", "New player", "E"],
    &["Volume"],
    &["Settings", "Typewriter text"],
    &["Settings", "Clear all saves", "Clear all", "7"],
    &["Settings", "Language"],
    &["Test the console", "Display"],
    &["Settings", "Back up to a stick"],
    &["Settings", "Restore from a stick"],
    &["Settings", "About this console"],
];
const GROWN_UPS_VISITS: [&str; 5] = ["Volume limit", "Sleep timer", "Hide games", "Set a code", "Erase for good"];

/// Gives the name of each screen that is cramped, without its language.
fn tour(size: Size, text_size: u16, high_contrast: bool, preset: Preset, locale: Locale) -> Vec<String> {
    let worded = |labels: &[&'static str]| Vec::from_iter(labels.iter().map(|label| locale.translate(label)));
    let mut game = cave();
    game["theme"] = json!({"preset": preset.name()});
    game["content_warnings"] = ["Trolls", "Darkness and sudden drops"].into();
    let home = Home::with_game(&game);
    home.write("broken/tale/game.json", "{\n“pages”: {}}");
    home.settle_on(|settings| {
        settings.guest.text_size = text_size;
        settings.guest.high_contrast = high_contrast;
        settings.reduced_motion = true;
        settings.language = Some(locale.language().to_string());
    });
    let mut seen = 0;
    let mut cramped = Vec::new();
    let mut look = |driver: &Driver| {
        let name =
            format!("{}-{}x{}-{text_size}-{seen:02}-{:?}.png", preset.name(), size.width, size.height, driver.screen());
        keep_frame(driver, &format!("{}-{name}", locale.language()));
        assert!(!driver.core().is_clipped(), "{} {name}", locale.language());
        cramped.extend(driver.core().is_cramped().then_some(name));
        seen += 1;
    };
    let mut driver = home.appliance_with(size, Mounting::Guessed(Rotation::None), |_| {});
    look(&driver);
    driver.steps("2");
    look(&driver);
    driver.insert(home.path("broken"));
    look(&driver);
    driver.insert(home.path("game"));
    look(&driver);
    driver.steps("1 pick:1");
    for labels in [&[][..], &["Settings"]] {
        // A long menu takes several screens.
        for _ in 0..driver.menu(&worded(labels)).options.len().div_ceil(3) {
            look(&driver);
            driver.steps("3 3 3");
        }
    }
    for labels in VISITS {
        driver.steps("hold");
        for label in labels {
            driver.select(&worded(&[label]));
            look(&driver);
        }
    }
    driver.menu(&worded(&["Settings", "For grown-ups"]));
    driver.pass_the_gate();
    for label in GROWN_UPS_VISITS {
        look(&driver);
        driver.select(&worded(&[label]));
        look(&driver);
        driver.steps("a");
    }
    driver.menu(&worded(&["Start over", "Start over"]));
    driver.menu(&worded(&["Bring back an earlier game"]));
    look(&driver);
    driver.steps("2");
    driver.send(Event::StickRemoved(home.path("game")));
    driver.insert(home.path("game"));
    look(&driver);
    for steps in ["1 pick:1", "a"] {
        driver.steps(steps);
        look(&driver);
    }
    driver.steps("a");
    while driver.page() != "gold" {
        driver.steps("pick:1 roll");
    }
    driver.steps("a");
    look(&driver);
    driver.steps("pick:1 pick:3 a");
    look(&driver);
    driver.select(&worded(&["Library", "The Cave"]));
    look(&driver);
    driver.steps("1");
    driver.menu(&worded(&["Players", "New player", "A", "Done"]));
    driver.menu(&worded(&["Settings", "For grown-ups"]));
    driver.pass_the_gate();
    driver.select(&worded(&["Sleep timer"]));
    driver.steps("pick:2");
    driver.steps("wait:300000");
    look(&driver);
    drop(driver);
    let mut driver = home.appliance_with(size, Mounting::Guessed(Rotation::None), |_| {});
    driver.steps("a");
    driver.pass_the_gate();
    look(&driver);
    driver.steps("2");
    driver.menu(&worded(&["Power off"]));
    look(&driver);
    driver.steps("3 2");
    look(&driver);
    assert!(driver.rig.is_powered_off);
    cramped
}

#[test]
fn a_listeners_screens_and_a_full_shelf_fit_in_all_languages() {
    let sizes =
        [(Size::STOCK, 100), (Size::STOCK, 200), (SMALL, 200), (Size::new(480, 320), 100), (Size::new(1280, 720), 100)];
    for (locale, (size, text_size)) in Locale::all().flat_map(|locale| sizes.map(|size| (locale, size))) {
        let home = Home::new();
        for letter in 'A'..='P' {
            home.write_game(
                &format!("stick/{}{letter}", if letter < 'C' { "Old/" } else { "" }),
                &format!("{letter} tale"),
            );
        }
        home.settle_on(|settings| {
            settings.guest.text_size = text_size;
            settings.guest.listener = true;
            settings.language = Some(locale.language().to_string());
        });
        let mut driver =
            home.appliance_with(size, Mounting::Configured(Rotation::None), |setup| setup.bundled = Default::default());
        driver.insert(home.path("stick"));
        let visits = [
            "wait:1",
            "1 wait:2500",
            "hold",
            "hold",
            "",
            "pick:settings pick:grown-ups",
            "",
            "pick:listener",
            "hold pick:library",
            "3 3",
            "pick:letters",
        ];
        for (seen, steps) in visits.into_iter().enumerate() {
            let screen = if steps.is_empty() { driver.pass_the_gate() } else { driver.steps(steps) }.screen;
            let name = format!(
                "{}-listener-{}x{}-{text_size}-{seen:02}-{screen:?}.png",
                locale.language(),
                size.width,
                size.height
            );
            keep_frame(&driver, &name);
            assert!(!driver.core().is_clipped() && (text_size > 100 || !driver.core().is_cramped()), "{name}");
        }
    }
}

#[test]
fn they_fit_at_the_smallest_and_the_largest_text_size() {
    tour(Size::STOCK, 80, false, Preset::default(), Locale::default());
    tour(Size::STOCK, 200, false, Preset::default(), Locale::default());
    tour(SMALL, 200, true, Preset::default(), Locale::default());
    tour(Size::new(480, 320), 200, false, Preset::default(), Locale::default());
}

#[test]
fn they_fit_the_smallest_display_in_every_theme() {
    for &preset in Preset::ALL {
        tour(SMALL, 100, false, preset, Locale::default());
        tour(SMALL, 200, false, preset, Locale::default());
    }
}

#[test]
fn they_fit_in_all_languages_wherever_they_fit_in_english() {
    let tours = [(Size::STOCK, 200, false), (SMALL, 200, true)];
    let cramped =
        |locale| tours.map(|(size, text, contrast)| tour(size, text, contrast, Preset::default(), locale)).concat();
    let in_english = cramped(Locale::default());
    let mut others = Vec::new();
    for locale in Locale::all().skip(1) {
        let screens = cramped(locale).into_iter().filter(|screen| !in_english.contains(screen));
        others.extend(screens.map(|screen| format!("{}-{screen}", locale.language())));
    }
    assert!(others.is_empty(), "text is cut or a word is broken in {others:#?}");
}
