//! A cursor over the input's characters. It counts lines, so that an error can name and quote one.
//!
//! It decodes UTF-8 one character at a time, and only on demand. The fast readers bypass that: they
//! take bytes straight from the buffer, and then report how many bytes and lines they have used.

use super::hints;
use super::source::{Buffer, KEPT_BYTES, Source, Wait};
use crate::support::error::{Error, Result};
use crate::support::symbol::is_line_end;
use crate::support::wording::excerpt;
use std::fmt::Display;

const MAX_BYTES_WITHOUT_A_ROW: u64 = 16 << 20;

pub struct Text<'a> {
    buffer: Buffer<'a>,
    line: usize,
    /// Where the current line starts, and where the last row ended, as offsets in the input.
    line_offset: u64,
    last_row_offset: u64,
    /// How many CRs came just before the cursor. Each ends a line, unless an LF follows them.
    carriage_returns: usize,
}

impl<'a> Text<'a> {
    pub fn new(source: &'a mut dyn Source) -> Text<'a> {
        Text {
            buffer: Buffer::new(source),
            line: 1,
            line_offset: 0,
            last_row_offset: 0,
            carriage_returns: 0,
        }
    }

    pub fn line(&self) -> usize {
        self.line
    }

    /// The fast readers look at the bytes here, and then call `advance_bytes`.
    pub fn buffer(&self) -> &Buffer<'a> {
        &self.buffer
    }

    /// The next character, or `None` if the input has ended or the wait has timed out.
    #[inline]
    pub fn peek(&mut self, wait: Wait) -> Result<Option<char>> {
        match self.buffer.unread().first() {
            Some(&byte @ 1..0x80) => Ok(Some(char::from(byte))),
            _ => self.decode(wait),
        }
    }

    #[cold]
    #[inline(never)]
    fn decode(&mut self, wait: Wait) -> Result<Option<char>> {
        loop {
            let unread = self.buffer.unread();
            let head = &unread[..unread.len().min(4)];
            let (valid, is_invalid) = match str::from_utf8(head) {
                Ok(_) => (head.len(), false),
                Err(fault) => (fault.valid_up_to(), fault.error_len().is_some()),
            };
            let first = String::from_utf8_lossy(&head[..valid]).chars().next();
            match first {
                // NUL is valid UTF-8, but in practice it means that the text is UTF-16.
                Some('\0') => break,
                Some(symbol) => return Ok(Some(symbol)),
                None if is_invalid => break,
                // No whole character has arrived yet.
                None if self.refill(wait)? => {}
                None if self.buffer.has_ended() && !self.buffer.unread().is_empty() => break,
                None => return Ok(None),
            }
        }
        Err(Error::new(format!("line {}: the input is not UTF-8 text", self.line))
            .hint(hints::NOT_UTF8))
    }

    /// Moves past the character that `peek` returned.
    #[inline]
    pub fn advance(&mut self, symbol: char) {
        self.buffer.advance(symbol.len_utf8());
        if is_line_end(symbol) {
            let already_counted = if symbol == '\n' { self.carriage_returns } else { 0 };
            self.line = self.line + 1 - already_counted;
            self.line_offset = self.buffer.offset();
        }
        self.carriage_returns = if symbol == '\r' { self.carriage_returns + 1 } else { 0 };
    }

    /// Skips characters while `should_skip` is true, and returns the first one that it rejects.
    #[inline]
    pub fn skip_while(
        &mut self,
        wait: Wait,
        mut should_skip: impl FnMut(char) -> bool,
    ) -> Result<Option<char>> {
        loop {
            match self.peek(wait)? {
                Some(symbol) if should_skip(symbol) => self.advance(symbol),
                other => return Ok(other),
            }
        }
    }

    /// Moves past many bytes at once. If they contain line ends, the last byte must be one.
    pub fn advance_bytes(&mut self, bytes: usize, lines: usize) {
        self.buffer.advance(bytes);
        self.line += lines;
        if bytes > 0 {
            self.carriage_returns = 0;
        }
        if lines > 0 {
            self.line_offset = self.buffer.offset();
        }
    }

    /// Like `advance_bytes`, for whole lines that the parallel reader took directly from the file.
    pub fn advance_in_file(&mut self, bytes: usize, lines: usize) -> Result<()> {
        self.buffer.advance_in_file(bytes).map(|()| self.advance_bytes(0, lines))
    }

    /// Reads more bytes into the buffer, and returns whether any arrived.
    pub fn refill(&mut self, wait: Wait) -> Result<bool> {
        self.check_bytes_since_row()?;
        self.buffer.refill(wait)
    }

    pub fn record_row_end(&mut self) {
        self.last_row_offset = self.buffer.offset();
    }

    /// Endless input that holds no maze must not keep us reading.
    pub fn check_bytes_since_row(&self) -> Result<()> {
        if self.buffer.offset() - self.last_row_offset > MAX_BYTES_WITHOUT_A_ROW {
            return Err(self.error("over the limit of 16 MiB of input without a maze row"));
        }
        Ok(())
    }

    /// As much of the current line as has arrived, or nothing if its start is no longer kept.
    pub fn current_line(&self) -> String {
        let bytes = self.buffer.since(self.line_offset);
        let text = String::from_utf8_lossy(&bytes[..bytes.len().min(KEPT_BYTES)]);
        text.split(is_line_end).next().unwrap_or_default().trim_end().into()
    }

    /// An error that names the current line, and quotes it.
    pub fn error(&self, cause: impl Display) -> Error {
        match self.current_line().as_str() {
            "" => Error::new(format!("line {}: {cause}", self.line)),
            line => Error::new(format!("line {}: {cause}\n  {}", self.line, excerpt(line))),
        }
    }
}
