use super::harness::{Home, cave};
use crate::event::{Button, Event};
use crate::rig::Report;

fn said(report: Report) -> String {
    report.spoken.join(" | ")
}

fn speaking() -> Home {
    let home = Home::with_game(&cave());
    home.settle_on(|settings| settings.self_voicing = true);
    home
}

#[test]
fn holding_action_switches_the_voice_on_and_off_unseen() {
    let home = Home::with_game(&cave());
    let mut rig = home.play();
    assert!(rig.steps("1").spoken.is_empty());
    for words in ["Reading aloud is on", "Reading aloud is off"] {
        rig.send(Event::Pressed(Button::Action));
        rig.wait_ms(5000);
        rig.send(Event::Released(Button::Action));
        assert!(said(rig.report()).contains(words));
    }
}

#[test]
fn a_game_can_be_finished_by_ear() {
    let home = speaking();
    let mut rig = home.play_rolling(&[4, 9, 20, 1]);
    assert_eq!(
        said(rig.report()),
        "The Cave. | A cave. Button 1: Go in. Button 2 is locked: Unlock the hatch. It needs Key. Button 3: Jump. Action: Menu."
    );
    assert_eq!(said(rig.steps("1")), "A hall. +2 Luck. + Lamp. Button 1: On. Action: Continue.");
    assert_eq!(said(rig.steps("a")), "A troll. d20 must beat d20. 48% chance. Action: FIGHT!");
    let result = said(rig.steps("a"));
    assert!(
        ["You rolled 4", "opponent rolled 9", "You lose 10 health"].iter().all(|part| result.contains(part)),
        "{result}"
    );
    assert!(said(rig.steps("a a roll")).contains("Rich"));
}

#[test]
fn a_narrated_page_is_not_read_twice_but_its_options_are_read() {
    let home = speaking();
    home.write("game/audio/hall.mp3", "");
    let mut rig = home.play();
    rig.report();
    let words = said(rig.steps("1"));
    assert!(!words.contains("A hall") && words.contains("Button 1: On"), "{words}");
}

#[test]
fn a_menu_says_its_name_and_buttons_and_then_each_row() {
    let home = speaking();
    let mut rig = home.play();
    rig.report();
    assert_eq!(said(rig.steps("hold")), "The Cave. 1: Up. 2: Select. 3: Down. Action: Back. Resume.");
    assert_eq!(said(rig.steps("3")), "Inventory.");
    assert!(said(rig.select(&["Settings"])).ends_with("Read aloud. On."));
}
