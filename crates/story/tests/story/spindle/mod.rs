//! Spindle games. Where the format's guide gives numbers, these are the ones used.

mod areas;
mod bundled;
mod cards;
mod challenges;
mod check;
mod elements;
mod limits;
mod loading;
mod qualities;
mod random_play;
mod saves;
mod storylets;
mod text;

use std::collections::BTreeMap;

use dm_story::{LoadError, Rules, Story};

use crate::harness::Player;

pub type Files = BTreeMap<String, Vec<u8>>;

/// Each file starts with `@ path`, which is under `content/` and ends in `.md` unless it has an extension.
/// There is an area called `home`, unless another takes its place. No storylet is left empty, which is a mistake.
pub fn files(listing: &str) -> Files {
    let listing = format!("@ areas/home\n{listing}");
    let file = |file: &str| {
        let (path, text) = file.split_once('\n').unwrap_or((file, ""));
        let text = if text.trim().is_empty() && path.starts_with("storylets/") { "---\n---" } else { text };
        (if path.contains('.') { path.to_owned() } else { format!("content/{path}.md") }, text.into())
    };
    listing.split("@ ").skip(1).map(file).collect()
}

pub fn load(files: &Files) -> Result<Story, LoadError> {
    Story::load(files, "config.toml", Rules::default())
}

/// A game with no mistakes.
#[track_caller]
pub fn game(listing: &str) -> Story {
    let story = load(&files(listing)).unwrap();
    assert_eq!(story.warnings(), []);
    story
}

/// A storylet called `lab`, with a branch for each list of effects that is named by the list.
pub fn lab(effects: &[&str]) -> String {
    let rules: String =
        effects.iter().map(|list| format!("  '{list}': {{success: {{effects: [{list}]}}}}\n")).collect();
    let headings: String = effects.iter().map(|list| format!("## {list}\n")).collect();
    format!("@ storylets/lab\n---\nbranches:\n{rules}---\n{headings}")
}

impl Player {
    #[track_caller]
    pub fn take(&mut self, label: &str) -> &mut Self {
        let labels = self.labels();
        self.choose(labels.iter().position(|own| own == label).unwrap_or_else(|| panic!("no {label} in {labels:?}")))
    }

    /// Takes a branch of the [`lab`], and gives what its outcome says under the heading.
    #[track_caller]
    pub fn apply(&mut self, effects: &str) -> String {
        let text = self.take("lab").take(effects).scene().text();
        self.take("Onwards");
        text.split_once("\n\n").map_or("", |(_, said)| said).to_owned()
    }

    pub fn load(&mut self, faces: &[u32]) -> &mut Self {
        self.run.dice_mut().load(faces.iter().copied());
        self
    }
}
