//! Saves and settings that still parse, but hold values that no console would write.

use dm_core::view::Screen;
use serde_json::{Value, json};

use crate::harness::*;

const FIXTURES: [(&str, &str); 2] = [
    ("data/saves/save.json", include_str!("../../../../tests/fixtures/version-1/save.json")),
    ("data/settings.json", include_str!("../../../../tests/fixtures/version-1/settings.json")),
];

/// The JSON pointer of each number and string, less those of a list's later entries.
fn leaves(value: &Value, pointer: String) -> Vec<String> {
    match value {
        Value::Object(entries) => {
            entries.iter().flat_map(|(key, entry)| leaves(entry, format!("{pointer}/{key}"))).collect()
        }
        Value::Array(items) => items.first().map(|item| leaves(item, format!("{pointer}/0"))).unwrap_or_default(),
        Value::Number(_) | Value::String(_) => vec![pointer],
        _ => Vec::new(),
    }
}

#[test]
fn no_value_in_a_save_or_the_settings_keeps_the_player_from_the_menu() {
    let numbers = [json!(0), json!(i32::MIN), json!(u16::MAX), json!(i32::MAX), json!(u64::MAX)];
    let words = [json!(""), json!("\u{1b}[2J\u{2028}../".repeat(99))];
    for (file, text) in FIXTURES {
        let whole: Value = serde_json::from_str(text).unwrap();
        for pointer in leaves(&whole, String::new()) {
            for value in if whole.pointer(&pointer).unwrap().is_number() { &numbers[..] } else { &words } {
                let home = Home::new();
                let mut tampered = whole.clone();
                home.write("game/game.json", include_str!("../../../../tests/fixtures/version-1/game.json"));
                for (file, text) in FIXTURES {
                    home.write(file, text);
                }
                *tampered.pointer_mut(&pointer).unwrap() = value.clone();
                home.write(file, tampered.to_string());
                let mut driver = home.play();
                assert_eq!(driver.steps("1 a hold").screen, Screen::Menu, "{pointer} = {value}");
            }
        }
    }
}
