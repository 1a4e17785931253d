//! No save is lost, mixed up or erased by accident.

mod clearing;
mod identity;
mod sharing;
mod size;
mod transfer;
mod versions;

use serde_json::{Value, json};

use crate::harness::TestDir;

/// Pages `page_1` to `page_N` in a line, as a chat model names them. From each, option 2 leads to an ending of its own.
fn corridor(title: &str, theme: &str, length: usize) -> Value {
    let mut pages = serde_json::Map::new();
    for number in 1..=length {
        let on = json!({"text": "On", "target": format!("page_{}", number % length + 1)});
        let out = json!({"text": "Out", "target": format!("end_{number}")});
        pages.insert(
            format!("page_{number}"),
            json!({"text": format!("{theme} {number}. It is dark."), "choices": [on, out]}),
        );
        pages.insert(format!("end_{number}"), json!({"text": format!("{theme} exit. [ENDING: Exit {number}]")}));
    }
    json!({"title": title, "start_page": "page_1", "pages": pages})
}

fn labels(line: &Value) -> Vec<&str> {
    line["options"].as_array().unwrap().iter().map(|option| option["text"].as_str().unwrap()).collect()
}

fn notice(line: &Value) -> &str {
    line["notice"].as_str().unwrap_or_default()
}

impl TestDir {
    fn put(&self, folder: &str, game: &Value) {
        self.write(&format!("{folder}/game.json"), game.to_string());
    }

    /// Plays with the saves in `data`, and gives the last line.
    fn saving(&self, arguments: &str) -> Value {
        self.after(&format!("{arguments} --data-dir data --size 320x480"))
    }

    fn endings_found(&self, game: &str) -> Vec<String> {
        let list = self.saving(&format!("{game} hold pick:endings"));
        labels(&list).into_iter().filter(|label| *label != "Not found yet").map(str::to_owned).collect()
    }

    /// The name of the one save in `data`.
    fn only_save(&self) -> String {
        let names: Vec<_> = self.files("data/saves").into_keys().filter(|name| name.ends_with(".json")).collect();
        assert_eq!(names.len(), 1, "{names:?}");
        format!("data/saves/{}", names[0])
    }
}
