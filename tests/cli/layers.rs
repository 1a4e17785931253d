//! Imports run one way, as `docs/contributing.md` draws them.

use std::path::Path;

use crate::harness::files_under;

/// A module may import only those before it.
const CORE: &str = "base saves cartridge media view wording render setup messages console main_loop driver";
const CONSOLE: &str = "bedtime buttons stroke taps gate setting library elements illustration output route action profiles context reader \
    launcher upkeep open_game finale throwing page popups bars sleep session opening activity menu prefetch panels \
    speech_text navigator input touch arrivals follower storyteller start viewer speaking";
const FIRMWARE: &str = "allocator memory priority printable log replier files helpers hal config executor driver terminal author setup appliance bench cli backend";

/// Each Rust file's path and its code, without comments and tests.
pub fn sources(folder: &str) -> Vec<(String, String)> {
    let files = files_under(&Path::new(env!("CARGO_MANIFEST_DIR")).join(folder)).into_iter();
    let code = |bytes| {
        let text = String::from_utf8(bytes).unwrap();
        let lines = text.split("#[cfg(test)]\nmod tests {").next().unwrap().lines();
        lines.filter(|line| !line.trim_start().starts_with("//")).collect::<Vec<_>>().join("\n")
    };
    files
        .filter(|(path, _)| path.ends_with(".rs") && !path.contains("tests"))
        .map(|(path, bytes)| (path, code(bytes)))
        .collect()
}

/// The word after each use of `prefix`; an empty one for a group in braces.
fn words_after<'a>(code: &'a str, prefix: &'a str) -> impl Iterator<Item = &'a str> {
    code.split(prefix).skip(1).map(|rest| rest.split(|c: char| !c.is_alphanumeric() && c != '_').next().unwrap())
}

#[test]
fn no_module_imports_one_that_is_above_it() {
    for (folder, order) in [("crates/core/src", CORE), ("src", FIRMWARE)] {
        let rank = |module: &str| order.split(' ').position(|listed| listed == module);
        for (path, code) in sources(folder).iter().filter(|(path, _)| path != "lib.rs" && path != "main.rs") {
            let own = rank(path.split(['/', '.']).next().unwrap())
                .unwrap_or_else(|| panic!("{folder}/{path} has no place in the order"));
            let up_to_the_root = "super::".repeat(path.trim_end_matches("/mod.rs").matches('/').count() + 1);
            for import in words_after(code, "crate::").chain(words_after(code, &up_to_the_root)) {
                assert!(rank(import).is_some_and(|other| other <= own), "{folder}/{path} imports {import:?}");
            }
        }
    }
}

#[test]
fn no_part_of_the_console_imports_one_that_is_above_it() {
    let rank = |module: &str| CONSOLE.split_whitespace().position(|listed| listed == module);
    for (path, code) in sources("crates/core/src/console").iter().filter(|(path, _)| path != "mod.rs") {
        let own = rank(path.split(['/', '.']).next().unwrap()).unwrap_or_else(|| panic!("{path} has no place"));
        let up_to_the_console = "super::".repeat(path.trim_end_matches("/mod.rs").matches('/').count() + 1);
        let paths = code.split("crate::console::").skip(1).chain(code.split(&up_to_the_console).skip(1));
        for rest in paths {
            let group = rest.strip_prefix('{').map(|group| group.split_once('}').unwrap().0);
            for import in group.unwrap_or_else(|| rest.split([':', ';']).next().unwrap()).split(", ") {
                assert!(rank(import).is_some_and(|other| other <= own), "{path} imports {import:?}");
            }
        }
    }
}

#[test]
fn nothing_outside_the_formats_folder_names_one() {
    for format in dm_story::Starter::all().map(dm_story::Starter::format_name) {
        for folder in ["crates/story/src", "crates/core/src", "src"] {
            let is_its_own = |path: &str| path.starts_with("formats/");
            for (path, code) in sources(folder).iter().filter(|(path, _)| !is_its_own(path)) {
                let names_it = code.contains(&format!("{format}::")) || code.contains(&format!("== \"{format}\""));
                assert!(!names_it, "{folder}/{path} names {format}");
            }
        }
    }
}
