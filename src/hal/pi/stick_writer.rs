//! Asks the system to add a file to a stick, which the firmware itself can only read.
//!
//! Over the socket go a line of JSON and then the file. A line of JSON comes back. The other end may be of an earlier
//! release, so this must keep its form.

use std::io::{BufReader, Write};
use std::net::Shutdown;
use std::os::unix::net::UnixStream;
use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{Context, Result};
use serde::{Deserialize, Serialize};

use crate::files::backups::Addition;

const SOCKET: &str = "/run/dm-console-stick.socket";
const PATIENCE: Duration = Duration::from_secs(120);

#[derive(Serialize, Deserialize)]
pub struct WriteRequest {
    pub stick: PathBuf,
    pub addition: Addition,
    /// The file's length in bytes. A file that arrives with any other length is not written.
    pub length: usize,
}

/// The file's name, or the cause of the failure.
pub type WriteReply = Result<String, String>;

pub fn write(stick: &Path, addition: Addition, bytes: &[u8]) -> WriteReply {
    let socket = UnixStream::connect(SOCKET).map_err(|_| "only the console's service can do that")?;
    let reply = ask(&socket, &WriteRequest { stick: stick.to_owned(), addition, length: bytes.len() }, bytes);
    reply.inspect_err(|error| tracing::warn!("{SOCKET}: {error:#}")).map_err(|_| "it does not answer")?
}

pub fn ask(mut socket: &UnixStream, request: &WriteRequest, bytes: &[u8]) -> Result<WriteReply> {
    socket.set_read_timeout(Some(PATIENCE))?;
    socket.write_all(&[&serde_json::to_vec(request)?, &b"\n"[..], bytes].concat())?;
    socket.shutdown(Shutdown::Write)?;
    serde_json::from_reader(BufReader::new(socket)).context("there was no reply")
}
