//! What a roll says before it is thrown, and how its result is given.

use std::time::Duration;

use dm_core::Event::{Pressed, Released};
use dm_core::base::Button::Action;
use dm_core::base::Layer;
use dm_core::view::{Body, RollView, Screen};
use dm_core::wording::rolls;
use dm_story::scene::LightColor;
use serde_json::{Value, json};

use crate::harness::*;

fn leap(action: Value) -> Home {
    Home::with_game(&json!({"player_stats": {"health": 30, "strength": 8}, "pages": {
        "start": {"text": "A gap.", "action": action},
        "far": {"text": "Over.", "choices": [{"text": "Back", "target": "start"}]},
        "fallen": {"text": "[ENDING: Down]"},
        "game_over": {"text": "Dark."}
    }}))
}

fn stakes(driver: &Driver) -> String {
    let challenge = driver.core().viewer().scene().unwrap().challenge.as_ref().unwrap();
    rolls::stakes(Default::default(), challenge, true).replace('\u{a0}', " ")
}

fn roll_view(driver: &Driver) -> RollView {
    let Body::Page(page) = driver.core().view().body else { panic!("no page is showing") };
    page.roll
}

#[test]
fn failing_is_fatal_if_it_takes_the_last_health_or_leads_to_an_end() {
    for (damage, failure_page, is_fatal) in
        [(29, "far", false), (30, "far", true), (1, "game_over", true), (0, "fallen", true)]
    {
        let action =
            json!({"type": "combat", "enemy_damage": damage, "success_page": "far", "failure_page": failure_page});
        let home = leap(action);
        let mut driver = home.play();
        assert_eq!(driver.report().challenge.unwrap().fatal, is_fatal, "{damage} and {failure_page}");
        assert_eq!(stakes(&driver).ends_with("If you fail, your story ends!"), is_fatal);
    }
}

#[test]
fn the_stakes_are_in_plain_words_and_are_reported_only_before_the_throw() {
    let home = leap(
        json!({"type": "combat", "enemy_bonus": 7, "enemy_damage": 5, "success_page": "far", "failure_page": "far"}),
    );
    let mut driver = home.play();
    assert_eq!(
        stakes(&driver),
        "Roll higher than your opponent. Strength adds 8. Your opponent adds 7. It could go either way: 53% to win. \
         If you fail, you lose 5 health."
    );
    assert!((driver.report().challenge.unwrap().chance - 0.525).abs() < 1e-9);
    assert_eq!([driver.steps("a").challenge, driver.steps("a").challenge], [None, None]);
}

#[test]
fn the_verdict_with_its_light_and_sound_waits_for_the_landing_and_the_bonuses() {
    let home = leap(json!({"type": "combat", "enemy_bonus": 7, "success_page": "far", "failure_page": "far"}));
    let mut driver = home.play_rolling(&[11, 11]);
    for event in [Pressed(Action), Released(Action)] {
        driver.send(event);
    }
    assert!(roll_view(&driver) == RollView::Tumbling);
    driver.pass(Duration::from_millis(100), Pace::OneJump);
    driver.report();
    let mut counts = Vec::new();
    while !matches!(roll_view(&driver), RollView::Revealed(_)) {
        let report = driver.report();
        assert_eq!(report.led.color, Some(LightColor::Red));
        assert!(report.sounds.iter().all(|sound| sound.layer == Layer::Background));
        counts.extend(driver.core().view().motion.count.map(|count| count as u32));
        driver.pass(Duration::from_millis(100), Pace::OneJump);
    }
    counts.dedup();
    assert_eq!(counts, [0, 1, 2]);
    let report = driver.report();
    assert!(
        report.led.color == Some(LightColor::Green) && report.sounds.iter().any(|it| it.layer != Layer::Background)
    );
}

#[test]
fn a_press_during_the_count_gives_the_verdict_and_no_more() {
    let home = Home::with_game(&cave());
    let mut driver = home.play_rolling(&[1, 20]);
    driver.steps("1 1");
    for event in [Pressed(Action), Released(Action)] {
        driver.send(event);
    }
    driver.wait_ms(1000);
    assert!(matches!(roll_view(&driver), RollView::Counting(_)));
    for event in [Pressed(Action), Released(Action)] {
        driver.send(event);
    }
    assert!(driver.screen() == Screen::Result && matches!(roll_view(&driver), RollView::Revealed(_)));
}

#[test]
fn health_drains_by_degrees_and_warns_when_little_is_left() {
    let home = leap(json!({"type": "combat", "enemy_damage": 25, "success_page": "far", "failure_page": "far"}));
    let mut driver = home.play_rolling(&[1, 20]);
    for _ in 0..2 {
        for event in [Pressed(Action), Released(Action)] {
            driver.send(event);
        }
        driver.rig.finish_work();
    }
    driver.wait_ms(300);
    let motion = driver.core().view().motion;
    assert!(motion.health.is_some_and(|health| 5.0 < health && health < 30.0));
    assert!(motion.popups.iter().any(|popup| popup.text == "Your health is low!"));
}

#[test]
fn health_lost_from_above_its_start_leaves_the_gauge_short_of_full_until_a_restart() {
    let step = |health: i32, target: &str| json!({"text": "On.", "stat_mods": {"health": health}, "choices": [{"text": "On", "target": target}]});
    let home = Home::with_game(
        &json!({"pages": {"start": step(0, "up"), "up": step(25, "down"), "down": step(-25, "start")}}),
    );
    let mut driver = home.play_rolling(&[]);
    driver.steps("1 1");
    assert_eq!(driver.core().view().motion.most_health, 125);
    driver.menu(&["Start over", "Start over"]);
    assert_eq!(driver.core().view().motion.most_health, 100);
}
