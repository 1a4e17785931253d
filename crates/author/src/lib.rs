//! `check`, `odds`, `pack` and `export`, with no files or processes of their own, so that a browser can run them too.
//!
//! This crate is internal to dm-console, and its API changes freely.

pub mod check;
pub mod draft_file;
pub mod export;
mod file_set;
mod host;
pub mod html;
pub mod narration;
pub mod numbers;
pub mod odds;
pub mod places;
pub mod publish;
pub mod story_map;
pub mod used_files;

pub use file_set::{FileSet, zip};
pub use host::{Condition, Host};
