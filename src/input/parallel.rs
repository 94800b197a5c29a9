//! Reads a large file with two threads.
//!
//! If every line is as long as the first, the offset of each row in the file is known, and the
//! threads can read different rows at once. That is a guess, so each chunk is checked against it.
//! A chunk is used only if all earlier ones matched, so a wrong guess costs time but never gives
//! a wrong cell.

use super::clean::{CleanReader, Progress};
use super::lines::Lines;
use super::rows::Rows;
use crate::support::error::Result;
use crate::support::parallel;
use std::fs::File;
use std::io;
use std::iter::Enumerate;
use std::slice::ChunksMut;
use std::sync::Mutex;

/// On less input than this, a thread costs more time than it saves.
pub const MIN_BYTES: usize = 4 << 20;
/// A row with a symbol ends an attempt, and a maze usually has two symbols: a start and a goal.
pub const MAX_ATTEMPTS: usize = 3;
/// The size of one read. It is small enough to stay in the cache.
const CHUNK_BYTES: usize = 128 << 10;
/// A thread takes this many chunks at a time from the shared queue.
const CHUNKS_PER_TASK: usize = 8;

/// Reads the clean rows that come next, if the input is a file. It stops silently at any other
/// line, because the sequential readers will meet that line and report what is wrong.
#[inline(never)]
pub fn read(lines: &mut Lines<'_>, clean: CleanReader<'_>, rows: &mut Rows<'_>) -> Result<()> {
    let Some(bytes_per_line) = clean.bytes_per_line(lines.buffer().unread()) else { return Ok(()) };
    let Some((file, offset)) = lines.buffer().file_and_offset() else { return Ok(()) };
    // A header that promises more rows than the file has must not cost their memory.
    let missing = rows.missing();
    let last_row_offset = offset + ((missing - 1) * bytes_per_line) as u64;
    if !file.metadata().is_ok_and(|metadata| metadata.len() >= last_row_offset) {
        return Ok(());
    }
    rows.grid.expect_all_rows();

    let rows_per_chunk = CHUNK_BYTES.div_ceil(bytes_per_line);
    let words_per_task = CHUNKS_PER_TASK * rows_per_chunk * clean.stride;
    let words = rows.grid.rows_mut(rows.count, missing);
    let tasks = Mutex::new(words.chunks_mut(words_per_task).enumerate());
    let job = Job { file, offset, clean, bytes_per_line, rows_per_chunk, tasks };
    let (ours, theirs) = parallel::both(true, || job.work(), || job.work());

    let first_mismatch = ours.into_iter().chain(theirs).min_by_key(|mismatch| mismatch.first_row);
    let progress = match first_mismatch {
        Some(mismatch) => mismatch.progress,
        None => job.as_guessed(missing),
    };
    rows.count += progress.rows;
    lines.skip_lines(progress.lines, progress.bytes)
}

/// What the two threads share.
struct Job<'a> {
    file: &'a File,
    /// Where the first row starts in the file.
    offset: u64,
    clean: CleanReader<'a>,
    bytes_per_line: usize,
    rows_per_chunk: usize,
    /// Each task is its index, and the words of the grid that it fills.
    tasks: Mutex<Enumerate<ChunksMut<'a, u64>>>,
}

/// A chunk whose lines are not as guessed.
struct Mismatch {
    first_row: usize,
    /// From the first row of the job to the last clean row of this chunk.
    progress: Progress,
}

impl<'a> Job<'a> {
    /// Does tasks until none is left, or until a chunk does not match the guess.
    fn work(&self) -> Option<Mismatch> {
        let mut buffer = vec![0; self.rows_per_chunk * self.bytes_per_line];
        while let Some((index, task)) = self.next_task() {
            let mut first_row = index * CHUNKS_PER_TASK * self.rows_per_chunk;
            for words in task.chunks_mut(self.rows_per_chunk * self.clean.stride) {
                let before = self.as_guessed(first_row);
                let guess = self.as_guessed(words.len() / self.clean.stride);
                let offset = self.offset + before.bytes as u64;
                let length = read_at(self.file, &mut buffer[..guess.bytes], offset).unwrap_or(0);
                let progress = self.clean.read(&buffer[..length], words, None);
                if progress != guess {
                    // No later row can be used, so empty the queue to stop the other thread.
                    while self.next_task().is_some() {}
                    return Some(Mismatch { first_row, progress: before.plus(progress) });
                }
                first_row += guess.rows;
            }
        }
        None
    }

    fn next_task(&self) -> Option<(usize, &'a mut [u64])> {
        self.tasks.lock().expect("no reader panics").next()
    }

    fn as_guessed(&self, rows: usize) -> Progress {
        Progress::of_even_rows(rows, self.bytes_per_line)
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
