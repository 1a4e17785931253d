//! Tests that need no host: every job and every request is answered, or not, by the test itself.

mod jobs;
mod last_resort;
mod mashing;

use std::sync::Arc;

use dm_story::Story;
use serde_json::{Map, json};

use crate::cartridge::{Cartridge, Listing};

/// Twelve pages in a ring, each with a way out to an ending of its own.
fn game(title: &str) -> Listing {
    let mut pages = Map::new();
    for number in 0..12 {
        let choices = json!([{"text": "On", "target": format!("p{}", (number + 1) % 12)}, {"text": "Out", "target": format!("end{number}")}]);
        pages.insert(format!("p{number}"), json!({"text": format!("{title}, room {number}."), "choices": choices}));
        pages.insert(format!("end{number}"), json!({"text": format!("{title}, exit {number}.")}));
    }
    let story = Story::from_json(&json!({"title": title, "start_page": "p0", "pages": pages}).to_string()).unwrap();
    Listing::loaded(
        title.to_owned(),
        Ok(Arc::new(Cartridge::new(story, Arc::default(), "game.json".into(), Arc::default()))),
    )
}
