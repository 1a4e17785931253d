//! The four buttons.

use serde::Deserialize;

/// One of the console's four buttons.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
pub enum Button {
    One,
    Two,
    Three,
    Action,
}

impl Button {
    pub const ALL: [Self; 4] = [Self::One, Self::Two, Self::Three, Self::Action];
    pub const CHOICES: [Self; 3] = [Self::One, Self::Two, Self::Three];

    /// Returns which of the three options on the screen this button chooses, or `None` for Action.
    pub fn slot(self) -> Option<usize> {
        Self::CHOICES.iter().position(|&choice| choice == self)
    }
}
