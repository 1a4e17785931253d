//! The story formats. Each is a folder here and a row of the table below; nothing else names one.

mod choices;
mod mastron;
mod spindle;

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::format::{Definition, JsonFile, Packaging};

/// The page of one game carries a player that is built for that game's format alone, with this variable naming it.
pub(crate) const ONLY_FORMAT: Option<&str> = option_env!("DM_ONLY_FORMAT");

const fn is_the_only(format: &str) -> bool {
    matches!(ONLY_FORMAT, Some(only) if only.eq_ignore_ascii_case(format))
}

/// Each row names a format's folder, and the `SavedState` variant under which saves hold that format's state.
macro_rules! table {
    ($($folder:ident => $variant:ident,)*) => {
        /// Every format, in the order in which they are tried on a file.
        pub(crate) static FORMATS: &[Definition] =
            $(if is_the_only($folder::DEFINITION.name) { &[$folder::DEFINITION] } else)* { &[$($folder::DEFINITION),*] };

        /// A playthrough's state. It refers to things by name and not by index, so that it survives edits to the story.
        #[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
        #[serde(rename_all = "snake_case")]
        pub(crate) enum SavedState {
            $($variant($folder::SavedState)),*
        }

        impl SavedState {
            /// The items, stats and flags that this state has and `other` lacks, or `None` if there are none.
            pub fn difference(&self, other: &Self) -> Option<Self> {
                match (self, other) {
                    $((Self::$variant(own), Self::$variant(other)) => own.difference(other).map(Self::$variant),)*
                    _ => None,
                }
            }

            /// Adds the items, stats and flags of a [`difference`](Self::difference).
            pub fn extend(&mut self, difference: &Self) {
                match (self, difference) {
                    $((Self::$variant(own), Self::$variant(difference)) => own.extend(difference),)*
                    _ => {}
                }
            }
        }
    };
}

table! {
    mastron => Mastron,
    choices => Choices,
    spindle => Spindle,
}

/// The entries of `own` whose names `other` lacks.
fn entries_not_in<T: Clone>(own: &BTreeMap<String, T>, other: &BTreeMap<String, T>) -> BTreeMap<String, T> {
    own.iter()
        .filter(|(name, _)| !other.contains_key(*name))
        .map(|(name, value)| (name.clone(), value.clone()))
        .collect()
}

/// The formats whose games are JSON files.
pub(crate) fn json_formats() -> impl Iterator<Item = (&'static Definition, &'static JsonFile)> {
    FORMATS.iter().filter_map(|definition| match &definition.packaging {
        Packaging::Json(file) => Some((definition, file)),
        Packaging::Folder(_) => None,
    })
}

/// The keys under which those formats keep their pages.
pub(crate) fn story_keys() -> Vec<&'static str> {
    json_formats().map(|(_, file)| file.story_key).collect()
}
