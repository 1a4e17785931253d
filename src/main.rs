//! Independent firmware for a four-button story console.

// What only the window uses is still compiled without it, which is simpler than leaving each piece out.
#![cfg_attr(not(feature = "window"), allow(dead_code))]

#[cfg(all(target_os = "linux", target_env = "gnu"))]
mod allocator;
mod author;
mod cartridge;
mod child;
mod cli;
mod config;
mod console;
mod daemon;
mod elements;
mod event;
mod geometry;
mod hal;
mod log;
mod printable;
mod render;
mod rig;
mod saves;
mod settings;
#[cfg(target_os = "linux")]
mod setup;
mod sound;
mod terminal;
#[cfg(test)]
mod tests;
#[cfg(all(feature = "trials", target_os = "linux"))]
mod trial;
mod view;
mod wording;

use std::process::ExitCode;

fn main() -> ExitCode {
    if std::env::args_os().nth(1).is_some_and(|argument| argument == elements::guest::FLAG) {
        return elements::guest::serve().map_or(ExitCode::FAILURE, |()| ExitCode::SUCCESS);
    }
    #[cfg(all(target_os = "linux", target_env = "gnu"))]
    allocator::release_large_blocks();
    log::start();
    cli::run()
}
