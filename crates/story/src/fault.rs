use std::fmt;

use crate::Place;
use crate::text::printable;

/// Something wrong in a game's file: where, and why.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Fault {
    /// The file, relative to the game's source.
    pub file: String,
    /// The position in the file, or `None` if the whole file is at fault.
    pub place: Option<Place>,
    /// What is wrong, in words for the author.
    pub cause: String,
}

impl Fault {
    /// A fault of the whole file.
    pub fn in_file(file: &str, cause: impl Into<String>) -> Self {
        Self { file: file.to_owned(), place: None, cause: printable(&cause.into()) }
    }

    pub(crate) fn at(file: &str, place: Place, cause: impl Into<String>) -> Self {
        Self { place: Some(place), ..Self::in_file(file, cause) }
    }
}

impl fmt::Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}", printable(&self.file))?;
        if let Some(Place { line, column }) = self.place {
            write!(f, ", line {line}, column {column}")?;
        }
        write!(f, ": {}", printable(&self.cause))
    }
}

impl std::error::Error for Fault {}

/// Why a story did not load.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum LoadError {
    /// The file is plainly not a story. A search for games skips it.
    #[error("{0}")]
    NotAStory(Fault),
    /// The file cannot be played as it is.
    #[error("{0}")]
    Broken(Fault),
}

impl LoadError {
    /// Returns the fault, which says where and why loading failed.
    pub fn into_fault(self) -> Fault {
        match self {
            Self::NotAStory(fault) | Self::Broken(fault) => fault,
        }
    }
}

impl From<Fault> for LoadError {
    fn from(fault: Fault) -> Self {
        Self::Broken(fault)
    }
}

/// Why a step was refused. The playthrough is left as it was.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum StepError {
    /// The index is past the end of the scene's options.
    #[error("the scene has no such option")]
    NoSuchOption,
    /// The option is listed but locked.
    #[error("the option is locked")]
    Locked,
    /// The scene has no challenge.
    #[error("the scene asks for no roll")]
    NothingToRoll,
    /// A face given to [`Dice::load`](crate::Dice::load) is not on the die being thrown.
    #[error("a d{sides} has no face {face}")]
    NoSuchFace {
        /// The face asked for.
        face: u32,
        /// The number of sides of the die being thrown.
        sides: u32,
    },
}
