//! Piper, in a Python process of its own, since it is under the GPL. `piper_server.py` is the other half.

use std::io::{self, Read, Write};
use std::path::Path;
use std::process::Command;
use std::time::Duration;

use anyhow::{Context, bail};
use serde::{Deserialize, Serialize};

use super::voices::{Installation, Voice};
use crate::helpers::child::{self, ChildGuard, Pipes};

const SERVER: &str = include_str!("piper_server.py");
const LARGEST_REPLY_BYTES: u32 = 256 << 20;

pub struct Piper(Pipes);

pub enum Failure {
    /// Piper is still running, but could not use the voice, for this cause.
    Refused(String),
    Ended,
}

#[derive(Serialize)]
struct Request<'a> {
    model: &'a Path,
    paragraphs: &'a [Vec<String>],
}

/// Piper's answer to a request. A WAV file follows unless it is an error.
#[derive(Deserialize)]
#[serde(rename_all = "snake_case")]
enum Reply {
    Milliseconds(u64),
    Error(String),
}

impl Piper {
    pub fn start(python: &Path, threads: usize) -> io::Result<(ChildGuard, Self)> {
        let mut command = Command::new(python);
        // Without `-I`, Python would import from the current folder, which may be a stranger's game.
        command.args(["-I", "-c", SERVER, &threads.max(1).to_string()]);
        // ONNX Runtime reports to its makers unless it is told not to, and NumPy's own threads would only idle.
        let (guard, pipes) = child::spawn(command.env("ORT_DISABLE_TELEMETRY", "1").env("OPENBLAS_NUM_THREADS", "1"))?;
        guard.give_way();
        Ok((guard, Self(pipes)))
    }

    /// Gives one WAV file of these paragraphs of sentences, and how long it lasts.
    pub fn say(&mut self, voice: &Voice, paragraphs: &[Vec<String>]) -> Result<(Vec<u8>, Duration), Failure> {
        let request = serde_json::to_string(&Request { model: &voice.model, paragraphs });
        let request = request.map_err(|error| Failure::Refused(error.to_string()))? + "\n";
        self.0.input.as_mut().and_then(|input| input.write_all(request.as_bytes()).ok()).ok_or(Failure::Ended)?;
        match serde_json::from_slice(&self.read_frame()?).or(Err(Failure::Ended))? {
            Reply::Milliseconds(length) => Ok((self.read_frame()?, Duration::from_millis(length))),
            Reply::Error(cause) => Err(Failure::Refused(cause)),
        }
    }

    fn read_frame(&mut self) -> Result<Vec<u8>, Failure> {
        let mut length = [0; 4];
        self.0.output.read_exact(&mut length).or(Err(Failure::Ended))?;
        let mut frame = vec![0; u32::from_le_bytes(length).min(LARGEST_REPLY_BYTES) as usize];
        self.0.output.read_exact(&mut frame).or(Err(Failure::Ended))?;
        Ok(frame)
    }
}

/// Has each of the named voices say a word, since Piper can install well and then fail at every sentence.
pub fn try_voices(installation: &Installation, names: &[String]) -> anyhow::Result<()> {
    let python = installation.python.as_ref().context("Piper is not there")?;
    let (_guard, mut piper) = Piper::start(python, 1).with_context(|| format!("{} cannot start", python.display()))?;
    for name in names {
        let voice = installation.voices.iter().find(|voice| voice.name == *name);
        let voice = voice.with_context(|| format!("the files of {name} are damaged"))?;
        match piper.say(voice, &[vec!["Hello.".to_owned()]]) {
            Ok(_) => {}
            Err(Failure::Refused(cause)) => bail!("Piper cannot speak with {name}: {cause}"),
            Err(Failure::Ended) => bail!("Piper crashed as it tried to speak with {name}"),
        }
    }
    Ok(())
}
