//! Any save that parses must resume, in a game of any format, and play on.
#![no_main]

use std::sync::LazyLock;

use dm_story::{Dice, Playthrough, Rules, Save, Story};
use dm_story_fuzz::{json, play, unpack};

/// The bundled games, which `tools/fuzz/run` has packed.
static STORIES: LazyLock<Vec<Story>> = LazyLock::new(|| {
    let folder = std::env::var("DM_FUZZ_GAMES").expect("tools/fuzz/run names the games");
    let load = |archive: std::fs::DirEntry| {
        let files = unpack("", &std::fs::read(archive.path()).unwrap());
        let main_file = if files.contains_key("game.json") { "game.json" } else { "config.toml" };
        Story::load(&files, main_file, Rules::default()).unwrap()
    };
    std::fs::read_dir(folder).unwrap().flatten().map(load).collect()
});

libfuzzer_sys::fuzz_target!(|save: &[u8]| {
    if let Ok(save) = serde_json::from_slice::<Save>(save) {
        for story in STORIES.iter() {
            play(Playthrough::resume(story, &save).0);
        }
    }
});

libfuzzer_sys::fuzz_mutator!(|data: &mut [u8], size: usize, max_size: usize, seed: u32| {
    let fresh = seed.is_multiple_of(100).then(|| real_save(seed / 100)).filter(|save| save.len() <= max_size);
    let Some(save) = fresh else { return json::mutate(data, size, max_size, seed) };
    data[..save.len()].copy_from_slice(&save);
    save.len()
});

/// From some way into a game, with a step or two of history.
fn real_save(seed: u32) -> Vec<u8> {
    let mut play = Playthrough::new(&STORIES[seed as usize % STORIES.len()], Dice::seeded(seed.into()));
    for step in 0..seed % 60 {
        let _ = play.roll().map(drop).or_else(|_| play.choose((seed >> (step % 20)) as usize % 4).map(drop));
    }
    let mut save = serde_json::to_value(play.save()).unwrap();
    save["history"].as_array_mut().unwrap().truncate(2);
    save.to_string().into_bytes()
}
