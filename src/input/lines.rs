//! Hands out the input a line at a time, as text, and counts the lines.
//!
//! The input is never held whole: a cell takes a byte as text, but only a bit in the grid.
//!
//! A judge may keep the pipe open after a last row that has no line end. So whoever asks for a line
//! also says how much of it is enough, and gets that much if the rest has not arrived.

use super::source::Source;
use crate::support::error::{Error, NOT_UTF8_HINT, Result};
use crate::support::symbol::is_line_end;
use crate::support::wording::excerpt;
use std::fmt::Display;
use std::fs::File;
use std::io::{self, Seek, SeekFrom};

/// A typical judge's maze fits in the first chunk, so a small run allocates little.
pub const FIRST_CHUNK: usize = 4 << 10;
const FULL_CHUNK: usize = 128 << 10;
/// A longer line, such as a whole maze on one line, is handed out in parts.
const LONG_LINE: usize = 1 << 20;
/// So many bytes at a time are decoded in the search for a line end.
const LONGEST_PIECE: usize = 64;
const MAX_BYTES_WITHOUT_A_ROW: usize = 16 << 20;

pub struct Lines<'a> {
    source: &'a mut dyn Source,
    /// `buffer[cursor..end]` has arrived, and is not yet part of a line.
    buffer: Vec<u8>,
    cursor: usize,
    end: usize,
    has_input_ended: bool,
    pub line: Line,
    pub number: usize,
    /// How many CRs came just before the cursor. Each ends a line, unless an LF follows them.
    carriage_returns: usize,
    /// Whoever reads a row sets this to 0. Endless input that holds no maze must not keep us reading.
    pub bytes_since_row: usize,
}

#[derive(Default)]
pub struct Line {
    /// As much as has arrived, without the line end. Its first `used` bytes have been parsed.
    pub text: String,
    used: usize,
    has_ended: bool,
    is_last: bool,
    /// Whether no more text may follow on this line.
    pub is_closed: bool,
}

impl<'a> Lines<'a> {
    pub fn new(source: &'a mut dyn Source) -> Lines<'a> {
        Lines {
            source,
            buffer: vec![0; FIRST_CHUNK],
            cursor: 0,
            end: 0,
            has_input_ended: false,
            line: Line { has_ended: true, ..Line::default() },
            number: 0,
            carriage_returns: 0,
            bytes_since_row: 0,
        }
    }

    /// The part of the current line that has not been parsed.
    pub fn rest(&self) -> &str {
        &self.line.text[self.line.used..]
    }

    /// Marks the line as parsed, up to its last `bytes_left` bytes.
    pub fn leave(&mut self, bytes_left: usize) {
        self.line.used = self.line.text.len() - bytes_left;
    }

    /// Moves `rest` to the next text that is not blank, and returns whether there is any.
    pub fn find_text(
        &mut self,
        is_blank: impl Fn(char) -> bool,
        is_enough: impl Fn(&str) -> bool,
    ) -> Result<bool> {
        let mut asked_length = 0;
        loop {
            self.leave(self.rest().trim_start_matches(&is_blank).len());
            let has_text = !self.rest().is_empty();
            if has_text && self.line.is_closed {
                return Err(self.error("this line goes on after the end of its case"));
            }
            // Asking only when the text has doubled keeps the time for a long line linear.
            let is_long = self.line.text.len() > LONG_LINE && self.rest().len() > 2 * asked_length;
            if is_long {
                asked_length = self.rest().len();
            }
            let would_wait = || self.unread().is_empty() && !self.source.is_ready();
            let is_whole = has_text && self.line.has_ended;
            if is_whole || (is_long || would_wait()) && is_enough(self.rest()) {
                return Ok(has_text);
            }
            if self.line.is_last {
                return Ok(false);
            } else if self.line.has_ended {
                self.line.text.clear();
                (self.line.used, self.line.has_ended, self.line.is_closed) = (0, false, false);
                self.number += 1;
            }
            self.extend_line()?;
        }
    }

    /// Moves the next bytes from the buffer to the line.
    fn extend_line(&mut self) -> Result<()> {
        if self.unread().is_empty() && !self.refill()? {
            (self.line.has_ended, self.line.is_last) = (true, true);
            return Ok(());
        }
        if self.line.used > LONG_LINE {
            self.line.text.drain(..std::mem::take(&mut self.line.used));
        }
        let unread = &self.buffer[self.cursor..self.end.min(self.cursor + LONGEST_PIECE)];
        let valid_start = |_| unread.utf8_chunks().next().map_or("", |chunk| chunk.valid());
        let valid = str::from_utf8(unread).unwrap_or_else(valid_start);
        if valid.is_empty() {
            // The first bytes of a character may have arrived without the others.
            if unread.len() < 4 && !unread.contains(&b'\n') && self.refill()? {
                return Ok(());
            }
            let cause = format!("line {}: the input is not UTF-8 text", self.number);
            return Err(Error::new(cause).hint(NOT_UTF8_HINT));
        }
        let (text, rest) = valid.split_at(valid.find(is_line_end).unwrap_or(valid.len()));
        let line_end = rest.chars().next();
        let is_crlf = rest.starts_with("\r\n");
        let length = text.len() + if is_crlf { 2 } else { line_end.map_or(0, char::len_utf8) };
        self.line.text += text;
        self.line.has_ended = line_end.is_some();
        let earlier_returns = if text.is_empty() { self.carriage_returns } else { 0 };
        if is_crlf || line_end == Some('\n') {
            self.number -= earlier_returns;
        }
        let is_lone_return = line_end == Some('\r') && !is_crlf;
        self.carriage_returns = if is_lone_return { earlier_returns + 1 } else { 0 };
        self.cursor += length;
        self.bytes_since_row += length;
        if self.bytes_since_row > MAX_BYTES_WITHOUT_A_ROW {
            return Err(self.error("over the limit of 16 MiB of input without a maze row"));
        }
        Ok(())
    }

    /// Reads more bytes from the source, and returns whether any arrived.
    pub fn refill(&mut self) -> Result<bool> {
        if self.has_input_ended {
            return Ok(false);
        }
        if self.end == self.buffer.len() {
            self.buffer.copy_within(self.cursor..self.end, 0);
            (self.cursor, self.end) = (0, self.end - self.cursor);
            self.buffer.resize(self.buffer.len().max(self.end + FULL_CHUNK), 0);
        }
        let count = self.source.read(&mut self.buffer[self.end..]).map_err(unreadable)?;
        self.end += count;
        self.has_input_ended = count == 0;
        Ok(count > 0)
    }

    /// The start of the input, or nothing if it is no longer kept.
    pub fn opening(&self) -> &[u8] {
        if self.buffer.len() == FIRST_CHUNK { &self.buffer[..self.end] } else { &[] }
    }

    /// An error that names the current line, and quotes it.
    pub fn error(&self, cause: impl Display) -> Error {
        match self.line.text.trim_end() {
            "" => Error::new(format!("line {}: {cause}", self.number)),
            line => Error::new(format!("line {}: {cause}\n  {}", self.number, excerpt(line))),
        }
    }

    // The fast readers take whole lines straight from the buffer, or from the file.

    pub fn is_between_lines(&self) -> bool {
        self.line.has_ended && self.line.used == self.line.text.len() && self.carriage_returns == 0
    }

    pub fn unread(&self) -> &[u8] {
        &self.buffer[self.cursor..self.end]
    }

    /// The regular file that is being read, and the offset of `unread` in it.
    pub fn file_and_offset(&self) -> Option<(&File, u64)> {
        let mut file = self.source.regular_file()?;
        Some((file, file.stream_position().ok()?.checked_sub(self.unread().len() as u64)?))
    }

    /// Moves past whole lines. They may reach beyond the buffer, if they were read from the file.
    #[inline(always)]
    pub fn skip_lines(&mut self, count: usize, bytes: usize) -> Result<()> {
        self.line.text.clear();
        self.line.used = 0;
        self.number += count;
        self.cursor += bytes;
        if self.cursor > self.end
            && let Some(mut file) = self.source.regular_file()
        {
            file.seek(SeekFrom::Current((self.cursor - self.end) as i64)).map_err(unreadable)?;
            self.cursor = self.end;
        }
        Ok(())
    }
}

fn unreadable(cause: io::Error) -> Error {
    Error::new(format!("cannot read the input: {cause}"))
}
