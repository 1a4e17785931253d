use dm_core::base::{Layer, SoundCommand};
use serde_json::json;

use crate::harness::*;

fn heard(report: Report) -> Vec<String> {
    report.sounds.into_iter().map(|sound| format!("{:?} {}", sound.layer, sound.file)).collect()
}

fn home(texts: [&str; 3], files: &[&str]) -> Home {
    let page = |text, next| json!({"text": text, "choices": [{"text": "On", "target": next}]});
    let pages =
        json!({"start": page(texts[0], "two"), "two": page(texts[1], "three"), "three": page(texts[2], "start")});
    let home = Home::with_game(&json!({"title": "My Game!", "pages": pages}));
    for file in files {
        home.write(file, "");
    }
    home
}

#[test]
fn a_page_starts_its_three_layers_whatever_the_case_and_kind_of_file() {
    let files = ["game/Audio/START.wav", "game/audio/start_sfx.OGG", "game/sounds/Start.mp3", "game/sounds/combat.mp3"];
    let home = home(["A fight.", "Calm.", ""], &files);
    let mut driver = home.play();
    assert_eq!(
        heard(driver.report()),
        ["Narration Audio/START.wav", "Effect audio/start_sfx.OGG", "Background sounds/Start.mp3"]
    );
    assert!(heard(driver.steps("wait:100")).is_empty(), "a page's own background plays once");
    driver.tap(dm_core::base::Button::One);
    assert!(driver.rig.sounds.contains(&SoundCommand::Stop(Layer::Narration)));
}

#[test]
fn the_same_loop_plays_on_across_pages_and_stops_where_nothing_matches() {
    let home =
        home(["Fighting!", "A battle.", "A forest window."], &["game/sounds/combat.mp3", "game/sounds/victory.mp3"]);
    let mut driver = home.play();
    driver.report();
    driver.tap(dm_core::base::Button::One);
    assert!(!driver.rig.sounds.iter().any(|sound| matches!(sound, SoundCommand::Start(_))));
    assert_eq!(heard(driver.report()), ["Background sounds/combat.mp3"]);
    assert!(heard(driver.steps("1")).is_empty());
}

#[test]
fn the_first_sounds_folder_that_exists_is_the_only_one_used() {
    let folders = ["game/sounds/my_game/rain.mp3", "game/sounds/rain.mp3", "data/sounds/MYGAME/rain.mp3"];
    for (first, file) in ["sounds/my_game/rain.mp3", "sounds/rain.mp3", "MYGAME/rain.mp3"].into_iter().enumerate() {
        let home = home(["It rains.", "", ""], &folders[first..]);
        assert_eq!(heard(home.play().report()), [format!("Background {file}")]);
    }
}

#[test]
fn a_file_named_for_a_page_is_no_keyword() {
    let home = home(["Two dragons.", "", ""], &["game/sounds/two.mp3", "game/sounds/dragon.mp3"]);
    assert_eq!(heard(home.play().report()), ["Background sounds/dragon.mp3"]);
}

#[test]
fn a_game_with_no_audio_gets_the_consoles_own_loops_by_role_and_not_by_keyword() {
    assert!(heard(home(["You don't win.", "", ""], &[]).play().report()).is_empty());
    let silent = Home::with_game(&cave());
    assert_eq!(heard(silent.play().steps("1 1")), ["Background builtin:combat.mp3"]);
    let narrated = Home::with_game(&cave());
    narrated.write("game/audio/gold.mp3", "");
    assert!(heard(narrated.play().steps("1 1")).is_empty());
}

#[test]
fn the_console_supplies_the_cues_that_a_game_lacks() {
    let home = Home::with_game(&cave());
    home.write("game/sounds/action_hit.wav", "");
    let report = home.play_rolling(&[20, 1]).steps("1 1 roll");
    assert_eq!(heard(report), ["Cue builtin:action_button.mp3", "Cue sounds/action_hit.wav"]);
}

#[test]
fn a_game_can_decline_the_consoles_music() {
    for (wants_music, expected) in [(true, &["Background builtin:combat.mp3"][..]), (false, &[])] {
        let mut game = cave();
        game["start_page"] = json!("troll");
        game["console_music"] = json!(wants_music);
        assert_eq!(heard(Home::with_game(&game).play().report()), expected);
    }
}
