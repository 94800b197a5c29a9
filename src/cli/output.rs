//! Buffered stdout. The buffer is global, so that `allocator.rs` can flush it from any thread.

use std::io::{self, BufWriter, Stdout, Write};
use std::sync::{Mutex, MutexGuard, OnceLock};

/// As much as a pipe holds on Linux, so that a long answer takes few system calls.
const BUFFER_BYTES: usize = 64 * 1024;

static BUFFER: OnceLock<Mutex<BufWriter<Stdout>>> = OnceLock::new();

/// Takes the lock for each write. To make many small writes quickly, call `lock` once instead.
pub struct Output;

impl Write for Output {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        lock().write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        lock().flush()
    }
}

/// Do not allocate while holding this: if memory ran out then, the buffer could not be flushed.
pub fn lock() -> MutexGuard<'static, BufWriter<Stdout>> {
    BUFFER.get_or_init(new_buffer).lock().expect("no write panics")
}

fn new_buffer() -> Mutex<BufWriter<Stdout>> {
    Mutex::new(BufWriter::with_capacity(BUFFER_BYTES, io::stdout()))
}

/// Neither allocates nor waits for the lock, which the calling thread might hold itself.
pub fn flush_unless_locked() {
    let Some(mutex) = BUFFER.get() else { return };
    if let Ok(mut buffer) = mutex.try_lock() {
        let _ = buffer.flush();
    }
}
