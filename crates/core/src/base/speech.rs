//! Words to be read aloud.

use serde::Serialize;

use super::Language;

/// One sentence, just as a speech engine is given it.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Utterance {
    pub text: String,
    pub language: Language,
}
