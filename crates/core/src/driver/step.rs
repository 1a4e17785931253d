use std::fmt;
use std::num::NonZeroUsize;
use std::str::FromStr;
use std::time::Duration;

use crate::base::Button;

/// One of `replay`'s steps.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Step {
    Press(Button),
    Hold,
    /// Picks the option with this number, counted from 1.
    Pick(NonZeroUsize),
    /// Picks the console's own row with this id.
    PickRow(String),
    Roll,
    /// Lets the narration and the voice run to their end.
    Listen,
    Wait(Duration),
}

const PRESSES: [&str; 4] = ["1", "2", "3", "a"];

impl FromStr for Step {
    type Err = &'static str;

    fn from_str(word: &str) -> Result<Self, Self::Err> {
        match word.split_once(':').unwrap_or((word, "")) {
            ("pick", id) if id.starts_with(char::is_alphabetic) => Ok(Self::PickRow(id.to_owned())),
            ("pick", number) => number.parse().map(Self::Pick).map_err(|_| "pick:N takes a number from 1 up"),
            ("wait", time) => {
                let milliseconds: u32 = time.parse().map_err(|_| "wait:MS takes a whole number of milliseconds")?;
                Ok(Self::Wait(Duration::from_millis(milliseconds.into())))
            }
            _ if word == "hold" => Ok(Self::Hold),
            _ if word == "roll" => Ok(Self::Roll),
            _ if word == "listen" => Ok(Self::Listen),
            _ => match PRESSES.iter().position(|&press| press == word) {
                Some(button) => Ok(Self::Press(Button::ALL[button])),
                None => Err(
                    "a step is 1, 2, 3, a, hold, pick:N, pick:ID, roll, listen, wait:MS, insert:PATH, pull or reboot",
                ),
            },
        }
    }
}

impl fmt::Display for Step {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Press(button) => f.write_str(PRESSES[*button as usize]),
            Self::Hold => f.write_str("hold"),
            Self::Pick(number) => write!(f, "pick:{number}"),
            Self::PickRow(id) => write!(f, "pick:{id}"),
            Self::Roll => f.write_str("roll"),
            Self::Listen => f.write_str("listen"),
            Self::Wait(time) => write!(f, "wait:{}", time.as_millis()),
        }
    }
}
