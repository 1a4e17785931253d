//! Which game a save belongs to.

use serde_json::{Value, json};

use super::{corridor, notice};
use crate::harness::Desk;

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
        let desk = Desk::new();
        desk.put("a", first);
        desk.put("b", second);
        desk.saving("a pick:1 pick:1");
        let opening = desk.saving("b");
        assert_eq!((&opening["page"], notice(&opening)), (&json!("page_1"), ""), "case {case}");
        desk.saving("b pick:1");
        assert_eq!([&desk.saving("a")["page"], &desk.saving("b")["page"]], ["page_3", "page_2"], "case {case}");
    }
}

#[test]
fn every_new_game_has_a_save_of_its_own_even_under_one_title() {
    for format in ["mastron", "choices", "spindle"] {
        let desk = Desk::new();
        ["one/tale", "two/tale"].iter().for_each(|folder| _ = desk.run(&["new", folder, "--format", format]));
        let (first, moved_on) = (desk.saving("one/tale"), desk.saving("one/tale pick:2"));
        assert_ne!(first["options"], moved_on["options"]);
        assert_eq!(desk.saving("two/tale"), first, "{format}");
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
        let desk = Desk::new();
        desk.put("before", &before);
        desk.put("after", edited);
        desk.saving("before pick:2 pick:1 pick:1 pick:1");
        let opening = desk.saving("after");
        assert!(opening["page"] == "page_3" && notice(&opening).contains("copied"), "case {case}: {opening}");
        let next = desk.saving("after pick:1");
        assert_eq!((&next["page"], notice(&next)), (&json!("page_4"), ""), "case {case}");
        assert_eq!(desk.endings_found("after"), ["Exit 1"]);
        assert_eq!(desk.saving("before")["page"], "page_3", "case {case}");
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
            let desk = Desk::new();
            desk.copy_in(&format!("tests/fixtures/version-1/three-formats/{game}"), "game");
            let text = String::from_utf8(desk.files("game")[file].clone()).unwrap().replace("\"id\": \"ferry\", ", "");
            desk.write(&format!("game/{file}"), &text);
            let left = desk.saving("game pick:1");
            desk.write(&format!("game/{file}"), text.replace(old, new));
            let resumed = desk.saving("game wait:1");
            assert!(resumed["text"] == left["text"] && notice(&resumed).contains("copied"), "{new}: {resumed}");
            assert_eq!(notice(&desk.saving("game")), "", "{new}");
        }
    }
}

#[test]
fn a_spindle_save_whose_storylet_has_gone_says_so() {
    let desk = Desk::new();
    desk.copy_in("tests/fixtures/version-1/three-formats/spindle", "game");
    desk.saving("game pick:1");
    std::fs::rename(desk.path("game/content/storylets/shake.md"), desk.path("game/content/storylets/rattle.md"))
        .unwrap();
    let resumed = desk.saving("game");
    assert!(resumed["page"] == "orchard" && notice(&resumed).contains("your page is gone"), "{resumed}");
}
