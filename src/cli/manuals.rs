//! What a shell and `man` need to know of the command line, written from its one definition.

use std::io::{Write, stdout};

use anyhow::Result;
use clap::{Command, CommandFactory};
use clap_complete::{Generator, Shell};
use clap_mangen::Man;

use super::Cli;

#[derive(clap::Args)]
pub struct CompletionsArgs {
    shell: Shell,
}

pub fn completions(args: &CompletionsArgs) -> Result<()> {
    // For bash, clap_complete 4.6 spells a hyphen in the program's name in two ways, and so completes no flag.
    let name = if args.shell == Shell::Bash { "dm_console" } else { "dm-console" };
    let mut command = Cli::command().bin_name(name);
    let mut script = Vec::new();
    command.build();
    args.shell.try_generate(&command, &mut script)?;
    Ok(write!(stdout(), "{}", String::from_utf8(script)?.replace(" dm_console\n", " dm-console\n"))?)
}

/// One page, with a section for each command.
pub fn man() -> Result<()> {
    let mut command = Cli::command().disable_help_subcommand(true);
    let mut page = Vec::new();
    command.build();
    let whole = Man::new(command.clone());
    whole.render_title(&mut page)?;
    whole.render_name_section(&mut page)?;
    whole.render_synopsis_section(&mut page)?;
    whole.render_description_section(&mut page)?;
    let commands = command.get_subcommands().filter(|part| !part.is_hide_set());
    let with_inner = |outer| {
        std::iter::once((None, outer)).chain(Command::get_subcommands(outer).map(move |inner| (Some(outer), inner)))
    };
    for (outer, part) in commands.flat_map(with_inner) {
        let man = Man::new(part.clone());
        let mut sections = Vec::new();
        man.render_synopsis_section(&mut sections)?;
        man.render_description_section(&mut sections)?;
        man.render_options_section(&mut sections)?;
        let names: Vec<_> = outer.into_iter().chain([part]).map(Command::get_name).collect();
        writeln!(page, ".SH {}", names.join(" ").to_uppercase())?;
        for line in String::from_utf8(sections)?.lines() {
            writeln!(page, "{}", if line.starts_with(".SH") { ".PP" } else { line })?;
        }
    }
    page.extend(include_bytes!("manual-end.roff"));
    Ok(stdout().write_all(&page)?)
}
