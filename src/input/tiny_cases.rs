//! A shortcut for an input of many tiny mazes, each of which asks for the length of one route.
//!
//! To search an 8x8 maze takes less time than to take it through the general reader, a `Case`, a
//! `Maze` and an `Answer`. So all that the problem says is decided once, in `TinyCases::new`. Then
//! one loop goes from the bytes in the read buffer straight to the answers, and allocates nothing:
//!
//! ```text
//!   2 3        the header, in an order that is known beforehand
//!   S.#        110    each row becomes a word, with a bit for each open cell,
//!   #.E        011    and the two cells that are neither open nor wall are the ends
//! ```
//!
//! It takes only a clean case that lies whole in the buffer. At anything else it stops, and has
//! consumed nothing of that case. The general reader then takes it, and gives every message. So
//! this file can be skipped: without it the output is the same.

#[cfg(test)]
mod tests;

use super::alphabet::Alphabet;
use super::digits::split_clean_number;
use crate::grid::{Maze, Point, Size};
use crate::problem::{End, Field, Line, Piece, Problem, Repeat, Word, write_number};
use crate::search::narrow::{LARGEST, Narrow};
use crate::support::vector::Backend;
use std::io::{self, Write};

/// A row is compared a block of this many bytes at a time, whatever its length.
const BLOCK: usize = 64;

pub struct TinyCases {
    /// The numbers above the grid, and those below it.
    header: Vec<Number>,
    trailer: Vec<Number>,
    lines_of_numbers: usize,
    base: usize,
    open: u8,
    wall: u8,
    start: End,
    goal: End,
    answer: Vec<Part>,
    otherwise: Vec<Part>,
    narrow: Narrow,
}

/// What a number means, and the blank or line feed that follows it.
struct Number {
    word: Word,
    separator: u8,
}

/// A part of the output for one case. A number has its shift.
enum Part {
    Text(Vec<u8>),
    Moves(i64),
    Case(i64),
}

/// The numbers of one case. The coordinates are counted from 0.
struct Header {
    size: Size,
    limit: usize,
    given_start: Point,
    given_goal: Point,
}

/// The first and the last cell that is neither open nor wall, and how many such cells there are.
struct Symbols {
    first: Point,
    last: Point,
    count: u32,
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
    /// `None` if the shortcut does not suit the problem, or this processor.
    pub fn new(problem: &Problem, alphabet: &Alphabet) -> Option<TinyCases> {
        let format = problem.format();
        let asks_for_length =
            problem.question().is_about_one_route() && problem.is_only_about_walls();
        let has_usual_steps =
            Maze { steps: format.steps.clone(), ..Maze::default() }.has_usual_steps();
        let is_plain_grid = !format.has_layers() && format.legend.cell_range().is_none();
        let is_sized = format.layout.has_size() && format.list.is_none();
        if format.repeat == Repeat::Once
            || !(asks_for_length && has_usual_steps && is_plain_grid && is_sized)
        {
            return None;
        }
        let layout = format.layout.lines();
        let grid_line = layout.iter().position(|words| words[0] == Word::Grid)?;
        let start = only_end(&format.starts)?;
        let goal = only_end(&format.goals)?;
        if start.symbol().is_some() && start == goal {
            return None;
        }
        Some(TinyCases {
            header: numbers_of(&layout[..grid_line]),
            trailer: numbers_of(&layout[grid_line + 1..]),
            lines_of_numbers: layout.len() - 1,
            base: format.base,
            open: alphabet.usual_open?,
            wall: alphabet.usual_wall?,
            start,
            goal,
            answer: parts_of(problem.answer())?,
            otherwise: parts_of(problem.otherwise())?,
            narrow: Narrow::new(Backend::fastest())?,
        })
    }

    /// Answers the cases at the start of `text`, as far as it can. They have the numbers `cases`.
    pub fn answer(
        &self,
        text: &[u8],
        cases: std::ops::Range<usize>,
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

        let origin = Point::ORIGIN;
        let mut header = Header {
            size: Size::default(),
            limit: Maze::NO_LIMIT,
            given_start: origin,
            given_goal: origin,
        };
        offset = self.read_numbers(&self.header, text, offset, &mut header)?;
        let size = header.size;
        if size.rows == 0 || size.cols == 0 || size.cols > LARGEST.cols {
            return None;
        }
        let rows = rows.get_mut(..size.rows)?;
        let grid_text = &text[offset..];
        let symbols = self.read_rows(grid_text, size.cols, rows, backend)?;
        offset += size.rows * (size.cols + 1);
        offset = self.read_numbers(&self.trailer, text, offset, &mut header)?;

        let (start, goal) = self.find_ends(&header, &symbols, grid_text)?;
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

    /// Returns the offset after them.
    #[inline(always)]
    fn read_numbers(
        &self,
        numbers: &[Number],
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

    /// Gives each row a bit for each cell that is no wall.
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
        if count == 0 {
            return Some(Symbols { first: Point::ORIGIN, last: Point::ORIGIN, count });
        }

        let first_row = rows_with_symbols.trailing_zeros() as usize;
        let last_row = rows_with_symbols.ilog2() as usize;
        let in_first_row = rows[first_row]
            & !backend.matches(text[first_row * (cols + 1)..].first_chunk()?, self.open);
        let in_last_row = rows[last_row]
            & !backend.matches(text[last_row * (cols + 1)..].first_chunk()?, self.open);
        Some(Symbols {
            first: Point { row: first_row, col: in_first_row.trailing_zeros() as usize },
            last: Point { row: last_row, col: in_last_row.checked_ilog2()? as usize },
            count,
        })
    }

    /// The start and the goal. `None` unless all is inside the maze, and its only symbols are ends.
    #[inline(always)]
    fn find_ends(
        &self,
        header: &Header,
        symbols: &Symbols,
        grid_text: &[u8],
    ) -> Option<(Point, Point)> {
        let size = header.size;
        let byte_at = |cell: Point| grid_text[cell.row * (size.cols + 1) + cell.col];
        let mut ends = [Point::ORIGIN, size.bottom_right()];
        let mut symbols_found = 0;
        for (cell, (end, given)) in
            ends.iter_mut().zip([(self.start, header.given_start), (self.goal, header.given_goal)])
        {
            match end {
                End::At(point) => *cell = point,
                End::Given => *cell = given,
                End::Symbol(symbol) => {
                    let is_first = byte_at(symbols.first) == symbol as u8;
                    *cell = std::hint::select_unpredictable(is_first, symbols.first, symbols.last);
                    if byte_at(*cell) != symbol as u8 {
                        return None;
                    }
                    symbols_found += 1;
                }
                _ => {}
            }
            if !size.contains(*cell) || !size.contains(given) {
                return None;
            }
        }
        if symbols_found == symbols.count { Some((ends[0], ends[1])) } else { None }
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
                Part::Moves(shift) => write_number(moves.unwrap_or(0) as i64 + shift, out)?,
                Part::Case(shift) => write_number(case as i64 + shift, out)?,
            }
        }
        Ok(())
    }
}

/// `None` unless there is one end, on one cell, and any character of it is one byte.
fn only_end(ends: &[End]) -> Option<End> {
    match *ends {
        [End::Symbol(symbol)] if symbol.is_ascii() => Some(End::Symbol(symbol)),
        [end] if end.is_fixed() => Some(end),
        _ => None,
    }
}

fn numbers_of(lines: &[Vec<Word>]) -> Vec<Number> {
    let mut numbers = Vec::new();
    for words in lines {
        for (index, &word) in words.iter().enumerate() {
            let separator = if index + 1 < words.len() { b' ' } else { b'\n' };
            numbers.push(Number { word, separator });
        }
    }
    numbers
}

/// `None` if the lines print anything but text, a length and the number of the case.
fn parts_of(lines: &[Line]) -> Option<Vec<Part>> {
    let line_end = Piece::Text("\n".into());
    let pieces = lines.iter().flat_map(|line| line.pieces.iter().chain([&line_end]).cloned());
    let mut parts = Vec::new();
    for piece in Line::from_pieces(pieces).pieces {
        parts.push(match piece {
            Piece::Text(text) => Part::Text(text.into_bytes()),
            Piece::Placeholder(number) => match number.field {
                Field::Moves => Part::Moves(number.shift),
                Field::Cells => Part::Moves(number.shift + 1),
                Field::Case => Part::Case(number.shift),
                _ => return None,
            },
        });
    }
    Some(parts)
}
