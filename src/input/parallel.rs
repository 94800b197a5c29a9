//! Reads a large file with two threads.
//!
//! If every line is as long as the first, the offset of each row in the file is known, and the
//! threads can read different rows at once. That is a guess, so each chunk is checked against it.
//! A chunk is used only if all earlier ones matched, so a wrong guess costs time but never gives
//! a wrong cell.

use super::clean::{CleanReader, Progress};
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

/// A chunk whose lines were not all clean rows of the guessed length.
struct Mismatch {
    first_row: usize,
    /// The clean rows at the start of the chunk, which can still be used.
    progress: Progress,
}

/// Reads lines that are all guessed to have the same length, from `offset` in the file onwards.
#[derive(Clone, Copy)]
pub struct ParallelReader<'a> {
    pub file: &'a File,
    pub offset: u64,
    pub bytes_per_line: usize,
}

impl ParallelReader<'_> {
    /// Whether the file is long enough to reach the last of this many rows.
    pub fn has_rows(self, rows: usize) -> bool {
        let needed = self.offset + (rows as u64 - 1) * self.bytes_per_line as u64;
        self.file.metadata().is_ok_and(|metadata| metadata.len() >= needed)
    }

    /// Packs clean rows into `words`, as `CleanReader::read` does. It stops silently at any
    /// failure, because the sequential readers will meet the same failure and report it.
    pub fn read(self, clean: CleanReader<'_>, words: &mut [u64]) -> Progress {
        let all_rows = words.len() / clean.stride;
        let rows_per_chunk = CHUNK_BYTES.div_ceil(self.bytes_per_line);
        let rows_per_task = CHUNKS_PER_TASK * rows_per_chunk;
        let tasks = Mutex::new(words.chunks_mut(rows_per_task * clean.stride).enumerate());
        let next_task = || tasks.lock().expect("no reader panics").next();
        let work = || {
            let mut buffer = Vec::new();
            while let Some((index, task)) = next_task() {
                let mut first_row = index * rows_per_task;
                for words in task.chunks_mut(rows_per_chunk * clean.stride) {
                    let rows = words.len() / clean.stride;
                    let text = self.read_chunk(first_row, rows, &mut buffer).unwrap_or_default();
                    let progress = clean.read(text, words, None);
                    if progress != self.as_guessed(rows) {
                        // No later row can be used, so empty the queue to stop the other thread.
                        while next_task().is_some() {}
                        return Some(Mismatch { first_row, progress });
                    }
                    first_row += rows;
                }
            }
            None
        };
        let (ours, theirs) = parallel::both(true, work, work);
        match ours.into_iter().chain(theirs).min_by_key(|mismatch| mismatch.first_row) {
            Some(earliest) => self.as_guessed(earliest.first_row).plus(earliest.progress),
            None => self.as_guessed(all_rows),
        }
    }

    fn as_guessed(self, rows: usize) -> Progress {
        Progress { rows, bytes: rows * self.bytes_per_line, lines: rows }
    }

    fn read_chunk(self, first_row: usize, rows: usize, buffer: &mut Vec<u8>) -> Option<&[u8]> {
        let bytes = rows * self.bytes_per_line;
        buffer.resize(buffer.len().max(bytes), 0);
        let offset = self.offset + (first_row * self.bytes_per_line) as u64;
        let length = read_at(self.file, &mut buffer[..bytes], offset).ok()?;
        Some(&buffer[..length])
    }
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
