//! Plays a game of either JSON format: `cargo run -p dm-story --example play -- games/the-thaw-bell/game.json`.

use std::error::Error;
use std::hash::{BuildHasher, RandomState};
use std::{env, fs, io};

use dm_story::{Dice, Playthrough, Story};

fn main() -> Result<(), Box<dyn Error>> {
    let path = env::args().nth(1).ok_or("name a game's JSON file")?;
    // A saga or a Spindle game is several files, which `Story::load` reads through a `Source`.
    let story = Story::from_json(&fs::read_to_string(path)?).map_err(|error| error.to_string())?;
    // The runtime has no randomness of its own: the same seed throws the same dice.
    let mut play = Playthrough::new(&story, Dice::seeded(RandomState::new().hash_one(0)));
    let mut answers = io::stdin().lines();

    println!("{}", story.title());
    loop {
        let scene = play.scene();
        println!("\n{}\n", scene.text());
        if scene.closes_run() {
            return Ok(());
        }
        for stat in scene.status.visible_stats() {
            println!("{}: {}", stat.label, stat.value);
        }
        // A scene has either a roll to make or options to choose from.
        if let Some(challenge) = &scene.challenge {
            println!("{} ({:.0} % chance). Press Enter.", challenge.prompt, 100.0 * challenge.chance);
        }
        for (number, option) in (1..).zip(&scene.options) {
            println!("{number}. {}{}", option.text, if option.enabled { "" } else { " (locked)" });
        }

        let Some(answer) = answers.next().transpose()? else { return Ok(()) };
        if scene.challenge.is_some() {
            let throw = play.roll()?;
            println!("Rolled {:?}: {}.", throw.faces, if throw.success { "success" } else { "failure" });
        } else if let Ok(number @ 1..) = answer.trim().parse::<usize>() {
            if let Err(refusal) = play.choose(number - 1) {
                println!("Not that one: {refusal}.");
            }
        } else {
            println!("Type an option's number.");
        }
    }
}
