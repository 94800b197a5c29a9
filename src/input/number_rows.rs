//! Reads a grid whose cells are numbers. A line holds one row, or else the whole grid.

use super::alphabet::{Alphabet, Kind};
use super::lines::Lines;
use super::numbers::{is_separator, split_number};
use super::untidy::Rows;
use crate::problem::Span;
use crate::support::error::Result;
use crate::support::symbol::{is_blank, of_number};
use crate::support::wording::{counted, excerpt};

/// The numbers are added to `values`, if the problem has a use for them.
pub fn read(
    lines: &mut Lines<'_>,
    alphabet: &Alphabet,
    span: Span,
    rows: &mut Rows<'_>,
    mut values: Option<&mut Vec<i64>>,
) -> Result<()> {
    let (size, header_line) = (rows.grid.size(), lines.number);
    // Part of this line has been parsed already only if it holds a header.
    let has_header = lines.rest().len() < lines.line.text.trim_start_matches(is_blank).len();
    while rows.missing() > 0 {
        if !lines.find_text(is_blank, |_| false)? {
            return Err(lines.error(rows.early_end()));
        }
        let numbers = parse(lines.rest(), span, size.cols).map_err(|word| {
            lines.error(format!("expected a number within {span}, found `{}`", excerpt(word)))
        })?;
        if lines.number == header_line && has_header && numbers.len() != size.cells() {
            return Err(lines.error("the header has more numbers than this problem's `input`"));
        } else if numbers.len() != size.cols && (rows.count > 0 || numbers.len() != size.cells()) {
            let (found, wanted) = (counted(numbers.len(), "number"), counted(size.cols, "column"));
            return Err(lines.error(format!("this row has {found}, but the header says {wanted}")));
        }
        // Any number that the problem does not name is open, as `.` is here.
        let cell_of = |&number| {
            of_number(number).filter(|&it| alphabet.kind(it) != Kind::Unknown).unwrap_or('.')
        };
        for row in numbers.chunks(size.cols) {
            rows.add(&Vec::from_iter(row.iter().map(cell_of)), alphabet);
        }
        values.iter_mut().for_each(|values| values.extend(&numbers));
        lines.leave(0);
        lines.bytes_since_row = 0;
    }
    Ok(())
}

/// The error is the first word that is no number within `span`.
fn parse(line: &str, span: Span, cols: usize) -> std::result::Result<Vec<i64>, &str> {
    let words = || line.split(is_separator).filter(|word| !word.is_empty());
    let number_in = |word| {
        let Some((number, "")) = split_number(word, true) else { return Err(word) };
        i64::try_from(number).ok().filter(|&it| span.contains(it)).ok_or(word)
    };
    // Single digits need no blanks between them.
    let is_packed = words().nth(1).is_none() || words().all(|it| it.chars().count() == cols);
    if span.low >= 0 && span.high <= 9 && is_packed {
        words().flat_map(|word| word.split_inclusive(|_| true)).map(number_in).collect()
    } else {
        words().map(number_in).collect()
    }
}
