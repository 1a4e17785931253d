//! Tools for authors. The console needs none of this to play.

pub mod check;
mod figures;
pub mod odds;
pub mod preview;
mod progress;
pub mod starter;
mod subject;
mod terminal;

pub use progress::ProgressLine;
pub use subject::Subject;
pub use terminal::Colors;
