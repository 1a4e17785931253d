//! The console on a phone: taps, swipes and long presses. With `DM_FRAMES` naming a folder, it leaves pictures there.

use dm_core::base::{Button, Locale, Size};
use dm_core::view::{Body, Screen, Target};
use dm_core::{Event, Finger};
use serde_json::{Value, json};

use crate::harness::*;

const FINGERTIP: i32 = 44;
const PHONE: Size = Size::new(390, 700);
const ACTION: Target = Target::Button(Button::Action);

fn on_a_phone(home: &Home, size: Size, fingertip: i32) -> Driver {
    let mut driver = home.play_with(size, |setup| {
        setup.capabilities.buttons = false;
        setup.capabilities.fingertip = Some(fingertip);
        setup.capabilities.game_files = true;
        setup.capabilities.workbench = true;
        setup.loaded_faces = vec![20, 1];
    });
    driver.settle();
    driver
}

fn place_of(driver: &Driver, wanted: Target) -> Option<(i32, i32)> {
    let (x, y) = driver.core().targets().iter().find(|(_, target)| *target == wanted)?.0.center();
    Some((x as i32, y as i32))
}

/// Drags a finger down by `travel` in a tenth of a second, and rests it for `rest_ms` before it lifts.
fn stroke(driver: &mut Driver, (x, y): (i32, i32), travel: i32, rest_ms: u64) {
    driver.send(Event::Finger(Finger::Down { x, y }));
    for step in 1..=5 {
        driver.wait_ms(20);
        driver.send(Event::Finger(Finger::Move { x, y: y + travel * step / 5 }));
    }
    driver.wait_ms(rest_ms);
    driver.send(Event::Finger(Finger::Up));
    driver.settle();
}

fn tap(driver: &mut Driver, target: Target) {
    stroke(driver, place_of(driver, target).unwrap(), 2, 0);
}

fn long_page() -> Value {
    let choices = Vec::from_iter((1..=5).map(|way| json!({"text": format!("Take way {way}"), "target": "end"})));
    let text = "The lane goes on between the hedges, and so do you. ".repeat(30);
    json!({"title": "Lane", "start_page": "lane", "pages": {"lane": {"text": text, "choices": choices}, "end": {"text": "Home."}}})
}

fn screenful(driver: &Driver) -> usize {
    let Body::Page(page) = driver.core().view().body else { panic!("it is on a page") };
    page.text_screen
}

#[test]
fn a_swipe_that_starts_on_an_option_or_on_the_bar_neither_chooses_nor_rolls() {
    let mut driver = on_a_phone(&Home::with_game(&cave()), PHONE, FINGERTIP);
    for page in ["mouth", "hall", "troll"] {
        for target in [Target::Option(0), ACTION] {
            for travel in [-100, -20, 20] {
                if let Some(place) = place_of(&driver, target) {
                    stroke(&mut driver, place, travel, 0);
                }
                assert!(driver.report().is_on(page), "{page}");
            }
        }
        tap(&mut driver, if page == "troll" { ACTION } else { Target::Option(0) });
    }
    assert_eq!(driver.screen(), Screen::Result);
}

#[test]
fn a_double_tap_chooses_once_and_a_long_press_on_the_bar_opens_the_menu() {
    let mut driver = on_a_phone(&Home::with_game(&cave()), PHONE, FINGERTIP);
    let (x, y) = place_of(&driver, Target::Option(0)).unwrap();
    for _ in 0..2 {
        driver.send(Event::Finger(Finger::Down { x, y }));
        driver.wait_ms(100);
        driver.send(Event::Finger(Finger::Up));
        driver.wait_ms(200);
    }
    assert_eq!(driver.page(), "hall");
    let bar = place_of(&driver, ACTION).unwrap();
    stroke(&mut driver, bar, 0, 1000);
    assert_eq!((driver.screen(), driver.page()), (Screen::Menu, "hall"));
}

#[test]
fn swipes_turn_the_screenfuls_of_a_page_both_ways() {
    let mut driver = on_a_phone(&Home::with_game(&long_page()), PHONE, FINGERTIP);
    for (travel, wanted) in [(-80, 1), (-80, 2), (80, 1), (80, 0), (80, 0)] {
        stroke(&mut driver, (200, 300), travel, 0);
        assert_eq!(screenful(&driver), wanted);
    }
}

#[test]
fn a_list_follows_the_finger_glides_when_it_is_flung_and_changes_nothing() {
    let home = Home::with_game(&cave());
    let mut driver = on_a_phone(&home, PHONE, FINGERTIP);
    let before = driver.steps("hold pick:settings").options;
    let (x, y) = place_of(&driver, Target::Option(4)).unwrap();
    stroke(&mut driver, (x, y), -100, 200);
    driver.wait_ms(2000);
    assert_eq!(place_of(&driver, Target::Option(4)), Some((x, y - 100)));
    stroke(&mut driver, (x, 500), -300, 0);
    driver.wait_ms(2000);
    assert_eq!((driver.screen(), home.contents("data/settings.json")), (Screen::Settings, None));
    tap(&mut driver, Target::Option(before.len() - 1));
    assert_eq!(driver.screen(), Screen::Confirm);
}

#[test]
fn the_hosts_back_closes_one_thing_at_a_time_and_then_has_nothing_to_close() {
    let mut driver = on_a_phone(&Home::with_game(&cave()), PHONE, FINGERTIP);
    driver.steps("hold pick:settings");
    for screen in [Screen::Menu, Screen::Page, Screen::Library] {
        assert!(driver.core().viewer().has_a_way_out());
        driver.send(Event::Leave);
        assert_eq!(driver.screen(), screen);
    }
    assert!(!driver.core().viewer().has_a_way_out());
}

fn type_the_answer(driver: &mut Driver) {
    let sum = driver.report().text;
    let numbers = sum.split(|c: char| !c.is_ascii_digit()).filter_map(|number| number.parse::<u32>().ok());
    driver.send(Event::Typing(numbers.product::<u32>().to_string()));
    driver.settle();
}

#[test]
fn names_and_sums_are_typed_on_the_hosts_keyboard() {
    let mut driver = on_a_phone(&Home::with_game(&cave()), PHONE, FINGERTIP);
    driver.steps("hold pick:players pick:new-player");
    driver.send(Event::Typing("Zoë McKay".into()));
    tap(&mut driver, Target::Option(0));
    assert_eq!(driver.core().view().player.as_deref(), Some("Zoë McKay"));
    assert_eq!(driver.steps("hold pick:settings pick:grown-ups").labels(), ["Cancel"]);
    type_the_answer(&mut driver);
    assert_eq!(driver.screen(), Screen::GrownUps);
}

#[test]
fn every_target_is_a_fingertip_each_way_and_nothing_is_clipped() {
    let screens = [(320, 500), (390, 700), (700, 330), (820, 1180)];
    let visits = [
        "wait:1",
        "hold",
        "pick:settings",
        "pick:text-size",
        "a pick:clear-saves",
        "pick:yes",
        "hold pick:players pick:new-player",
        "hold pick:resume pick:1",
        "hold pick:inventory pick:1",
        "hold pick:resume pick:1",
        "a",
        "a",
        "a",
        "hold pick:endings",
        "hold pick:library",
        "pick:1 wait:2500",
    ];
    for (locale, (width, height)) in Locale::all().flat_map(|locale| screens.map(|screen| (locale, screen))) {
        for (game, visits) in [(cave(), &visits[..]), (long_page(), &["wait:1", "a a a a a a a a a a a a"])] {
            let home = Home::with_game(&game);
            home.settle_on(|settings| {
                settings.language = Some(locale.language().to_string());
                settings.reduced_motion = true;
            });
            let mut driver = on_a_phone(&home, Size::new(width * 3 / 2, height * 3 / 2), FINGERTIP * 3 / 2);
            for (seen, steps) in visits.iter().enumerate() {
                driver.steps(steps);
                let name = format!("touch-{}-{width}x{height}-{}-{seen:02}.png", locale.language(), visits.len());
                keep_frame(&driver, &name);
                assert!(!driver.core().is_clipped(), "{name}");
                for (area, target) in driver.core().targets() {
                    assert!(area.width.min(area.height) >= FINGERTIP * 3 / 2, "{name}: {target:?} is {area:?}");
                }
            }
        }
    }
}
