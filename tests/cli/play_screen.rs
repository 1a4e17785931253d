//! `play` on a pseudo-terminal of its own.

use std::fs::File;
use std::io::{Read, Write};
use std::os::unix::process::ExitStatusExt;
use std::process::{Child, ExitStatus};

use rustix::fs::{Mode, OFlags};
use rustix::process::{Pid, Signal, kill_process};
use rustix::pty::{self, OpenptFlags};
use rustix::termios::{LocalModes, Winsize, tcgetattr, tcsetwinsize};
use serde_json::json;

use crate::harness::TestDir;

const LEAVE_AND_SHOW_CURSOR: &str = "\u{1b}[?1049l\u{1b}[?25h";

struct Session {
    child: Child,
    terminal: File,
    _desk: TestDir,
}

impl Session {
    /// Returns once the first page shows.
    fn start() -> Self {
        let pages = json!({"start": {"text": "First", "choices": [{"text": "Onward", "target": "end"}]}, "end": {"text": "Quizzically"}});
        let dir = TestDir::with_game(&json!({"pages": pages}));
        let terminal = pty::openpt(OpenptFlags::RDWR | OpenptFlags::NOCTTY | OpenptFlags::CLOEXEC).unwrap();
        pty::unlockpt(&terminal).unwrap();
        tcsetwinsize(&terminal, Winsize { ws_row: 24, ws_col: 80, ws_xpixel: 0, ws_ypixel: 0 }).unwrap();
        let name = pty::ptsname(&terminal, Vec::new()).unwrap();
        let side = || rustix::fs::open(&name, OFlags::RDWR | OFlags::NOCTTY | OFlags::CLOEXEC, Mode::empty()).unwrap();
        let child =
            dir.command().args(["play", "game"]).env("TERM", "xterm").stdin(side()).stdout(side()).spawn().unwrap();
        let mut session = Self { child, terminal: terminal.into(), _desk: dir };
        session.read_until("Onward");
        assert!(!session.is_line_by_line());
        session
    }

    fn read_until(&mut self, wanted: &str) {
        let mut seen = Vec::new();
        let mut byte = [0];
        while !seen.ends_with(wanted.as_bytes()) {
            self.terminal
                .read_exact(&mut byte)
                .unwrap_or_else(|_| panic!("{wanted:?} in {:?}", String::from_utf8_lossy(&seen)));
            seen.extend(byte);
        }
    }

    fn is_line_by_line(&self) -> bool {
        tcgetattr(&self.terminal).unwrap().local_modes.contains(LocalModes::ICANON | LocalModes::ECHO)
    }

    /// Checks that the terminal is given back.
    fn finish(mut self) -> ExitStatus {
        self.read_until(LEAVE_AND_SHOW_CURSOR);
        let status = self.child.wait().unwrap();
        assert!(self.is_line_by_line());
        status
    }
}

#[test]
fn a_key_takes_a_choice_and_quitting_restores_the_terminal() {
    for quit in ["q", "\u{3}"] {
        let mut session = Session::start();
        session.terminal.write_all(b"1").unwrap();
        session.read_until("Quizzically");
        session.terminal.write_all(quit.as_bytes()).unwrap();
        assert!(session.finish().success());
    }
}

#[test]
fn a_signal_restores_the_terminal_and_still_ends_the_program() {
    for signal in [Signal::TERM, Signal::INT, Signal::HUP] {
        let session = Session::start();
        kill_process(Pid::from_child(&session.child), signal).unwrap();
        assert_eq!(session.finish().signal(), Some(signal.as_raw()));
    }
}
