//! A shortcut for an input of many tiny mazes, each of which asks for the length of one route.
//!
//! To search an 8x8 maze takes less time than to take it through the general reader, a `Case`, a
//! `Maze` and an `Answer`. So all that the problem says is decided once, in `plan`. Then one loop
//! goes from the bytes in the read buffer straight to the answers, and allocates nothing:
//!
//! ```text
//!   2 3        the header, in an order that is known beforehand
//!   S.#        110    each row becomes a word, with a bit for each open cell,
//!   #.E        011    and the two cells that are neither open nor wall are the ends
//! ```
//!
//! It takes only a clean case that lies whole in the buffer. At anything else it stops, and has
//! consumed nothing of that case. The general reader then takes it, and gives every message. So
//! this module can be skipped: without it the output is the same.

mod plan;
#[cfg(test)]
mod tests;

pub use plan::TinyCases;

use super::digits::split_clean_number;
use crate::grid::{Maze, Point, Size};
use crate::problem::{End, Word, write_number};
use crate::search::narrow::LARGEST;
use crate::support::vector::Backend;
use plan::{NumberSlot, Part};
use std::hint::select_unpredictable;
use std::io::{self, Write};
use std::ops::Range;

/// A row is compared a block of this many bytes at a time, whatever its length.
const BLOCK: usize = 64;

/// The numbers of one case. The coordinates are counted from 0.
#[derive(Default)]
struct Header {
    size: Size,
    limit: usize,
    given_start: Point,
    given_goal: Point,
}

/// The first and the last cell that is neither open nor wall, each with its character.
#[derive(Default)]
struct Symbols {
    first: (Point, u8),
    last: (Point, u8),
}

/// How much of the input has been answered.
#[derive(Clone, Copy, Default)]
pub struct Answered {
    pub cases: usize,
    pub bytes: usize,
    pub lines: usize,
    pub cells: usize,
    pub last_size: Size,
}

impl TinyCases {
    /// Answers as many cases at the start of `text` as it can, but at most one for each number in
    /// `cases`. That number is what `{case}` prints.
    pub fn answer(
        &self,
        text: &[u8],
        cases: Range<usize>,
        out: &mut impl Write,
    ) -> io::Result<Answered> {
        // Everything is inlined into this closure, so that it is compiled once for each back end.
        Backend::fastest().run(
            #[inline(always)]
            |backend| {
                let mut answered = Answered::default();
                let mut rows = [0; LARGEST.rows];
                for case in cases {
                    let Some((after, moves)) = self.solve_next(text, answered, &mut rows, backend)
                    else {
                        break;
                    };
                    self.write_answer(case, moves, out)?;
                    answered = after;
                }
                Ok(answered)
            },
        )
    }

    /// The progress after one more case, and its fewest moves. `None` if it is not clean and whole.
    #[inline(always)]
    fn solve_next(
        &self,
        text: &[u8],
        before: Answered,
        rows: &mut [u64],
        backend: Backend,
    ) -> Option<(Answered, Option<usize>)> {
        let mut offset = before.bytes;
        while *text.get(offset)? == b'\n' {
            offset += 1;
        }
        let blank_lines = offset - before.bytes;

        let mut header = Header { limit: Maze::NO_LIMIT, ..Header::default() };
        offset = self.read_numbers(&self.header, text, offset, &mut header)?;
        let size = header.size;
        if size.rows == 0 || size.cols == 0 || size.cols > LARGEST.cols {
            return None;
        }
        let rows = rows.get_mut(..size.rows)?;
        let symbols = self.read_rows(&text[offset..], size.cols, rows, backend)?;
        offset += size.rows * (size.cols + 1);
        offset = self.read_numbers(&self.trailer, text, offset, &mut header)?;

        let start = symbols.locate(self.start, Point::ORIGIN, header.given_start, size)?;
        let goal = symbols.locate(self.goal, size.bottom_right(), header.given_goal, size)?;
        let moves = self.narrow.length(rows, size.cols, start, goal);
        let after = Answered {
            cases: before.cases + 1,
            bytes: offset,
            lines: before.lines + blank_lines + self.lines_of_numbers + size.rows,
            cells: before.cells + size.cells(),
            last_size: size,
        };
        Some((after, moves.filter(|&moves| moves <= header.limit)))
    }

    /// Reads these numbers into `header`, and returns the offset after them.
    #[inline(always)]
    fn read_numbers(
        &self,
        numbers: &[NumberSlot],
        text: &[u8],
        mut offset: usize,
        header: &mut Header,
    ) -> Option<usize> {
        for number in numbers {
            let value;
            (value, offset) = split_clean_number(text, offset, number.separator)?;
            // A coordinate below the base wraps around, which puts it outside every maze.
            let coordinate = value.wrapping_sub(self.base);
            match number.word {
                Word::Rows => header.size.rows = value,
                Word::Cols => header.size.cols = value,
                Word::Side => header.size = Size::square(value),
                Word::Limit => header.limit = value,
                Word::StartRow => header.given_start.row = coordinate,
                Word::StartCol => header.given_start.col = coordinate,
                Word::GoalRow => header.given_goal.row = coordinate,
                Word::GoalCol => header.given_goal.col = coordinate,
                _ => {}
            }
        }
        Some(offset)
    }

    /// Gives each row a bit for each cell that is no wall. There must be as many symbols as ends.
    #[inline(always)]
    fn read_rows(
        &self,
        text: &[u8],
        cols: usize,
        rows: &mut [u64],
        backend: Backend,
    ) -> Option<Symbols> {
        let TinyCases { open, wall, .. } = *self;
        let inside_row = (1 << cols) - 1;
        // Which row has a symbol is unpredictable, so no branch may depend on that.
        let mut rows_with_symbols = 0_u64;
        let mut count = 0;
        let mut rest = text;
        for (index, row) in rows.iter_mut().enumerate() {
            let block: &[u8; BLOCK] = rest.first_chunk()?;
            if block[cols] != b'\n' {
                return None;
            }
            *row = inside_row & !backend.matches(block, wall);
            let symbols = *row & !backend.matches(block, open);
            rows_with_symbols |= u64::from(symbols != 0) << index;
            count += symbols.count_ones();
            rest = &rest[cols + 1..];
        }
        if count != self.symbol_count {
            return None;
        }
        if count == 0 {
            return Some(Symbols::default());
        }

        // The lowest bit that is set is the first row or column, and the highest is the last.
        let first_row = rows_with_symbols.trailing_zeros() as usize;
        let last_row = rows_with_symbols.ilog2() as usize;
        let first_block = text[first_row * (cols + 1)..].first_chunk()?;
        let last_block = text[last_row * (cols + 1)..].first_chunk()?;
        let first_col =
            (rows[first_row] & !backend.matches(first_block, open)).trailing_zeros() as usize;
        let last_col = (rows[last_row] & !backend.matches(last_block, open)).ilog2() as usize;
        Some(Symbols {
            first: (Point { row: first_row, col: first_col }, first_block[first_col]),
            last: (Point { row: last_row, col: last_col }, last_block[last_col]),
        })
    }

    #[inline(always)]
    fn write_answer(
        &self,
        case: usize,
        moves: Option<usize>,
        out: &mut impl Write,
    ) -> io::Result<()> {
        let parts = if moves.is_some() { &self.answer } else { &self.otherwise };
        for part in parts {
            match part {
                Part::Text(text) => out.write_all(text)?,
                Part::Moves { shift } => write_number(moves.unwrap_or(0) as i64 + shift, out)?,
                Part::Case { shift } => write_number(case as i64 + shift, out)?,
            }
        }
        Ok(())
    }
}

impl Symbols {
    /// The cell of an end: where its character is, or the input's `given` cell, or its `corner`.
    /// `None` if the character is missing. The general reader refuses a `given` cell outside the
    /// maze even if no end uses it, so that is `None` too.
    #[inline(always)]
    fn locate(&self, end: End, corner: Point, given: Point, size: Size) -> Option<Point> {
        let cell = match end {
            End::Symbol(wanted) => {
                // Whether `S` comes before `E` is unpredictable too.
                let (_, first_symbol) = self.first;
                let is_first = first_symbol == wanted as u8;
                let (cell, symbol) = select_unpredictable(is_first, self.first, self.last);
                if symbol != wanted as u8 {
                    return None;
                }
                cell
            }
            End::At(point) => point,
            End::Given => given,
            _ => corner,
        };
        if size.contains(cell) && size.contains(given) { Some(cell) } else { None }
    }
}
