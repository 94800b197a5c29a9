//! Reads the rows of one maze, by giving each line to the fastest reader that accepts it.
//!
//! The order is `parallel`, then `clean`, then `untidy`. Only the last one reports errors.

use super::alphabet::Alphabet;
use super::clean::CleanReader;
use super::history::History;
use super::lines::Lines;
use super::packing::SymbolList;
use super::parallel;
use super::rows::Rows;
use super::untidy::UntidyReader;
use crate::support::error::Result;
use crate::support::vector::Backend;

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
        let rows_before = rows.count;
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
        if rows.count == rows_before {
            UntidyReader { lines, alphabet, history, rows, header_line }.read_line()?;
        }
        lines.note_row();
    }
    Ok(())
}

/// Refills the buffer while it holds only the start of a row, since `clean` needs the whole row.
fn wait_for_whole_row(lines: &mut Lines<'_>, cols: usize) -> Result<()> {
    while is_part_of_row(lines.buffer().unread(), cols) {
        if !lines.refill()? {
            break;
        }
    }
    Ok(())
}

fn is_part_of_row(text: &[u8], cols: usize) -> bool {
    text.len() < cols && text.is_ascii() && !text.contains(&b'\n')
}

/// Reads the clean rows that are already in the buffer.
fn read_buffered(lines: &mut Lines<'_>, clean: CleanReader<'_>, rows: &mut Rows<'_>) -> Result<()> {
    let unread = lines.buffer().unread();
    let missing = rows.missing();
    let cols = rows.grid.size().cols;
    // The grid grows only by the rows that may have arrived, whatever the header promises.
    let most_rows = if missing * cols <= unread.len() { missing } else { unread.len() / cols };
    let words = rows.grid.rows_mut(rows.count, most_rows);
    let list = SymbolList { symbols: rows.symbols, row: rows.count };
    let progress = clean.read(unread, words, Some(list));
    rows.count += progress.rows;
    lines.skip_lines(progress.lines, progress.bytes)
}
