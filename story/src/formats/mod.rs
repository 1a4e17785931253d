//! The story formats. Each is a folder here and a row of the table below; nothing else names one.

mod choices;
mod mastron;
mod spindle;

use serde::{Deserialize, Serialize};

use crate::format::Definition;

/// A row is a folder, and the key under which saves hold that format's state.
macro_rules! table {
    ($($folder:ident => $variant:ident,)*) => {
        /// In the order in which they are tried on a file.
        pub(crate) static FORMATS: &[Definition] = &[$($folder::DEFINITION),*];

        /// A playthrough's state by name and not by position, so that it outlives edits to the story.
        #[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
        #[serde(rename_all = "snake_case")]
        pub(crate) enum SavedState {
            $($variant($folder::SavedState)),*
        }
    };
}

table! {
    mastron => Mastron,
    choices => Choices,
    spindle => Spindle,
}
