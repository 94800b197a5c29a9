//! Reads the rows of one maze, by giving each line to the fastest reader that accepts it.
//!
//! The order is `parallel`, then `clean`, then `untidy`. Only the last one reports errors.

use super::alphabet::Alphabet;
use super::clean::{CleanReader, Marks};
use super::hints::History;
use super::parallel::{self, ParallelReader};
use super::source::Wait;
use super::text::Text;
use super::untidy::{Rows, UntidyReader};
use crate::support::error::Result;
use crate::support::vector::Backend;
use crate::support::wording::counted;

pub fn read(
    text: &mut Text<'_>,
    alphabet: &Alphabet,
    history: &mut History,
    rows: &mut Rows<'_>,
    backend: Backend,
) -> Result<()> {
    let size = rows.grid.size();
    let clean = CleanReader::new(alphabet, backend, rows.grid);
    let mut untidy = UntidyReader::new(alphabet, history, size, text.line());
    let mut attempts_left = parallel::MAX_ATTEMPTS;
    while rows.missing() > 0 {
        let next =
            text.skip_while(Wait::Forever, |symbol| alphabet.kind(symbol).is_whitespace())?;
        text.check_bytes_since_row()?;
        if next.is_none() {
            let (found, expected) = (counted(rows.count, "row"), counted(size.rows, "row"));
            let cause = format!("the input ends after {found}, but the header says {expected}");
            return Err(text.error(cause));
        }
        let before = rows.count;
        if let Some(clean) = clean {
            wait_for_whole_row(text, size.cols)?;
            read_in_parallel(text, clean, rows, &mut attempts_left)?;
            read_buffered(text, clean, rows)?;
        }
        if rows.count == before {
            untidy.read_line(text, rows)?;
        }
        text.record_row_end();
    }
    Ok(())
}

/// Refills the buffer while it holds only the start of a row, since `clean` needs the whole row.
fn wait_for_whole_row(text: &mut Text<'_>, cols: usize) -> Result<()> {
    let mut checked = 0;
    while text.buffer().unread().len() < cols {
        let fresh = &text.buffer().unread()[checked..];
        checked += fresh.len();
        // Unlike `all`, `fold` has no early exit, so the compiler can vectorise it.
        let printable = fresh.iter().fold(true, |all, byte| all & byte.is_ascii_graphic());
        if !printable || !text.refill(Wait::Forever)? {
            break;
        }
    }
    Ok(())
}

/// Reads the clean rows that are already in the buffer.
fn read_buffered(text: &mut Text<'_>, clean: CleanReader<'_>, rows: &mut Rows<'_>) -> Result<()> {
    let unread = text.buffer().unread();
    let (missing, cols) = (rows.missing(), rows.grid.size().cols);
    let count = if missing * cols <= unread.len() { missing } else { unread.len() / cols };
    let marks = Marks { list: rows.marks, row: rows.count };
    let progress = clean.read(unread, rows.grid.rows_mut(rows.count, count), Some(marks));
    text.advance_bytes(progress.bytes, progress.lines);
    rows.count += progress.rows;
    Ok(())
}

/// Reads the remaining rows with two threads, if the input is a large file.
fn read_in_parallel(
    text: &mut Text<'_>,
    clean: CleanReader<'_>,
    rows: &mut Rows<'_>,
    attempts_left: &mut usize,
) -> Result<()> {
    let missing = rows.missing();
    if missing * rows.grid.size().cols < parallel::MIN_BYTES || *attempts_left == 0 {
        return Ok(());
    }
    let Some(bytes_per_line) = clean.bytes_per_line(text.buffer().unread()) else { return Ok(()) };
    *attempts_left -= 1;
    let Some((file, offset)) = text.buffer().file_and_offset() else { return Ok(()) };
    let reader = ParallelReader { file, offset, bytes_per_line };
    if reader.has_rows(missing) {
        rows.grid.expect_all_rows();
        let progress = reader.read(clean, rows.grid.rows_mut(rows.count, missing));
        text.advance_in_file(progress.bytes, progress.lines)?;
        rows.count += progress.rows;
    }
    Ok(())
}
