//! Tools for authors. The console needs none of this to play.

pub mod check;
pub mod export;
mod figures;
mod html;
pub mod odds;
pub mod preview;
mod progress;
pub mod starter;
mod subject;
mod terminal;
mod used_files;

pub use progress::ProgressLine;
pub use subject::Subject;
pub use terminal::Colors;
