//! One story, or the several files of a saga.
#![no_main]

use dm_story_fuzz::{json, put_to_the_test, unpack};

libfuzzer_sys::fuzz_target!(|files: &[u8]| put_to_the_test(&unpack("story.json", files), "story.json"));

libfuzzer_sys::fuzz_mutator!(|data: &mut [u8], size: usize, max_size: usize, seed: u32| {
    json::mutate(data, size, max_size, seed)
});
