//! Reads a large file with two threads.
//!
//! If every line is as long as the first, each row's place in the file is known, and the threads
//! can take turns at pieces of it. That is a guess, and each piece is checked against it. A piece
//! counts only if all before it were as guessed, so a wrong guess costs time and never a wrong cell.

use super::clean::{CleanRows, Taken};
use crate::support::{memory, parallel};
use std::fs::File;
use std::io;
use std::sync::Mutex;

/// Below this, a thread costs more than it saves.
pub const WORTHWHILE_BYTES: usize = 4 << 20;
/// A row with a mark stops a try, and a maze has a start and a goal.
pub const MAX_TRIES: usize = 3;
/// One read, which stays in the cache.
const CHUNK: usize = 128 << 10;
const CHUNKS_A_PIECE: usize = 8;

/// Lines of `pitch` bytes each, from `position` on.
#[derive(Clone, Copy)]
pub struct EvenLines<'a> {
    file: &'a File,
    position: u64,
    pitch: usize,
}

impl<'a> EvenLines<'a> {
    /// `None` if the file is too short for that many rows; the last needs no line end.
    pub fn new(file: &'a File, position: u64, pitch: usize, rows: usize) -> Option<EvenLines<'a>> {
        let needed = position + (rows as u64 - 1) * pitch as u64;
        let is_there = file.metadata().is_ok_and(|about| about.len() >= needed);
        is_there.then_some(EvenLines { file, position, pitch })
    }

    /// Packs clean rows into `words`, as `CleanRows::take` does. It stops quietly at any trouble:
    /// the plain reader will meet that again and report it.
    pub fn take(self, clean: CleanRows<'_>, words: &mut [u64]) -> Taken {
        let all_rows = words.len() / clean.stride;
        let rows_a_chunk = CHUNK.div_ceil(self.pitch);
        let pieces =
            Mutex::new(words.chunks_mut(CHUNKS_A_PIECE * rows_a_chunk * clean.stride).enumerate());
        let next_piece = || pieces.lock().expect("no reader panics").next();
        // Returns the first row of this thread's first surprising chunk, and what it took from there.
        let work = || -> Option<(usize, Taken)> {
            let mut buffer = Vec::new();
            while let Some((index, piece)) = next_piece() {
                let mut row = index * CHUNKS_A_PIECE * rows_a_chunk;
                for words in piece.chunks_mut(rows_a_chunk * clean.stride) {
                    let rows = words.len() / clean.stride;
                    let text = self.read(row, rows, &mut buffer).unwrap_or_default();
                    let taken = clean.take(text, words);
                    if taken != self.as_guessed(rows) {
                        while next_piece().is_some() {}
                        return Some((row, taken));
                    }
                    row += rows;
                }
            }
            None
        };
        let surprises: [Option<(usize, Taken)>; 2] = parallel::both(true, work, work).into();
        let (row, rest) = surprises
            .into_iter()
            .flatten()
            .min_by_key(|&(row, _)| row)
            .unwrap_or((all_rows, Taken::default()));
        self.as_guessed(row).then(rest)
    }

    fn as_guessed(self, rows: usize) -> Taken {
        Taken { rows, bytes: rows * self.pitch, lines: rows }
    }

    fn read(self, first_row: usize, rows: usize, buffer: &mut Vec<u8>) -> Option<&[u8]> {
        memory::grow(buffer, rows * self.pitch).ok()?;
        let position = self.position + (first_row * self.pitch) as u64;
        let length = read_at(self.file, &mut buffer[..rows * self.pitch], position).ok()?;
        Some(&buffer[..length])
    }
}

#[cfg(unix)]
fn read_at(file: &File, buffer: &mut [u8], position: u64) -> io::Result<usize> {
    std::os::unix::fs::FileExt::read_at(file, buffer, position)
}

/// Elsewhere such a read moves the file's own position, which the plain reader relies on.
#[cfg(not(unix))]
fn read_at(_: &File, _: &mut [u8], _: u64) -> io::Result<usize> {
    Err(io::ErrorKind::Unsupported.into())
}
