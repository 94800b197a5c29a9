//! The flat visited array: a byte a cell, with a border of walls all round.
//!
//! ```text
//!            #####
//!   ..#      #..##     The neighbours of index `i` are `i - width`, `i + width`,
//!   #..      ##..#     `i - 1` and `i + 1`. The border makes bounds tests needless.
//!            #####
//! ```

use super::{Direction, Grid, Point, Size};
use crate::error::Result;
use crate::memory;
use std::ops::{Index, IndexMut};

#[derive(Clone, Copy, PartialEq)]
pub enum Cell {
    Wall,
    Unvisited,
    Start,
    /// Visited, by a step in this direction.
    Entered(Direction),
}

pub struct Visited {
    width: usize,
    cells: Vec<Cell>,
}

impl Visited {
    pub fn new(grid: &Grid) -> Result<Visited> {
        let Size { rows, cols } = grid.size();
        let width = cols + 2;
        let mut cells = memory::filled(Cell::Wall, (rows + 2) * width)?;
        for (row, line) in cells.chunks_mut(width).skip(1).take(rows).enumerate() {
            for (col, cell) in line[1..=cols].iter_mut().enumerate() {
                *cell = if grid.is_open(Point { row, col }) { Cell::Unvisited } else { Cell::Wall };
            }
        }
        Ok(Visited { width, cells })
    }

    pub fn len(&self) -> usize {
        self.cells.len()
    }

    pub fn index_of(&self, point: Point) -> usize {
        (point.row + 1) * self.width + point.col + 1
    }

    pub fn point_of(&self, index: usize) -> Point {
        Point { row: index / self.width - 1, col: index % self.width - 1 }
    }

    pub fn neighbour(&self, index: usize, direction: Direction) -> usize {
        direction.step(index, self.width)
    }
}

impl Index<usize> for Visited {
    type Output = Cell;

    fn index(&self, index: usize) -> &Cell {
        &self.cells[index]
    }
}

impl IndexMut<usize> for Visited {
    fn index_mut(&mut self, index: usize) -> &mut Cell {
        &mut self.cells[index]
    }
}
