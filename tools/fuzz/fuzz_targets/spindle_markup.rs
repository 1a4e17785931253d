//! The same Markdown as an area's text, a storylet's, an outcome's and a quality's.
#![no_main]

use dm_story_fuzz::{Files, put_to_the_test};

libfuzzer_sys::fuzz_target!(|text: &str| {
    let branch = "branches:\n  Go:\n    success:\n      effects: [shells +1]";
    let files = [
        ("rules", "---\nstart_area: beach\n---\n".to_owned()),
        ("areas/beach", format!("---\nname: Beach\n---\n{text}")),
        ("qualities/shells", format!("---\nname: Shells\n---\n{text}")),
        ("storylets/comb", format!("---\narea: beach\n{branch}\n---\n{text}\n\n## Go\n\n### Success\n\n{text}")),
    ];
    let files: Files = files.into_iter().map(|(name, text)| (format!("content/{name}.md"), text.into())).collect();
    put_to_the_test(&files, "config.toml");
});
