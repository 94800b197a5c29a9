//! The list of one case: lines that name cells or rectangles, and may have other numbers.
//!
//! ```text
//!   list = row col 0..9      1 2 7      cells     1,2  0,4
//!                            0 4 3      numbers   7    3
//! ```
//!
//! A rectangle is kept as two opposite corners, both inside it. So whatever moves cells, such as a
//! mirror or the removal of a row, moves rectangles too.

use crate::grid::Point;
use crate::support::random::Random;
use std::ops::Range;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct List {
    pub lines: usize,
    /// The cells of the first line, then those of the second, and so on. Coordinates count from 0.
    pub cells: Vec<Point>,
    /// The numbers that are not coordinates, in the same order.
    pub numbers: Vec<i64>,
}

impl List {
    pub const MAX_LINES: usize = 25_000_000;

    pub fn cells_of(&self, line: usize) -> &[Point] {
        &self.cells[self.part_of(self.cells.len(), line)]
    }

    pub fn numbers_of(&self, line: usize) -> &[i64] {
        &self.numbers[self.part_of(self.numbers.len(), line)]
    }

    /// Every line has an equal part of the `total`.
    fn part_of(&self, total: usize, line: usize) -> Range<usize> {
        let per_line = total / self.lines;
        line * per_line..(line + 1) * per_line
    }

    /// Only for a list whose lines are rectangles.
    pub fn rectangles(&self) -> impl Iterator<Item = Rectangle> {
        self.cells.chunks(2).map(|corners| Rectangle::between(corners[0], corners[1]))
    }

    /// A list of just these lines, in this order.
    pub fn with_lines(&self, lines: impl IntoIterator<Item = usize>) -> List {
        let mut list = List::default();
        for line in lines {
            list.cells.extend(self.cells_of(line));
            list.numbers.extend(self.numbers_of(line));
            list.lines += 1;
        }
        list
    }

    pub fn shuffled(&self, random: &mut Random) -> List {
        let mut order: Vec<usize> = (0..self.lines).collect();
        random.shuffle(&mut order);
        self.with_lines(order)
    }
}

pub struct Rectangle {
    pub rows: Range<usize>,
    pub cols: Range<usize>,
}

impl Rectangle {
    /// Both corners are inside it.
    pub fn between(corner: Point, opposite: Point) -> Rectangle {
        Rectangle {
            rows: corner.row.min(opposite.row)..corner.row.max(opposite.row) + 1,
            cols: corner.col.min(opposite.col)..corner.col.max(opposite.col) + 1,
        }
    }
}
