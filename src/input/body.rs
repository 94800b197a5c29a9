//! The grid of one maze. Each line goes to the fast reader first, and to the careful one if the
//! fast one will not have it.

use super::alphabet::Alphabet;
use super::clean::CleanRows;
use super::even::{self, EvenLines};
use super::rows::Rows;
use super::source::Wait;
use super::text::Text;
use super::untidy::Untidy;
use crate::grid::Size;
use crate::support::error::Result;
use crate::support::vector::Backend;
use crate::support::wording::counted;

pub fn read(
    text: &mut Text<'_>,
    alphabet: &Alphabet,
    size: Size,
    backend: Backend,
) -> Result<Rows> {
    let mut rows = Rows::new(size);
    let clean = CleanRows::new(alphabet, backend, &rows.grid);
    let mut untidy = Untidy::new(alphabet, size, text.line());
    let mut parallel_tries = even::MAX_TRIES;
    while rows.missing() > 0 {
        let next = text.pass_while(Wait::Forever, |symbol| alphabet.kind(symbol).is_gap())?;
        text.check_row_is_not_overdue()?;
        if next.is_none() {
            let [found, said] = [rows.count, size.rows].map(|count| counted(count, "row"));
            return Err(
                text.error(format!("the input ends after {found}, but the header says {said}"))
            );
        }
        let before = rows.count;
        if let Some(clean) = clean {
            await_whole_row(text, size.cols)?;
            read_in_parallel(text, clean, &mut rows, &mut parallel_tries)?;
            read_arrived(text, clean, &mut rows)?;
        }
        if rows.count == before {
            untidy.read_line(text, &mut rows)?;
        }
        text.note_row();
    }
    Ok(rows)
}

/// Reads on while the bytes at hand can only be the start of a row.
fn await_whole_row(text: &mut Text<'_>, cols: usize) -> Result<()> {
    let mut checked = 0;
    while text.bytes().unread().len() < cols {
        let fresh = &text.bytes().unread()[checked..];
        checked += fresh.len();
        let printable = fresh.iter().fold(true, |all, byte| all & byte.is_ascii_graphic());
        if !printable || !text.refill(Wait::Forever)? {
            break;
        }
    }
    Ok(())
}

/// Takes the clean rows that are in the buffer.
fn read_arrived(text: &mut Text<'_>, clean: CleanRows<'_>, rows: &mut Rows) -> Result<()> {
    let unread = text.bytes().unread();
    let count = rows.missing().min(unread.len() / rows.grid.size().cols);
    let taken = clean.take(unread, rows.grid.rows_mut(rows.count, count)?);
    text.skip(taken.bytes, taken.lines);
    rows.count += taken.rows;
    Ok(())
}

/// Tries two threads on what is left of a large file.
fn read_in_parallel(
    text: &mut Text<'_>,
    clean: CleanRows<'_>,
    rows: &mut Rows,
    tries: &mut usize,
) -> Result<()> {
    let missing = rows.missing();
    if missing * rows.grid.size().cols < even::WORTHWHILE_BYTES || *tries == 0 {
        return Ok(());
    }
    let Some(pitch) = clean.pitch(text.bytes().unread()) else { return Ok(()) };
    *tries -= 1;
    if let Some((file, position)) = text.bytes().place_in_file()
        && let Some(lines) = EvenLines::new(file, position, pitch, missing)
    {
        rows.grid.expect_all_rows()?;
        let taken = lines.take(clean, rows.grid.rows_mut(rows.count, missing)?);
        text.skip_in_file(taken.bytes, taken.lines)?;
        rows.count += taken.rows;
    }
    Ok(())
}
