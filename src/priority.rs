//! Keeps slow work from holding up the loop on a board with few cores.

/// Has the calling thread give way to the loop. Only on Linux is that a matter for one thread.
pub fn give_way() {
    // A thread that keeps its priority still does its work.
    #[cfg(target_os = "linux")]
    let _ = rustix::process::nice(5);
}
