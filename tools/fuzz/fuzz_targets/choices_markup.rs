//! The same marked-up text in every field that takes markup.
#![no_main]

use dm_story_fuzz::{one_file, put_to_the_test};
use serde_json::json;

libfuzzer_sys::fuzz_target!(|text: &str| {
    let story = json!({"meta": {"id": "a", "title": "A", "version": "1", "author": "A", "start_node": "a"}, "nodes": {
        "a": {"text": text, "scene": text, "choices": [{"label": text, "next": "b", "sets": {"a": true, "n": "+1"}}]},
        "b": {"text": text, "corruption": 0.5, "insets": [{"text": text}], "overlays": [{"text": text}],
              "choices": [{"label": "On", "next": "a", "sets": {"s": text}}]}
    }});
    put_to_the_test(&one_file("story.json", story.to_string().as_bytes()), "story.json");
});
