//! Independent firmware for a four-button story console.
//!
//! The library offers the whole program as [`main`], and on Linux the module `backend`, for hardware of your own.

// What only the window or a real console uses is still compiled without it, which is simpler than leaving each piece out.
#![cfg_attr(not(all(feature = "window", target_os = "linux")), allow(dead_code))]

#[cfg(all(target_os = "linux", target_env = "gnu"))]
mod allocator;
#[cfg(target_os = "linux")]
mod appliance;
mod author;
#[cfg(target_os = "linux")]
pub mod backend;
#[cfg(all(feature = "bench", target_os = "linux"))]
mod bench;
mod cli;
mod config;
mod driver;
mod executor;
mod files;
mod hal;
mod helpers;
mod log;
mod memory;
mod printable;
mod priority;
mod replier;
#[cfg(target_os = "linux")]
mod setup;
mod terminal;
#[cfg(test)]
mod tests;

use std::process::ExitCode;

/// The whole program with the stock hardware: it reads the command line, and runs that command.
pub fn main() -> ExitCode {
    cli::main(cli::Parts::default())
}
