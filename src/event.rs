//! Everything that can wake the loop.

use std::path::PathBuf;

use crate::daemon::Finished;

pub enum Event {
    /// Debounced: one press is one event.
    Pressed(Button),
    Released(Button),
    /// A stick was mounted at this folder, or was already there at the start.
    StickInserted(PathBuf),
    StickRemoved(PathBuf),
    /// Slow work is done.
    Finished(Finished),
    /// The window was closed, or the service told to stop.
    Quit,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Button {
    One,
    Two,
    Three,
    Action,
}

impl Button {
    pub const ALL: [Self; 4] = [Self::One, Self::Two, Self::Three, Self::Action];
    pub const CHOICES: [Self; 3] = [Self::One, Self::Two, Self::Three];

    /// Which of the three options on the screen it takes.
    pub fn slot(self) -> Option<usize> {
        Self::CHOICES.iter().position(|&choice| choice == self)
    }
}
