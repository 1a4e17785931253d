//! Finding games in a source.

use std::cell::Cell;
use std::collections::BTreeMap;

use dm_story::search::{find_games, fold_name};
use dm_story::{Rules, Source, Starter};
use serde_json::json;

#[test]
fn every_formats_starter_is_found_at_any_depth_and_litter_is_passed_over() {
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
        assert_eq!(Vec::from_iter(found.iter().map(|game| &game.folder)), ["a/", "b/c/", "d/e/f/"]);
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

/// A Choices Matter story of one node.
fn story(id: &str, saga: Option<&str>, next: Option<&str>) -> Vec<u8> {
    let mut story = json!({"meta": {"id": id, "title": id, "start_node": "end"}, "nodes": {
        "end": {"text": format!("This is {id}."), "is_ending": true, "ending_type": "good"},
    }});
    if let Some(saga) = &saga {
        story["meta"]["saga_id"] = json!(saga);
    }
    if let Some(next) = &next {
        story["nodes"]["end"]["next_story"] = json!(next);
    }
    story.to_string().into_bytes()
}

#[test]
fn no_story_or_chapter_is_lost_among_many_files() {
    let mut stick: BTreeMap<_, _> = (0..600).map(|index| (format!("a{index}.json"), b"{}".to_vec())).collect();
    stick.extend((0..600).map(|index| (format!("b{index}.json"), story(&format!("b{index}"), None, None))));
    stick.insert("y.json".into(), story("y", Some("saga"), Some("z")));
    stick.insert("z.json".into(), story("z", Some("saga"), None));
    let stories: Vec<_> = find_games(&stick, Rules::default()).map(|game| game.story.unwrap()).collect();
    assert_eq!(stories.len(), 601);
    assert!(stories[600].prose().any(|text| text.contains("This is z.")));
}

#[test]
fn the_reads_of_a_search_grow_no_faster_than_the_stick() {
    struct Counted(BTreeMap<String, Vec<u8>>, Cell<usize>);
    impl Source for Counted {
        fn list(&self) -> Vec<String> {
            self.1.update(|count| count + self.0.len());
            self.0.list()
        }

        fn read(&self, path: &str, limit: usize) -> std::io::Result<Vec<u8>> {
            self.1.update(|count| count + 1);
            self.0.read(path, limit)
        }
    }
    let [few, many] = [20, 200].map(|count| {
        let ids = (0..count).map(|index| format!("s{index}"));
        let files = ids.map(|id| (format!("{id}.json"), story(&id, Some(&id), None)));
        let stick = Counted(files.collect(), Cell::new(0));
        assert_eq!(find_games(&stick, Rules::default()).count(), count);
        stick.1.get()
    });
    assert!(many <= few * 10, "{few}, then {many}");
}

#[test]
fn a_folder_that_lies_too_deep_to_search_is_named() {
    let at_depth = |depth: usize| {
        let stick = BTreeMap::from([("a/".repeat(depth) + "tale.json", story("tale", None, None))]);
        find_games(&stick, Rules::default()).next().unwrap().story
    };
    assert!(at_depth(32).is_ok());
    assert!(at_depth(33).unwrap_err().to_string().contains("more than 32 folders down"));
}

#[test]
fn names_are_equal_whatever_their_case_or_normal_form() {
    for (one, other) in [("Tür", "tu\u{308}r"), ("ΟΔΟΣ", "οδος"), ("STRASSE", "straße"), ("が", "か\u{3099}")]
    {
        assert_eq!(fold_name(one), fold_name(other));
    }
    assert_ne!(fold_name("tür"), fold_name("tur"));
}
