//! Keeps the text console, and its blinking cursor, off the screen.

use std::fs::File;
use std::io;
use std::os::unix::fs::OpenOptionsExt;

use rustix::fs::OFlags;
use rustix::ioctl::{IntegerSetter, Opcode, ioctl};

const KDSETMODE: Opcode = 0x4B3A;
const KD_TEXT: usize = 0;
const KD_GRAPHICS: usize = 1;

/// A virtual terminal in graphics mode. It returns to text mode when this is dropped.
pub struct Terminal(File);

impl Terminal {
    /// Tries the process's own terminal first, which needs no privilege; the service has one. Root can also take the
    /// terminal in the foreground.
    pub fn take() -> io::Result<Self> {
        let take = |path| {
            let file = File::options().write(true).custom_flags(OFlags::NOCTTY.bits() as i32).open(path)?;
            set_mode(&file, KD_GRAPHICS).map(|()| Self(file))
        };
        take("/dev/tty").or_else(|_| take("/dev/tty0")).or_else(|_| take("/dev/tty1"))
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        let _ = set_mode(&self.0, KD_TEXT);
    }
}

#[allow(unsafe_code)]
fn set_mode(terminal: &File, mode: usize) -> io::Result<()> {
    // SAFETY: KDSETMODE takes its argument by value, and touches none of this process's memory.
    Ok(unsafe { ioctl(terminal, IntegerSetter::<KDSETMODE>::new_usize(mode)) }?)
}
