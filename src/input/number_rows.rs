//! Reads a grid whose cells are numbers. A line holds one row, or else the whole grid.

use super::alphabet::{Alphabet, Kind};
use super::digits::{is_separator, split_number};
use super::history::History;
use super::lines::Lines;
use super::rows::Rows;
use crate::problem::Span;
use crate::support::error::Result;
use crate::support::symbol::{is_blank, of_number};
use crate::support::wording::{counted, excerpt};

/// The numbers are added to `kept`, if the problem has a use for them.
pub fn read(
    lines: &mut Lines<'_>,
    alphabet: &Alphabet,
    history: &mut History,
    range: Span,
    rows: &mut Rows<'_>,
    mut kept: Option<&mut Vec<i64>>,
) -> Result<()> {
    let size = rows.grid.size();
    let header_line = lines.number;
    // Part of this line has been parsed already only if it holds a header.
    let has_header = lines.rest().len() < lines.text().trim_start_matches(is_blank).len();
    while rows.missing() > 0 {
        if !lines.find_whole_line()? {
            return Err(lines.error(rows.early_end()));
        }
        let numbers = parse_line(lines, range, size.cols)?;
        let is_one_row = numbers.len() == size.cols;
        let is_whole_grid = numbers.len() == size.cells();
        if has_header && lines.number == header_line && !is_whole_grid {
            return Err(lines.error("the header has more numbers than this problem's `input`"));
        }
        let fits = is_one_row || (is_whole_grid && rows.count == 0);
        if !fits {
            let found = counted(numbers.len(), "number");
            let wanted = counted(size.cols, "column");
            return Err(lines.error(format!("this row has {found}, but the header says {wanted}")));
        }
        history.rows_shared_a_line = !is_one_row;

        for row in numbers.chunks(size.cols) {
            let cells: Vec<char> = row.iter().map(|&number| cell_of(number, alphabet)).collect();
            rows.add(&cells, alphabet);
        }
        if let Some(kept) = &mut kept {
            kept.extend(&numbers);
        }
        lines.finish_line();
        lines.note_row();
    }
    Ok(())
}

/// The character by which the legend knows a number. Any other number is open, as `.` is here.
fn cell_of(number: i64, alphabet: &Alphabet) -> char {
    match of_number(number) {
        Some(symbol) if alphabet.kind(symbol) != Kind::Unknown => symbol,
        _ => '.',
    }
}

/// The numbers in the rest of the current line.
pub fn parse_line(lines: &Lines<'_>, range: Span, cols: usize) -> Result<Vec<i64>> {
    let line = lines.rest();
    // Single digits need no blanks between them: `0110` is a row of four. But in a maze of one
    // column, `12` looks just like a row, and so it is one number.
    let may_be_packed = range.low >= 0 && range.high <= 9 && cols > 1;
    let is_one_word = words_in(line).nth(1).is_none();
    let is_packed =
        may_be_packed && (is_one_word || words_in(line).all(|word| word.chars().count() == cols));

    let mut numbers = Vec::with_capacity(cols.min(line.len()));
    for word in words_in(line) {
        if is_packed {
            for (start, symbol) in word.char_indices() {
                let digit = &word[start..start + symbol.len_utf8()];
                numbers.push(parse_number(digit, range, lines)?);
            }
        } else {
            numbers.push(parse_number(word, range, lines)?);
        }
    }
    Ok(numbers)
}

fn words_in(line: &str) -> impl Iterator<Item = &str> {
    line.split(is_separator).filter(|word| !word.is_empty())
}

#[inline(always)]
fn parse_number(word: &str, range: Span, lines: &Lines<'_>) -> Result<i64> {
    if let Some((number, "")) = split_number(word, true)
        && let Ok(number) = i64::try_from(number)
        && range.contains(number)
    {
        return Ok(number);
    }
    Err(lines.error(format!("expected a number within {range}, found `{}`", excerpt(word))))
}
