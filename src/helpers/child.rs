//! Helper programs that stop when they are no longer wanted.

use std::io;
use std::process::{Child, ChildStderr, ChildStdin, ChildStdout, Command, Stdio};
use std::sync::{Arc, Mutex, PoisonError};

/// Dropping this kills the program. It never waits: the thread that reads the program's output reaps it.
pub struct ChildGuard(Arc<Mutex<Child>>);

/// The reading thread's end. Dropping it kills and reaps the program.
pub struct Pipes {
    pub input: Option<ChildStdin>,
    pub output: ChildStdout,
    pub errors: Option<ChildStderr>,
    child: Arc<Mutex<Child>>,
}

pub fn spawn(command: &mut Command) -> io::Result<(ChildGuard, Pipes)> {
    spawn_with_errors_to(command, Stdio::null())
}

pub fn spawn_with_errors_to(command: &mut Command, errors: Stdio) -> io::Result<(ChildGuard, Pipes)> {
    let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(errors).spawn()?;
    let input = child.stdin.take();
    let output = child.stdout.take().ok_or(io::ErrorKind::BrokenPipe)?;
    let errors = child.stderr.take();
    let child = Arc::new(Mutex::new(child));
    Ok((ChildGuard(child.clone()), Pipes { input, output, errors, child }))
}

/// Starts this same program as a helper.
pub fn spawn_self(flag: &str) -> io::Result<(ChildGuard, Pipes)> {
    spawn(Command::new(std::env::current_exe()?).arg(flag))
}

impl ChildGuard {
    /// Lets the loop have the processor before the program, where the system allows.
    pub fn give_way(&self) {
        #[cfg(target_os = "linux")]
        if let Ok(child) = self.0.lock() {
            let _ = rustix::process::setpriority_process(Some(rustix::process::Pid::from_child(&child)), 10);
        }
    }
}

impl Pipes {
    /// Whether the guard is still held.
    pub fn is_still_wanted(&self) -> bool {
        Arc::strong_count(&self.child) > 1
    }
}

impl Drop for ChildGuard {
    fn drop(&mut self) {
        // The only other holder of the lock is the reader, once it has killed the program itself.
        if let Ok(mut child) = self.0.try_lock() {
            let _ = child.kill();
        }
    }
}

impl Drop for Pipes {
    fn drop(&mut self) {
        let mut child = self.child.lock().unwrap_or_else(PoisonError::into_inner);
        let _ = child.kill();
        let _ = child.wait();
    }
}
