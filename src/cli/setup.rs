//! `dm-console setup`.

use std::io::{Write, stdout};

use anyhow::{Context, Result, ensure};
use rustix::fs::Mode;
use rustix::process::{geteuid, umask};

#[derive(clap::Args)]
pub struct Args {
    /// Give the console back to its desktop and stock player
    #[arg(long)]
    undo: bool,
}

pub fn run(args: &Args) -> Result<()> {
    ensure!(geteuid().is_root(), "setup changes how the system starts, so run it with sudo");
    // The service must be able to enter the folders that are made for it.
    umask(Mode::WGRP | Mode::WOTH);
    // A closed pipe is no reason to stop halfway.
    let say = |line: &str| drop(writeln!(stdout(), "{}", crate::printable::inert(line)));
    let mut has_changed = false;
    let mut report = |change: String| {
        has_changed = true;
        say(&change);
    };
    let system = crate::setup::System::at("/");
    let outcome = if args.undo { system.give_back(&mut report) } else { system.take_over(&mut report) };
    outcome.context("setup did not finish, and can safely be run again")?;
    say(match (has_changed, args.undo) {
        (false, _) => "There is nothing to change.",
        (true, false) => "Restart the console to finish. To go back: sudo dm-console setup --undo",
        (true, true) => "Restart the console to finish.",
    });
    Ok(())
}
