//! Prints a game's odds, as text or as JSON.

pub mod json;
pub mod text;
