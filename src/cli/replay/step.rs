//! The steps of `replay`: the player's, and those that act on the box.

use std::fmt;
use std::path::PathBuf;
use std::str::FromStr;

use dm_core::driver;

#[derive(Clone)]
pub enum Step {
    Play(driver::Step),
    Insert(PathBuf),
    Pull,
    Reboot,
}

impl FromStr for Step {
    type Err = &'static str;

    fn from_str(word: &str) -> Result<Self, Self::Err> {
        match (word, word.strip_prefix("insert:")) {
            ("insert" | "insert:", _) => Err("insert:PATH takes a folder or a zip"),
            (_, Some(stick)) => Ok(Self::Insert(stick.into())),
            ("pull", _) => Ok(Self::Pull),
            ("reboot", _) => Ok(Self::Reboot),
            _ => word.parse().map(Self::Play),
        }
    }
}

impl fmt::Display for Step {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Play(step) => step.fmt(f),
            Self::Insert(stick) => write!(f, "insert:{}", stick.display()),
            Self::Pull => f.write_str("pull"),
            Self::Reboot => f.write_str("reboot"),
        }
    }
}
