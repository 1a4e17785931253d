//! Has the memory of pictures go back to the system as soon as they are dropped.

/// Left alone, glibc gives each thread a heap of its own, and lets each keep a few pictures' worth of freed memory.
#[allow(unsafe_code)]
pub fn release_large_blocks() {
    const LARGE_BYTES: libc::c_int = 1 << 20;
    for (setting, value) in
        [(libc::M_MMAP_THRESHOLD, LARGE_BYTES), (libc::M_TRIM_THRESHOLD, LARGE_BYTES), (libc::M_ARENA_MAX, 1)]
    {
        // SAFETY: mallopt takes two integers, and is called before any other thread exists.
        unsafe { libc::mallopt(setting, value) };
    }
}
