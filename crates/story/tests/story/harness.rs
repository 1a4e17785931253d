//! Builds small games, and plays each test twice: straight through, and with a save and a resume between all steps.

use std::collections::BTreeMap;

use dm_story::scene::{Challenge, Item, Throw};
use dm_story::{Dice, LoadError, Playthrough, Resumed, Rules, Save, Scene, StepError, Story, Turn};
use serde_json::{Value, json};

pub fn load_file(path: &str, bytes: impl Into<Vec<u8>>, rules: Rules) -> Result<Story, LoadError> {
    Story::load(&BTreeMap::from([(path.to_owned(), bytes.into())]), path, rules)
}

pub fn load(bytes: impl Into<Vec<u8>>) -> Result<Story, LoadError> {
    load_file("game.json", bytes, Rules::default())
}

pub fn game(file: Value) -> Story {
    load(file.to_string()).unwrap()
}

pub fn pages(pages: Value) -> Story {
    game(json!({"pages": pages}))
}

/// A game of one page.
pub fn page(start: Value) -> Story {
    pages(json!({"start": start}))
}

/// A game whose choices all lead back to its first page, unless they say otherwise. It has a death page.
pub fn hub(mut choices: Value) -> Story {
    for choice in choices.as_array_mut().unwrap() {
        choice.as_object_mut().unwrap().entry("target").or_insert(json!("start"));
    }
    pages(json!({"start": {"choices": choices}, "game_over": {}}))
}

#[track_caller]
pub fn assert_warns(story: &Story, words: &str) {
    assert!(story.warnings().iter().any(|fault| fault.cause.contains(words)), "{words}: {:?}", story.warnings());
}

pub fn through_json(save: &Save) -> Save {
    let read: Save = serde_json::from_str(&serde_json::to_string(save).unwrap()).unwrap();
    assert_eq!(read, *save);
    read
}

/// Runs `test` both ways, and checks that the two runs saw the same scenes.
pub fn play(story: &Story, test: impl Fn(&mut Player)) {
    let [direct, resumed] = [false, true].map(|resumes| {
        println!("playing {}", if resumes { "with a save and a resume between steps" } else { "directly" });
        let mut player = Player { run: Playthrough::new(story, Dice::seeded(0)), resumes, seen: Vec::new() };
        player.step(|_| ());
        test(&mut player);
        player.seen
    });
    assert_eq!(direct, resumed);
}

/// The first scene, which is the same both ways.
pub fn opening(story: &Story) -> Scene {
    play(story, |_| ());
    Playthrough::new(story, Dice::seeded(0)).scene()
}

pub struct Player {
    pub run: Playthrough,
    resumes: bool,
    seen: Vec<Scene>,
}

impl Player {
    pub fn step<T>(&mut self, step: impl FnOnce(&mut Playthrough) -> T) -> T {
        let result = step(&mut self.run);
        if self.resumes {
            let (run, resumed) = Playthrough::resume(self.run.story(), &through_json(&self.run.save()));
            assert_eq!(resumed, Resumed::Exactly);
            self.run = run;
        }
        self.seen.push(self.scene());
        result
    }

    pub fn try_choose(&mut self, option: usize) -> Result<Turn, StepError> {
        self.step(|run| run.choose(option))
    }

    #[track_caller]
    pub fn choose(&mut self, option: usize) -> &mut Self {
        self.try_choose(option).unwrap();
        self
    }

    /// Throws these faces; with none, the generator decides.
    #[track_caller]
    pub fn roll(&mut self, faces: &[u32]) -> Throw {
        self.run.dice_mut().load(faces.iter().copied());
        self.step(Playthrough::roll).unwrap()
    }

    pub fn scene(&self) -> Scene {
        self.run.scene()
    }

    pub fn at(&self) -> String {
        self.scene().id
    }

    #[track_caller]
    pub fn challenge(&self) -> Challenge {
        self.scene().challenge.unwrap()
    }

    #[track_caller]
    pub fn stat(&self, id: &str) -> i32 {
        self.scene().status.stats.iter().find(|stat| stat.id == id).unwrap().value
    }

    pub fn item(&self, id: &str) -> Option<Item> {
        self.scene().status.items.into_iter().find(|item| item.id == id)
    }

    pub fn quantity(&self, id: &str) -> i32 {
        self.item(id).map_or(0, |item| item.quantity)
    }

    pub fn flags(&self) -> Vec<String> {
        self.scene().status.flags.into_keys().collect()
    }

    pub fn labels(&self) -> Vec<String> {
        self.scene().options.into_iter().map(|option| option.text).collect()
    }

    pub fn is_open(&self, option: usize) -> bool {
        self.scene().options[option].enabled
    }

    pub fn needs(&self, option: usize) -> Option<String> {
        self.scene().options.swap_remove(option).needs
    }
}

/// The folder of the published games. The tests that need it are ignored unless they are asked for.
pub fn corpus() -> std::path::PathBuf {
    std::fs::canonicalize(std::env::var_os("DM_CORPUS").expect("DM_CORPUS names the published games")).unwrap()
}
