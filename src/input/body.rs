//! Reads the rows of one maze, by giving each line to the fastest reader that accepts it.
//!
//! The order is `parallel`, then `clean`, then `untidy`. Only the last one reports errors.

use super::alphabet::Alphabet;
use super::clean::CleanReader;
use super::hints::History;
use super::lines::Lines;
use super::parallel;
use super::untidy::{Rows, UntidyReader};
use crate::support::error::Result;
use crate::support::vector::Backend;

#[inline(always)]
pub fn read(
    lines: &mut Lines<'_>,
    alphabet: &Alphabet,
    history: &mut History,
    rows: &mut Rows<'_>,
    backend: Backend,
) -> Result<()> {
    let clean = CleanReader::new(alphabet, backend, rows.grid);
    let header_line = lines.number;
    let mut attempts_left = parallel::MAX_ATTEMPTS;
    while rows.missing() > 0 {
        let before = rows.count;
        if let Some(clean) = clean
            && lines.is_between_lines()
        {
            wait_for_whole_row(lines, rows.grid.size().cols)?;
            let is_large = rows.missing() * rows.grid.size().cols >= parallel::MIN_BYTES;
            if is_large && attempts_left > 0 {
                attempts_left -= 1;
                parallel::read(lines, clean, rows)?;
            }
            read_buffered(lines, clean, rows)?;
        }
        if rows.count == before {
            UntidyReader { lines, alphabet, history, rows, header_line }.read_line()?;
        }
        lines.bytes_since_row = 0;
    }
    Ok(())
}

/// Refills the buffer while it holds only the start of a row, since `clean` needs the whole row.
fn wait_for_whole_row(lines: &mut Lines<'_>, cols: usize) -> Result<()> {
    let is_start = |text: &[u8]| text.len() < cols && text.is_ascii() && !text.contains(&b'\n');
    while is_start(lines.unread()) && lines.refill()? {}
    Ok(())
}

/// Reads the clean rows that are already in the buffer.
fn read_buffered(lines: &mut Lines<'_>, clean: CleanReader<'_>, rows: &mut Rows<'_>) -> Result<()> {
    let unread = lines.unread();
    let (missing, cols) = (rows.missing(), rows.grid.size().cols);
    let count = if missing * cols <= unread.len() { missing } else { unread.len() / cols };
    let marks = (&mut *rows.marks, rows.count);
    let progress = clean.read(unread, rows.grid.rows_mut(rows.count, count), Some(marks));
    rows.count += progress.rows;
    lines.skip_lines(progress.lines, progress.bytes)
}
