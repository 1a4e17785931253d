//! A tour of the firmware's own screens. With `DM_FRAMES` naming a folder, it leaves a picture of each there.

use std::path::PathBuf;

use super::harness::{Home, SMALL, cave};
use crate::console::Mounting;
use crate::event::Event;
use crate::geometry::{Rotation, Size};
use crate::rig::Rig;

const VISITS: [&[&str]; 8] = [
    &["Inventory", "Lamp"],
    &["History", "Go in"],
    &["Endings"],
    &["Start over"],
    &["Players", "New player", "W"],
    &["Settings", "Typewriter text"],
    &["Settings", "Clear all saves", "Clear all", "7"],
    &["Test the console", "Display"],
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
    let mut look = |rig: &Rig| {
        let name = format!("{}x{}-{text_size}-{seen:02}-{:?}.png", size.width, size.height, rig.screen());
        if let Some(folder) = std::env::var_os("DM_FRAMES") {
            rig.daemon.hardware.frame.save_png(&PathBuf::from(folder).join(&name)).unwrap();
        }
        assert!(!rig.daemon.is_clipped(), "{name}");
        seen += 1;
    };
    let mut rig = home.appliance_with(size, Mounting::Guessed(Rotation::None));
    look(&rig);
    rig.steps("2");
    look(&rig);
    rig.insert(home.path("broken"));
    look(&rig);
    rig.insert(home.path("game"));
    look(&rig);
    rig.steps("2 1 hold");
    look(&rig);
    for labels in VISITS {
        rig.steps("hold");
        for label in labels {
            rig.select(&[label]);
            look(&rig);
        }
    }
    rig.menu(&["Start over", "Start over"]);
    rig.menu(&["Bring back an earlier game"]);
    look(&rig);
    rig.steps("2");
    rig.send(Event::StickRemoved(home.path("game")));
    rig.insert(home.path("game"));
    look(&rig);
    for steps in ["a", "a pick:5", "3 2"] {
        rig.steps(steps);
        look(&rig);
    }
    assert!(rig.daemon.hardware.appliance.unwrap().is_powered_off);
}

#[test]
fn they_fit_at_the_smallest_and_the_largest_text_size() {
    tour(Size::STOCK, 80, false);
    tour(Size::STOCK, 200, false);
    tour(SMALL, 200, true);
    tour(Size::new(480, 320), 200, false);
}
