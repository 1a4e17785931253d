use dm_core::Event;
use dm_core::base::{Button, Layer, SoundCommand};
use serde_json::json;

use crate::harness::*;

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
        assert!(driver.report().said().contains(words));
    }
}

#[test]
fn a_game_can_be_finished_by_ear() {
    let home = speaking();
    let mut driver = home.play_rolling(&[4, 9, 20, 1]);
    assert_eq!(
        driver.report().said(),
        "The Cave. A cave. Button 1: Go in. Button 2 is locked: Unlock the hatch. It needs Key. Button 3: Jump. Action: Again."
    );
    assert_eq!(driver.steps("1").said(), "A hall. +2 Luck. + Lamp. Button 1: On. Action: Continue.");
    assert_eq!(
        driver.steps("a").said(),
        "A troll. Roll higher than your opponent. It could go either way: 48% to win. If you fail, you lose 10 health. Action: fight!"
    );
    let result = driver.steps("a").said();
    assert!(
        ["You rolled 4", "opponent rolled 9", "You lose 10 health"].iter().all(|part| result.contains(part)),
        "{result}"
    );
    assert!(driver.steps("a a roll a").said().contains("Rich"));
}

#[test]
fn a_narrated_page_is_not_read_twice_but_its_options_are_read() {
    let home = speaking();
    home.write("game/audio/hall.mp3", "");
    let mut driver = home.play();
    driver.report();
    let words = driver.steps("1").said();
    assert!(!words.contains("A hall") && words.contains("Button 1: On"), "{words}");
}

#[test]
fn a_menu_says_its_name_and_buttons_and_then_each_row() {
    let home = speaking();
    let mut driver = home.play();
    driver.report();
    assert_eq!(driver.steps("hold").said(), "The Cave. 1: Up. 2: Select. 3: Down. Action: Back. Resume.");
    assert_eq!(driver.steps("3").said(), "Read this page again.");
    assert!(driver.select(&["Settings"]).said().ends_with("Language. English."));
}

#[test]
fn any_press_cuts_a_menus_words_short() {
    let mut driver = speaking().play();
    driver.steps("hold");
    driver.send(Event::Pressed(Button::Action));
    assert_eq!(driver.rig.sounds, [SoundCommand::Stop(Layer::Voice)]);
}

#[test]
fn a_button_that_does_nothing_repeats_the_options() {
    let mut driver = speaking().play();
    driver.report();
    assert!(driver.steps("2").said().starts_with("Button 1: Go in."));
}

#[test]
fn a_word_that_the_story_hides_is_never_said() {
    let text = "It is {corrupt:0.8}Tuesday{/corrupt}, {corrupt:0.3}Ida{/corrupt}, at {corrupt:1:decay}noon{/corrupt}.";
    let nodes = json!({"a": {"text": text, "choices": [{"label": "On", "next": "b"}]}, "b": {"text": "Done."}});
    let home = Home::with_game(&json!({"meta": {"title": "Holes", "start_node": "a"}, "nodes": nodes}));
    home.settle_on(|settings| settings.guest.self_voicing = true);
    let mut driver = home.play();
    assert!(driver.report().said().contains("It is …, Ida, at noon."));
    driver.steps("1");
    let history = driver.menu(&["History"]).said() + &driver.steps("2").said();
    assert!(history.matches("It is …").count() == 2 && !history.contains("Tuesday"), "{history}");
}

#[test]
fn a_game_is_read_in_its_own_language_and_the_buttons_in_the_consoles() {
    let heard = |language: Option<&str>, text: &str, consoles: &str| {
        let mut game = cave();
        game["language"] = language.into();
        game["pages"]["mouth"]["text"] = text.into();
        let home = Home::with_game(&game);
        home.settle_on(|settings| {
            settings.guest.self_voicing = true;
            settings.language = Some(consoles.into());
        });
        home.play().report().spoken_languages
    };
    assert_eq!(heard(Some("pt_br"), "Uma caverna.", "sv"), ["pt-BR", "sv"]);
    assert_eq!(heard(None, "Eine Höhle.", "de"), ["de"]);
    let long = "Der Wind auf dem Deich schmeckt nach Salz, und der Großvater steht im Schuppen und sieht dich nicht an. \
                Seine Hände zittern, als er dir die Laterne gibt, und in der Ferne schlägt die Glocke ein zweites Mal.";
    assert_eq!(heard(None, long, "en"), ["de", "en"]);
    assert_eq!(heard(None, "Вы стоите перед дверью.", "en"), ["en", "ru"]);
}

#[test]
fn a_games_title_and_its_name_for_a_roll_are_said_in_its_language() {
    let mut game = cave();
    game["language"] = "en".into();
    game["start_page"] = "troll".into();
    game["pages"]["troll"]["text"] = "".into();
    let home = Home::with_game(&game);
    home.settle_on(|settings| {
        settings.language = Some("de".into());
        settings.guest.self_voicing = true;
    });
    let mut driver = home.play();
    driver.report();
    assert_eq!(driver.steps("2").spoken_languages, ["de", "en"]);
    assert_eq!(driver.steps("hold").spoken_languages, ["en", "de"]);
}
