//! Looks at whatever has arrived after the last case.
//!
//! More rows or numbers mean that the header or the problem is wrong, and that our answer would be
//! for only a part of the input. Titles and a pasted answer are harmless.

use super::alphabet::{Alphabet, Kind};
use super::digits::{count_numbers, digit};
use super::lines::Lines;
use super::titles::{announces_input, announces_output, resembles_row};
use crate::grid::Size;
use crate::problem::{Format, Repeat, Word};
use crate::support::error::{Error, Result};
use crate::support::symbol::is_blank;

#[derive(Clone, Copy, PartialEq)]
pub enum Surplus {
    Rows,
    Numbers,
}

impl Surplus {
    pub fn error(self, lines: &Lines<'_>, repeat: Repeat) -> Error {
        let what = match self {
            Surplus::Rows => "rows",
            Surplus::Numbers => "numbers",
        };
        let hint = match repeat {
            Repeat::Once => {
                "is the header right? If the input has several mazes, add --repeat until-end"
            }
            Repeat::Counted => "are the number of cases and the last header right?",
            Repeat::UntilZeros => "a header of zeros, or a title about output, ends the cases",
            Repeat::UntilEnd => "a title about output ends the cases; remove it, and the output",
        };
        lines.error(format!("more {what} follow the last maze")).hint(hint)
    }
}

/// Moves to the first spare line, and returns what it holds. It never waits. `size` is that of the
/// last maze.
pub fn find(
    lines: &mut Lines<'_>,
    format: &Format,
    alphabet: &Alphabet,
    size: Size,
) -> Result<Option<Surplus>> {
    // Whether the last title was one such as `Sample Output`.
    let mut is_under_output = false;
    let mut spare_numbers = 0;
    while lines.find_text(is_blank, |_text| true)? {
        let line = lines.rest();
        // Where digits are cells, a row can look like an answer. A line that fits the maze is a row.
        let fits_maze = !is_under_output && is_row_of(size, line, alphabet);
        let is_answer =
            !fits_maze && format.answers.iter().any(|answer| answer.resembles(line, size.cols));
        let is_closing_zeros = format.repeat == Repeat::UntilZeros && has_only_zeros(line);

        if announces_output(line) {
            is_under_output = true;
        } else if announces_input(line) {
            is_under_output = false;
        } else if is_answer || is_closing_zeros {
            // These are harmless.
        } else if fits_maze || resembles_row(line, alphabet, size.cols) {
            // A statement may draw its maze again, to explain the answer.
            let may_be_picture = is_under_output && format.repeat == Repeat::Once;
            if format.layout.has(Word::Grid) && !may_be_picture {
                return Ok(Some(Surplus::Rows));
            }
        } else if !line.contains(char::is_alphabetic) {
            spare_numbers += count_numbers(line);
            // One number alone is no case. It may be the answer to another version of the problem.
            if spare_numbers > 1 {
                return Ok(Some(Surplus::Numbers));
            }
        }
        lines.finish_line();
    }
    Ok(None)
}

/// After a maze of one cell any width fits, since the number of cases may have passed for its side.
fn is_row_of(size: Size, line: &str, alphabet: &Alphabet) -> bool {
    let has_right_width = alphabet.kinds_in(line).count() == size.cols || size.cells() == 1;
    has_right_width && alphabet.kinds_in(line).all(Kind::is_cell)
}

fn has_only_zeros(line: &str) -> bool {
    line.chars().all(|symbol| digit(symbol) == Some(0) || is_blank(symbol))
}
