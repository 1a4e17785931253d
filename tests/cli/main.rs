//! The built program, run as a user or a script runs it.

mod check;
mod harness;
mod input_forms;
mod kills;
mod new;
mod odds;
mod preview;
mod replay;
