//! A child who plays by ear.

use dm_core::Mounting;
use dm_core::base::{Locale, Rotation, SoundCommand};
use dm_core::view::{Body, Screen};

use crate::harness::*;

fn listening(home: Home) -> Home {
    home.settle_on(|settings| settings.guest.listener = true);
    home
}

fn lit_option(driver: &Driver) -> Option<usize> {
    match driver.core().view().body {
        Body::Page(page) => page.spoken_option,
        Body::List(list) => list.spoken_option,
        _ => None,
    }
}

/// It knows nothing but what it hears. It presses a button that was just named, or the red one when it is told to.
#[test]
fn each_bundled_game_is_played_from_the_spoken_words_alone() {
    let games = [
        ("The Thaw Bell", "closing-the-end"),
        ("The Moth Who Ate Tuesday", "closing-the-end"),
        ("The Stray Cloud", ""),
    ];
    for (locale, (title, end)) in Locale::all().zip(games.into_iter().cycle()) {
        let home = Home::new();
        home.settle_on(|settings| {
            settings.guest.listener = true;
            settings.reduced_motion = true;
            settings.language = Some(locale.language().to_string());
        });
        let mut driver = home.appliance(Mounting::Configured(Rotation::None));
        let name =
            |button: usize| locale.format("voice-button", &[("button", &button)]).replace(['\u{a0}', '\u{202f}'], " ");
        let mut heard = driver.steps("listen").said();
        let cover = (1..=3).find(|&button| heard.contains(&format!("{} {title}", name(button)))).expect(&heard);
        heard = driver.steps(&format!("{cover} wait:2500 listen")).said();
        if driver.screen() == Screen::Warnings {
            heard = driver.steps("1 listen").said();
        }
        let mut whim = 1_u32;
        let mut pages = std::collections::BTreeSet::new();
        // A Spindle game can be played for ever, so that one ends when most of it has been heard.
        while if end.is_empty() { pages.len() < 16 } else { !heard.contains(locale.text(end)) } {
            let asks_for_red = ["child-roll", "child-go-on", "child-more"]
                .map(|id| locale.text(id).split_whitespace().collect::<Vec<_>>().join(" "));
            let mut offered: Vec<_> =
                (1..=3).filter(|&button| heard.contains(&name(button))).map(|it| it.to_string()).collect();
            offered.extend(asks_for_red.iter().any(|words| heard.contains(words)).then(|| "a".to_owned()));
            assert!(!offered.is_empty() && !heard.contains('%'), "{title} on {}: {heard}", driver.page());
            whim = whim.wrapping_mul(1_664_525).wrapping_add(1_013_904_223);
            heard = driver
                .steps(&format!("{} listen wait:1500 listen", offered[(whim >> 16) as usize % offered.len()]))
                .said();
            pages.insert(driver.page().to_owned());
            assert!(driver.rig.now().as_secs() < 6 * 3600, "{title} is lost after {pages:?}");
        }
        assert!(pages.len() > 4 && (end.is_empty() || driver.report().ending), "{title}: {pages:?}");
    }
}

#[test]
fn the_words_are_a_childs() {
    let mut driver = listening(Home::with_game(&cave())).play_rolling(&[20, 1]);
    assert_eq!(driver.report().said(), "The Cave. A cave. Button 1: Go in. Button 3: Jump.");
    assert_eq!(driver.steps("1").said(), "A hall. Button 1: On.");
    assert_eq!(driver.steps("1").said(), "A troll. Press the red button to roll!");
    assert_eq!(driver.steps("a").said(), "You rolled 20. You did it! Press the red button to go on.");
    assert_eq!(
        driver.steps("a listen wait:1500").said(),
        "Gold. The End: Rich. A new ending! You have found 1 of 1 ending. Button 1: Play again. \
         For another story, hold the red button down."
    );
}

#[test]
fn each_option_lights_up_as_it_is_named_and_all_are_named_once_more_after_a_silence() {
    let mut driver = listening(Home::with_game(&cave())).play();
    let mut lit = Vec::new();
    for _ in 0..30 {
        lit.push((lit_option(&driver), driver.rig.frame.clone()));
        driver.wait_ms(200);
    }
    lit.dedup();
    assert_eq!(Vec::from_iter(lit.iter().map(|(option, _)| *option)), [None, Some(0), Some(2), None]);
    assert!(lit[0].1 != lit[1].1 && lit[1].1 != lit[2].1);
    driver.report();
    assert_eq!(driver.steps("wait:300000").said(), "Button 1: Go in. Button 3: Jump.");
}

#[test]
fn a_long_page_turns_its_own_screens_and_its_buttons_are_live_throughout() {
    let mut game = cave();
    game["pages"]["mouth"]["text"] = "The cave goes on and on. ".repeat(60).into();
    let home = listening(Home::with_game(&game));
    let screen = |driver: &Driver| if let Body::Page(page) = driver.core().view().body { page.text_screen } else { 99 };
    let mut driver = home.play();
    assert!(screen(&driver) == 0 && driver.report().action == "Pause");
    driver.steps("wait:60000");
    let midway = screen(&driver);
    driver.steps("listen");
    assert!((1..screen(&driver)).contains(&midway));
    assert!(driver.steps("a 1").is_on("hall"));
}

#[test]
fn a_hold_offers_three_things_and_a_second_hold_leads_through_the_gate_to_the_rest() {
    let mut driver = listening(Home::with_game(&cave())).play();
    driver.report();
    let offer = driver.steps("hold");
    assert_eq!(offer.said(), "What now? Button 1: Go on. Button 2: Again. Button 3: Another story.");
    assert!(driver.steps("2").said().starts_with("A cave."));
    assert_eq!(driver.steps("hold hold").screen, Screen::Gate);
    assert!(driver.pass_the_gate().labels().contains(&"Settings"));
    driver.select(&["Settings", "For grown-ups"]);
    driver.pass_the_gate();
    assert_eq!(driver.steps("pick:listener a a a hold").options.len(), driver.steps("a hold").options.len());
    assert!(driver.report().labels().contains(&"Settings"), "the child has learnt to read");
}

#[test]
fn the_library_has_three_covers_at_a_time_and_a_story_goes_on_without_a_question() {
    let home = listening(Home::new());
    for title in ["Ash", "Birch"] {
        home.write_game(&format!("stick/{title}"), title);
    }
    home.write("stick/broken/game.json", "{");
    let mut driver = home.appliance(Mounting::Configured(Rotation::None));
    driver.insert(home.path("stick"));
    let more = "Or press the red button for more stories.";
    assert_eq!(driver.steps("a").said(), format!("Button 1: The Stray Cloud. Button 2: The Thaw Bell. {more}"));
    assert_eq!(lit_option(&driver), Some(3));
    assert!(driver.steps("a 2 wait:2500 1").is_on("hall"));
    assert!(driver.steps("hold 3").said().contains("Button 1: Birch. Button 2: Ash."));
    assert!(driver.steps("1 wait:2500").is_on("hall"));
}

#[test]
fn the_voice_is_heard_even_if_the_sound_was_switched_off() {
    let home = Home::with_game(&cave());
    home.settle_on(|settings| {
        settings.guest.listener = true;
        settings.volume = 0;
        settings.narration_volume = 0;
    });
    let driver = home.play();
    assert!(matches!(driver.rig.sounds[0], SoundCommand::SetVolumes(volumes) if volumes.speech > 0.05));
}
