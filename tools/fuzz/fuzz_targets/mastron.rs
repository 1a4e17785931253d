#![no_main]

use dm_story_fuzz::{json, one_file, put_to_the_test};

libfuzzer_sys::fuzz_target!(|game: &[u8]| put_to_the_test(&one_file("game.json", game), "game.json"));

libfuzzer_sys::fuzz_mutator!(|data: &mut [u8], size: usize, max_size: usize, seed: u32| {
    json::mutate(data, size, max_size, seed)
});
