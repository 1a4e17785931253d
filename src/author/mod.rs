//! The author tools, on a disk and in a terminal. The console needs none of this to play.

pub mod check;
pub mod export;
mod host;
pub mod narrate;
mod new_errors;
pub mod odds;
mod output;
pub mod pack;
pub mod preview;
mod progress;
pub mod starter;
mod subject;
mod terminal;

pub use host::DiskHost;
#[cfg(any(feature = "window", test))]
pub use new_errors::NewErrors;
pub use progress::ProgressLine;
pub use subject::Subject;
pub use terminal::{Colors, wrapped};
