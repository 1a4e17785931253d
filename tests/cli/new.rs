//! `new`.

use std::fs;

use crate::harness::TestDir;

#[test]
fn every_formats_starter_passes_a_strict_check_and_plays() {
    let dir = TestDir::new();
    for format in dm_story::Starter::all().map(dm_story::Starter::format_name) {
        assert_eq!(dir.run(&["new", format, "--format", format]).status, 0);
        let checked = dir.run(&["check", format, "--strict"]);
        assert_eq!(checked.status, 0, "{}", checked.stdout);
        assert_eq!(dir.replay(&format!("{format} pick:1"))[1]["clipped"], false);
    }
}

#[test]
fn a_new_cartridge_is_named_for_its_folder_and_has_the_schema_beside_it() {
    let dir = TestDir::new();
    assert_eq!(dir.run(&["new", "games/salt-\"marsh\""]).status, 0);
    let read = |file| {
        serde_json::from_slice::<serde_json::Value>(&fs::read(dir.path("games/salt-\"marsh\"").join(file)).unwrap())
            .unwrap()
    };
    let game = read("game.json");
    assert_eq!(game["title"], "Salt Marsh");
    assert!(read(game["$schema"].as_str().unwrap())["definitions"]["page"].is_object());
}

#[test]
fn it_leaves_a_folder_in_use_alone_and_knows_its_formats() {
    let dir = TestDir::new();
    dir.write("mine/game.json", "my work");
    dir.run_line("new mine").assert_fails(1, &["mine is not empty"]);
    assert_eq!(fs::read(dir.path("mine/game.json")).unwrap(), b"my work");
    dir.run_line("new other --format twine").assert_fails(2, &["mastron"]);
}
