//! Reads a large file with two threads.
//!
//! If every line is as long as the first, the offset of each row in the file is known, and the
//! threads can read different rows at once. That is a guess, so each chunk is checked against it.
//! A chunk is used only if all earlier ones matched, so a wrong guess costs time but never gives
//! a wrong cell.

use super::clean::{CleanReader, Progress};
use super::lines::Lines;
use super::untidy::Rows;
use crate::support::error::Result;
use crate::support::parallel;
use std::fs::File;
use std::io;
use std::sync::Mutex;

/// On less input than this, a thread costs more time than it saves.
pub const MIN_BYTES: usize = 4 << 20;
/// A row with a mark ends an attempt, and a maze usually has two marks: a start and a goal.
pub const MAX_ATTEMPTS: usize = 3;
/// The size of one read. It is small enough to stay in the cache.
const CHUNK_BYTES: usize = 128 << 10;
/// A thread takes this many chunks at a time from the shared queue.
const CHUNKS_PER_TASK: usize = 8;

/// Reads the clean rows that come next, if the input is a file. It stops silently at any other
/// line, because the sequential readers will meet that line and report what is wrong.
#[inline(never)]
pub fn read(lines: &mut Lines<'_>, clean: CleanReader<'_>, rows: &mut Rows<'_>) -> Result<()> {
    let Some(bytes_per_line) = clean.bytes_per_line(lines.unread()) else { return Ok(()) };
    let Some((file, offset)) = lines.file_and_offset() else { return Ok(()) };
    let as_guessed = |rows| Progress { rows, bytes: rows * bytes_per_line, lines: rows };
    // A header that promises more rows than the file has must not cost their memory.
    let missing = rows.missing();
    let last_row_offset = offset + as_guessed(missing - 1).bytes as u64;
    if !file.metadata().is_ok_and(|metadata| metadata.len() >= last_row_offset) {
        return Ok(());
    }
    rows.grid.expect_all_rows();
    let rows_per_chunk = CHUNK_BYTES.div_ceil(bytes_per_line);
    let rows_per_task = CHUNKS_PER_TASK * rows_per_chunk;
    let words = rows.grid.rows_mut(rows.count, missing);
    let tasks = Mutex::new(words.chunks_mut(rows_per_task * clean.stride).enumerate());
    let next_task = || tasks.lock().expect("no reader panics").next();

    // Returns the first row of the first chunk that is not as guessed, and how far the guess held.
    let work = || {
        let mut buffer = vec![0; as_guessed(rows_per_chunk).bytes];
        while let Some((index, task)) = next_task() {
            let mut first_row = index * rows_per_task;
            for words in task.chunks_mut(rows_per_chunk * clean.stride) {
                let (before, guess) =
                    (as_guessed(first_row), as_guessed(words.len() / clean.stride));
                let length =
                    read_at(file, &mut buffer[..guess.bytes], offset + before.bytes as u64);
                let progress = clean.read(&buffer[..length.unwrap_or(0)], words, None);
                if progress != guess {
                    // No later row can be used, so empty the queue to stop the other thread.
                    while next_task().is_some() {}
                    return (first_row, before.plus(progress));
                }
                first_row += guess.rows;
            }
        }
        (missing, as_guessed(missing))
    };
    let (ours, theirs) = parallel::both(true, work, work);
    let (_, progress) = if ours.0 < theirs.0 { ours } else { theirs };
    rows.count += progress.rows;
    lines.skip_lines(progress.lines, progress.bytes)
}

#[cfg(unix)]
fn read_at(file: &File, buffer: &mut [u8], offset: u64) -> io::Result<usize> {
    std::os::unix::fs::FileExt::read_at(file, buffer, offset)
}

/// On other systems such a read moves the file's cursor, which the sequential readers rely on.
#[cfg(not(unix))]
fn read_at(_: &File, _: &mut [u8], _: u64) -> io::Result<usize> {
    Err(io::ErrorKind::Unsupported.into())
}
