//! Finding games in a source.

use std::collections::BTreeMap;

use dm_story::search::find_games;
use dm_story::{Rules, Starter};

#[test]
fn every_formats_starter_is_found_up_to_two_folders_down_and_litter_is_passed_over() {
    for starter in Starter::all() {
        let in_folder = |folder: &'static str| {
            starter
                .files(Some("Found"), "id")
                .into_iter()
                .map(move |(path, text)| (format!("{folder}{path}"), text.into()))
        };
        let folders = ["b/c/", "a/", "d/e/f/", ".Trashes/", "__MACOSX/a/"];
        let stick: BTreeMap<String, Vec<u8>> = folders.into_iter().flat_map(in_folder).collect();
        let found: Vec<_> = find_games(&stick, Rules::default()).collect();
        assert_eq!(Vec::from_iter(found.iter().map(|game| &game.folder)), ["a/", "b/c/"]);
        for story in found.into_iter().map(|game| game.story.unwrap()) {
            assert_eq!((story.format_name(), story.title(), story.id()), (starter.format_name(), "Found", Some("id")));
        }
    }
}

#[test]
fn a_game_under_the_wrong_ending_is_named_and_other_json_is_not() {
    let files = [("a/Game.json.TXT", r#"{"pages": {"start": {}}}"#), ("package.json", r#"{"name": "app"}"#)];
    let stick: BTreeMap<String, Vec<u8>> = files.into_iter().map(|(path, text)| (path.into(), text.into())).collect();
    let faults: Vec<_> = find_games(&stick, Rules::default()).map(|game| game.story.unwrap_err().to_string()).collect();
    assert!(
        matches!(&faults[..], [only] if only.starts_with("Game.json.TXT") && only.ends_with("rename it to game.json"))
    );
}
