//! The bytes that have arrived from the source, and have not been used yet.
//!
//! The input is never held whole: a cell takes a byte as text, but only a bit in the grid.

use super::source::Source;
use crate::support::error::{Error, Result};
use std::fs::File;
use std::io::{self, Seek, SeekFrom};

/// A typical judge's maze fits in the first chunk, so a small run allocates little.
pub const FIRST_CHUNK: usize = 4 << 10;
/// Later reads are large, so that there are few, but they still fit in the processor's cache.
const FULL_CHUNK: usize = 128 << 10;

pub struct Buffer<'a> {
    source: &'a mut dyn Source,
    /// `bytes[cursor..end]` is unread.
    bytes: Vec<u8>,
    cursor: usize,
    end: usize,
    has_input_ended: bool,
}

impl<'a> Buffer<'a> {
    pub fn new(source: &'a mut dyn Source) -> Buffer<'a> {
        Buffer { source, bytes: vec![0; FIRST_CHUNK], cursor: 0, end: 0, has_input_ended: false }
    }

    pub fn unread(&self) -> &[u8] {
        &self.bytes[self.cursor..self.end]
    }

    /// Whether we would have to wait for the next byte.
    pub fn would_wait(&self) -> bool {
        self.unread().is_empty() && !self.source.is_ready()
    }

    /// Reads more bytes from the source, and returns whether any arrived.
    pub fn refill(&mut self) -> Result<bool> {
        if self.has_input_ended {
            return Ok(false);
        }
        if self.end == self.bytes.len() {
            self.make_room();
        }
        let count = self.source.read(&mut self.bytes[self.end..]).map_err(unreadable)?;
        self.end += count;
        self.has_input_ended = count == 0;
        Ok(count > 0)
    }

    /// Moves the unread bytes to the front, with room for a full chunk after them.
    fn make_room(&mut self) {
        self.bytes.copy_within(self.cursor..self.end, 0);
        self.end -= self.cursor;
        self.cursor = 0;
        if self.bytes.len() < self.end + FULL_CHUNK {
            self.bytes.resize(self.end + FULL_CHUNK, 0);
        }
    }

    /// Moves past `count` bytes. They may reach beyond the buffer, if they were read from the file.
    #[inline(always)]
    pub fn skip(&mut self, count: usize) -> Result<()> {
        self.cursor += count;
        if self.cursor > self.end
            && let Some(mut file) = self.source.regular_file()
        {
            let beyond_buffer = self.cursor - self.end;
            file.seek(SeekFrom::Current(beyond_buffer as i64)).map_err(unreadable)?;
            self.cursor = self.end;
        }
        Ok(())
    }

    /// The start of the input, or nothing if it is no longer kept.
    pub fn opening(&self) -> &[u8] {
        if self.bytes.len() == FIRST_CHUNK { &self.bytes[..self.end] } else { &[] }
    }

    /// The regular file that is being read, and the offset of `unread` in it.
    pub fn file_and_offset(&self) -> Option<(&File, u64)> {
        let mut file = self.source.regular_file()?;
        let position = file.stream_position().ok()?;
        let offset = position.checked_sub(self.unread().len() as u64)?;
        Some((file, offset))
    }
}

fn unreadable(cause: io::Error) -> Error {
    Error::new(format!("cannot read the input: {cause}"))
}
