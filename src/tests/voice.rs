use dm_core::Event;
use dm_core::base::Button;

use super::harness::{Home, cave};
use crate::driver::Report;

fn said(report: Report) -> String {
    report.spoken.join(" | ")
}

fn speaking() -> Home {
    let home = Home::with_game(&cave());
    home.settle_on(|settings| settings.guest.self_voicing = true);
    home
}

#[test]
fn holding_action_switches_the_voice_on_and_off_unseen() {
    let home = Home::with_game(&cave());
    let mut driver = home.play();
    assert!(driver.steps("1").spoken.is_empty());
    for words in ["Reading aloud is on", "Reading aloud is off"] {
        driver.send(Event::Pressed(Button::Action));
        driver.wait_ms(5000);
        driver.send(Event::Released(Button::Action));
        assert!(said(driver.report()).contains(words));
    }
}

#[test]
fn a_game_can_be_finished_by_ear() {
    let home = speaking();
    let mut driver = home.play_rolling(&[4, 9, 20, 1]);
    assert_eq!(
        said(driver.report()),
        "The Cave. | A cave. Button 1: Go in. Button 2 is locked: Unlock the hatch. It needs Key. Button 3: Jump. Action: Menu."
    );
    assert_eq!(said(driver.steps("1")), "A hall. +2 Luck. + Lamp. Button 1: On. Action: Continue.");
    assert_eq!(
        said(driver.steps("a")),
        "A troll. Roll higher than your opponent. It could go either way: 48% to win. If you fail, you lose 10 health. Action: FIGHT!"
    );
    let result = said(driver.steps("a"));
    assert!(
        ["You rolled 4", "opponent rolled 9", "You lose 10 health"].iter().all(|part| result.contains(part)),
        "{result}"
    );
    assert!(said(driver.steps("a a roll a")).contains("Rich"));
}

#[test]
fn a_narrated_page_is_not_read_twice_but_its_options_are_read() {
    let home = speaking();
    home.write("game/audio/hall.mp3", "");
    let mut driver = home.play();
    driver.report();
    let words = said(driver.steps("1"));
    assert!(!words.contains("A hall") && words.contains("Button 1: On"), "{words}");
}

#[test]
fn a_menu_says_its_name_and_buttons_and_then_each_row() {
    let home = speaking();
    let mut driver = home.play();
    driver.report();
    assert_eq!(said(driver.steps("hold")), "The Cave. 1: Up. 2: Select. 3: Down. Action: Back. Resume.");
    assert_eq!(said(driver.steps("3")), "Inventory.");
    assert!(said(driver.select(&["Settings"])).ends_with("Read aloud. On."));
}
