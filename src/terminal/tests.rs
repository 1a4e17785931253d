use std::sync::Arc;

use dm_core::Setup;
use dm_core::base::StoredTimer;
use dm_core::cartridge::Listings;
use serde_json::json;

use super::*;

/// A screen that takes the first choice of every prompt after a pause, and notes what each one began with.
struct Scripted {
    answers: usize,
    pause: Duration,
    shown: Vec<String>,
}

impl Frontend for Scripted {
    fn ask(&mut self, prompt: &Prompt) -> Result<Answer, Exit> {
        self.shown.push(prompt.choices[0].label.clone());
        self.answers = self.answers.checked_sub(1).ok_or(Exit::Quit)?;
        std::thread::sleep(self.pause);
        Ok(Answer::Choice(0))
    }

    fn can_redraw(&self) -> bool {
        true
    }
}

fn write_game(folder: &std::path::Path, title: &str) {
    let page = |label: &str, target: &str| json!({"text": "Here.", "choices": [{"text": label, "target": target}]});
    let game = json!({"title": title, "pages": {"start": page("In", "inside"), "inside": page("Out", "start")}});
    std::fs::create_dir_all(folder).unwrap();
    std::fs::write(folder.join("game.json"), game.to_string()).unwrap();
}

#[test]
fn a_game_that_loads_only_when_it_is_picked_takes_the_librarys_place() {
    let shelf = tempfile::tempdir().unwrap();
    for number in 10..70 {
        write_game(&shelf.path().join(number.to_string()), &format!("Tale {number}"));
    }
    let mut found = Vec::new();
    crate::files::search(shelf.path(), &Arc::default(), &mut |listing| found.push(listing));
    let unloaded = found.pop().filter(|listing| listing.cartridge().is_none()).unwrap();
    let setup = Setup { bundled: Listings::new(|| vec![unloaded]), ..Setup::default() };
    let mut screen = Scripted { answers: 1, pause: Duration::ZERO, shown: Vec::new() };
    play(&mut screen, Start { setup, ..Start::default() }).unwrap();
    assert_eq!(screen.shown, ["Tale 69", "In"]);
}

#[test]
fn a_sleep_timer_that_runs_out_while_a_page_is_read_ends_play_with_that_page() {
    let game = tempfile::tempdir().unwrap();
    write_game(game.path(), "Tale");
    let mut start = Start::default();
    let mut store = dm_core::saves::Store::new(Box::new(crate::files::Disk::new(game.path().join("data"))));
    let settings = json!({"sleep_timer": StoredTimer { id: 1, seconds_left: 1 }});
    std::fs::create_dir(game.path().join("data")).unwrap();
    std::fs::write(game.path().join("data/settings.json"), settings.to_string()).unwrap();
    start.setup.stored = store.load();
    start.store = Some(store);
    start.setup.game = Some(crate::files::named(game.path(), &Arc::default()));
    let mut screen = Scripted { answers: 1, pause: Duration::from_millis(1100), shown: Vec::new() };
    play(&mut screen, start).unwrap();
    assert_eq!(screen.shown[1], "For grown-ups");
}
