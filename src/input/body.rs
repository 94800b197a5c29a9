//! The rows of one maze. Each line goes to the fast reader first, and to the careful one if the
//! fast one will not have it.

use super::alphabet::Alphabet;
use super::clean::CleanRows;
use super::ends::Ends;
use super::even::{self, EvenLines};
use super::row::Row;
use super::source::Wait;
use super::text::Text;
use crate::error::{Error, Result};
use crate::grid::{Grid, Size};
use crate::vector::Backend;
use crate::wording::counted;

pub struct Rows {
    pub grid: Grid,
    /// Whether they are several, and shared a line.
    pub on_one_line: bool,
}

pub struct Body<'a, 'source> {
    pub(super) text: &'a mut Text<'source>,
    pub(super) alphabet: &'a Alphabet,
    pub(super) ends: &'a mut Ends,
    pub(super) size: Size,
    pub(super) grid: Grid,
    pub(super) rows_read: usize,
    pub(super) row: Row,
    /// The line of the numbers before the rows.
    pub(super) header_line: usize,
    parallel_tries: usize,
}

impl<'a, 'source> Body<'a, 'source> {
    pub fn new(
        text: &'a mut Text<'source>,
        alphabet: &'a Alphabet,
        ends: &'a mut Ends,
        size: Size,
    ) -> Self {
        let header_line = text.line();
        let (grid, row) = (Grid::growing(size), Row::new(size.cols));
        Body { text, alphabet, ends, size, grid, rows_read: 0, row, header_line, parallel_tries: 0 }
    }

    pub fn read(mut self, backend: Backend) -> Result<Rows> {
        let clean = CleanRows::new(self.alphabet, backend, &self.grid);
        let mut on_one_line = false;
        while self.rows_read < self.size.rows {
            let next = self
                .text
                .pass_while(Wait::Forever, |symbol| self.alphabet.kind(symbol).is_gap())?;
            self.text.check_row_is_not_overdue()?;
            if next.is_none() {
                return Err(self.missing_rows());
            }
            if !clean.map_or(Ok(false), |clean| self.read_clean_rows(clean))? {
                let before = self.rows_read;
                self.read_untidy_line()?;
                on_one_line = self.rows_read > before + 1;
            }
        }
        Ok(Rows { grid: self.grid, on_one_line })
    }

    /// Tells whether there were any.
    fn read_clean_rows(&mut self, clean: CleanRows<'_>) -> Result<bool> {
        self.await_whole_row()?;
        if self.read_rest_in_parallel(clean)? {
            return Ok(true);
        }
        let arrived = self.text.unread().len() / self.size.cols;
        let count = arrived.min(self.size.rows - self.rows_read);
        let taken = clean.take(self.text.unread(), self.grid.rows_mut(self.rows_read, count)?);
        self.text.skip(taken.bytes, taken.lines);
        self.text.note_row();
        self.rows_read += taken.rows;
        Ok(taken.rows > 0)
    }

    /// Tries two threads on what is left of a large file, and tells whether they took any rows.
    fn read_rest_in_parallel(&mut self, clean: CleanRows<'_>) -> Result<bool> {
        let rows = self.size.rows - self.rows_read;
        if rows * self.size.cols < even::WORTHWHILE_BYTES || self.parallel_tries == even::MAX_TRIES
        {
            return Ok(false);
        }
        let Some(pitch) = clean.pitch(self.text.unread()) else { return Ok(false) };
        self.parallel_tries += 1;
        let Some(lines) = self
            .text
            .place_in_file()
            .and_then(|(file, position)| EvenLines::new(file, position, pitch, rows))
        else {
            return Ok(false);
        };
        self.grid.expect_all_rows()?;
        let taken = lines.take(clean, self.grid.rows_mut(self.rows_read, rows)?);
        self.text.skip_in_file(taken.bytes, taken.lines)?;
        self.text.note_row();
        self.rows_read += taken.rows;
        Ok(taken.rows > 0)
    }

    /// Reads on while the bytes at hand can only be the start of a row.
    fn await_whole_row(&mut self) -> Result<()> {
        let mut checked = 0;
        while self.text.unread().len() < self.size.cols {
            let fresh = &self.text.unread()[checked..];
            checked += fresh.len();
            let printable = fresh.iter().fold(true, |all, byte| all & byte.is_ascii_graphic());
            if !printable || !self.text.refill(Wait::Forever)? {
                break;
            }
        }
        Ok(())
    }

    fn missing_rows(&self) -> Error {
        self.text.error(format!(
            "the input ends after {}, but the header says {}",
            counted(self.rows_read, "row"),
            counted(self.size.rows, "row")
        ))
    }
}
