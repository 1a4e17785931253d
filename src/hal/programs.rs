//! Looks for the optional programs that show video and read aloud, for the self-test.

use std::env;
use std::path::Path;

use dm_core::base::Diagnosis;

use crate::helpers::speech::voices::{self, Installation};

pub fn diagnose(data_dir: Option<&Path>) -> Vec<Diagnosis> {
    let programs = [
        program("Video", "ffmpeg", "pages show their still pictures, and Opus sounds and HEIC pictures are left out"),
        program("Voice", "espeak-ng", "nothing is read aloud"),
    ];
    programs.into_iter().chain(piper(data_dir)).collect()
}

/// Games play without the program, so its absence is not a fault.
fn program(part: &'static str, name: &str, without_it: &str) -> Diagnosis {
    let folders = env::var_os("PATH").unwrap_or_default();
    let file = format!("{name}{}", env::consts::EXE_SUFFIX);
    match env::split_paths(&folders).any(|folder| folder.join(&file).is_file()) {
        true => Diagnosis::well(part, format!("{name} is installed.")),
        false => Diagnosis::well(part, format!("Until the {name} package is installed, {without_it}.")),
    }
}

fn piper(data_dir: Option<&Path>) -> Option<Diagnosis> {
    let Installation { python, voices } = Installation::find(&voices::folders(data_dir));
    let names: Vec<_> = voices.iter().map(|voice| voice.name.as_str()).collect();
    python.map(|_| match names.is_empty() {
        true => Diagnosis::broken("Piper", "It has no voice.", "Fetch one with `dm-console voices install`."),
        false => Diagnosis::well("Piper", format!("Its voices are {}.", names.join(", "))),
    })
}
