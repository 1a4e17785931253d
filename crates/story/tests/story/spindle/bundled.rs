//! The game that comes with the console.

use std::fs;
use std::path::Path;

use dm_story::check::{Effort, Study};
use dm_story::odds::Method;

use super::{Files, load};

pub fn stray_cloud() -> Files {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../games/the-stray-cloud");
    let mut files = Files::new();
    let mut pending = vec![String::new()];
    while let Some(folder) = pending.pop() {
        for entry in fs::read_dir(root.join(&folder)).unwrap().map(Result::unwrap) {
            let path = format!("{folder}{}", entry.file_name().to_str().unwrap());
            if entry.path().is_dir() {
                pending.push(path + "/");
            } else {
                files.insert(path, fs::read(entry.path()).unwrap());
            }
        }
    }
    files
}

#[test]
fn the_stray_cloud_passes_a_strict_check_and_has_every_picture_that_it_names() {
    let files = stray_cloud();
    let study = Study::new(&load(&files).unwrap(), &files, "config.toml", Effort::default());
    assert_eq!(study.report(Vec::new()).findings, []);
    assert!(!study.map().files.is_empty());
    for picture in &study.map().files {
        assert!(files.contains_key(&picture.candidates[0].path), "{picture:?}");
    }
}

#[test]
fn random_play_finishes_the_stray_cloud_and_sees_its_pages() {
    let files = stray_cloud();
    let mut effort = Effort::default();
    effort.runs = 1000;
    let story = load(&files).unwrap();
    let Method::Simulated(runs) = Study::new(&story, &files, "config.toml", effort).odds().method else { panic!() };
    let unseen: Vec<_> = story.page_ids().iter().zip(&runs.seen).filter(|(_, share)| **share == 0.0).collect();
    // That one takes several failures in a row, with no humming between them.
    assert!(unseen.iter().all(|(id, _)| *id == "basket_of_rain"), "{unseen:?}");
    let ending = story.page_ids().iter().position(|id| id == "rain_at_last").unwrap();
    assert!(runs.seen[ending] > 0.95, "{}", runs.seen[ending]);
}
