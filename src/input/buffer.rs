//! A window on the input's bytes, which moves on in chunks that fit the cache.
//!
//! The input is never held whole. A cell takes a byte as text and a bit in the grid, so this is
//! what keeps our memory at a fraction of the input's size.

use super::source::{Source, Wait};
use crate::support::error::{Error, Result};
use crate::support::memory;
use std::fs::File;
use std::io::{self, Seek, SeekFrom};

/// A judge's maze fits the first chunk.
const FIRST_CHUNK: usize = 4 << 10;
const FULL_CHUNK: usize = 128 << 10;
/// So many bytes behind the cursor survive a refill, to be quoted in an error.
pub const KEPT_BYTES: usize = 512;

pub struct Buffer<'a> {
    source: &'a mut dyn Source,
    bytes: Vec<u8>,
    /// `bytes[cursor..end]` is unread.
    cursor: usize,
    end: usize,
    /// The bytes of the input before `bytes[0]`.
    dropped: u64,
    has_ended: bool,
}

impl<'a> Buffer<'a> {
    pub fn new(source: &'a mut dyn Source) -> Buffer<'a> {
        let bytes = vec![0; FIRST_CHUNK];
        Buffer { source, bytes, cursor: 0, end: 0, dropped: 0, has_ended: false }
    }

    /// The cursor's place in the whole input.
    pub fn offset(&self) -> u64 {
        self.dropped + self.cursor as u64
    }

    /// The bytes that have arrived and are not yet passed.
    #[inline]
    pub fn unread(&self) -> &[u8] {
        &self.bytes[self.cursor..self.end]
    }

    /// All that has arrived from `offset` on, or nothing if that is too far behind.
    pub fn since(&self, offset: u64) -> &[u8] {
        let behind = self.offset() - offset;
        let is_kept = behind <= KEPT_BYTES.min(self.cursor) as u64;
        if is_kept { &self.bytes[self.cursor - behind as usize..self.end] } else { &[] }
    }

    pub fn has_ended(&self) -> bool {
        self.has_ended
    }

    #[inline]
    pub fn pass(&mut self, bytes: usize) {
        self.cursor += bytes;
    }

    /// Adds to the unread bytes, and tells whether any came.
    pub fn refill(&mut self, wait: Wait) -> Result<bool> {
        if self.has_ended {
            return Ok(false);
        }
        if self.end == self.bytes.len() {
            let dropped = self.cursor.saturating_sub(KEPT_BYTES);
            self.bytes.copy_within(dropped..self.end, 0);
            self.dropped += dropped as u64;
            (self.cursor, self.end) = (self.cursor - dropped, self.end - dropped);
            memory::grow(&mut self.bytes, self.end + FULL_CHUNK)?;
        }
        let count = self.source.read_some(&mut self.bytes[self.end..], wait).map_err(unreadable)?;
        self.end += count;
        self.has_ended = count == 0 && wait == Wait::Forever;
        Ok(count > 0)
    }

    /// The regular file that is being read, and the cursor's position in it.
    pub fn place_in_file(&self) -> Option<(&File, u64)> {
        let mut file = self.source.regular_file()?;
        Some((file, file.stream_position().ok()?.checked_sub(self.unread().len() as u64)?))
    }

    /// Like `pass`, for bytes that were read from the file behind our back.
    pub fn pass_in_file(&mut self, bytes: usize) -> Result<()> {
        if let Some((mut file, position)) = self.place_in_file().filter(|_| bytes > 0) {
            file.seek(SeekFrom::Start(position + bytes as u64)).map_err(unreadable)?;
            self.dropped = self.offset() + bytes as u64;
            (self.cursor, self.end) = (0, 0);
        }
        Ok(())
    }
}

fn unreadable(cause: io::Error) -> Error {
    Error::new(format!("cannot read the input: {cause}"))
}
