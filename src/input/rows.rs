//! The rows of one maze, as far as they have been read. The fast and the careful reader add to it.

use crate::grid::{Grid, Point, Size};
use crate::support::error::Result;

pub struct Rows {
    pub grid: Grid,
    pub count: usize,
    pub marks: Vec<(Point, char)>,
    /// Whether the last rows were several, and shared a line.
    pub on_one_line: bool,
}

impl Rows {
    pub fn new(size: Size) -> Rows {
        Rows { grid: Grid::growing(size), count: 0, marks: Vec::new(), on_one_line: false }
    }

    /// For a problem that has no rows to read.
    pub fn open(size: Size) -> Result<Rows> {
        Ok(Rows { grid: Grid::open(size)?, count: size.rows, ..Rows::new(size) })
    }

    pub fn missing(&self) -> usize {
        self.grid.size().rows - self.count
    }
}
