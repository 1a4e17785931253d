use serde_json::json;

use super::harness::{Home, cave};
use crate::event::{Button, Event};
use crate::rig::Rig;
use crate::settings::Typewriter;
use crate::view::{Body, PageView};

fn page(rig: &Rig) -> PageView {
    let Body::Page(page) = rig.daemon.console.view().body else { panic!("no page is showing") };
    page
}

fn press(rig: &mut Rig, button: Button) {
    [Event::Pressed(button), Event::Released(button)].into_iter().for_each(|event| rig.send(event));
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
    let mut rig = home.play();
    press(&mut rig, Button::One);
    rig.wait_ms(120);
    assert_eq!(page(&rig).moment.unwrap().typed, 3);
    press(&mut rig, Button::One);
    assert_eq!((rig.page(), page(&rig).is_typing), ("hall", false));
}

#[test]
fn each_screenful_is_typed_from_its_own_start() {
    let home = corrupted(&"Word after word ".repeat(60));
    let mut rig = home.play();
    press(&mut rig, Button::Action);
    rig.wait_ms(1);
    let begun = page(&rig).moment.unwrap().typed;
    rig.wait_ms(350);
    assert!(begun > 100, "{begun}");
    assert_eq!(page(&rig).moment.unwrap().typed, begun + 10);
}

#[test]
fn corruption_is_drawn_but_not_reported_and_is_plain_for_those_who_ask() {
    let clean = corrupted("Run DANGER now").play().daemon.hardware.frame;
    let home = corrupted("Run {corrupt:1}DANGER{/corrupt} now");
    let mut rig = home.play();
    assert!(rig.report().text == "Run DANGER now" && rig.daemon.hardware.frame != clean);
    home.settle_on(|settings| settings.reduced_motion = true);
    assert!(home.play().daemon.hardware.frame == clean);
    home.settle_on(|settings| settings.self_voicing = true);
    assert!(home.play().daemon.hardware.frame == clean);
}
