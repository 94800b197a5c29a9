//! The rows of one maze, as far as they have been read. The fast and the careful reader add to it.

use super::ends::Marks;
use crate::error::Result;
use crate::grid::{Grid, Size};

pub struct Rows {
    pub grid: Grid,
    pub count: usize,
    pub marks: Marks,
    /// Whether the last rows were several, and shared a line.
    pub on_one_line: bool,
}

impl Rows {
    pub fn new(size: Size) -> Rows {
        Rows { grid: Grid::growing(size), count: 0, marks: Marks::default(), on_one_line: false }
    }

    /// For a problem that has no rows to read.
    pub fn open(size: Size) -> Result<Rows> {
        Ok(Rows { grid: Grid::open(size)?, count: size.rows, ..Rows::new(size) })
    }

    pub fn missing(&self) -> usize {
        self.grid.size().rows - self.count
    }
}
