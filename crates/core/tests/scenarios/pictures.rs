//! A cartridge's own art.

use dm_core::base::Size;
use serde_json::json;

use crate::harness::*;

const RED: [u8; 4] = [255, 0, 0, 255];

fn paint_the_mouth(home: &Home, color_at: impl Fn(u32, u32) -> image::Rgba<u8>) {
    let mut png = std::io::Cursor::new(Vec::new());
    image::RgbaImage::from_fn(720, 614, color_at).write_to(&mut png, image::ImageFormat::Png).unwrap();
    home.write("game/images/mouth.png", png.into_inner());
}

#[test]
fn a_picture_covers_its_box_and_a_broken_one_moves_nothing() {
    let home = Home::with_game(&cave());
    home.picture("game/Images/MOUTH.webp", (30, 10), RED);
    let whole = home.play_with(Size::STOCK, |_| {});
    assert_eq!([whole.pixel(0, 0), whole.pixel(719, 613)], [0xFF0000; 2]);
    assert_ne!(whole.pixel(360, 614), 0xFF0000);
    home.write("game/Images/MOUTH.webp", "broken");
    let broken = home.play_with(Size::STOCK, |_| {});
    let panel = |driver: &Driver| driver.rig.frame.pixels()[720 * 614..].to_vec();
    assert!(panel(&whole) == panel(&broken));
}

#[test]
fn a_phones_picture_that_was_taken_on_its_side_is_shown_upright() {
    use image::ImageEncoder;

    // A quarter turn clockwise, which takes the left of the stored picture to the top.
    let exif = b"MM\0*\0\0\0\x08\0\x01\x01\x12\0\x03\0\0\0\x01\0\x06\0\0\0\0\0\0";
    let stored = image::GrayImage::from_fn(2000, 1500, |x, _| [if x < 1000 { 255 } else { 0 }].into());
    let home = Home::with_game(&cave());
    let mut jpeg = Vec::new();
    let mut encoder = image::codecs::jpeg::JpegEncoder::new(&mut jpeg);
    encoder.set_exif_metadata(exif.into()).unwrap();
    encoder.encode_image(&stored).unwrap();
    home.write("game/images/mouth.jpg", jpeg);
    let driver = home.play_with(Size::STOCK, |_| {});
    assert_eq!([(0, 0), (719, 300), (0, 314)].map(|(x, y)| driver.pixel(x, y)), [0xFF_FFFF, 0xFF_FFFF, 0]);
}

#[test]
fn a_picture_past_the_limit_is_left_out() {
    let home = Home::with_game(&cave());
    // A JPEG's size stands in its frame header, which has no checksum.
    let mut jpeg = std::io::Cursor::new(Vec::new());
    image::RgbImage::from_pixel(8, 8, [255, 0, 0].into()).write_to(&mut jpeg, image::ImageFormat::Jpeg).unwrap();
    let mut jpeg = jpeg.into_inner();
    let header = jpeg.windows(2).position(|marker| marker == [0xFF, 0xC0]).unwrap();
    jpeg[header + 5..header + 9].copy_from_slice(&[0x20, 0, 0x20, 0]);
    let asset = dm_core::base::Asset::embedded("large.jpg".into(), jpeg.clone().leak());
    let error = dm_core::render::picture_request(SMALL, asset, dm_core::view::Framing::Panel)
        .load(&MemoryReader)
        .err()
        .unwrap();
    assert!(error.to_string().contains("50 megapixels"), "{error}");
    home.write("game/images/mouth.jpg", jpeg);
    assert!(home.play().steps("1").is_on("hall"));
}

#[test]
fn a_picture_that_is_thin_but_endless_is_left_out() {
    let thin = dm_core::base::Asset::embedded("thin.png".into(), png((65_536, 1), RED).leak());
    let error = dm_core::media::try_picture(&MemoryReader, &thin);
    assert!(error.unwrap_err().to_string().contains("65,535 pixels a side"));
}

#[test]
fn a_bezel_lies_over_the_panel_from_the_cartridge_or_the_consoles_own_art() {
    for file in ["game/bezels/fantasy_bezel.png", "assets/bezels/fantasy_bezel.png"] {
        let home = Home::with_game(&cave());
        home.picture(file, (720, 666), [0, 40, 0, 255]);
        assert_eq!(home.play_with(Size::STOCK, |_| {}).pixel(5, 900), 0x002800, "{file}");
        home.settle_on(|settings| settings.guest.high_contrast = true);
        assert_eq!(home.play_with(Size::STOCK, |_| {}).pixel(5, 900), 0, "high contrast leaves it off");
    }
}

#[test]
fn a_cartridges_font_is_used_and_a_damaged_one_is_not() {
    let mut game = cave();
    game["font_file"] = json!("own.ttf");
    let home = Home::with_game(&game);
    let usual = home.play().rig.frame;
    let font = include_bytes!("../../../../assets/fonts/Orbitron_500Medium.ttf");
    home.write("game/fonts/own.ttf", font);
    assert!(home.play().rig.frame != usual);
    home.write("game/fonts/own.ttf", &font[..300]);
    assert!(home.play().rig.frame == usual);
}

#[test]
fn a_page_with_no_picture_keeps_the_last_one_inside_a_fight_and_nowhere_else() {
    let fight = |on: &str| json!({"type": "combat", "success_page": on, "failure_page": on});
    let home = Home::with_game(&json!({"pages": {
        "start": {"text": "A troll.", "action": fight("between")},
        "between": {"text": "It reels.", "choices": [{"text": "Again", "target": "second"}]},
        "second": {"text": "It rises.", "action": fight("after")},
        "after": {"text": "Home.", "choices": [{"text": "Rest", "target": "after"}]}
    }}));
    home.picture("game/images/start.png", (8, 8), RED);
    let mut driver = home.play();
    let shows_it =
        ["roll", "1", "roll"].map(|step| driver.steps(step).page.is_some() && driver.pixel(160, 20) == 0xFF0000);
    assert_eq!(shows_it, [true, true, false]);
}

#[test]
fn no_display_crops_away_more_than_a_quarter_of_a_picture() {
    let home = Home::with_game(&cave());
    let marked = |_, y| if (85..110).contains(&y) { RED } else { [0, 0, 255, 255] }.into();
    paint_the_mouth(&home, marked);
    for (size, text_size) in [(SMALL, 100), (SMALL, 150), (Size::new(480, 320), 100), (Size::new(1280, 720), 100)] {
        home.settle_on(|settings| settings.guest.text_size = text_size);
        let driver = home.play_with(size, |_| {});
        let is_red =
            |pixel: &u32| matches!(pixel.to_be_bytes(), [_, 128..=255, _, ..100]) && pixel.to_be_bytes()[2] < 30;
        assert!(driver.rig.frame.pixels().iter().any(is_red), "{size:?} at {text_size}");
    }
}

#[test]
fn dark_ink_on_a_clear_ground_gets_a_light_one() {
    let home = Home::with_game(&cave());
    let inked = |x, _| [0, 0, 0, if x < 100 { 255 } else { 0 }].into();
    paint_the_mouth(&home, inked);
    let driver = home.play_with(Size::STOCK, |_| {});
    assert!(driver.pixel(50, 300) == 0 && driver.pixel(400, 300).to_be_bytes()[2] > 200);
}

#[test]
fn a_special_page_is_shaded_only_behind_its_words_which_are_where_the_author_put_them() {
    let home = Home::with_game(&json!({"pages": {"start": {"special_page": true, "text": "Look closely.",
        "special_padding": {"top": 60, "bottom": 900, "left": 60, "right": 60}, "choices": [{"text": "On", "target": "start"}]}}}));
    home.picture("game/images/start.png", (8, 8), RED);
    let driver = home.play_with(Size::STOCK, |_| {});
    assert_ne!(driver.pixel(100, 80), 0xFF0000);
    assert!((250..1000).all(|y| driver.pixel(360, y) == 0xFF0000));
}

#[test]
fn the_owners_idle_picture_waits_until_the_library_is_left_alone_and_a_press_brings_the_covers_back() {
    let home = Home::new();
    home.picture("assets/insert_cart.jpg", (8, 8), RED);
    let mut driver = home.appliance(dm_core::Mounting::Configured(dm_core::base::Rotation::None));
    let shows_it = ["wait:10000", "wait:11000", "3"].map(|step| {
        driver.steps(step);
        driver.pixel(160, 20) == 0xFF0000
    });
    assert_eq!(shows_it, [false, true, false]);
}
