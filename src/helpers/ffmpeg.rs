//! Starts ffmpeg on one of a game's files, for videos and for the rarer formats of sound and picture.

use std::ffi::OsString;
use std::io::{self, BufRead, BufReader, Read};
use std::path::Path;
use std::process::{Command, Stdio};
use std::sync::mpsc;
use std::time::Duration;
use std::{fmt, thread};

use dm_core::base::Asset;

use super::child::{self, ChildGuard, Pipes};
use crate::files;

pub const PROGRAM: &str = "ffmpeg";
/// The containers that ffmpeg may open. None of them can name another file, as a playlist would.
const CONTAINERS: &str = "mov,matroska,avi,ogg,wav,aiff,asf,amr,aac,mp3,flac,tiff_pipe";
/// The limit on a piped file. ffmpeg must be able to seek, so it keeps a temporary copy, which a console has in memory.
const LARGEST_PIPED_MIB: u64 = 128;
const TIME_LIMIT: Duration = Duration::from_secs(60);

pub struct Output {
    pub bytes: Vec<u8>,
    /// Whether ffmpeg met anything wrong in the file. It goes on past most faults.
    pub has_errors: bool,
}

#[derive(Debug)]
pub enum Failure {
    NotInstalled,
    Other(String),
}

impl fmt::Display for Failure {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(match self {
            Self::NotInstalled => "that needs the program ffmpeg, which is not installed",
            Self::Other(cause) => cause,
        })
    }
}

impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Self {
        if error.kind() == io::ErrorKind::NotFound { Self::NotInstalled } else { Self::Other(error.to_string()) }
    }
}

/// Starts ffmpeg on `file`. The `arguments` say what to write to the standard output.
pub fn start(program: &Path, file: &Asset, arguments: &[&str], errors: Stdio) -> Result<(ChildGuard, Pipes), Failure> {
    let mut command = Command::new(program);
    command.args(["-nostdin", "-v", "repeat+error", "-format_whitelist", CONTAINERS]);
    if let Some(path) = file.path() {
        command
            .args(["-protocol_whitelist", "file", "-i"])
            .arg(OsString::from_iter(["file:".as_ref(), path.as_os_str()]));
    } else if files::size(file)? > LARGEST_PIPED_MIB << 20 {
        return Err(Failure::Other(format!("it is larger than {LARGEST_PIPED_MIB} MiB, which is the limit in a zip")));
    } else {
        command.args(["-protocol_whitelist", "cache,pipe", "-read_ahead_limit", "-1", "-i", "cache:pipe:0"]);
    }
    let (guard, mut pipes) = child::spawn_with_errors_to(command.args(arguments).arg("pipe:1"), errors)?;
    guard.give_way();
    if let Some(mut input) = pipes.input.take().filter(|_| file.path().is_none()) {
        let file = file.clone();
        thread::Builder::new().name("ffmpeg input".into()).spawn(move || files::copy(&file, u64::MAX, &mut input))?;
    }
    Ok((guard, pipes))
}

/// Runs ffmpeg to its end. It fails if nothing comes of it, or more than `limit_mib`.
pub fn convert(file: &Asset, arguments: &[&str], limit_mib: usize) -> Result<Output, Failure> {
    let (_guard, mut pipes) = start(PROGRAM.as_ref(), file, arguments, Stdio::piped())?;
    let errors = pipes.errors.take();
    // The cache complains whenever it is asked for the size of a pipe, which is no fault of the file's.
    let count_errors = move || {
        let lines = errors.into_iter().flat_map(|errors| BufReader::new(errors).split(b'\n').map_while(Result::ok));
        lines.filter(|line| !line.starts_with(b"[cache @")).count()
    };
    let errors = thread::Builder::new().name("ffmpeg errors".into()).spawn(count_errors)?;
    let (sender, reply) = mpsc::channel();
    thread::Builder::new().name("ffmpeg output".into()).spawn(move || {
        let mut bytes = Vec::new();
        let _ = pipes.output.by_ref().take(((limit_mib as u64) << 20) + 1).read_to_end(&mut bytes);
        drop(pipes);
        sender.send(Output { bytes, has_errors: !matches!(errors.join(), Ok(0)) })
    })?;
    Err(Failure::Other(match reply.recv_timeout(TIME_LIMIT) {
        Err(_) => format!("ffmpeg takes more than {} seconds over it, which is the limit", TIME_LIMIT.as_secs()),
        Ok(output) if output.bytes.is_empty() => "ffmpeg cannot read it".to_owned(),
        Ok(output) if output.bytes.len() > limit_mib << 20 => {
            format!("it converts to more than {limit_mib} MiB, which is the limit")
        }
        Ok(output) => return Ok(output),
    }))
}
