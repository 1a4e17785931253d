//! Text in other scripts. With no font, any two texts of one length would be the same row of U+FFFD.

use dm_core::Mounting;
use dm_core::base::{Canvas, Rotation, Size};
use serde_json::{Value, json};

use crate::harness::*;

const JAPANESE: &[u8] = include_bytes!("../../../../tests/fixtures/fonts/japanese.otf");

fn cave_with(text: &str) -> Value {
    let mut game = cave();
    game["pages"]["mouth"]["text"] = text.into();
    game
}

fn can_be_read(frame_of: impl Fn(&str) -> Canvas) -> bool {
    frame_of("古い扉").pixels() != frame_of("扉の前").pixels()
}

fn first_frame(home: &Home) -> Canvas {
    home.play().rig.frame
}

#[test]
fn a_games_typeface_stays_as_a_fallback_under_high_contrast() {
    assert!(!can_be_read(|text| first_frame(&Home::with_game(&cave_with(text)))));
    assert!(can_be_read(|text| {
        let mut game = cave_with(text);
        game["font_file"] = "lettering/ours.otf".into();
        let home = Home::with_game(&game);
        home.write("game/lettering/ours.otf", JAPANESE);
        home.settle_on(|settings| settings.guest.high_contrast = true);
        first_frame(&home)
    }));
}

#[test]
fn every_format_can_bring_fonts() {
    type FileWith = fn(&str) -> (&str, String);
    let formats: [FileWith; 3] = [
        |text| ("game.json", cave_with(text).to_string()),
        |text| ("story.json", json!({"meta": {"start_node": "a"}, "nodes": {"a": {"text": text}}}).to_string()),
        |text| ("content/areas/hall.md", format!("---\nname: Hall\n---\n{text}")),
    ];
    for write in formats {
        assert!(can_be_read(|text| {
            let home = Home::new();
            let (file, contents) = write(text);
            home.write(&format!("game/{file}"), contents);
            if file.starts_with("content/") {
                home.write("game/content/storylets/wait.md", "## Wait");
            }
            home.write("game/fonts/a-damaged.ttf", "no font");
            home.write("game/fonts/ours.otf", JAPANESE);
            first_frame(&home)
        }));
    }
}

#[test]
fn a_title_in_the_library_is_in_its_games_font() {
    assert!(can_be_read(|title| {
        let home = Home::new();
        for (folder, title) in [("a", "A Cave"), ("b", title)] {
            let mut game = cave();
            game["title"] = title.into();
            home.write(&format!("stick/{folder}/game.json"), game.to_string());
            // A cover that is made from the title would differ anyway.
            home.picture(&format!("stick/{folder}/logo.png"), (9, 16), [9, 9, 9, 255]);
        }
        home.write("stick/b/fonts/ours.otf", JAPANESE);
        let mut driver = home.appliance_with(Size::STOCK, Mounting::Configured(Rotation::None), |setup| {
            setup.bundled = Default::default()
        });
        driver.insert(home.path("stick"));
        driver.rig.frame
    }));
}

#[test]
fn right_to_left_text_is_flush_right() {
    let columns_that_differ = |texts: [&str; 2]| {
        let [one, other] = texts.map(|text| first_frame(&Home::with_game(&cave_with(text))));
        let differing = one.pixels().iter().zip(other.pixels()).zip(0..).filter(|((a, b), _)| a != b);
        Vec::from_iter(differing.map(|(_, at)| at % SMALL.width))
    };
    for (texts, is_right) in [(["שלום", "דלת"], true), (["افتح", "الباب"], true), (["Hello", "Door"], false)]
    {
        let columns = columns_that_differ(texts);
        assert!(!columns.is_empty() && columns.iter().all(|&x| (x > SMALL.width / 2) == is_right), "{texts:?}");
    }
}
