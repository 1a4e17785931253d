//! Adds a backup or a report to a stick, at the firmware's request.
//!
//! The request is not trusted. It can name only a mounted stick, and never the file, so nothing can be written over.

use std::io::{self, BufRead, Read, Write};
use std::path::Path;

use anyhow::{Context, Result, ensure};
use dm_core::saves::archive::LARGEST_MIB;

use super::{Writable, system_report};
use crate::files::backups::Addition;
use crate::hal::pi::Sticks;
use crate::hal::pi::stick_writer::{WriteReply, WriteRequest};

/// Where the udev rule mounts sticks. The config file may name another folder, whose mounts are not ours to change.
const STICKS: &str = "/media/dm-console";

/// Answers one request on standard input, which systemd has connected to the socket.
pub fn serve() -> Result<()> {
    let open = |stick: &Path| {
        ensure!(Sticks::at(STICKS.as_ref()).has(stick), "it is not plugged in");
        Writable::make(stick).inspect_err(|error| tracing::warn!("{error:#}")).ok().context("it is write-protected")
    };
    answer(io::stdin().lock(), io::stdout(), open)
}

/// Answers one request. `open` makes a stick writable for as long as the value that it returns is kept.
fn answer<T>(from: impl BufRead, mut to: impl Write, open: impl FnOnce(&Path) -> Result<T>) -> Result<()> {
    let reply: WriteReply = write(from, open).map_err(|error| match error.root_cause().downcast_ref::<io::Error>() {
        Some(cause) if cause.kind() == io::ErrorKind::StorageFull => "it is full".to_owned(),
        Some(cause) => format!("it may be damaged, or have been pulled out ({cause})"),
        None => error.to_string(),
    });
    tracing::info!("{reply:?}");
    serde_json::to_writer(&mut to, &reply)?;
    Ok(to.flush()?)
}

fn write<T>(from: impl BufRead, open: impl FnOnce(&Path) -> Result<T>) -> Result<String> {
    let mut from = from.take(LARGEST_MIB << 20);
    let mut line = Vec::new();
    let mut bytes = Vec::new();
    from.read_until(b'\n', &mut line)?;
    from.read_to_end(&mut bytes)?;
    let request: WriteRequest = serde_json::from_slice(&line).context("the request cannot be read")?;
    ensure!(bytes.len() == request.length, "the file is cut off, or larger than {LARGEST_MIB} MiB");
    if request.addition == Addition::Report {
        bytes.extend(system_report::gather().into_bytes());
    }
    let _writable = open(&request.stick)?;
    request.addition.write(&request.stick, &bytes)
}

#[cfg(test)]
mod tests {
    use std::io::BufReader;
    use std::os::unix::net::UnixStream;

    use super::*;
    use crate::hal::pi::stick_writer::ask;

    fn exchange(stick: &Path, addition: Addition, length: usize, open: fn(&Path) -> Result<()>) -> WriteReply {
        let (firmware, system) = UnixStream::pair().unwrap();
        std::thread::spawn(move || answer(BufReader::new(&system), &system, open).unwrap());
        ask(&firmware, &WriteRequest { stick: stick.into(), addition, length }, b"a\nb").unwrap()
    }

    #[test]
    fn each_file_gets_a_new_name_and_a_report_gets_the_systems_part() {
        let stick = tempfile::tempdir().unwrap();
        let read = |reply: WriteReply| std::fs::read_to_string(stick.path().join(reply.unwrap())).unwrap();
        std::fs::write(stick.path().join("DM-CONSOLE-BACKUP-9.ZIP"), "earlier").unwrap();
        let backup = exchange(stick.path(), Addition::Backup, 3, |_| Ok(()));
        assert_eq!(backup, Ok("dm-console-backup-10.zip".into()));
        assert_eq!(read(backup), "a\nb");
        assert!(read(exchange(stick.path(), Addition::Report, 3, |_| Ok(()))).starts_with("a\nb\n== /etc/os-release"));
    }

    #[test]
    fn nothing_is_written_if_the_file_is_cut_off_or_the_stick_is_refused() {
        let stick = tempfile::tempdir().unwrap();
        assert!(exchange(stick.path(), Addition::Backup, 4, |_| Ok(())).unwrap_err().contains("cut off"));
        assert_eq!(exchange(stick.path(), Addition::Backup, 3, |_| anyhow::bail!("no")), Err("no".into()));
        assert_eq!(stick.path().read_dir().unwrap().count(), 0);
    }
}
