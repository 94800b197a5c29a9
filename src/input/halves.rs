//! Reads a large file with two threads, each taking half of the rows.
//!
//! If every line is as long as the first, the middle row's place in the file is known. That is a
//! guess, and each chunk is checked against it. The second half counts only if the first half
//! led exactly to its start, so a wrong guess costs time and never a wrong cell.

use super::clean::{CleanRows, Taken};
use crate::{memory, parallel};
use std::fs::{File, Metadata};
use std::io;

/// Below this, a thread costs more than it saves.
pub const WORTHWHILE_BYTES: usize = 4 << 20;
/// A row with a mark stops a try, and a maze has a start and a goal.
pub const MAX_TRIES: usize = 3;
const CHUNK: usize = 128 << 10;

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
        let needed: u64 = position + (rows as u64 - 1) * pitch as u64;
        let is_there: bool = file.metadata().is_ok_and(|about: Metadata| about.len() >= needed);
        is_there.then_some(EvenLines { file, position, pitch })
    }

    /// Packs clean rows into `words`, as `CleanRows::take` does.
    pub fn take(self, clean: CleanRows<'_>, words: &mut [u64]) -> Taken {
        let half: usize = words.len() / clean.stride / 2;
        let (top, bottom): (&mut [u64], &mut [u64]) = words.split_at_mut(half * clean.stride);
        let lower: EvenLines<'_> =
            EvenLines { position: self.position + (half * self.pitch) as u64, ..self };
        let (first, second): (Taken, Taken) = parallel::both(
            true,
            || self.take_alone(clean, top),
            || lower.take_alone(clean, bottom),
        );
        if (first.rows, first.bytes) == (half, half * self.pitch) {
            first.then(second)
        } else {
            first
        }
    }

    /// Stops quietly at any trouble: the plain reader will meet it again and report it.
    fn take_alone(self, clean: CleanRows<'_>, words: &mut [u64]) -> Taken {
        let mut taken: Taken = Taken::default();
        let rows_a_chunk: usize = CHUNK.div_ceil(self.pitch);
        let Ok(mut buffer) = memory::filled(0, rows_a_chunk * self.pitch) else { return taken };
        for rows in words.chunks_mut(rows_a_chunk * clean.stride) {
            let Ok(length) = read_at(self.file, &mut buffer, self.position + taken.bytes as u64)
            else {
                break;
            };
            let chunk: Taken = clean.take(&buffer[..length], rows);
            taken = taken.then(chunk);
            if chunk.rows < rows_a_chunk {
                break;
            }
        }
        taken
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
