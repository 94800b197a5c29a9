//! A cursor over the input's characters. It knows its line, so errors are born here.
//!
//! It decodes one character at a time, and only on demand: the readers of clean rows go round it,
//! take bytes straight from the buffer, and then tell it how many lines they have passed.

use super::buffer::{Buffer, KEPT_BYTES};
use super::source::{Source, Wait};
use crate::support::error::{Error, Result};
use crate::support::symbol::is_line_end;
use crate::support::wording::excerpt;
use std::fmt::Display;

const MAX_BYTES_WITHOUT_A_ROW: u64 = 16 << 20;

pub struct Text<'a> {
    buffer: Buffer<'a>,
    line: usize,
    /// Offsets from the start of the input.
    line_offset: u64,
    last_row_offset: u64,
    /// The CRs just passed. They end lines of their own unless an LF follows.
    returns: usize,
}

impl<'a> Text<'a> {
    pub fn new(source: &'a mut dyn Source) -> Text<'a> {
        Text {
            buffer: Buffer::new(source),
            line: 1,
            line_offset: 0,
            last_row_offset: 0,
            returns: 0,
        }
    }

    pub fn line(&self) -> usize {
        self.line
    }

    /// For the readers that take bytes in bulk, and then `skip` them.
    pub fn bytes(&self) -> &Buffer<'a> {
        &self.buffer
    }

    /// The next character, or `None` at the end of the input or of the wait.
    #[inline]
    pub fn peek(&mut self, wait: Wait) -> Result<Option<char>> {
        match self.buffer.unread().first() {
            Some(&byte @ 1..0x80) => Ok(Some(char::from(byte))),
            _ => self.decode(wait),
        }
    }

    fn decode(&mut self, wait: Wait) -> Result<Option<char>> {
        loop {
            let unread = self.buffer.unread();
            let head = &unread[..unread.len().min(4)];
            let (valid, incomplete) = match str::from_utf8(head) {
                Ok(_) => (head.len(), true),
                Err(fault) => (fault.valid_up_to(), fault.error_len().is_none()),
            };
            let first = String::from_utf8_lossy(&head[..valid]).chars().next();
            match first {
                Some('\0') => break,
                Some(symbol) => return Ok(Some(symbol)),
                None if !incomplete => break,
                None if self.refill(wait)? => {}
                None if self.buffer.has_ended() && !self.buffer.unread().is_empty() => break,
                None => return Ok(None),
            }
        }
        Err(Error::new(format!("line {}: the input is not UTF-8 text", self.line))
            .hint("save it as UTF-8; PowerShell's `>` can write UTF-16"))
    }

    /// Passes the character that `peek` returned.
    #[inline]
    pub fn pass(&mut self, symbol: char) {
        self.buffer.pass(symbol.len_utf8());
        if is_line_end(symbol) {
            self.line = self.line + 1 - if symbol == '\n' { self.returns } else { 0 };
            self.line_offset = self.buffer.offset();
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
        self.buffer.pass(bytes);
        self.line += lines;
        if bytes > 0 {
            self.returns = 0;
        }
        if lines > 0 {
            self.line_offset = self.buffer.offset();
        }
    }

    /// Like `skip`, for whole lines that were read from the file behind our back.
    pub fn skip_in_file(&mut self, bytes: usize, lines: usize) -> Result<()> {
        self.buffer.pass_in_file(bytes).map(|()| self.skip(0, lines))
    }

    /// Adds to the unread bytes, and tells whether any came.
    pub fn refill(&mut self, wait: Wait) -> Result<bool> {
        self.check_row_is_not_overdue()?;
        self.buffer.refill(wait)
    }

    pub fn note_row(&mut self) {
        self.last_row_offset = self.buffer.offset();
    }

    /// Endless input that holds no maze must not keep us reading.
    pub fn check_row_is_not_overdue(&self) -> Result<()> {
        if self.buffer.offset() - self.last_row_offset > MAX_BYTES_WITHOUT_A_ROW {
            return Err(self.error("over the limit of 16 MiB of input without a maze row"));
        }
        Ok(())
    }

    /// As much of the current line as has arrived, or nothing if it began long ago.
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
