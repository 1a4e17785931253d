//! The words that the runtime adds to a story, such as "Play again", in the player's language. Like
//! [`authoring`](crate::authoring), it may change in any release.

use std::fmt::Display;

/// Translates the runtime's phrases.
pub trait Phrasebook: Sync {
    /// Returns the phrase with this id, filled in with `arguments`, or `None` to leave it in English.
    fn translate(&self, id: &str, arguments: &[(&str, &dyn Display)]) -> Option<String>;
}

pub(crate) struct English;

impl Phrasebook for English {
    fn translate(&self, _: &str, _: &[(&str, &dyn Display)]) -> Option<String> {
        None
    }
}

/// A phrase from a phrasebook, by its id, or else in the English that follows the id.
macro_rules! phrase {
    ($phrasebook:expr, $id:literal, $english:literal $(, $name:ident = $value:expr)* $(,)?) => {{
        $(let $name = &$value;)*
        $phrasebook
            .translate($id, &[$((stringify!($name), $name)),*])
            .unwrap_or_else(|| format!($english $(, $name = $name)*))
    }};
}

pub(crate) use phrase;
