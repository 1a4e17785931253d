//! Which game a save belongs to.

use serde_json::{Value, json};

use super::{corridor, notice};
use crate::harness::TestDir;

fn with(mut game: Value, edit: impl FnOnce(&mut Value)) -> Value {
    edit(&mut game);
    game
}

#[test]
fn different_games_keep_a_save_each() {
    let jungle = || corridor("The Lost Temple", "Jungle", 6);
    let with_id = |game, id: &str| with(game, |game| game["id"] = id.into());
    let dying = |game| {
        with(game, |game| {
            game["pages"]["game_over"] = json!({"text": "You have died. Better luck next time, brave one."})
        })
    };
    let space = |length| corridor("The Lost Temple", "Space", length);
    let pairs = [
        (jungle(), space(6)),
        (jungle(), space(4)),
        (dying(jungle()), dying(space(6))),
        (with_id(jungle(), "one"), with_id(jungle(), "two")),
        (with_id(jungle(), "one"), with_id(space(6), "one")),
    ];
    for (case, (first, second)) in pairs.iter().enumerate() {
        let dir = TestDir::new();
        dir.put("a", first);
        dir.put("b", second);
        dir.saving("a pick:1 pick:1");
        let opening = dir.saving("b");
        // One id and one title make it a rewrite, which starts afresh with a notice.
        assert_eq!((&opening["page"], notice(&opening).is_empty()), (&json!("page_1"), case != 4), "case {case}");
        dir.saving("b pick:1");
        assert_eq!([&dir.saving("a")["page"], &dir.saving("b")["page"]], ["page_3", "page_2"], "case {case}");
    }
}

#[test]
fn every_new_game_has_a_save_of_its_own_even_under_one_title() {
    for format in ["mastron", "choices", "spindle"] {
        let dir = TestDir::new();
        for folder in ["one/tale", "two/tale"] {
            dir.run(&["new", folder, "--format", format]);
        }
        let first = dir.saving("one/tale");
        let moved_on = dir.saving("one/tale pick:2");
        assert_ne!(first["options"], moved_on["options"]);
        assert_eq!(dir.saving("two/tale"), first, "{format}");
    }
}

#[test]
fn an_edited_game_takes_a_copy_of_the_save_and_says_so_once() {
    let before = corridor("The Celar", "Cellar", 6);
    let edits = [
        with(before.clone(), |game| game["title"] = "The Cellar".into()),
        with(before.clone(), |game| game["id"] = "cellar".into()),
        with(before.clone(), |game| {
            game["pages"]["intro"] = json!({"text": "Long ago.", "choices": [{"text": "On", "target": "page_1"}]});
            game["start_page"] = "intro".into();
        }),
        serde_json::from_str(&before.to_string().replace("page_1", "start")).unwrap(),
    ];
    for (case, edited) in edits.iter().enumerate() {
        let dir = TestDir::new();
        dir.put("before", &before);
        dir.put("after", edited);
        dir.saving("before pick:2 pick:1 pick:1 pick:1");
        let opening = dir.saving("after");
        assert!(opening["page"] == "page_3" && notice(&opening).contains("copied"), "case {case}: {opening}");
        let next = dir.saving("after pick:1");
        assert_eq!((&next["page"], notice(&next)), (&json!("page_4"), ""), "case {case}");
        assert_eq!(dir.endings_found("after"), ["Exit 1"]);
        assert_eq!(dir.saving("before")["page"], "page_4", "case {case}: the newer place wins");
    }
}

#[test]
fn a_story_of_each_other_format_keeps_its_place_through_a_new_title_and_a_first_id() {
    let edits = [
        (
            "choices",
            "story.json",
            "\"title\": \"The Ferry\"",
            ["\"title\": \"A Ferry\"", "\"id\": \"boat\", \"title\": \"The Ferry\""],
        ),
        (
            "spindle",
            "config.toml",
            "title = \"The Orchard\"",
            ["title = \"An Orchard\"", "id = \"pears\"\ntitle = \"The Orchard\""],
        ),
    ];
    for (game, file, old, new) in edits {
        for new in new {
            let dir = TestDir::new();
            dir.copy_in(&format!("tests/fixtures/version-1/three-formats/{game}"), "game");
            let text = String::from_utf8(dir.files("game")[file].clone()).unwrap().replace("\"id\": \"ferry\", ", "");
            dir.write(&format!("game/{file}"), &text);
            let left = dir.saving("game pick:1");
            dir.write(&format!("game/{file}"), text.replace(old, new));
            let resumed = dir.saving("game wait:1");
            assert!(resumed["text"] == left["text"] && notice(&resumed).contains("copied"), "{new}: {resumed}");
            assert_eq!(notice(&dir.saving("game")), "", "{new}");
        }
    }
}

#[test]
fn a_spindle_save_whose_storylet_has_gone_says_so() {
    let dir = TestDir::new();
    dir.copy_in("tests/fixtures/version-1/three-formats/spindle", "game");
    dir.saving("game pick:1");
    std::fs::rename(dir.path("game/content/storylets/shake.md"), dir.path("game/content/storylets/rattle.md")).unwrap();
    let resumed = dir.saving("game");
    assert!(resumed["page"] == "orchard" && notice(&resumed).contains("your page is gone"), "{resumed}");
}
