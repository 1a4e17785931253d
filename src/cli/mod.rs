//! The command line, with a file for each command.

#[cfg(target_os = "linux")]
mod appliance;
#[cfg(all(feature = "bench", target_os = "linux"))]
mod bench;
mod check;
#[cfg(target_os = "linux")]
mod doctor;
mod export;
mod manuals;
#[cfg(feature = "window")]
mod mock;
mod narrate;
mod new;
mod odds;
mod pack;
mod play;
mod playing;
mod preview;
mod prompt;
mod replay;
#[cfg(target_os = "linux")]
mod run;
mod saves;
#[cfg(target_os = "linux")]
mod setup;
mod studying;
mod voices;

use std::io::Write;
use std::process::ExitCode;

use clap::{Parser, Subcommand};

#[cfg(target_os = "linux")]
pub use crate::hal::pi::custom::Parts;
use crate::printable::inert;

/// Plays story games on a four-button console, or on a laptop.
///
/// GAME is a cartridge's folder, its story file, or builtin:NAME for a bundled game.
#[derive(Parser)]
#[command(name = "dm-console", version)]
struct Cli {
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    /// Run the console on real hardware
    #[cfg(target_os = "linux")]
    Run(run::Args),
    /// Run the console in a desktop window
    #[cfg(feature = "window")]
    Mock(mock::Args),
    /// Play in a terminal
    Play(play::Args),
    /// Play a game from a list of steps, and print each screen as JSON
    Replay(replay::Args),
    /// Find the faults in a game
    Check(check::Args),
    /// Work out the chance of each ending, and the best way to play
    Odds(odds::Args),
    /// Draw every page, with a web page of the story's map, findings and odds
    Preview(preview::Args),
    /// Make a clean copy of a game, which its format's own players load
    Pack(pack::Args),
    /// Make a game into a web page: one file, a zip for itch.io, or a folder
    Export(export::Args),
    /// Record each page in a synthetic voice, or print the script for a reader
    Narrate(narrate::Args),
    /// List the voices that read aloud, or install one
    Voices(voices::Args),
    /// Write a small game to start from
    New(new::Args),
    /// Print a prompt that asks a chat model for a game
    Prompt(prompt::Args),
    /// Back every player's saves up to a file, or merge such a file in
    Saves(saves::Args),
    /// Take a stock console over from its desktop and player, or give it back
    #[cfg(target_os = "linux")]
    Setup(setup::Args),
    /// Test the lights, buttons, display, sound and USB of a console
    #[cfg(target_os = "linux")]
    Doctor(doctor::Args),
    /// Print the completions for a shell
    Completions(manuals::CompletionsArgs),
    /// Print the man page
    Man,
    /// The jobs that a console's own units start
    #[cfg(target_os = "linux")]
    #[command(hide = true)]
    Appliance(appliance::Args),
    /// Measure the console on stand-in hardware
    #[cfg(all(feature = "bench", target_os = "linux"))]
    #[command(hide = true)]
    Bench(bench::Args),
}

/// A mistake in the command that shows only once it has started.
#[derive(Debug)]
struct WrongUsage(String);

impl std::fmt::Display for WrongUsage {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        f.write_str(&self.0)
    }
}

impl std::error::Error for WrongUsage {}

/// Only Linux has the command that uses a maker's parts.
#[cfg(not(target_os = "linux"))]
pub type Parts = ();

pub fn main(parts: Parts) -> ExitCode {
    if let Some(outcome) = crate::helpers::serve_if_asked() {
        return outcome.map_or(ExitCode::FAILURE, |()| ExitCode::SUCCESS);
    }
    #[cfg(all(target_os = "linux", target_env = "gnu"))]
    crate::allocator::release_large_blocks();
    crate::log::start();
    match Cli::try_parse() {
        Ok(cli) => cli.run(parts),
        Err(mistake) if mistake.use_stderr() => fail(2, &mistake.render().to_string()),
        Err(help) => help.exit(),
    }
}

/// A message may quote a path, an argument or a line of a file.
fn fail(status: u8, message: &str) -> ExitCode {
    for line in message.lines() {
        drop(writeln!(std::io::stderr(), "{}", inert(line)));
    }
    ExitCode::from(status)
}

impl Cli {
    #[cfg_attr(not(target_os = "linux"), expect(unused_variables))]
    fn run(self, parts: Parts) -> ExitCode {
        let outcome = match self.command {
            #[cfg(target_os = "linux")]
            Command::Run(args) => run::run(args, parts),
            #[cfg(feature = "window")]
            Command::Mock(args) => mock::run(args),
            Command::Play(args) => play::run(args),
            Command::Replay(args) => replay::run(args),
            Command::Check(args) => check::run(args),
            Command::Odds(args) => odds::run(args),
            Command::Preview(args) => preview::run(args),
            Command::Pack(args) => pack::run(args),
            Command::Prompt(args) => prompt::run(args),
            Command::Export(args) => export::run(args),
            Command::Narrate(args) => narrate::run(args),
            Command::Voices(args) => voices::run(args),
            Command::New(args) => new::run(args),
            Command::Saves(args) => saves::run(args),
            #[cfg(target_os = "linux")]
            Command::Setup(args) => setup::run(&args),
            #[cfg(target_os = "linux")]
            Command::Doctor(args) => doctor::run(args),
            Command::Completions(args) => manuals::completions(&args),
            Command::Man => manuals::man(),
            #[cfg(target_os = "linux")]
            Command::Appliance(args) => appliance::run(args),
            #[cfg(all(feature = "bench", target_os = "linux"))]
            Command::Bench(args) => bench::run(args),
        };
        let Err(error) = outcome else { return ExitCode::SUCCESS };
        // A reader that has seen enough, such as `head`, is no fault.
        if error.downcast_ref::<std::io::Error>().is_some_and(|error| error.kind() == std::io::ErrorKind::BrokenPipe) {
            return ExitCode::SUCCESS;
        }
        fail(if error.is::<WrongUsage>() { 2 } else { 1 }, &format!("dm-console: {error:#}"))
    }
}
