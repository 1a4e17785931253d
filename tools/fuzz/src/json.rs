//! Changes JSON as a tree. Changing its bytes alone would seldom get past the syntax.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::sync::LazyLock;

use libfuzzer_sys::fuzzer_mutate;
use serde_json::{Value, json};

/// The dictionary that `tools/fuzz/run` gathers from the parsers' own source.
static WORDS: LazyLock<Vec<String>> = LazyLock::new(|| {
    let file = std::env::var("DM_FUZZ_WORDS").expect("tools/fuzz/run names the dictionary");
    std::fs::read_to_string(file).unwrap().lines().map(|line| line.trim_matches('"').to_owned()).collect()
});

/// For `fuzz_mutator!`. A third of the time, and for what is not JSON, it leaves the work to libFuzzer.
pub fn mutate(data: &mut [u8], size: usize, max_size: usize, seed: u32) -> usize {
    let tree = serde_json::from_slice(&data[..size]).ok().filter(|_| !seed.is_multiple_of(3));
    match tree.map(|tree| changed(tree, seed).to_string()).filter(|text| text.len() <= max_size) {
        Some(text) => {
            data[..text.len()].copy_from_slice(text.as_bytes());
            text.len()
        }
        None => fuzzer_mutate(data, size, max_size),
    }
}

fn changed(mut tree: Value, seed: u32) -> Value {
    let mut hasher = DefaultHasher::new();
    let mut below = |limit: usize| {
        seed.hash(&mut hasher);
        hasher.finish() as usize % limit
    };
    let mut places = Vec::new();
    list_places(&tree, String::new(), &mut places);
    let word = &WORDS[below(WORDS.len())];
    let key = &WORDS[below(WORDS.len())];
    let other = tree.pointer(&places[below(places.len())]).cloned().unwrap_or_default();
    let numbers = [0.0, 1.0, -1.0, 0.5, 20.0, 2147483647.0, -2147483648.0, 4294967295.0, 1e300];
    let number = numbers[below(numbers.len())];
    let values = [json!(word), json!(number), json!(number as i64), json!(true), json!({word: other}), json!([other])];
    let value = values.into_iter().nth(below(9)).unwrap_or(other);
    match (tree.pointer_mut(&places[below(places.len())]), below(4)) {
        (Some(Value::Object(entries)), 0) => {
            drop(entries.keys().nth(below(entries.len() + 1)).cloned().map(|key| entries.remove(&key)))
        }
        (Some(Value::Object(entries)), 1 | 2) => drop(entries.insert(key.clone(), value)),
        (Some(Value::Array(items)), 0..3) => items.push(value),
        (Some(place), _) => *place = value,
        (None, _) => {}
    }
    tree
}

fn list_places(value: &Value, pointer: String, places: &mut Vec<String>) {
    match value {
        Value::Array(items) => {
            for (at, item) in (0..).zip(items) {
                list_places(item, format!("{pointer}/{at}"), places);
            }
        }
        Value::Object(entries) => {
            for (key, entry) in entries.iter() {
                list_places(entry, format!("{pointer}/{key}"), places);
            }
        }
        _ => {}
    }
    places.push(pointer);
}
