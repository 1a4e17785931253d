use dm_core::Event;
use dm_core::base::{Button, Layer, SoundCommand};
use serde_json::json;

use crate::harness::*;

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
    assert_eq!(said(driver.steps("3")), "Read this page again.");
    assert!(said(driver.select(&["Settings"])).ends_with("Language. English."));
}

/// It knows nothing but what it hears: it presses one of the buttons that were offered, or else Action.
#[test]
fn a_listener_finishes_a_cartridge_that_has_no_narration() {
    for language in ["en", "de"] {
        let home = Home::new();
        home.write("game/game.json", include_str!("../../../../games/the-thaw-bell/game.json"));
        home.settle_on(|settings| {
            settings.guest.self_voicing = true;
            settings.language = Some(language.into());
        });
        let (button, finish) =
            if language == "en" { ("Button", "A new ending!") } else { ("Taste", "Ein neues Ende!") };
        let mut driver = home.play();
        let mut heard = said(driver.report());
        let mut presses = 0;
        let mut whim = 1_u32;
        while !heard.contains(finish) {
            let offered: Vec<_> =
                ["1", "2", "3"].into_iter().filter(|it| heard.contains(&format!("{button} {it}:"))).collect();
            // After a death, the first button starts again.
            whim = whim.wrapping_mul(1_664_525).wrapping_add(1_013_904_223);
            let is_over = heard.contains("Library") || heard.contains("Bibliothek");
            let pick = if is_over { 0 } else { (whim >> 16) as usize % offered.len().max(1) };
            heard = said(driver.steps(offered.get(pick).unwrap_or(&"a")));
            presses += 1;
            assert!(!heard.is_empty() && presses < 500, "it is lost after {presses} presses: {heard}");
        }
        assert!(driver.report().ending && presses > 10);
    }
}

#[test]
fn any_press_cuts_the_voice_short_and_one_that_does_nothing_repeats_the_options() {
    let home = speaking();
    let mut driver = home.play();
    driver.report();
    driver.send(Event::Pressed(Button::Two));
    assert_eq!(driver.rig.sounds, [SoundCommand::Stop(Layer::Voice)]);
    driver.send(Event::Released(Button::Two));
    assert!(said(driver.report()).starts_with("Button 1: Go in."));
}

#[test]
fn a_word_that_the_story_hides_is_never_said() {
    let text = "It is {corrupt:0.8}Tuesday{/corrupt}, {corrupt:0.3}Ida{/corrupt}, at {corrupt:1:decay}noon{/corrupt}.";
    let nodes = json!({"a": {"text": text, "choices": [{"label": "On", "next": "b"}]}, "b": {"text": "Done."}});
    let home = Home::with_game(&json!({"meta": {"title": "Holes", "start_node": "a"}, "nodes": nodes}));
    home.settle_on(|settings| settings.guest.self_voicing = true);
    let mut driver = home.play();
    assert!(said(driver.report()).contains("It is …, Ida, at noon."));
    driver.steps("1");
    let history = said(driver.menu(&["History"])) + &said(driver.steps("2"));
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
