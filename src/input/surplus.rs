//! Looks at whatever has arrived after the last case.
//!
//! More rows or numbers mean that the header or the problem is wrong, and that our answer would be
//! for only a part of the input. Titles and a pasted answer are harmless.

use super::alphabet::{Alphabet, Kind, digit};
use super::hints::History;
use super::lines::Lines;
use super::titles::{announces_input, announces_output, count_numbers, resembles_row};
use crate::problem::{Format, Repeat, Word};
use crate::support::error::Result;
use crate::support::symbol::is_blank;

/// Moves to the first spare line, and returns whether it holds "rows" or "numbers". It never waits.
pub fn find(
    lines: &mut Lines<'_>,
    format: &Format,
    alphabet: &Alphabet,
    history: &History,
) -> Result<Option<&'static str>> {
    let size = history.last_size;
    let (mut is_under_output, mut spare_numbers) = (false, 0);
    while lines.find_text(is_blank, |_| true)? {
        let line = lines.rest();
        let kinds = || line.chars().map(|it| alphabet.kind(it)).filter(|&it| it != Kind::Blank);
        // Where digits are cells, a row can look like an answer. One that fits the maze is refused.
        let fits_maze = kinds().all(Kind::is_cell)
            && (kinds().count() == size.cols || size.cells() == 1)
            && !is_under_output;
        let is_answer = format.answers.iter().any(|it| it.resembles(line, size.cols)) && !fits_maze;
        let is_closing_zeros = format.repeat == Repeat::UntilZeros
            && line.chars().all(|symbol| digit(symbol) == Some(0) || is_blank(symbol));
        // A statement may draw its maze again, to explain the answer.
        let may_be_picture = is_under_output && format.repeat == Repeat::Once;
        let has_grid = format.layout.has(Word::Grid);

        if announces_output(line) || announces_input(line) {
            is_under_output = announces_output(line);
        } else if !is_answer && !is_closing_zeros {
            let is_row = fits_maze || resembles_row(line, alphabet, size.cols);
            if has_grid && is_row && !may_be_picture {
                return Ok(Some("rows"));
            }
            if !line.contains(char::is_alphabetic) && !is_row {
                spare_numbers += count_numbers(line);
            }
            // One number alone is no case. It may be the answer to another version of the problem.
            if spare_numbers > 1 {
                return Ok(Some("numbers"));
            }
        }
        lines.leave(0);
    }
    Ok(None)
}
