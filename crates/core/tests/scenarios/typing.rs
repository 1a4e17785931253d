use dm_core::Event;
use dm_core::base::{Button, Typewriter};
use dm_core::view::{Body, PageView};
use serde_json::json;

use crate::harness::*;

fn page(driver: &Driver) -> PageView {
    let Body::Page(page) = driver.core().view().body else { panic!("no page is showing") };
    page
}

fn press(driver: &mut Driver, button: Button) {
    for event in [Event::Pressed(button), Event::Released(button)] {
        driver.send(event);
    }
}

fn corrupted(text: &str) -> Home {
    Home::with_game(&json!({
        "meta": {"id": "t", "title": "T", "version": "1", "author": "A", "start_node": "a"},
        "nodes": {"a": {"text": text, "choices": [{"label": "Again", "next": "a"}]}}
    }))
}

#[test]
fn the_typewriter_goes_at_the_chosen_speed_and_a_press_only_finishes_it() {
    let home = Home::with_game(&cave());
    home.settle_on(|settings| settings.typewriter = Typewriter::Slow);
    let mut driver = home.play();
    press(&mut driver, Button::One);
    driver.wait_ms(120);
    assert_eq!(page(&driver).moment.unwrap().typed, 3);
    press(&mut driver, Button::One);
    assert_eq!((driver.page(), page(&driver).is_typing), ("hall", false));
}

#[test]
fn each_screenful_is_typed_from_its_own_start() {
    let home = corrupted(&"Word after word ".repeat(60));
    let mut driver = home.play();
    press(&mut driver, Button::Action);
    driver.wait_ms(1);
    let begun = page(&driver).moment.unwrap().typed;
    driver.wait_ms(350);
    assert!(begun > 100, "{begun}");
    assert_eq!(page(&driver).moment.unwrap().typed, begun + 10);
}

#[test]
fn corruption_is_drawn_but_not_reported_and_is_plain_for_those_who_ask() {
    let clean = corrupted("Run DANGER now").play().rig.frame;
    let home = corrupted("Run {corrupt:1}DANGER{/corrupt} now");
    let mut driver = home.play();
    assert!(driver.report().text == "Run DANGER now" && driver.rig.frame != clean);
    home.settle_on(|settings| settings.reduced_motion = true);
    assert!(home.play().rig.frame == clean);
    home.settle_on(|settings| settings.guest.self_voicing = true);
    assert!(home.play().rig.frame == clean);
}
