//! Has the memory of pictures go back to the system as soon as they are dropped.

/// Left alone, glibc raises this threshold to the largest block that has been freed, and then keeps a few pictures'
/// worth of memory for each thread that has ever decoded one.
#[allow(unsafe_code)]
pub fn release_large_blocks() {
    const LARGE_BYTES: libc::c_int = 1 << 20;
    // SAFETY: mallopt takes two integers, and is called before any other thread exists.
    unsafe { libc::mallopt(libc::M_MMAP_THRESHOLD, LARGE_BYTES) };
}
