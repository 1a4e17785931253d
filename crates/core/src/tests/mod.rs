//! Tests that reach inside the core, to leave painting out or to answer a job late. `tests/scenarios` has the others.

mod backups;
mod family;
mod jobs;
mod last_resort;
mod mashing;
mod program;

use std::sync::Arc;

use dm_story::Story;
use serde_json::{Map, json};

use crate::cartridge::{Cartridge, Listing};

fn game(title: &str) -> Listing {
    edition(title, title, 12)
}

/// Pages in a ring, each with a way on, a way out to an ending of its own, and a way to die.
fn edition(title: &str, words: &str, length: usize) -> Listing {
    let mut pages = Map::new();
    for number in 0..length {
        let targets = [
            ("On", format!("p{}", (number + 1) % length)),
            ("Out", format!("end{number}")),
            ("Jump", "game_over".into()),
        ];
        let choices = targets.map(|(text, target)| json!({"text": text, "target": target}));
        pages.insert(format!("p{number}"), json!({"text": format!("{words}, room {number}."), "choices": choices}));
        pages.insert(format!("end{number}"), json!({"text": format!("{words}, exit {number}.")}));
    }
    pages.insert("game_over".into(), json!({"text": format!("{words}, the pit.")}));
    let story = Story::from_json(&json!({"title": title, "start_page": "p0", "pages": pages}).to_string()).unwrap();
    Listing::loaded(
        title.to_owned(),
        Ok(Arc::new(Cartridge::new(story, Arc::default(), "game.json".into(), Arc::default()))),
    )
}
