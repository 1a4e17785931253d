//! What is painted for a game that has no pictures.

use dm_core::base::Size;
use dm_core::view::Target;
use dm_story::look::Preset;
use serde_json::json;

use crate::harness::*;

/// The colours at some points in the top of the screen.
fn samples(driver: &Driver) -> Vec<u32> {
    (1..8).flat_map(|row| (1..8).map(move |column| driver.pixel(column * 40, row * 14))).collect()
}

fn distance(one: &[u32], other: &[u32]) -> u32 {
    let channels = |colors: &[u32]| Vec::from_iter(colors.iter().flat_map(|color| color.to_be_bytes()));
    channels(one).iter().zip(channels(other)).map(|(a, b)| u32::from(a.abs_diff(b))).sum::<u32>() / one.len() as u32
}

#[test]
fn each_kind_of_page_looks_different_in_every_theme_and_a_page_always_looks_the_same() {
    for preset in Preset::ALL {
        let mut game = cave();
        game["theme"] = json!({"preset": preset.name()});
        game["pages"]["hall"]["page_type"] = "sanctuary".into();
        let home = Home::with_game(&game);
        let on = |page: &str| samples(&home.play_with(SMALL, |setup| setup.first_page = Some(page.into())));
        let pages = ["mouth", "hall", "troll", "gold", "game_over"].map(on);
        for (at, one) in pages.iter().enumerate() {
            assert!(pages[..at].iter().all(|other| distance(one, other) > 8), "{preset:?}, page {at}");
        }
        assert_eq!(on("mouth"), pages[0]);
    }
}

#[test]
fn prose_starts_at_one_height_and_has_one_size_whatever_its_length() {
    let first_line = |sentences: usize| {
        let mut game = cave();
        game["pages"]["mouth"]["text"] = format!("A cave.\n\n{}", "It is dark in here. ".repeat(sentences)).into();
        for spare in 0..40 {
            game["pages"][format!("spare{spare}")] = json!({"text": "Short."});
        }
        let driver = Home::with_game(&game).play_with(Size::STOCK, |_| {});
        Vec::from_iter((540..590).flat_map(|y| (40..200).map(move |x| (x, y))).map(|(x, y)| driver.pixel(x, y)))
    };
    let short = first_line(1);
    assert!(short.iter().any(|&pixel| pixel > 0xC0_0000), "the words are there");
    assert!([12, 30, 90].into_iter().all(|sentences| first_line(sentences) == short));
}

#[test]
fn forty_covers_can_all_be_told_apart_without_their_titles() {
    let covers = (1..=40).map(|number| {
        let home = Home::new();
        home.write_game("game", &format!("Story {number}"));
        let driver = home.open();
        Vec::from_iter(
            (12..22)
                .flat_map(|row| (1..16).map(move |column| (column * 20, row * 20)))
                .map(|(x, y)| driver.pixel(x, y)),
        )
    });
    let covers: Vec<_> = covers.collect();
    for (at, one) in covers.iter().enumerate() {
        assert!(covers[..at].iter().all(|other| distance(one, other) > 20), "cover {at}");
    }
}

#[test]
fn text_that_is_too_long_for_its_place_on_a_bezel_takes_the_room_above_the_options() {
    let options_top = |text: &str| {
        let mut game = cave();
        game["pages"]["mouth"]["text"] = text.into();
        game["bezels"] = json!({"bottom": "frame.png"});
        game["font_positions_web"] = json!({"choices": 43, "main": 34, "stats": 7, "items": 3, "separator": 5.7});
        game["font_sizes"] = json!({"main": 18, "choices": 20});
        let home = Home::with_game(&game);
        home.picture("game/images/mouth.png", (16, 9), [0, 0, 0, 255]);
        home.picture("game/bezels/frame.png", (720, 666), [30, 20, 10, 255]);
        let driver = home.play_with(Size::STOCK, |_| {});
        driver.core().targets().iter().find(|(_, target)| *target == Target::Option(0)).map(|(area, _)| area.y)
    };
    assert!(options_top("A cave.").unwrap() > 720);
    assert!(options_top(&"A line.\n".repeat(11)).expect("it is all on one screen") < 700);
}

#[test]
fn an_endings_picture_is_whole_on_the_card_and_in_the_gallery() {
    for (width, height) in [(1280, 720), (720, 1280)] {
        let home = Home::with_game(&cave());
        let is_a_corner = |x: u32, y: u32| x.min(width - 1 - x) < 60 && y.min(height - 1 - y) < 60;
        let picture = image::RgbImage::from_fn(width, height, |x, y| [0, u8::from(is_a_corner(x, y)) * 255, 0].into());
        let mut png = std::io::Cursor::new(Vec::new());
        picture.write_to(&mut png, image::ImageFormat::Png).unwrap();
        home.write("game/images/gold.png", png.into_inner());
        let mut driver = home.play_with(Size::STOCK, |setup| setup.loaded_faces = vec![20, 1]);
        for steps in ["1 a roll a a", "hold pick:endings"] {
            driver.steps(steps);
            let is_green = |x, y| driver.pixel(x, y) == 0x00_FF00;
            let corners = (1..720).flat_map(|x| (0..900).map(move |y| (x, y)));
            let corners =
                corners.filter(|&(x, y)| is_green(x, y) && is_green(x - 1, y) && !(y > 0 && is_green(x, y - 1)));
            let edges: std::collections::BTreeSet<_> = corners.map(|(x, y)| (x < 360, y / 200)).collect();
            assert!(edges.len() >= 4, "{width}x{height} after {steps}: {edges:?}");
        }
    }
}
