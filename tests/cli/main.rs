//! The built program, run as a user or a script runs it.

mod harness;
mod input_forms;
mod kills;
mod replay;
