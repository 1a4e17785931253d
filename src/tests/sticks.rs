//! What only a real file system has: zips, links, and files that change after they were listed.

use dm_core::Event;
use dm_core::view::Screen;
use serde_json::json;

use super::harness::*;

fn titled(title: &str) -> String {
    json!({"title": title, "pages": {"start": {"text": "Once."}}}).to_string()
}

#[test]
fn any_game_of_a_full_stick_opens_when_it_is_picked_and_goes_with_the_stick() {
    let home = Home::new();
    for number in 10..70 {
        home.write(&format!("stick/{number}/game.json"), titled(&format!("Tale {number}")));
    }
    let mut driver = home.appliance();
    assert_eq!(driver.insert(home.path("stick")).labels()[59], "Tale 69");
    home.write("stick/21/game.json", "{\"pages\": ");
    assert!(driver.select(&["Tale 21"]).text.contains("21/game.json"));
    driver.insert(home.path("stick"));
    assert_eq!(driver.select(&["Tale 55"]).text, "Tale 55");
    driver.send(Event::StickRemoved(home.path("stick")));
    assert!(driver.steps("wait:1").screen == Screen::Library && !driver.report().labels().contains(&"Tale 55"));
}

#[test]
fn a_zip_on_a_stick_starts_and_an_archive_that_cannot_be_read_is_named_in_the_library() {
    let home = Home::new();
    home.picture("red.png", (8, 8), [255, 0, 0, 255]);
    let picture = std::fs::read(home.path("red.png")).unwrap();
    home.zip(
        "stick/cave.zip",
        &[("Cave/game.json", cave().to_string().as_bytes()), ("Cave/images/mouth.png", &picture)],
    );
    home.write("stick/photos.rar", b"Rar!\x1A\x07\0");
    let mut driver = home.appliance();
    assert!(driver.insert(home.path("stick")).is_on("mouth"));
    assert_eq!(driver.pixel(160, 10), 0xFF0000);
    driver.menu(&["Library"]);
    assert!(driver.select(&["photos.rar"]).text.contains("unpack it"));
}

#[cfg(unix)]
#[test]
fn links_that_loop_add_no_rows_to_the_library() {
    let home = Home::new();
    for name in ["a", "b"] {
        home.write(&format!("stick/{name}/game.json"), titled(name));
    }
    for (link, target) in [("again", "."), ("a/up", ".."), ("a/b", "../b"), ("b/a", "../a"), ("self", "self")] {
        std::os::unix::fs::symlink(target, home.path(&format!("stick/{link}"))).unwrap();
    }
    let mut driver = home.appliance();
    let before = driver.report().options.len();
    let report = driver.insert(home.path("stick"));
    assert_eq!((&report.labels()[..2], report.options.len()), (&["a", "b"][..], before + 2));
}

#[cfg(unix)]
#[test]
fn a_path_never_leaves_its_cartridge() {
    for way_out in ["../../secret.mp3", "link.mp3", "linked/secret.mp3", "ABSOLUTE"] {
        let home = Home::new();
        let file = way_out.replace("ABSOLUTE", home.path("secret.mp3").to_str().unwrap());
        home.write("game/game.json", json!({"pages": {"start": {"text": "Hi.", "speech_file": file}}}).to_string());
        for file in ["secret.mp3", "game/audio/other.mp3"] {
            home.write(file, "");
        }
        std::os::unix::fs::symlink(home.path("secret.mp3"), home.path("game/audio/link.mp3")).unwrap();
        std::os::unix::fs::symlink(home.path(""), home.path("game/audio/linked")).unwrap();
        assert!(home.play().report().sounds.is_empty(), "{way_out}");
    }
}
