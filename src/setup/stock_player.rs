//! Tells whether a command starts the stock player.

use std::path::{Path, PathBuf};

use super::{System, files};

const SCRIPT: &str = "console.py";
/// How many shell scripts may stand between a launcher and the player.
const MOST_WRAPPERS: u32 = 2;

/// Finds each `console.py` that `command` names, directly or through shell scripts. Only the absolute paths among them
/// say where the file is.
pub fn scripts_started_by(system: &System, command: &str) -> Vec<PathBuf> {
    follow(system, command, MOST_WRAPPERS)
}

fn follow(system: &System, command: &str, wrappers_left: u32) -> Vec<PathBuf> {
    let mut scripts = Vec::new();
    for word in words(command) {
        if Path::new(word).ends_with(SCRIPT) {
            scripts.push(PathBuf::from(word));
        } else if wrappers_left > 0 {
            for wrapper in places(system, word).iter().filter_map(|path| shell_script(path)) {
                scripts.extend(wrapper.lines().flat_map(|line| follow(system, line, wrappers_left - 1)));
            }
        }
    }
    scripts
}

/// Splits a command into words, up to any comment, and strips the prefixes that systemd allows before a program.
fn words(command: &str) -> impl Iterator<Item = &str> {
    let words = command.split(|c: char| c.is_whitespace() || "\"'`;&|()<>=".contains(c));
    words.take_while(|word| !word.starts_with('#')).map(|word| word.trim_start_matches(['-', '+', '!', '@']))
}

/// The paths that a word may refer to. It is not known whose home folder is meant, so all are tried.
fn places(system: &System, word: &str) -> Vec<PathBuf> {
    match ["~/", "$HOME/", "%h/"].iter().find_map(|home| word.strip_prefix(home)) {
        Some(rest) => system.homes().iter().map(|home| home.join(rest)).collect(),
        // rc.local does other work too, so only its lines are disabled, and not the service that runs it.
        None if word.starts_with('/') && word != super::launchers::RC_LOCAL => vec![system.path(word)],
        None => Vec::new(),
    }
}

fn shell_script(path: &Path) -> Option<String> {
    let text = String::from_utf8_lossy(&files::read_script(path)?).into_owned();
    let names_a_shell = text.lines().next().is_some_and(|first| first.starts_with("#!") && first.contains("sh"));
    (names_a_shell || path.extension().is_some_and(|extension| extension == "sh")).then_some(text)
}
