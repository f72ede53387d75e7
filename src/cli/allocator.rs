//! How glibc hands out the running bot's memory.

/// Left alone, glibc gives each thread a heap, and keeps in each the room of the largest picture that it
/// has drawn. To be called before any thread starts.
pub fn limit_heaps() {
    const RETURNED_FROM_BYTES: i32 = 512 * 1024;
    let cores = std::thread::available_parallelism().map_or(1, usize::from);
    // SAFETY: `mallopt` takes no pointer, and no other thread is allocating.
    unsafe {
        libc::mallopt(libc::M_ARENA_MAX, cores as i32);
        libc::mallopt(libc::M_MMAP_THRESHOLD, RETURNED_FROM_BYTES);
    }
}
