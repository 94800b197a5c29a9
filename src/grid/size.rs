//! The rows and columns of a maze, and their limits.

use super::{Direction, Point};
use crate::support::error::{Error, Result};
use std::fmt;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Size {
    pub rows: usize,
    pub cols: usize,
}

impl Size {
    pub const MAX_SIDE: usize = 1_000_000;
    pub const MAX_CELLS: usize = 1 << 30;

    pub fn square(side: usize) -> Size {
        Size { rows: side, cols: side }
    }

    pub fn cells(self) -> usize {
        self.rows.saturating_mul(self.cols)
    }

    /// Refuses a maze of `layers` layers of this size, if it is empty or too large.
    #[inline]
    pub fn check(self, layers: usize) -> Result<()> {
        let cause = if self.cells() == 0 || layers == 0 {
            "a maze needs at least 1 row, at least 1 column and at least 1 layer"
        } else if self.rows.max(self.cols).max(layers) > Size::MAX_SIDE {
            "a side is over the limit of 1,000,000 cells"
        } else if self.cells().saturating_mul(layers) > Size::MAX_CELLS {
            "the maze is over the limit of 2^30 (1,073,741,824) cells"
        } else {
            return Ok(());
        };
        Err(Error::new(cause))
    }

    /// The size of the grid that holds `layers` layers of this size, one below the other.
    pub fn stacked(self, layers: usize) -> Size {
        Size { rows: self.rows * layers, ..self }
    }

    /// The reverse of `stacked`.
    pub fn layer(self, layers: usize) -> Size {
        Size { rows: self.rows / layers, ..self }
    }

    /// Every point, in reading order.
    pub fn points(self) -> impl Iterator<Item = Point> {
        (0..self.rows).flat_map(move |row| (0..self.cols).map(move |col| Point { row, col }))
    }

    pub fn contains(self, point: Point) -> bool {
        point.row < self.rows && point.col < self.cols
    }

    /// Whether `point` is in the first or last row or column of its layer, which has this size.
    pub fn is_on_border(self, point: Point) -> bool {
        let row = point.row % self.rows;
        row == 0 || row == self.rows - 1 || point.col == 0 || point.col == self.cols - 1
    }

    /// The neighbour of `point` in `direction`, if that is inside.
    pub fn step(self, point: Point, direction: Direction) -> Option<Point> {
        let next = point.toward(direction);
        if self.contains(next) { Some(next) } else { None }
    }

    /// Refuses a point that the user named, if it lies outside.
    pub fn require(self, role: impl fmt::Display, point: Point) -> Result<Point> {
        if self.contains(point) {
            return Ok(point);
        }
        Err(Error::new(format!("{role} {point} is outside the {self} maze"))
            .hint(format!("ROW,COL counts from 0, so the last cell is {}", self.bottom_right())))
    }

    /// The index of `point` in reading order.
    pub fn index_of(self, point: Point) -> usize {
        point.row * self.cols + point.col
    }

    pub fn bottom_right(self) -> Point {
        Point { row: self.rows - 1, col: self.cols - 1 }
    }
}

impl fmt::Display for Size {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "{}x{}", self.rows, self.cols)
    }
}
