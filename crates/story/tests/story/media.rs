use dm_story::scene::{Media, MediaPath, MediaRoot, Mood};
use serde_json::{Value, json};

use crate::harness::*;

/// Checks that these candidates are tried, in this order. One on the console is written `console:path`.
#[track_caller]
pub fn assert_tries(candidates: &[MediaPath], expected: &[&str]) {
    let name = |found: &MediaPath| match found.root {
        MediaRoot::Game => found.path.clone(),
        MediaRoot::Console => format!("console:{}", found.path),
    };
    let mut names = candidates.iter().map(name);
    for path in expected {
        assert!(names.any(|name| name == *path), "{path} is missing or out of order in {candidates:#?}");
    }
}

fn media(start: Value) -> Media {
    opening(&page(start)).media
}

#[test]
fn a_page_that_names_no_files_uses_its_id() {
    let media = media(json!({}));
    assert_tries(&media.picture, &["images/start.jpg"]);
    assert_tries(&media.video, &["images/animations/start.mp4"]);
    assert_tries(&media.narration, &["audio/start.mp3"]);
    assert_tries(&media.effect, &["audio/start_sfx.mp3"]);
}

#[test]
fn a_named_file_comes_before_the_pages_id() {
    let media = media(json!({"image": "quay.v2.png", "speech_file": "hello.wav", "sound_file": "gull.ogg"}));
    assert_tries(&media.picture, &["images/quay.v2.png", "images/start.jpg"]);
    assert_tries(&media.video, &["images/animations/quay.v2.mp4", "images/animations/start.mp4"]);
    assert_tries(&media.narration, &["audio/hello.wav", "audio/start.mp3"]);
    assert_tries(&media.effect, &["audio/gull.ogg", "audio/start_sfx.mp3"]);
}

#[test]
fn a_name_may_bring_its_own_folder_however_it_is_spelt() {
    for image in ["art/quay.png", "./art/quay.png", "art\\quay.png"] {
        assert_tries(&media(json!({"image": image})).picture, &["images/art/quay.png", "art/quay.png"]);
    }
}

#[test]
fn a_special_background_is_sought_wherever_a_stock_player_looks() {
    let media = media(json!({"special_page": true, "special_bg": "map.png", "image": "quay.png"}));
    let by_name = ["images/special_pages/map.png", "images/special_pages/quay.png", "images/special_pages/start.jpg"];
    assert_tries(&media.picture, &by_name);
    let fallbacks = ["images/special_images/map.png", "images/special_pages/fantasy_sp_bg.jpg", "images/quay.png"];
    assert_tries(&media.picture, &fallbacks);
    assert_tries(&media.picture, &["console:images/map.png", "console:images/fantasy_sp_bg.jpg"]);
    assert_tries(&media.video, &["images/special_pages/map.mp4", "images/animations/quay.mp4"]);
}

#[test]
fn the_mood_follows_the_pages_role_and_not_its_words() {
    let mood = |start| media(start).mood;
    let onward = json!([{"target": "start"}]);
    assert_eq!(mood(json!({"action": {"type": "boss", "success_page": "start"}})), Some(Mood::Fight));
    assert_eq!(mood(json!({"action": {"success_page": "start"}})), Some(Mood::Hazard));
    assert_eq!(mood(json!({"page_type": "sanctuary", "choices": onward})), Some(Mood::Sanctuary));
    assert_eq!(mood(json!({})), Some(Mood::Ending));
    assert_eq!(mood(json!({"text": "A safe place to fight.", "choices": onward})), None);
}

#[test]
fn a_scene_hints_at_the_pictures_that_can_come_next() {
    let start = json!({"action": {"success_page": "map", "failure_page": "shed"}});
    let upcoming = opening(&pages(json!({"start": start, "map": {"special_page": true}, "shed": {}}))).upcoming;
    assert_eq!(upcoming.iter().map(|next| next.full_screen).collect::<Vec<_>>(), [true, false]);
    assert_tries(&upcoming[1].picture, &["images/shed.jpg"]);
}
