//! Runs the program on files in a temporary folder.

use std::collections::BTreeMap;
use std::io::{Seek, Write};
use std::path::{Path, PathBuf};
use std::process::Command;

use serde_json::Value;
use tempfile::TempDir;

pub const PROGRAM: &str = env!("CARGO_BIN_EXE_dm-console");

/// A working folder, which is also the home folder, so that nothing of the user's is read or written.
pub struct TestDir(TempDir);

pub struct Outcome {
    pub status: i32,
    pub stdout: String,
    pub stderr: String,
}

impl TestDir {
    pub fn new() -> Self {
        Self(TempDir::new().unwrap())
    }

    /// With this as `game/game.json`.
    pub fn with_game(game: &Value) -> Self {
        let dir = Self::new();
        dir.write("game/game.json", game.to_string());
        dir
    }

    pub fn path(&self, relative: &str) -> PathBuf {
        self.0.path().join(relative)
    }

    pub fn write(&self, relative: &str, contents: impl AsRef<[u8]>) {
        let path = self.path(relative);
        std::fs::create_dir_all(path.parent().unwrap()).unwrap();
        std::fs::write(path, contents).unwrap();
    }

    /// Has ffmpeg write a file from one of its own sources.
    pub fn encode(&self, relative: &str, source: &str, options: &str) {
        self.write(relative, "");
        let mut ffmpeg = Command::new("ffmpeg");
        ffmpeg.args(["-v", "error", "-y", "-f", "lavfi", "-i", source]).args(options.split_whitespace());
        assert!(ffmpeg.arg(self.path(relative)).status().expect("ffmpeg is installed").success());
    }

    pub fn read(&self, relative: &str) -> Vec<u8> {
        std::fs::read(self.path(relative)).unwrap()
    }

    /// Copies a folder of the repository here.
    pub fn copy_in(&self, from: &str, to: &str) {
        for (name, contents) in files_under(&Path::new(env!("CARGO_MANIFEST_DIR")).join(from)) {
            self.write(&format!("{to}/{name}"), contents);
        }
    }

    /// The contents of every file under a folder, by path.
    pub fn files(&self, folder: &str) -> BTreeMap<String, Vec<u8>> {
        files_under(&self.path(folder))
    }

    /// The last line of a `replay` that succeeds.
    pub fn after(&self, arguments: &str) -> Value {
        self.replay(arguments).pop().unwrap()
    }

    pub fn command(&self) -> Command {
        self.command_of(PROGRAM)
    }

    pub fn command_of(&self, program: &str) -> Command {
        let mut command = Command::new(program);
        command.current_dir(self.0.path()).env("HOME", self.0.path());
        for variable in ["XDG_DATA_HOME", "DISPLAY", "WAYLAND_DISPLAY", "DM_GAME", "DUNGEON_MASTRON_ASSETS"] {
            command.env_remove(variable);
        }
        command
    }

    pub fn run(&self, arguments: &[&str]) -> Outcome {
        self.run_typing(arguments, "")
    }

    pub fn run_typing(&self, arguments: &[&str], input: &str) -> Outcome {
        let mut typed = tempfile::tempfile().unwrap();
        typed.write_all(input.as_bytes()).and_then(|()| typed.rewind()).unwrap();
        let output = self.command().args(arguments).stdin(typed).output().unwrap();
        let [stdout, stderr] = [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
        Outcome { status: output.status.code().expect("it was not killed"), stdout, stderr }
    }

    /// With the words of `line` as arguments.
    pub fn run_line(&self, line: &str) -> Outcome {
        self.run(&line.split_whitespace().collect::<Vec<_>>())
    }

    /// The lines of a `replay` that succeeds.
    pub fn replay(&self, arguments: &str) -> Vec<Value> {
        let outcome = self.run_line(&format!("replay {arguments}"));
        assert_eq!(outcome.status, 0, "{}", outcome.stderr);
        outcome.json_lines()
    }
}

impl Outcome {
    pub fn json_lines(&self) -> Vec<Value> {
        self.stdout.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
    }

    pub fn assert_fails(&self, status: i32, parts: &[&str]) {
        assert_eq!(self.status, status, "{}", self.stderr);
        for part in parts.iter() {
            assert!(self.stderr.contains(part), "{part:?} is not in {:?}", self.stderr);
        }
    }
}

pub fn files_under(folder: &Path) -> BTreeMap<String, Vec<u8>> {
    let mut files = BTreeMap::new();
    for entry in std::fs::read_dir(folder).into_iter().flatten().map(Result::unwrap) {
        let name = entry.file_name().into_string().unwrap();
        let path = entry.path();
        files.extend(files_under(&path).into_iter().map(|(inner, contents)| (format!("{name}/{inner}"), contents)));
        files.extend(path.is_file().then(|| (name, std::fs::read(path).unwrap())));
    }
    files
}

/// The folder of the published games. The tests that need it are ignored unless they are asked for.
pub fn corpus() -> PathBuf {
    std::fs::canonicalize(std::env::var_os("DM_CORPUS").expect("DM_CORPUS names the published games")).unwrap()
}
