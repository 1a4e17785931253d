#![no_main]

use dm_story_fuzz::{put_to_the_test, unpack};

libfuzzer_sys::fuzz_target!(|files: &[u8]| put_to_the_test(&unpack("config.toml", files), "config.toml"));
