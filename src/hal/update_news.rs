//! How an update ended, in words for the owner.

use dm_core::base::News;
use serde::{Deserialize, Serialize};

const AS_BEFORE: &str = "The console runs the version that it had, and your saves are as they were.";

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Outcome {
    Installed {
        version: String,
    },
    /// The package was not installed. `cause` is worded to follow the file's name in a sentence.
    Refused {
        file: String,
        cause: String,
    },
    DidNotStart {
        version: String,
    },
    /// The mock was given this package, and has only shown the screens of an update.
    Rehearsed {
        file: String,
    },
    Interrupted,
    CardIsDamaged,
}

impl Outcome {
    pub fn news(&self) -> News {
        let failed = |text: String| ("The update did not work", format!("{text} {AS_BEFORE}"));
        let (title, text) = match self {
            Self::Installed { version } => {
                ("The console is updated", format!("Version {version} is installed. Your saves are as they were."))
            }
            Self::Rehearsed { file } => (
                "The console is updated",
                format!(
                    "This was a rehearsal with {file}. A real console would now run it, but the mock installs nothing."
                ),
            ),
            Self::Refused { file, cause } => failed(format!("The file {file} {cause}.")),
            Self::DidNotStart { version } => failed(format!("Version {version} did not start.")),
            Self::Interrupted => {
                failed("The power went off before it was done, so it is tried again at the next start.".into())
            }
            Self::CardIsDamaged => failed(
                "The part of the card that holds updates is damaged. Back up to a stick, and make a new card.".into(),
            ),
        };
        News { title: title.into(), text }
    }
}

pub fn underway() -> News {
    News { title: "Updating".into(), text: "This takes about a minute. Please leave the power on.".into() }
}
