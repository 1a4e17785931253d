//! Has freed memory go back to the system. Left alone, glibc keeps much of it.

/// Otherwise each thread gets a heap of its own, and keeps a few pictures' worth of freed memory in it.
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

/// Releases the free pages between the blocks that are in use, which glibc never does by itself.
#[allow(unsafe_code)]
pub fn release_free_pages() {
    // SAFETY: malloc_trim takes an integer, and locks the heap while it works.
    unsafe { libc::malloc_trim(0) };
}
