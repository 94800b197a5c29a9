//! A cursor over text that is read in chunks. It knows its line, so errors are born here.

use super::alphabet::is_line_end;
use super::source::{Source, Wait};
use crate::error::{Error, Result};
use crate::wording::excerpt;
use std::fmt::Display;
use std::fs::File;
use std::io::{self, Seek, SeekFrom};

/// A judge's maze fits the first chunk. Larger input is read in chunks that still fit the cache.
const FIRST_CHUNK: usize = 4 << 10;
const FULL_CHUNK: usize = 128 << 10;
/// This much of the current line survives a refill, to be quoted in an error.
const QUOTABLE_BYTES: usize = 512;
const MAX_BYTES_WITHOUT_A_ROW: u64 = 16 << 20;

pub struct Text<'a> {
    source: &'a mut dyn Source,
    buffer: Vec<u8>,
    /// `buffer[cursor..end]` is unread.
    cursor: usize,
    end: usize,
    ended: bool,
    /// Offsets from the start of the input.
    buffer_offset: u64,
    line_offset: u64,
    last_row_offset: u64,
    line: usize,
    /// The CRs just passed. They end lines of their own unless an LF follows.
    returns: usize,
}

impl<'a> Text<'a> {
    pub fn new(source: &'a mut dyn Source) -> Text<'a> {
        Text {
            source,
            buffer: vec![0; FIRST_CHUNK],
            cursor: 0,
            end: 0,
            ended: false,
            buffer_offset: 0,
            line_offset: 0,
            last_row_offset: 0,
            line: 1,
            returns: 0,
        }
    }

    pub fn line(&self) -> usize {
        self.line
    }

    pub fn offset(&self) -> u64 {
        self.buffer_offset + self.cursor as u64
    }

    /// The bytes that have arrived and are not yet passed.
    pub fn unread(&self) -> &[u8] {
        &self.buffer[self.cursor..self.end]
    }

    /// The next character, or `None` at the end of the input or of the wait.
    #[inline]
    pub fn peek(&mut self, wait: Wait) -> Result<Option<char>> {
        match self.unread().first() {
            Some(&byte @ 1..0x80) => Ok(Some(char::from(byte))),
            _ => self.decode(wait),
        }
    }

    fn decode(&mut self, wait: Wait) -> Result<Option<char>> {
        loop {
            let head = &self.unread()[..self.unread().len().min(4)];
            let (valid, incomplete) = match str::from_utf8(head) {
                Ok(_) => (head.len(), true),
                Err(fault) => (fault.valid_up_to(), fault.error_len().is_none()),
            };
            match String::from_utf8_lossy(&head[..valid]).chars().next() {
                Some('\0') => break,
                Some(symbol) => return Ok(Some(symbol)),
                None if !incomplete => break,
                None if self.refill(wait)? => {}
                None if self.ended && self.cursor < self.end => break,
                None => return Ok(None),
            }
        }
        Err(Error::new(format!("line {}: the input is not UTF-8 text", self.line))
            .hint("save it as UTF-8; PowerShell's `>` can write UTF-16"))
    }

    /// Passes the character that `peek` returned.
    #[inline]
    pub fn pass(&mut self, symbol: char) {
        self.cursor += symbol.len_utf8();
        if is_line_end(symbol) {
            self.line = self.line + 1 - if symbol == '\n' { self.returns } else { 0 };
            self.line_offset = self.offset();
        }
        self.returns = if symbol == '\r' { self.returns + 1 } else { 0 };
    }

    /// Passes characters while they are `wanted`, and returns the first that is not.
    #[inline]
    pub fn pass_while(
        &mut self,
        wait: Wait,
        mut wanted: impl FnMut(char) -> bool,
    ) -> Result<Option<char>> {
        loop {
            match self.peek(wait)? {
                Some(symbol) if wanted(symbol) => self.pass(symbol),
                other => return Ok(other),
            }
        }
    }

    /// Passes unread bytes in bulk. If they hold line ends, they must finish with one.
    pub fn skip(&mut self, bytes: usize, lines: usize) {
        self.cursor += bytes;
        self.line += lines;
        if bytes > 0 {
            self.returns = 0;
        }
        if lines > 0 {
            self.line_offset = self.offset();
        }
    }

    /// The regular file that is being read, and the cursor's position in it.
    pub fn place_in_file(&self) -> Option<(&File, u64)> {
        let mut file = self.source.regular_file()?;
        Some((file, file.stream_position().ok()?.checked_sub(self.unread().len() as u64)?))
    }

    /// Like `skip`, for whole lines that were read from the file behind our back.
    pub fn skip_in_file(&mut self, bytes: usize, lines: usize) -> Result<()> {
        if bytes > 0
            && let Some((mut file, position)) = self.place_in_file()
        {
            file.seek(SeekFrom::Start(position + bytes as u64)).map_err(unreadable)?;
            self.buffer_offset = self.offset() + bytes as u64;
            (self.cursor, self.end) = (0, 0);
            self.skip(0, lines);
        }
        Ok(())
    }

    /// Adds to the unread bytes, and tells whether any came.
    pub fn refill(&mut self, wait: Wait) -> Result<bool> {
        self.check_row_is_not_overdue()?;
        if self.ended {
            return Ok(false);
        }
        if self.end == self.buffer.len() {
            self.make_room()?;
        }
        let count =
            self.source.read_some(&mut self.buffer[self.end..], wait).map_err(unreadable)?;
        self.end += count;
        self.ended = count == 0 && wait == Wait::Forever;
        Ok(count > 0)
    }

    fn make_room(&mut self) -> Result<()> {
        let dropped = self.line_start().unwrap_or(self.cursor);
        self.buffer.copy_within(dropped..self.end, 0);
        self.buffer_offset += dropped as u64;
        self.cursor -= dropped;
        self.end -= dropped;
        let length = self.buffer.len().max(self.end + FULL_CHUNK);
        self.buffer.try_reserve(length - self.buffer.len())?;
        self.buffer.resize(length, 0);
        Ok(())
    }

    /// Where the current line starts in the buffer, if that is near enough to be quoted.
    fn line_start(&self) -> Option<usize> {
        let length = self.offset() - self.line_offset;
        (length <= QUOTABLE_BYTES as u64).then(|| self.cursor - length as usize)
    }

    pub fn note_row(&mut self) {
        self.last_row_offset = self.offset();
    }

    pub fn check_row_is_not_overdue(&self) -> Result<()> {
        if self.offset() - self.last_row_offset > MAX_BYTES_WITHOUT_A_ROW {
            return Err(self.error("over the limit of 16 MiB of input without a maze row"));
        }
        Ok(())
    }

    /// An error that names the current line, and quotes as much of it as has arrived.
    pub fn error(&self, cause: impl Display) -> Error {
        let start = self.line_start().unwrap_or(self.end);
        let bytes = &self.buffer[start..self.end.min(start + QUOTABLE_BYTES)];
        match String::from_utf8_lossy(bytes).split(is_line_end).next().map(str::trim_end) {
            None | Some("") => Error::new(format!("line {}: {cause}", self.line)),
            Some(line) => Error::new(format!("line {}: {cause}\n  {}", self.line, excerpt(line))),
        }
    }
}

fn unreadable(cause: io::Error) -> Error {
    Error::new(format!("cannot read the input: {cause}"))
}
