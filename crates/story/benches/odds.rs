//! Times the odds of a game: `cargo bench -p dm-story --bench odds -- GAME.json`. With no file, the bundled game.

use std::collections::BTreeMap;
use std::error::Error;
use std::time::Instant;

use dm_story::check::{Effort, Study};
use dm_story::odds::Method;
use dm_story::{Rules, Story};

const BUNDLED: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../../games/the-thaw-bell/game.json");
const ROUNDS: usize = 5;

fn main() -> Result<(), Box<dyn Error>> {
    let file = std::env::args().skip(1).find(|argument| !argument.starts_with('-')).unwrap_or(BUNDLED.into());
    let bytes = std::fs::read(&file).map_err(|error| format!("{file}: {error}"))?;
    let source = BTreeMap::from([("game.json".to_owned(), bytes)]);
    let mut times = Vec::new();
    for round in 0..ROUNDS {
        let started = Instant::now();
        let story = Story::load(&source, "game.json", Rules::default())?;
        let odds = Study::new(&story, &source, "game.json", Effort::default()).odds();
        times.push(started.elapsed());
        if round == 0 {
            match &odds.method {
                Method::Exact { states } => println!("{}: exact, over {states} states", story.title()),
                Method::Simulated(simulation) => println!("{}: simulated, {} runs", story.title(), simulation.runs),
            }
            println!("death {:.6}, best survival {:.6}", odds.death(), odds.best.survival);
        }
    }
    times.sort();
    println!(
        "time: median {} ms of {ROUNDS}, slowest {} ms",
        times[ROUNDS / 2].as_millis(),
        times[ROUNDS - 1].as_millis()
    );
    let status = std::fs::read_to_string("/proc/self/status").unwrap_or_default();
    if let Some(peak) = status.lines().find_map(|line| line.strip_prefix("VmHWM:")) {
        println!("peak memory: {}", peak.trim());
    }
    Ok(())
}
