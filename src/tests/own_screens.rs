//! A tour of the firmware's own screens. With `DM_FRAMES` naming a folder, it leaves a picture of each there.

use std::path::PathBuf;

use dm_core::base::{Rotation, Size};
use dm_core::{Event, Mounting};

use super::harness::{Home, SMALL, cave};
use crate::driver::Driver;

const VISITS: [&[&str]; 11] = [
    &["Inventory", "Lamp"],
    &["History", "Go in"],
    &["Endings"],
    &["Start over"],
    &["Players", "New player", "W"],
    &["Settings", "Typewriter text"],
    &["Settings", "Clear all saves", "Clear all", "7"],
    &["Test the console", "Display"],
    &["Settings", "Back up to a stick"],
    &["Settings", "Restore from a stick"],
    &["Settings", "About this console"],
];

fn tour(size: Size, text_size: u16, high_contrast: bool) {
    let mut game = cave();
    game["content_warnings"] = ["Trolls", "Darkness and sudden drops"].into();
    let home = Home::with_game(&game);
    home.write("broken/tale/game.json", "{\n“pages”: {}}");
    home.settle_on(|settings| {
        (settings.text_size, settings.high_contrast, settings.reduced_motion) = (text_size, high_contrast, true);
    });
    let mut seen = 0;
    let mut look = |driver: &Driver| {
        let name = format!("{}x{}-{text_size}-{seen:02}-{:?}.png", size.width, size.height, driver.screen());
        if let Some(folder) = std::env::var_os("DM_FRAMES") {
            crate::files::save_png(&driver.executor.hardware.frame, &PathBuf::from(folder).join(&name)).unwrap();
        }
        assert!(!driver.executor.core.is_clipped(), "{name}");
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
    driver.steps("2 1 hold");
    look(&driver);
    for labels in VISITS {
        driver.steps("hold");
        for label in labels {
            driver.select(&[label]);
            look(&driver);
        }
    }
    driver.menu(&["Start over", "Start over"]);
    driver.menu(&["Bring back an earlier game"]);
    look(&driver);
    driver.steps("2");
    driver.send(Event::StickRemoved(home.path("game")));
    driver.insert(home.path("game"));
    look(&driver);
    for steps in ["a", "a pick:5", "3 2"] {
        driver.steps(steps);
        look(&driver);
    }
    assert!(driver.executor.hardware.appliance.unwrap().is_powered_off);
}

#[test]
fn they_fit_at_the_smallest_and_the_largest_text_size() {
    tour(Size::STOCK, 80, false);
    tour(Size::STOCK, 200, false);
    tour(SMALL, 200, true);
    tour(Size::new(480, 320), 200, false);
}
