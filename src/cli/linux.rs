//! What the running bot asks of glibc's allocator and of Linux's scheduler.

/// Left alone, glibc keeps in each thread's heap the room of the largest picture that it has drawn, and
/// puts off merging small blocks until a request has to wait for it. To be called before any thread starts.
pub fn tune_allocator() {
    const RETURNED_FROM_BYTES: i32 = 512 * 1024;
    // SAFETY: `mallopt` takes no pointer, and no other thread is allocating.
    unsafe {
        libc::mallopt(libc::M_MMAP_THRESHOLD, RETURNED_FROM_BYTES);
        libc::mallopt(libc::M_MXFAST, 0);
    }
}

/// Puts the calling thread behind the main one, and so behind SQLite's writer, which the main one starts.
/// Every request waits for that writer, so none should keep it from a core.
pub fn lower_priority() {
    const NICER_BY: i32 = 10;
    // SAFETY: neither takes a pointer. On Linux each acts on one thread.
    unsafe {
        let main = libc::getpriority(libc::PRIO_PROCESS, std::process::id());
        libc::setpriority(libc::PRIO_PROCESS, 0, main + NICER_BY);
    }
}
