//! Looks at whatever has arrived after the last case.
//!
//! More rows or numbers mean that the header or the problem is wrong, and that our answer would be
//! for only a part of the input. Titles and a pasted answer are harmless.

use super::alphabet::{Alphabet, Kind};
use super::digits::{count_numbers, digit};
use super::history::History;
use super::lines::Lines;
use super::number_rows::parse_line;
use super::titles::{announces_input, announces_output, resembles_row};
use crate::problem::{Format, Repeat, Word};
use crate::support::error::{Error, Result};
use crate::support::symbol::is_blank;

#[derive(Clone, Copy, PartialEq)]
pub enum Surplus {
    Rows,
    Numbers,
}

impl Surplus {
    pub fn error(self, lines: &Lines<'_>, format: &Format) -> Error {
        let what = match self {
            Surplus::Rows => "rows",
            Surplus::Numbers => "numbers",
        };
        let hint = match format.repeat {
            _ if format.list.is_some() => {
                "is the count of the list right? A pasted answer needs a title such as `Output`"
            }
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

/// What a line after the last case is.
#[derive(Clone, Copy, PartialEq)]
enum Spare {
    OutputTitle,
    InputTitle,
    Row,
    /// A line without words, and how many numbers it has.
    Numbers(usize),
    Harmless,
}

/// Moves to the first spare line, and returns what it holds.
///
/// It waits only for the rest of a line that would be refused as it stands: `##` may go on as
/// `### Note`. Under `until-end` every answer is out by now, so it reads on to the end.
pub fn find(
    lines: &mut Lines<'_>,
    format: &Format,
    alphabet: &Alphabet,
    history: &History,
) -> Result<Option<Surplus>> {
    let may_stop_at_pause = format.repeat != Repeat::UntilEnd;
    let mut search = Search { format, alphabet, history, is_under_output: false, numbers: 0 };
    while lines.find_text(is_blank, |_text| may_stop_at_pause)? {
        if lines.is_paused() && search.surplus_in(search.classify(lines)).is_none() {
            return Ok(None);
        }
        lines.find_whole_line()?;
        let spare = search.classify(lines);
        if let Some(surplus) = search.surplus_in(spare) {
            return Ok(Some(surplus));
        }
        match spare {
            Spare::OutputTitle => search.is_under_output = true,
            Spare::InputTitle => search.is_under_output = false,
            Spare::Numbers(count) => search.numbers += count,
            Spare::Row | Spare::Harmless => {}
        }
        lines.finish_line();
    }
    Ok(None)
}

struct Search<'a> {
    format: &'a Format,
    alphabet: &'a Alphabet,
    history: &'a History,
    /// Whether the last title was one such as `Sample Output`.
    is_under_output: bool,
    /// The spare numbers on earlier lines.
    numbers: usize,
}

impl Search<'_> {
    fn classify(&self, lines: &Lines<'_>) -> Spare {
        let line = lines.rest();
        let cols = self.history.last_size.cols;
        // Where digits are cells, a row can look like an answer.
        // A line that fits the maze is a row.
        let fits_maze = !self.is_under_output && self.fits_maze(lines);
        let fits_list = !self.is_under_output && self.fits_list(line);
        let is_answer = !fits_maze
            && !fits_list
            && self.format.answers.iter().any(|answer| answer.resembles(line, cols));
        let is_closing_zeros = self.format.repeat == Repeat::UntilZeros && has_only_zeros(line);

        if announces_output(line) {
            Spare::OutputTitle
        } else if announces_input(line) {
            Spare::InputTitle
        } else if is_answer || is_closing_zeros {
            Spare::Harmless
        } else if fits_maze || resembles_row(line, self.alphabet, cols) {
            Spare::Row
        } else if line.contains(char::is_alphabetic) {
            Spare::Harmless
        } else {
            Spare::Numbers(count_numbers(line))
        }
    }

    fn surplus_in(&self, spare: Spare) -> Option<Surplus> {
        // A statement may draw its maze again, to explain the answer.
        let may_be_picture = self.is_under_output && self.format.repeat == Repeat::Once;
        let has_rows = self.format.layout.has(Word::Grid);
        match spare {
            Spare::Row if has_rows && !may_be_picture => Some(Surplus::Rows),
            // One number alone is no case. It may be the answer to another version of the problem.
            Spare::Numbers(count) if self.numbers + count > 1 => Some(Surplus::Numbers),
            _ => None,
        }
    }

    /// Whether the line could be one more of a list that ends the case.
    fn fits_list(&self, line: &str) -> bool {
        let Some(list) = &self.format.list else { return false };
        self.format.layout.words().last() == Some(Word::List)
            && count_numbers(line) == list.words.len()
    }

    /// Whether the current line could be one more row of the last maze.
    fn fits_maze(&self, lines: &Lines<'_>) -> bool {
        let size = self.history.last_size;
        let Some(width) = self.width_as_row(lines) else { return false };
        // If `1234` was split into two rows of 2, then `5678` below it shows that it was one row.
        let may_be_wider = self.history.rows_shared_a_line && width > size.cols;
        // After a maze of one cell any width fits:
        // the number of cases may have passed for its side.
        width == size.cols || may_be_wider || size.cells() == 1
    }

    /// The number of cells in the current line, or `None` if it holds anything else.
    fn width_as_row(&self, lines: &Lines<'_>) -> Option<usize> {
        if let Some(range) = self.format.legend.cell_range() {
            let numbers = parse_line(lines, range, self.history.last_size.cols).ok()?;
            return if numbers.is_empty() { None } else { Some(numbers.len()) };
        }
        let line = lines.rest();
        if !self.alphabet.kinds_in(line).all(Kind::is_cell) {
            return None;
        }
        Some(self.alphabet.kinds_in(line).count())
    }
}

fn has_only_zeros(line: &str) -> bool {
    line.chars().all(|symbol| digit(symbol) == Some(0) || is_blank(symbol))
}
